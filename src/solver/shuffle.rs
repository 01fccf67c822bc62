//! Random boards that reach a goal, at any distance or at a given one.

use std::ops::ControlFlow;

use thiserror::Error;

use super::levels::{longest_walk, walk_away};
use super::questions::Solver;
use crate::puzzle::large::{Board, Size, is_solvable};
use crate::puzzle::random::Random;
use crate::watch::{Progress, Stopped, Watch};

/// No board is this far from the goal, or none can be found in seconds.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("a {size} shuffle can be at most {most} moves from this goal")]
#[non_exhaustive]
pub struct TooFar {
    /// The goal's size.
    pub size: Size,
    /// The greatest distance that can be asked for.
    pub most: usize,
}

/// Draws boards for one goal. [`Solver::shuffler`] makes it.
#[derive(Clone, Debug)]
pub struct Shuffler<'a> {
    solver: &'a Solver,
    goal: Board,
    moves: Option<usize>,
    /// Every board at that distance, where a table lists them.
    listed: Vec<crate::Board>,
}

impl Solver {
    /// A source of boards of any size that reach `goal`. With `moves`, each needs exactly so many.
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    /// use eight::{Solver, large::Board};
    ///
    /// let solver = Solver::new();
    /// let shuffler = solver.shuffler(Board::solved("5x5".parse()?), Some(20))?;
    /// let board = shuffler.draw(7, |_| Continue(()))?;
    /// assert_eq!(solver.solve_large(board, |_| Continue(()))?.map(|path| path.len()), Some(20));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no board is that far. Above nine cells the most is 50, above 16 it is 70, and above 25 it is 30.
    pub fn shuffler(&self, goal: Board, moves: Option<usize>) -> Result<Shuffler<'_>, TooFar> {
        let size = goal.size();
        let mut listed = Vec::new();
        if let Some(moves) = moves {
            let greatest = goal
                .small()
                .and_then(|goal| self.greatest_distance(goal).ok());
            let most = greatest.unwrap_or(longest_walk(size));
            if moves > most {
                return Err(TooFar { size, most });
            }
            let boards = goal
                .small()
                .and_then(|goal| self.boards_at(goal, moves).ok());
            listed = boards.unwrap_or_default();
        }
        Ok(Shuffler {
            solver: self,
            goal,
            moves,
            listed,
        })
    }
}

impl Shuffler<'_> {
    /// The board for a seed, the same in every release. It is uniform, except at a given distance on
    /// over nine cells, where it comes from random walks and searches.
    ///
    /// # Errors
    ///
    /// If `watch` stops such a search.
    pub fn draw(
        &self,
        seed: u64,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Board, Stopped> {
        let mut random = Random::new(seed);
        match self.moves {
            Some(_) if !self.listed.is_empty() => {
                Ok(self.listed[random.index(self.listed.len())].into())
            }
            Some(moves) => walk_away(
                self.solver,
                &self.goal,
                moves,
                &mut random,
                &mut Watch::new(&mut watch),
            ),
            None => loop {
                let board = random.board(self.goal.size());
                if is_solvable(&board, &self.goal) {
                    return Ok(board);
                }
            },
        }
    }
}
