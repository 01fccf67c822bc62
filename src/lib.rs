//! Shortest solutions to sliding puzzles, and short ones for boards of any size.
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
//! A path is always a shortest one, and its letters name where the **blank** moves. Of several
//! shortest paths, the answer is the first in a letter [`Order`], whatever the method or the number
//! of threads. An unsolvable board is no error: its answer is `None`.
//!
//! Start with [`solve`]. A [`Solver`] takes other orders and answers more questions, a [`Puzzle`]
//! has any goal, [`read_boards`] reads a stream, [`large`] has boards of any size, and [`rules`] has
//! alike tiles, walls, several blanks and other costs.
//!
//! # Features
//!
//! - `parallel` (default): searches on 10 to 25 cells use every core. It needs no other crate.
//! - `cli` (default): the `eight` command. A library user can turn it off.
//! - `simd` (with `cli`): [`read_boards`] and [`Solver::solve_quick`] use vector instructions where
//!   the processor has them. The results are the same.
//! - `serde`: boards, sizes, moves, paths and orders are their text, and a puzzle is a pair of boards.
//!   All are checked on the way in.
//!
//! # Debug builds
//!
//! Building a table or searching is many times slower without optimisation. A game that is run with
//! `cargo run` can optimise just this library, in its `Cargo.toml`:
//!
//! ```toml
//! [profile.dev.package.eight-solver]
//! opt-level = 3
//! ```

#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, unused_imports, reason = "the command uses the rest")
)]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod judge;
pub mod large;
mod parallel;
mod puzzle;
mod quick;
mod read;
pub mod rules;
mod search;
#[cfg(feature = "cli")]
mod show;
mod solver;
mod table;
#[doc(hidden)]
pub mod training;
mod watch;

pub use puzzle::board::{Board, BoardError, OffBoard};
pub use puzzle::cantor;
pub use puzzle::instance::{Puzzle, SizeMismatch};
pub use puzzle::moves::{Move, Order, ParseMovesError};
pub use puzzle::path::{Moves, Steps};
pub use puzzle::size::{Size, SizeError};
pub use read::{Boards, ReadError, read_boards};
pub use solver::{Method, NoTable, ShortestPaths, Shuffler, Solver, TooFar, solve};
pub use watch::{Progress, Stopped};

/// Runs the examples of the manual's page on the library.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

#[cfg(test)]
#[path = "../tests/model/mod.rs"]
mod model;
#[cfg(test)]
#[path = "../tests/library/pieces.rs"]
mod pieces;
#[cfg(test)]
#[path = "../tests/writer/mod.rs"]
mod writer;
