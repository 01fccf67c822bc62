//! The order in which cases are tried: edge cases alone, one of each length, and then the rest at random.

use std::collections::{HashSet, VecDeque};
use std::time::Instant;

use eight::internal::{engine, has_table};
use eight::{Board, Move, Puzzle, Solver};

use crate::failure::Failure;
use crate::generate::{Dice, Kind, Source};
use crate::problem::{Problem, puzzle};

/// The longest edge case where there is no table, and the statement has no bound.
const LONGEST_WALK: usize = 40;
/// The largest run where cases are drawn without end, and the statement has no bound.
const LARGEST_DRAWN_RUN: u64 = 1000;

pub struct Deck<'a> {
    cases: VecDeque<Puzzle>,
    /// How many of the first cases get a run of their own.
    singles: usize,
    /// The number of cases, where all of them can be covered.
    pub total: Option<u64>,
    pub largest_run: usize,
    source: Source<'a>,
    dice: Dice,
}

impl<'a> Deck<'a> {
    pub fn new(problem: &'a Problem, solver: &'a Solver) -> Result<Self, Failure> {
        let (judge, goal, mut dice) = (problem.judge, problem.goal, Dice::new(0));
        let longest = match has_table(goal.size()) {
            true => engine(solver).greatest_distance(goal),
            false => judge.most_moves.unwrap_or(LONGEST_WALK),
        };
        let mut draw =
            |kind: Kind| Ok::<Puzzle, Failure>(Source::new(problem, solver, kind)?.draw(&mut dice));

        let mut cases = vec![puzzle(goal, goal)];
        cases.extend(Move::ALL.into_iter().filter_map(|step| nearest_starting_with(step, goal, solver)));
        cases.sort_by_key(|&case| solver.distance(case));
        cases.extend((!judge.always_solvable).then(|| puzzle(swap_first_tiles(goal), goal)));
        cases.push(draw(Kind::Length(longest))?);
        let singles = cases.len();

        for length in 2..longest {
            cases.push(draw(Kind::Length(length))?);
            if length % 8 == 2 && !judge.always_solvable {
                cases.push(draw(Kind::Unsolvable)?);
            }
        }
        let source = Source::new(problem, solver, Kind::Any)?;
        let mut every = source.every().unwrap_or_default();
        let total = (!every.is_empty()).then_some(every.len() as u64);
        dice.shuffle(&mut every);
        let mut early = HashSet::new();
        cases.retain(|&case| early.insert(case));
        cases.extend(every.into_iter().filter(|case| !early.contains(case)));

        let largest_run = judge.most_cases.or(total).unwrap_or(LARGEST_DRAWN_RUN) as usize;
        Ok(Self { cases: cases.into(), singles, total, largest_run, source, dice })
    }

    /// The cases for a run, at most `count` of them; none once all are covered.
    pub fn deal(&mut self, count: usize, until: Instant) -> Vec<Puzzle> {
        let count = if self.singles > 0 { 1 } else { count };
        self.singles = self.singles.saturating_sub(1);
        while self.total.is_none()
            && self.cases.len() < count
            && (self.cases.is_empty() || Instant::now() < until)
        {
            self.cases.push_back(self.source.draw(&mut self.dice));
        }
        self.cases.drain(..count.min(self.cases.len())).collect()
    }

    pub fn put_back(&mut self, cases: &[Puzzle]) {
        cases.iter().rev().for_each(|&case| self.cases.push_front(case));
    }
}

/// The nearest board whose solution starts with this move.
fn nearest_starting_with(first: Move, goal: Board, solver: &Solver) -> Option<Puzzle> {
    let neighbours = |boards: &Vec<Board>| {
        Some(
            boards
                .iter()
                .flat_map(|board| Move::ALL.into_iter().filter_map(|step| board.step(step)))
                .collect(),
        )
    };
    let mut near = std::iter::successors(Some(vec![goal]), neighbours)
        .take(5)
        .flatten()
        .map(|start| puzzle(start, goal));
    near.find(|&case| solver.solve(case).is_some_and(|path| path.iter().next() == Some(first)))
}

fn swap_first_tiles(board: Board) -> Board {
    let mut tiles: Vec<u8> = board.tiles().filter(|&tile| tile != 0).collect();
    tiles.swap(0, 1);
    tiles.insert(board.blank(), 0);
    Board::new(board.size(), &tiles).expect("a swap leaves a board")
}
