//! Other rules, against a naive Dijkstra.

#[path = "../model/rules.rs"]
mod model;

use std::ops::ControlFlow::{Break, Continue};

use eight::large::{Effort, QuickError};
use eight::rules::{Board, Cost, Error, Puzzle, Solution, Solver};
use rayon::prelude::*;

use crate::model::Random;
use model::Rules;

fn drawn(seed: u64, most: usize) -> Rules {
    let mut random = Random::new(seed);
    Rules::random(most, &mut |bound| random.below(bound))
}

fn written(start: &str, goal: &str, cost: &'static str) -> Rules {
    let cells = |text: &str| text.replace('/', "").into_bytes();
    Rules {
        columns: start.find('/').unwrap(),
        start: cells(start),
        goal: cells(goal),
        cost,
    }
}

fn puzzle(rules: &Rules) -> Puzzle {
    let cost = match rules.cost {
        "tile" => Cost::Tile,
        "slides" => Cost::Slides,
        _ => Cost::Moves,
    };
    let size = [rules.start.len() / rules.columns, rules.columns];
    let board = |cells| Board::read(&rules.text(cells), Some(size), None).unwrap();
    Puzzle::new(board(&rules.start), board(&rules.goal), cost).unwrap()
}

fn price(rules: &Rules, solution: &Solution) -> Option<usize> {
    let steps = solution.steps.iter();
    rules.price(steps.map(|step| (step.cell, step.direction as usize)))
}

fn solve(solver: &mut Solver, rules: &Rules) -> Option<Solution> {
    solver
        .solve(&puzzle(rules), None, |_| Continue(()))
        .unwrap()
}

#[test]
fn seeded_small_puzzles_cost_what_dijkstra_says() {
    let is_solvable = |seed: u64| {
        let rules = drawn(seed, if seed.is_multiple_of(10) { 12 } else { 8 });
        let name = format!(
            "seed {seed}: {} to {}",
            rules.text(&rules.start),
            rules.text(&rules.goal)
        );
        let least = rules.least();
        let found = solve(&mut Solver::default(), &rules);
        assert_eq!(found.as_ref().map(|found| found.cost), least, "{name}");
        assert_eq!(
            found.as_ref().and_then(|found| price(&rules, found)),
            least,
            "{name}"
        );
        let quick = Solver::default().solve(&puzzle(&rules), Some(Effort::MIN), |_| Continue(()));
        let quick = quick.unwrap();
        assert_eq!(quick.is_some(), least.is_some(), "{name}");
        if let (Some(quick), Some(least)) = (quick, least) {
            assert_eq!(price(&rules, &quick), Some(quick.cost), "{name}");
            assert!((quick.at_least..=quick.cost).contains(&least), "{name}");
        }
        least.is_some()
    };
    let solvable = (0..4000)
        .into_par_iter()
        .filter(|&seed| is_solvable(seed))
        .count();
    assert!((1000..3500).contains(&solvable), "{solvable}");
}

#[test]
fn a_path_depends_on_no_table_and_no_earlier_board() {
    for (goal, cost) in [
        ("123/456/78_", "tile"),
        ("123/456/78_", "slides"),
        ("123/456/7__", "moves"),
        ("12?/3=?/?4_", "tile"),
        // Many cheapest paths, of different lengths.
        ("112/123/3__", "tile"),
    ] {
        let mut warm = Solver::default();
        let mut random = Random::new(1);
        for _ in 0..40 {
            let mut rules = written(&goal.replace('?', "9"), goal, cost);
            for _ in 0..30 {
                let [a, b] = [0; 2].map(|_| random.below(9));
                if rules.start[a] != b'=' && rules.start[b] != b'=' {
                    rules.start.swap(a, b);
                }
            }
            let cold = solve(&mut Solver::new(0, 1), &rules);
            assert_eq!(solve(&mut warm, &rules), cold);
        }
    }
}

/// Far too many boards for a whole table, but so near the goal that Dijkstra gets there.
#[test]
fn boards_near_the_goal_of_large_puzzles_cost_what_dijkstra_says() {
    let goals = [
        "121212/212121/121212/212121/121212/21212_",
        "112233/1=2233/445566/4455=6/778899/7788__",
        "?????/?123?/?456?/?123?/?????",
        "1234/5678/9123/45_6",
    ];
    for (goal, seed) in goals
        .into_iter()
        .flat_map(|goal| (0..12).map(move |seed| (goal, seed)))
    {
        let cost = ["moves", "tile", "slides"][seed as usize % 3];
        let solved = goal.replace("3?/?????", "3?/??_??").replace('?', "4");
        let mut board: Board = solved.parse().unwrap();
        let mut random = Random::new(seed);
        let mut made = 0;
        while made < if cost == "slides" { 5 } else { 9 } {
            let cell = random.below(board.cells().len());
            let direction = random.pick(&eight::Move::ALL);
            made += usize::from(board.make(eight::rules::Step { cell, direction }).is_some());
        }
        let rules = written(&board.to_string().replace(' ', ""), goal, cost);
        let found = solve(&mut Solver::default(), &rules).unwrap();
        assert_eq!(
            (Some(found.cost), price(&rules, &found)),
            (rules.least(), rules.least()),
            "{board}"
        );
    }
}

#[test]
fn a_quick_path_reaches_goals_that_are_out_of_reach() {
    for (start, goal, cost) in [
        (
            "212121/121212/221122/112211/222111/11122_",
            "111111/111111/111111/222222/222222/22222_",
            "moves",
        ),
        (
            "qwert/yu=io/pasdf/gh_jk/lzxc_",
            "acdef/gh=ij/klopq/rstuw/xyz__",
            "slides",
        ),
        (
            "98765/43219/87654/32198/7654_",
            "11223/34445/55666/77788/8999_",
            "tile",
        ),
    ] {
        let rules = written(start, goal, cost);
        let quick = Solver::default().solve(&puzzle(&rules), Some(Effort::MIN), |_| Continue(()));
        let quick = quick.unwrap().unwrap();
        assert_eq!(price(&rules, &quick), Some(quick.cost));
        assert!(
            quick.at_least < quick.cost && quick.steps.len() < 250,
            "{quick:?}"
        );
    }
}

/// A narrow beam is soon stuck on these, so most take the ordinary solver's way.
#[test]
fn a_quick_path_is_always_found_where_there_is_no_wall() {
    (0..48).into_par_iter().for_each(|seed| {
        let mut random = Random::new(seed);
        let (columns, cells) = random.pick(&[(12, 24), (8, 24), (5, 25)]);
        let (kinds, blanks) = random.pick(&[(26, 2), (26, 2), (26, 4), (7, 1), (7, 3)]);
        let tiles = (b'a'..b'a' + kinds).cycle().take(cells - blanks);
        let mut goal = Vec::from_iter(tiles.chain(vec![b'_'; blanks]));
        let start = random.board(cells).into_iter();
        let start = start.map(|place| goal[usize::from(place)]).collect();
        for _ in 0..random.pick(&[0, 0, 6]) {
            goal[random.below(cells)] = b'?';
        }
        let rules = Rules {
            columns,
            start,
            goal,
            cost: "moves",
        };
        let quick = Solver::new(16, 1).solve(&puzzle(&rules), Some(Effort::MIN), |_| Continue(()));
        let quick = quick.unwrap().unwrap();
        assert_eq!(price(&rules, &quick), Some(quick.cost), "seed {seed}");
    });
}

#[test]
fn parity_proves_a_large_board_unsolvable_and_twins_undo_it() {
    let swapped = written(
        "bacde/fghij/kl=mn/opqrs/tuvw_",
        "abcde/fghij/kl=mn/opqrs/tuvw_",
        "moves",
    );
    assert_eq!(solve(&mut Solver::default(), &swapped), None);
    let open = written("abcd/efgh/ijkl/mon_", "abcd/efgh/ijkl/mno?", "slides");
    assert_eq!(solve(&mut Solver::default(), &open), None);
    let twins = written("RATE/YOUR/MIND/PLA_", "RATE/YOUR/MIND/PAL_", "moves");
    let found = solve(&mut Solver::default(), &twins).unwrap();
    assert_eq!(price(&twins, &found), Some(found.cost));
}

#[test]
fn a_search_that_runs_out_of_boards_proves_that_there_is_no_path() {
    // Two tiles of a long ring have changed places. With two blanks, parity says nothing.
    let goal = "abcdef/r====g/q====h/p====i/o====j/nmlk__";
    for pair in ["ab", "bc", "cd", "de", "ef", "nm", "ml", "lk"] {
        let swapped: String = pair.chars().rev().collect();
        let rules = written(&goal.replace(pair, &swapped), goal, "moves");
        assert_eq!(solve(&mut Solver::default(), &rules), None);
    }
}

#[test]
fn dear_tiles_overflow_no_table() {
    // A ring: the tiles go round it in the shorter way, and pass what an entry can hold.
    let start = "901 999 999 999 999/999 = = = 999/999 = = = 999/999 = = = 999/999 999 999 999 _";
    let goal = "999 999 999 999 999/999 = = = 999/999 = = = 999/999 = = = 901/999 999 999 999 _";
    let puzzle = Puzzle::new(start.parse().unwrap(), goal.parse().unwrap(), Cost::Tile).unwrap();
    let found = Solver::default()
        .solve(&puzzle, None, |_| Continue(()))
        .unwrap()
        .unwrap();
    assert_eq!(found.cost, 7 * 901 + 7 * 15 * 999);
}

#[test]
fn a_search_can_be_stopped_while_it_builds_and_then_goes_on() {
    let rules = written("2241/3342/1433/_121", "1111/2222/3333/444_", "moves");
    let mut solver = Solver::default();
    let stopped = solver.solve(&puzzle(&rules), None, |progress| {
        match progress.building && progress.nodes > 0 {
            true => Break(()),
            false => Continue(()),
        }
    });
    let found = solve(&mut solver, &rules).unwrap();
    let Err(QuickError::Stopped(stopped)) = stopped else {
        panic!("{stopped:?}");
    };
    assert!((1..found.cost).contains(&stopped.at_least));
    assert_eq!(Some(found), solve(&mut Solver::default(), &rules));
}

#[test]
fn boards_that_make_no_puzzle_say_why() {
    let large = format!("{}_", "a".repeat(36));
    for (start, goal, cost, cause) in [
        (
            "ab/c_",
            "ab/d_",
            Cost::Moves,
            "the goal has 1 of `d`, and the board has 0; it has `c` to spare",
        ),
        ("ab/c_", "a_/?_", Cost::Moves, "the goal has 2 of `_`"),
        ("a=/c_", "=a/c_", Cost::Moves, "row 1, column 1 is a wall"),
        ("ab/c_", "abcd_", Cost::Moves, "2x2, but its goal is 1x5"),
        ("ab/cd", "ab/cd", Cost::Moves, "no blank"),
        ("a?/c_", "a?/c_", Cost::Moves, "only a goal"),
        ("1a/2_", "1a/2_", Cost::Tile, "`a` is no number"),
        (&large, &large, Cost::Moves, "37 cells"),
    ] {
        let error = Puzzle::new(start.parse().unwrap(), goal.parse().unwrap(), cost).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert!(matches!("abc_".parse::<Board>(), Err(Error::Unclear(_))));
    assert!(matches!("ab/c".parse::<Board>(), Err(Error::Row { .. })));
    assert!("".parse::<Board>().is_err() && "a\u{1b} _".parse::<Board>().is_err());
    let board: Board = "b 10 _/= 9 a".parse().unwrap();
    assert_eq!(board.sorted().to_string(), "9 10 a/= b _");
}
