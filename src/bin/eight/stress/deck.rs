//! The order in which cases are tried: edge cases alone, one of each length, and then the rest at random.

use std::collections::{HashSet, VecDeque};
use std::time::Instant;

use eight::internal::{engine, has_table};
use eight::{Board, Move, Puzzle, Solver};

use crate::boards::{neighbours, swapped};
use crate::failure::Failure;
use crate::generate::{Dice, Kind, Source, board_count, ranked_board};
use crate::problem::{Problem, after, puzzle};

/// The longest edge case where there is no table, and the statement has no bound.
const LONGEST_WALK: usize = 40;
/// The largest run where cases are drawn without end, and the statement has no bound.
const LARGEST_DRAWN_RUN: u64 = 1000;

pub struct Deck<'a> {
    problem: &'a Problem,
    cases: VecDeque<Puzzle>,
    /// How many of the first cases get a run of their own.
    singles: usize,
    /// The cases that were picked, and so are not drawn again.
    picked: HashSet<Puzzle>,
    /// The number of cases, where all of them can be covered, and the ranks of the boards yet to be drawn.
    pub total: Option<u64>,
    undrawn: Vec<u32>,
    pub largest_run: usize,
    source: Source<'a>,
    dice: Dice,
}

impl<'a> Deck<'a> {
    pub fn new(problem: &'a Problem, solver: &'a Solver) -> Result<Self, Failure> {
        let (judge, goal, size, mut dice) =
            (problem.judge, problem.goal, problem.size(), Dice::new(0));
        let longest = match has_table(size) {
            true => engine(solver).greatest_distance(goal),
            false => judge.most_moves.unwrap_or(LONGEST_WALK),
        };
        let farthest = Source::new(problem, solver, Kind::Length(longest))?.draw(&mut dice);
        let unsolvable = |case: Puzzle| {
            (!judge.always_solvable).then(|| puzzle(swap_first_tiles(case.start()), case.goal()))
        };

        let mut cases = vec![puzzle(goal, goal)];
        cases.extend(
            Move::ALL
                .into_iter()
                .filter_map(|step| nearest_starting_with(step, goal, solver)),
        );
        cases.sort_by_key(|&case| solver.distance(case));
        cases.extend(unsolvable(cases[0]));
        cases.push(farthest);
        let singles = cases.len();

        let path = solver.solve(farthest).unwrap_or_default();
        for length in 2..longest {
            let case = after(farthest, &path, longest - length);
            cases.push(case);
            cases.extend(unsolvable(case).filter(|_| length % 8 == 2));
        }
        let mut picked = HashSet::new();
        cases.retain(|&case| picked.insert(case));

        let boards = (has_table(size) && !judge.framing.paired).then(|| board_count(size));
        let total = boards.map(|boards| {
            if judge.always_solvable {
                boards / 2
            } else {
                boards
            }
        });
        let undrawn = (0..boards.unwrap_or(0) as u32).collect();
        let largest_run = judge.most_cases.or(total).unwrap_or(LARGEST_DRAWN_RUN) as usize;
        let source = Source::new(problem, solver, Kind::Any)?;
        Ok(Self {
            problem,
            cases: cases.into(),
            singles,
            picked,
            total,
            undrawn,
            largest_run,
            source,
            dice,
        })
    }

    /// The cases for a run, at most `count` of them; none once all are covered.
    pub fn deal(&mut self, count: usize, until: Instant) -> Vec<Puzzle> {
        let count = if self.singles > 0 { 1 } else { count };
        self.singles = self.singles.saturating_sub(1);
        while self.cases.len() < count && (self.cases.is_empty() || Instant::now() < until) {
            let Some(case) = self.draw() else { break };
            if self.source.admits(case) && !self.picked.contains(&case) {
                self.cases.push_back(case);
            }
        }
        self.cases.drain(..count.min(self.cases.len())).collect()
    }

    fn draw(&mut self) -> Option<Puzzle> {
        if self.total.is_none() {
            return Some(self.source.draw(&mut self.dice));
        }
        let index = (!self.undrawn.is_empty()).then(|| self.dice.index(self.undrawn.len()))?;
        let start = ranked_board(
            self.problem.size(),
            self.undrawn.swap_remove(index).into(),
            true,
        );
        Some(puzzle(start, self.problem.goal))
    }

    pub fn put_back(&mut self, cases: &[Puzzle]) {
        cases
            .iter()
            .rev()
            .for_each(|&case| self.cases.push_front(case));
    }
}

/// The nearest board whose solution starts with this move.
fn nearest_starting_with(first: Move, goal: Board, solver: &Solver) -> Option<Puzzle> {
    let further = |boards: &Vec<Board>| Some(boards.iter().copied().flat_map(neighbours).collect());
    let rings = std::iter::successors(Some(vec![goal]), further).take(5);
    let mut near = rings.flatten().map(|start| puzzle(start, goal));
    near.find(|&case| {
        solver
            .solve(case)
            .is_some_and(|path| path.iter().next() == Some(first))
    })
}

fn swap_first_tiles(board: Board) -> Board {
    let tiles: Vec<u8> = board.tiles().filter(|&tile| tile != 0).collect();
    swapped(board, [tiles[0], tiles[1]])
}
