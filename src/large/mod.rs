//! Boards of any size, with sides from 2 to 1,000.
//!
//! | Question | Call | Cost |
//! |---|---|---|
//! | Is it solvable? | [`Puzzle::is_solvable`] | O(cells) |
//! | A shortest path | [`Solver::solve_large`](crate::Solver::solve_large) | Exponential in its length |
//! | A short path | [`Solver::solve_quick`](crate::Solver::solve_quick) | Chosen by an [`Effort`] |
//!
//! ```
//! use std::ops::ControlFlow::Continue;
//! use eight::{Solver, large};
//!
//! let board = large::Board::random("6x6".parse()?, 1);
//! let effort = large::Effort::MIN;
//! let quick = Solver::new().solve_quick(&board, effort, |_| Continue(()))?.expect("it is solvable");
//! assert!(board.apply(&quick.path)?.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The types here also hold the sizes of the crate's own `Board`, `Size` and `Puzzle`. They convert
//! both ways, and such a board takes the same fast path.

mod board;
mod puzzle;
pub(crate) mod renaming;
mod size;

pub(crate) use board::TileSet;
pub use board::{Board, OffBoard};
pub(crate) use puzzle::is_solvable;
pub use puzzle::{Puzzle, SizeMismatch};
pub use size::Size;

pub use crate::quick::{Effort, Quick, QuickError};
