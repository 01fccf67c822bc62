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
//! has any goal, [`read_boards`] reads a stream, and [`large`] has boards of any size.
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

mod board;
pub mod cantor;
#[doc(hidden)]
pub mod internal;
pub mod large;
mod moves;
mod nibbles;
mod parallel;
mod path;
mod puzzle;
mod quick;
mod random;
mod read;
mod search;
mod size;
mod solver;
mod table;
#[cfg(feature = "serde")]
mod text_serde;
mod watch;
mod words;

pub use board::{Board, BoardError, OffBoard};
pub use moves::{Move, Order, ParseMovesError};
pub use path::{Moves, Steps};
pub use puzzle::{Puzzle, SizeMismatch};
pub use read::{Boards, ReadError, read_boards};
pub use size::{Size, SizeError};
pub use solver::{Method, NoTable, ShortestPaths, Solver, solve};
pub use watch::{Progress, Stopped};

/// Runs the examples of the manual's page on the library.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
