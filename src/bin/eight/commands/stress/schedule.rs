//! The order in which cases are tried: edge cases, each alone, and then the rest by stratified
//! sampling. Boards are drawn in turn from each length and cell of the blank, so a short run meets
//! them all.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::time::Instant;

use eight::large::{Board, Puzzle, Size};
use eight::{Move, Moves, Solver};

use crate::commands::generate::{Kind, Random, Source, longest_walk};
use crate::failure::Failure;
use crate::problem::{Accept, Detail, Each, Problem, after, case, swapped};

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
    let is_fair = |size: &Size| size.cells() <= 9 || problem.needs.is_parity_alone();
    let sizes = VARIED_SIZES.iter().filter_map(|name| name.parse().ok());
    sizes
        .filter(|size| is_fair(size) && problem.bars_size(*size).is_none())
        .collect()
}

impl<'a> Schedule<'a> {
    pub fn new(problem: &'a Problem, solver: &Solver, seed: u64) -> Result<Self, Failure> {
        let sizes = sizes(problem);
        let mut random = Random::new(seed);
        let size = sizes[0];
        let goal = problem.goal.board(sizes[0]);
        let walks = |size: Size| {
            problem
                .statement
                .most_moves
                .unwrap_or(LONGEST_WALK.min(longest_walk(size)))
        };
        let table_goal = goal.small().filter(|goal| goal.size().has_table());
        let longest = table_goal.map_or(Ok(walks(size)), |goal| solver.greatest_distance(goal))?;

        let mut singles = vec![case(goal.clone(), goal.clone())];
        singles.extend(first_moves(&goal));
        if !problem.statement.always_solvable {
            let tiles: Vec<u32> = goal.tiles().filter(|&tile| tile != 0).take(2).collect();
            singles.push(case(swapped(&goal, [tiles[0], tiles[1]]), goal.clone()));
        }
        singles.push(
            Source::new(problem, solver, size, Kind::Length(longest..=longest))?
                .draw(solver, &mut random),
        );
        // A statement that bounds the size does so because the largest board tests a program's
        // speed.
        if sizes.len() > 1 && problem.statement.sizes.is_some() && problem.needs.is_parity_alone() {
            let largest = Size::new(999, 999).expect("that is within the limit");
            singles
                .push(Source::new(problem, solver, largest, Kind::Any)?.draw(solver, &mut random));
        }
        let mut picked = HashSet::new();
        singles.retain(|case| picked.insert(case.clone()));

        let mut strata = BTreeMap::<_, Vec<_>>::new();
        let mut sources = VecDeque::new();
        let mut total = None;
        if table_goal.is_some() && sizes.len() == 1 && problem.each != Each::Pair {
            let every = Source::new(problem, solver, size, Kind::Any)?.every(solver)?;
            total = Some(every.len() as u64);
            for case in every
                .iter()
                .filter(|case| !picked.contains(case))
                .filter_map(Puzzle::small)
            {
                strata
                    .entry((solver.distance(case), case.start().blank()))
                    .or_default()
                    .push(case);
            }
        }
        for &size in sizes.iter().filter(|_| total.is_none()) {
            // A random large board has no shortest path within reach, unless it has none at all.
            let is_in_reach = eight::Size::try_from(size).is_ok() || !needs_search(problem);
            let mut kinds = vec![if is_in_reach {
                Kind::Any
            } else {
                Kind::Unsolvable
            }];
            kinds.extend((size.cells() > 9).then(|| Kind::Length(1..=walks(size).min(30))));
            sources.extend(
                kinds
                    .into_iter()
                    .filter_map(|kind| Source::new(problem, solver, size, kind).ok()),
            );
        }
        let mut strata: Vec<_> = strata.into_values().collect();
        (1..strata.len())
            .rev()
            .for_each(|last| strata.swap(last, random.index(last + 1)));
        let drawn_run = LARGEST_DRAWN_RUN.min((MOST_DRAWN_TILES / size.cells()) as u64);
        let largest_run = problem.most_cases().or(total).unwrap_or(drawn_run) as usize;
        Ok(Self {
            singles: singles.into(),
            returned: VecDeque::new(),
            total,
            strata: strata.into(),
            sources,
            largest_run,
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
            self.strata.extend((!stratum.is_empty()).then_some(stratum));
            return Some(case.into());
        }
        let drawn = self.sources.front()?.draw(solver, &mut self.random);
        self.sources.rotate_left(1);
        // Random boards are all of about one length, so every other one is taken part of its way.
        let small = drawn
            .small()
            .filter(|small| small.size().has_table() && self.random.index(2) == 0);
        let path = small.and_then(|small| solver.solve(small));
        Some(
            path.map(|path| after(&drawn, &path, self.random.index(path.len() + 1)))
                .unwrap_or(drawn),
        )
    }

    pub fn put_back(&mut self, cases: impl DoubleEndedIterator<Item = Puzzle>) {
        cases.rev().for_each(|case| self.returned.push_front(case));
    }
}

/// For each move, the nearest board whose solution starts with it; the nearest first.
fn first_moves(goal: &Board) -> Vec<Puzzle> {
    let mut found = Vec::new();
    let mut firsts = HashSet::new();
    let mut ring = vec![Moves::new()];
    for _ in 0..4 {
        let longer = |path: &Moves, step: Move| path.iter().chain([step]).collect::<Moves>();
        let onward = |path: &Moves| {
            Move::ALL.map(|step| {
                (path.iter().next_back() != Some(step.opposite())).then(|| longer(path, step))
            })
        };
        ring = ring
            .iter()
            .flat_map(onward)
            .flatten()
            .filter(|path| goal.apply(path).is_ok())
            .collect();
        // So near the goal, the way back is the only shortest path.
        let new = ring
            .iter()
            .filter(|path| firsts.insert(path.iter().next_back()));
        found.extend(
            new.filter_map(|path| goal.apply(path).ok())
                .map(|start| case(start, goal.clone())),
        );
    }
    found
}
