//! The boards at a distance from a goal: all of them, the farthest, or a random one.

use std::ops::ControlFlow::Continue;

use thiserror::Error;

use super::any_size::first_path;
use super::questions::Solver;
use crate::puzzle::board::Board;
use crate::puzzle::large;
use crate::puzzle::path::Moves;
use crate::puzzle::random::Random;
use crate::puzzle::size::Size;
use crate::table::Tables;
use crate::watch::{Stopped, Watch};

/// A question that needs a table of every board, on a size that has none.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", no_table((*size).into()))]
#[non_exhaustive]
pub struct NoTable {
    /// The size asked about.
    pub size: Size,
}

/// Why a question about every board of this size is refused.
pub fn no_table(size: large::Size) -> String {
    format!("that needs a table of every board, and {size} has none: the limit is nine cells")
}

impl Solver {
    /// The boards that take the most moves to reach from `board`, sorted by their
    /// [tiles](Board::tiles). It scans a table, whatever the method.
    ///
    /// ```
    /// use eight::{Board, Size, Solver};
    ///
    /// let farthest = Solver::new().farthest(Board::solved(Size::EIGHT))?;
    /// assert_eq!(farthest, ["64785x321".parse()?, "8672543x1".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Above nine cells.
    pub fn farthest(&self, board: Board) -> Result<Vec<Board>, NoTable> {
        self.boards_at(board, self.greatest_distance(board)?)
    }

    /// The most moves that any board needs to reach `goal`. It scans a table, whatever the method.
    ///
    /// ```
    /// use eight::{Board, Size, Solver};
    ///
    /// assert_eq!(Solver::new().greatest_distance(Board::solved(Size::EIGHT)), Ok(31));
    /// ```
    ///
    /// # Errors
    ///
    /// Above nine cells.
    pub fn greatest_distance(&self, goal: Board) -> Result<usize, NoTable> {
        Ok(self.tables_for(goal.size())?.greatest_distance(goal))
    }

    /// Every board that needs exactly `moves` moves to reach `goal`, sorted. It scans a table.
    ///
    /// ```
    /// use eight::{Board, Size, Solver};
    ///
    /// assert_eq!(Solver::new().boards_at(Board::solved(Size::EIGHT), 4)?.len(), 16);
    /// # Ok::<(), eight::NoTable>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Above nine cells.
    pub fn boards_at(&self, goal: Board, moves: usize) -> Result<Vec<Board>, NoTable> {
        Ok(self.tables_for(goal.size())?.boards_at(goal, moves))
    }

    /// A random board that needs exactly `moves` moves to reach `goal`, or `None` if there is none.
    ///
    /// Up to nine cells it is uniform. Above, it comes from random walks, and over 50 moves it is
    /// `None`. The same order and arguments give the same board in every release, as
    /// `eight gen --length` does.
    ///
    /// ```
    /// use eight::{Board, Size, Solver};
    ///
    /// let (solver, goal) = (Solver::new(), Board::solved(Size::EIGHT));
    /// assert_eq!(solver.distance(solver.at_distance(goal, 20, 7).unwrap()), Some(20));
    /// assert_eq!(solver.at_distance(goal, 32, 7), None);
    /// ```
    pub fn at_distance(&self, goal: Board, moves: usize, seed: u64) -> Option<Board> {
        let shuffler = self.shuffler(goal.into(), Some(moves)).ok()?;
        shuffler.draw(seed, |_| Continue(())).ok()?.small()
    }

    fn tables_for(&self, size: Size) -> Result<&Tables, NoTable> {
        if size.has_table() {
            Ok(&self.tables)
        } else {
            Err(NoTable { size })
        }
    }
}

/// Any goal without a table has boards this far away, and they can be found in seconds.
pub fn longest_walk(size: large::Size) -> usize {
    match size.cells() {
        ..=16 => 50,
        17..=25 => 70,
        _ => 30,
    }
}

/// A board at a distance of at most `longest_walk`, from a goal whose size has no table. It wanders
/// away from the goal in stints, solving after each, until it is far enough.
pub fn walk_away(
    solver: &Solver,
    goal: &large::Board,
    length: usize,
    random: &mut Random,
    watch: &mut Watch<'_>,
) -> Result<large::Board, Stopped> {
    /// A stint is as long as the distance still missing, plus fewer moves than this.
    const EXTRA_MOVES: usize = 16;
    const ODDS_AGAINST_GOING_BACK: u64 = 32;
    let mut board = goal.clone();
    let mut distance = 0;
    loop {
        watch.poll()?;
        let stint = length - distance + random.index(EXTRA_MOVES);
        let next = random.wander(board.clone(), stint);
        let path = first_path(solver, &next, goal, usize::MAX, watch)?;
        let path = path.expect("a walk can be undone");
        if let Some(excess) = path.len().checked_sub(length) {
            let back: Moves = path.iter().take(excess).collect();
            return Ok(next.apply(&back).expect("a solution stays on the board"));
        }
        let is_kept = match distance.saturating_sub(path.len()) {
            0 => true,
            // A rare step back leads out of a dead end.
            1..=2 => random.below(ODDS_AGAINST_GOING_BACK) == 0,
            _ => false,
        };
        if is_kept {
            board = next;
            distance = path.len();
        }
    }
}
