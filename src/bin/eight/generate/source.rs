//! The cases of one kind that a judge's statement allows.

use eight::internal::{engine, has_table, named_after, require_table};
use eight::{Board, Puzzle, Solver};

use super::dice::{Dice, board_count, ranked_board};
use super::walk::{self, MAX_LENGTH};
use crate::failure::Failure;
use crate::problem::{Problem, puzzle};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Any,
    Solvable,
    Unsolvable,
    Length(usize),
}

pub struct Source<'a> {
    problem: &'a Problem,
    solver: &'a Solver,
    kind: Kind,
    /// For a length on a size with a table: every such case. Goals that vary have their tiles in order.
    listed: Vec<Puzzle>,
}

impl<'a> Source<'a> {
    /// Fails if there is no such case.
    pub fn new(problem: &'a Problem, solver: &'a Solver, kind: Kind) -> Result<Self, Failure> {
        let (judge, size) = (problem.judge, problem.size());
        let refuse = |reason: String| Err(Failure::Usage(reason));
        let source = Self {
            problem,
            solver,
            kind,
            listed: Vec::new(),
        };
        match (kind, judge.most_moves) {
            (Kind::Unsolvable, _) if judge.always_solvable => {
                refuse(format!("{} has only solvable boards", judge.name))
            }
            (Kind::Any, _) if judge.always_solvable => Ok(Self {
                kind: Kind::Solvable,
                ..source
            }),
            (Kind::Length(length), Some(most)) if length > most => refuse(format!(
                "{}'s boards need at most {most} moves, not {length}",
                judge.name
            )),
            (Kind::Length(length), _) if has_table(size) => {
                let (goals, engine) = (source.goals(), engine(solver));
                let most = goals
                    .iter()
                    .map(|&goal| engine.greatest_distance(goal))
                    .max()
                    .unwrap_or(0);
                if length > most {
                    return refuse(format!("no board needs {length} moves; the most is {most}"));
                }
                let cases = |goal: Board| {
                    engine
                        .boards_at(goal, length)
                        .into_iter()
                        .map(move |start| puzzle(start, goal))
                };
                Ok(Self {
                    listed: goals.into_iter().flat_map(cases).collect(),
                    ..source
                })
            }
            (Kind::Length(length), _) if length > MAX_LENGTH => refuse(format!(
                "on {size}, `--length` is at most {MAX_LENGTH}, not {length}"
            )),
            _ => Ok(source),
        }
    }

    /// The goal, or where it varies, one for each cell of the blank.
    fn goals(&self) -> Vec<Board> {
        if !self.problem.judge.framing.paired {
            return vec![self.problem.goal];
        }
        let size = self.problem.size();
        let goal = |blank: usize| {
            let mut tiles: Vec<u8> = (1..size.cells() as u8).collect();
            tiles.insert(blank, 0);
            Board::new(size, &tiles).expect("these are all the tiles")
        };
        (0..size.cells()).map(goal).collect()
    }

    pub fn admits(&self, case: Puzzle) -> bool {
        match self.kind {
            Kind::Any => true,
            Kind::Solvable => case.is_solvable(),
            Kind::Unsolvable => !case.is_solvable(),
            Kind::Length(length) => self.solver.distance(case) == Some(length),
        }
    }

    /// Every case, in the ASCII order of their text.
    pub fn every(&self) -> Result<Vec<Puzzle>, Failure> {
        let (judge, size) = (self.problem.judge, self.problem.size());
        require_table(size)?;
        if judge.framing.paired {
            return Err(Failure::Usage(format!(
                "{} cannot take every pair of a start and a goal",
                judge.name
            )));
        }
        let boards =
            (0..board_count(size)).map(|rank| ranked_board(size, rank, judge.blank < b'1'));
        Ok(boards
            .map(|start| puzzle(start, self.problem.goal))
            .filter(|&case| self.admits(case))
            .collect())
    }

    /// A random case: uniformly so, except where it has to come from a walk.
    pub fn draw(&self, dice: &mut Dice) -> Puzzle {
        let (judge, size, goal) = (self.problem.judge, self.problem.size(), self.problem.goal);
        let walk = |length: usize, dice: &mut Dice| {
            puzzle(walk::board_at(self.solver, goal, length, dice), goal)
        };
        match self.kind {
            Kind::Length(length) if self.listed.is_empty() => walk(length, dice),
            Kind::Length(_) if judge.framing.paired => {
                let (case, names) = (self.listed[dice.index(self.listed.len())], dice.board(size));
                puzzle(
                    named_after(case.start(), names),
                    named_after(case.goal(), names),
                )
            }
            Kind::Length(_) => self.listed[dice.index(self.listed.len())],
            _ => loop {
                let case = puzzle(
                    dice.board(size),
                    if judge.framing.paired {
                        dice.board(size)
                    } else {
                        goal
                    },
                );
                if self.admits(case) {
                    let bound = judge.most_moves.filter(|_| case.is_solvable());
                    return bound.map_or(case, |most| walk(1 + dice.index(most), dice));
                }
            },
        }
    }
}
