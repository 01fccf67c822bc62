//! Shortest solutions to sliding puzzles, from 2x2 to the 15-puzzle.
//!
//! ```
//! use eight::{Board, Size};
//!
//! let board: Board = "2 3 4 1 5 x 7 6 8".parse()?;
//! let path = eight::solve(board).expect("this board is solvable");
//! assert_eq!(path.to_string(), "ullddrurdllurdruldr");
//! assert_eq!(board.apply(&path)?, Board::solved(Size::EIGHT));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A path is always a shortest one, and its letters name where the **blank** moves. Of several shortest
//! paths, the answer is the first in a letter [`Order`], whatever the method or the number of threads.
//! An unsolvable board is no error: its answer is `None`.
//!
//! Start with [`solve`]. A [`Solver`] takes other orders and answers more questions, a [`Puzzle`] has any goal,
//! and [`read_boards`] reads a stream.
//!
//! # Features
//!
//! - `parallel` (default): searches above nine cells use every core, through `rayon`.
//! - `cli` (default): the `eight` command. A library user can turn it off.

mod board;
pub mod cantor;
mod engine;
mod moves;
mod notation;
mod parallel;
mod patterns;
mod prebuilt;
mod puzzle;
mod search;
mod size;
mod solver;
mod table;
mod watch;

pub use board::{Board, BoardError, OffBoard};
pub use moves::{Move, Moves, Order, ParseMovesError};
pub use notation::{Boards, ReadError, read_boards};
pub use puzzle::{Puzzle, SizeMismatch};
pub use size::{Size, SizeError};
pub use solver::{Method, NoTable, ShortestPaths, Solver, solve};
pub use watch::Stopped;

/// What only the `eight` command needs. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::moves::push_letters;
    pub use crate::notation::{Framing, Reader, excerpt, parse_board};
    pub use crate::puzzle::{blank_rows, inversions, named_after};
    pub use crate::solver::{engine, require_table};
    pub use crate::table::has_table;
    pub use crate::watch::{Deadline, Progress, Watch};
}
