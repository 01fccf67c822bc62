//! The order in which cases are tried: edge cases, each alone, and then the rest by stratified
//! sampling. Boards are drawn in turn from each length and cell of the blank, so a short run meets
//! them all.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::time::Instant;

use eight::internal::{Random, longest_walk};
use eight::large::{Board, Puzzle, Size};
use eight::{Move, Solver};

use crate::commands::generate::{Kind, Source};
use crate::failure::Failure;
use crate::problem::{Accept, Detail, Each, Problem, after, case, moved, swapped};

/// The longest edge case where there is no table, and the statement has no bound.
const LONGEST_WALK: usize = 40;
/// The most cases and tiles in a run where cases are drawn without end, and the statement has no
/// bound.
const LARGEST_DRAWN_RUN: u64 = 1000;
const MOST_DRAWN_TILES: usize = 4_000_000;
/// The sizes to try where each case gives its own rows and columns.
const VARIED_SIZES: [&str; 18] = [
    "3x3", "2x2", "2x3", "3x2", "2x4", "4x2", "3x4", "4x3", "4x4", "2x5", "5x2", "4x5", "5x4",
    "5x5", "6x6", "7x10", "10x7", "31x30",
];

pub struct Schedule<'a> {
    /// Cases that get a run each.
    pub singles: VecDeque<Puzzle>,
    /// Cases that were handed back.
    returned: VecDeque<Puzzle>,
    /// Where every case can be covered: their number, and those not yet drawn, by stratum.
    pub total: Option<u64>,
    strata: VecDeque<Vec<eight::Puzzle>>,
    /// Elsewhere: where cases are drawn from, in turn.
    sources: VecDeque<Source<'a>>,
    pub largest_run: usize,
    random: Random,
}

/// Whether judging an answer takes a shortest path.
pub fn needs_search(problem: &Problem) -> bool {
    let needs = problem.needs;
    let takes_any_path = problem.accept == Accept::Any && problem.within.is_none();
    match needs.detail {
        _ if needs.every_path => true,
        Detail::Parity => false,
        Detail::Length => true,
        Detail::Path => !takes_any_path,
    }
}

fn sizes(problem: &Problem) -> Vec<Size> {
    if problem.each != Each::Sides || problem.size.is_some() {
        return vec![problem.size_to_write()];
    }
    let is_fair = |size: &Size| size.has_table() || problem.needs.is_parity_alone();
    let sizes = VARIED_SIZES.iter().filter_map(|name| name.parse().ok());
    sizes
        .filter(|size| is_fair(size) && problem.bars_size(*size).is_none())
        .collect()
}

/// The longest edge case of a size without a table.
fn longest_case(problem: &Problem, size: Size) -> usize {
    let within_reach = LONGEST_WALK.min(longest_walk(size));
    problem.statement.most_moves.unwrap_or(within_reach)
}

/// The goal, a board for each first move, an unsolvable one, and a farthest one.
fn edge_cases(
    problem: &Problem,
    solver: &Solver,
    sizes: &[Size],
    random: &mut Random,
) -> Result<Vec<Puzzle>, Failure> {
    let size = sizes[0];
    let goal = problem.goal.board(size);
    let mut cases = vec![case(goal.clone(), goal.clone())];
    cases.extend(first_moves(&goal));
    if !problem.statement.always_solvable {
        let tiles: Vec<u32> = goal.tiles().filter(|&tile| tile != 0).take(2).collect();
        cases.push(case(swapped(&goal, [tiles[0], tiles[1]]), goal.clone()));
    }
    let longest = match goal.small() {
        Some(goal) if size.has_table() => solver.greatest_distance(goal)?,
        _ => longest_case(problem, size),
    };
    let farthest = Source::new(problem, solver, size, Kind::Length(longest..=longest))?;
    cases.push(farthest.draw(solver, random));
    // A statement that bounds the size does so because the largest board tests a program's speed.
    if sizes.len() > 1 && problem.statement.sizes.is_some() && problem.needs.is_parity_alone() {
        let size = Size::new(999, 999).expect("that is within the limit");
        let largest = Source::new(problem, solver, size, Kind::Any)?;
        cases.push(largest.draw(solver, random));
    }
    let mut seen = HashSet::new();
    cases.retain(|case| seen.insert(case.clone()));
    Ok(cases)
}

/// The cases in groups of one length and one cell of the blank.
fn stratify(
    solver: &Solver,
    cases: impl Iterator<Item = eight::Puzzle>,
) -> Vec<Vec<eight::Puzzle>> {
    let mut strata: BTreeMap<(Option<usize>, usize), Vec<eight::Puzzle>> = BTreeMap::new();
    for case in cases {
        let key = (solver.distance(case), case.start().blank());
        strata.entry(key).or_default().push(case);
    }
    strata.into_values().collect()
}

/// Where cases of a size are drawn from, if they are too many to cover.
fn sources<'a>(problem: &'a Problem, solver: &Solver, size: Size) -> Vec<Source<'a>> {
    // A random large board has no shortest path within reach, unless it has none at all.
    let is_in_reach = eight::Size::try_from(size).is_ok() || !needs_search(problem);
    let mut kinds = vec![if is_in_reach {
        Kind::Any
    } else {
        Kind::Unsolvable
    }];
    if !size.has_table() {
        kinds.push(Kind::Length(1..=longest_case(problem, size).min(30)));
    }
    // The statement may rule a kind out.
    let source = |kind: Kind| Source::new(problem, solver, size, kind).ok();
    kinds.into_iter().filter_map(source).collect()
}

impl<'a> Schedule<'a> {
    pub fn new(problem: &'a Problem, solver: &Solver, seed: u64) -> Result<Self, Failure> {
        let sizes = sizes(problem);
        let mut random = Random::new(seed);
        let singles = edge_cases(problem, solver, &sizes, &mut random)?;

        let mut total = None;
        let mut strata = Vec::new();
        let mut drawn_from = VecDeque::new();
        if sizes.len() == 1 && sizes[0].has_table() && problem.each != Each::Pair {
            let every = Source::new(problem, solver, sizes[0], Kind::Any)?.every(solver)?;
            total = Some(every.len() as u64);
            let rest = every.iter().filter(|case| !singles.contains(case));
            strata = stratify(solver, rest.filter_map(Puzzle::small));
            random.shuffle(&mut strata);
        } else {
            drawn_from.extend(
                sizes
                    .iter()
                    .flat_map(|&size| sources(problem, solver, size)),
            );
        }
        let drawn_run = LARGEST_DRAWN_RUN.min((MOST_DRAWN_TILES / sizes[0].cells()) as u64);
        Ok(Self {
            singles: singles.into(),
            returned: VecDeque::new(),
            total,
            strata: strata.into(),
            sources: drawn_from,
            largest_run: problem.most_cases().or(total).unwrap_or(drawn_run) as usize,
            random,
        })
    }

    /// At most `count` cases, and fewer if the time is up; none once all are covered.
    pub fn draw(&mut self, solver: &Solver, count: usize, until: Instant) -> Vec<Puzzle> {
        let mut cases = Vec::new();
        while cases.len() < count && (cases.len() < 2 || Instant::now() < until) {
            let Some(case) = self.returned.pop_front().or_else(|| self.draw_one(solver)) else {
                break;
            };
            cases.push(case);
        }
        cases
    }

    fn draw_one(&mut self, solver: &Solver) -> Option<Puzzle> {
        if let Some(mut stratum) = self.strata.pop_front() {
            let case = stratum.swap_remove(self.random.index(stratum.len()));
            if !stratum.is_empty() {
                self.strata.push_back(stratum);
            }
            return Some(case.into());
        }
        let drawn = self.sources.front()?.draw(solver, &mut self.random);
        self.sources.rotate_left(1);
        // Random boards are all of about one length, so every other one is taken part of its way.
        let Some(small) = drawn.small().filter(|small| small.size().has_table()) else {
            return Some(drawn);
        };
        let is_shortened = self.random.index(2) == 0;
        if is_shortened && let Some(path) = solver.solve(small) {
            let made = self.random.index(path.len() + 1);
            return Some(after(&drawn, &path, made));
        }
        Some(drawn)
    }

    /// These cases come next, in their order.
    pub fn put_back(&mut self, cases: Vec<Puzzle>) {
        for case in cases.into_iter().rev() {
            self.returned.push_front(case);
        }
    }
}

/// For each move, the nearest board whose solution starts with it; the nearest first.
fn first_moves(goal: &Board) -> Vec<Puzzle> {
    let mut found = Vec::new();
    let mut covered: HashSet<Move> = HashSet::new();
    // Boards at one distance, each with the move that made it. So near the goal, undoing that move
    // starts the only shortest path.
    let mut ring: Vec<(Board, Option<Move>)> = vec![(goal.clone(), None)];
    for _ in 0..4 {
        let mut next_ring = Vec::new();
        for (board, last) in &ring {
            for step in Move::ALL {
                if *last == Some(step.opposite()) {
                    continue;
                }
                let Some(next) = moved(board, step) else {
                    continue;
                };
                let is_new = covered.insert(step);
                if is_new {
                    found.push(case(next.clone(), goal.clone()));
                }
                next_ring.push((next, Some(step)));
            }
        }
        ring = next_ring;
    }
    found
}
