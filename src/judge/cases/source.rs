//! The cases of one kind and size that a statement allows.

use std::ops::RangeInclusive;

use super::distinct::{Nearby, nearby, reached};
use crate::judge::failure::{Failure, refuse, refuse_if};
use crate::judge::problem::{Each, Problem, Promise, case};
use crate::large::{Board, Puzzle, Size};
use crate::puzzle::large::renaming::{in_order, named_after};
use crate::puzzle::random::Random;
use crate::solver::{longest_walk, no_table, walk_away};
use crate::watch::unwatched;
use crate::{Moves, Solver, cantor};

/// Where there is no table, a BFS counts the boards at a distance. This bounds the tiles of a level.
const MOST_LISTED_TILES: usize = 40_000_000;

#[derive(Clone, PartialEq)]
pub enum Kind {
    Any,
    Solvable,
    Unsolvable,
    Length(RangeInclusive<usize>),
}

impl Kind {
    pub fn promised(promise: &Promise) -> Self {
        match &promise.length {
            Some(lengths) => Self::Length(lengths.clone()),
            None if promise.solvable => Self::Solvable,
            None => Self::Any,
        }
    }
}

pub struct Source<'a> {
    problem: &'a Problem,
    goal: Board,
    kind: Kind,
    /// For lengths, where there is a table: every such case. Goals that vary have their tiles in
    /// order.
    listed: Vec<Puzzle>,
    /// Where there is none and a BFS has listed them: the way from the goal to each.
    nearby: Vec<Moves>,
}

/// The number of arrangements, or `u64::MAX` if it is more.
fn factorial(count: usize) -> u64 {
    (1..=count.min(21) as u64).fold(1, u64::saturating_mul)
}

impl<'a> Source<'a> {
    /// Fails if there is no such case.
    pub fn new(
        problem: &'a Problem,
        solver: &Solver,
        size: Size,
        kind: Kind,
    ) -> Result<Self, Failure> {
        refuse_if(problem.bars_size(size))?;
        let statement = problem.statement;
        let name = problem.name();
        let source = Self {
            problem,
            goal: problem.goal.board(size),
            kind: kind.clone(),
            listed: Vec::new(),
            nearby: Vec::new(),
        };
        let lengths = match kind {
            Kind::Unsolvable if statement.always_solvable => {
                return refuse(format!("{name} has only solvable boards"));
            }
            Kind::Any if statement.always_solvable => {
                return Ok(Self {
                    kind: Kind::Solvable,
                    ..source
                });
            }
            Kind::Length(lengths) => lengths,
            _ => return Ok(source),
        };
        let (least, most) = lengths.clone().into_inner();
        if let Some(bound) = statement.most_moves.filter(|&bound| most > bound) {
            return refuse(format!(
                "{name}'s boards need at most {bound} moves, not {most}"
            ));
        }
        if !size.has_table() {
            let longest = longest_walk(size);
            return if most > longest {
                refuse(format!(
                    "on {size}, `--length` is at most {longest}, not {most}"
                ))
            } else {
                Ok(source)
            };
        }
        let mut listed = Vec::new();
        let mut greatest = 0;
        for goal in source.goals().iter().filter_map(Board::small) {
            let farthest = solver.greatest_distance(goal)?;
            greatest = greatest.max(farthest);
            for length in least..=most.min(farthest) {
                listed.extend(
                    solver
                        .boards_at(goal, length)?
                        .into_iter()
                        .map(|start| case(start.into(), goal.into())),
                );
            }
        }
        if listed.is_empty() {
            return refuse(format!(
                "no board needs {least} moves; the most is {greatest}"
            ));
        }
        Ok(Self { listed, ..source })
    }

    fn is_paired(&self) -> bool {
        self.problem.each == Each::Pair
    }

    /// The goal, or where it varies, one for each cell of the blank.
    fn goals(&self) -> Vec<Board> {
        let size = self.goal.size();
        if !self.is_paired() {
            return vec![self.goal.clone()];
        }
        (0..size.cells())
            .map(|blank| in_order(size, blank))
            .collect()
    }

    fn admits(&self, solver: &Solver, case: &Puzzle) -> bool {
        match &self.kind {
            Kind::Any => true,
            Kind::Solvable => case.is_solvable(),
            Kind::Unsolvable => !case.is_solvable(),
            Kind::Length(lengths) => case
                .small()
                .and_then(|small| solver.distance(small))
                .is_some_and(|length| lengths.contains(&length)),
        }
    }

    /// Every case, in the ASCII order of their text.
    pub fn every(&self, solver: &Solver) -> Result<Vec<Puzzle>, Failure> {
        let size = self.goal.size();
        let blank = self.problem.written.blank.as_str();
        if !size.has_table() {
            return refuse(no_table(size));
        }
        if self.is_paired() {
            return refuse(format!(
                "{} cannot take every pair of a start and a goal",
                self.problem.name()
            ));
        }
        let mut names: Vec<u32> = (0..size.cells() as u32).collect();
        names.sort_by_key(|&tile| {
            if tile == 0 {
                blank.into()
            } else {
                tile.to_string()
            }
        });
        let board = |rank: u64| {
            let items =
                cantor::unrank(rank, size.cells()).expect("the rank is below the count of boards");
            let tiles: Vec<u32> = items
                .into_iter()
                .map(|item| names[usize::from(item)])
                .collect();
            case(
                Board::new(size, &tiles).expect("a permutation is a board"),
                self.goal.clone(),
            )
        };
        Ok((0..factorial(size.cells()))
            .map(board)
            .filter(|case| self.admits(solver, case))
            .collect())
    }

    /// The number of different cases that can be drawn, unless it is known to be far over `wanted`.
    pub fn most_distinct(&mut self, wanted: u64) -> Option<u64> {
        let cells = self.goal.size().cells();
        let of_one_goal = match self.kind.clone() {
            Kind::Length(lengths) if self.listed.is_empty() => {
                return self.list_by_bfs(lengths, wanted);
            }
            Kind::Length(_) if self.is_paired() => {
                return Some((self.listed.len() as u64).saturating_mul(factorial(cells - 1)));
            }
            Kind::Length(_) => self.listed.len() as u64,
            Kind::Any => factorial(cells),
            Kind::Solvable | Kind::Unsolvable => factorial(cells) / 2,
        };
        let goals = if self.is_paired() {
            factorial(cells)
        } else {
            1
        };
        Some(of_one_goal.saturating_mul(goals))
    }

    /// Lists the cases of these lengths, unless they are so many that walks will seldom repeat one.
    /// It gives their number, or else a bound on it.
    fn list_by_bfs(&mut self, lengths: RangeInclusive<usize>, wanted: u64) -> Option<u64> {
        if self.is_paired() {
            return None;
        }
        let room = MOST_LISTED_TILES / self.goal.size().cells();
        let plenty = (wanted.saturating_mul(8) as usize).min(room);
        match nearby(&self.goal, &lengths, plenty) {
            Nearby::AtMost(most) => Some(most),
            Nearby::Listed(paths) => {
                self.nearby = paths;
                Some(self.nearby.len() as u64)
            }
        }
    }

    /// A random case: uniformly so, except where it has to come from a walk.
    pub fn draw(&self, solver: &Solver, random: &mut Random) -> Puzzle {
        let size = self.goal.size();
        let goal = |random: &mut Random| {
            if self.is_paired() {
                random.board(size)
            } else {
                self.goal.clone()
            }
        };
        let walk = |goal: Board, length: usize, random: &mut Random| {
            let start = unwatched(|watch| walk_away(solver, &goal, length, random, watch));
            case(start, goal)
        };
        match &self.kind {
            Kind::Length(_) if !self.nearby.is_empty() => {
                let path = &self.nearby[random.index(self.nearby.len())];
                case(reached(&self.goal, path), self.goal.clone())
            }
            Kind::Length(lengths) if self.listed.is_empty() => {
                let choices = lengths.end() - lengths.start() + 1;
                let mut length = *lengths.start();
                // A draw among one choice would use up a random number, and change the bytes.
                if choices > 1 {
                    length += random.index(choices);
                }
                walk(goal(random), length, random)
            }
            Kind::Length(_) if self.is_paired() => {
                let listed = &self.listed[random.index(self.listed.len())];
                let names = random.board(size);
                case(
                    named_after(listed.start(), &names),
                    named_after(listed.goal(), &names),
                )
            }
            Kind::Length(_) => self.listed[random.index(self.listed.len())].clone(),
            _ => loop {
                let drawn = case(random.board(size), goal(random));
                match self.problem.statement.most_moves {
                    _ if !self.admits(solver, &drawn) => {}
                    // A random board would be past the statement's bound.
                    Some(most) if drawn.is_solvable() => {
                        return walk(drawn.goal().clone(), 1 + random.index(most), random);
                    }
                    _ => return drawn,
                }
            },
        }
    }
}
