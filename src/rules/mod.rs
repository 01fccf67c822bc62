//! Other rules: alike tiles, partial goals, walls, several blanks, and other costs than moves.
//!
//! ```
//! use std::ops::ControlFlow::Continue;
//! use eight::rules::{Cost, Puzzle, Solver};
//!
//! // `=` is a wall, and in a goal `?` is anything.
//! let puzzle = Puzzle::new("b a =/a _ b".parse()?, "a a =/? ? ?".parse()?, Cost::Moves)?;
//! let solution = Solver::default().solve(&puzzle, None, |_| Continue(()))?.expect("it is solvable");
//! assert_eq!(solution.cost, 4);
//! assert_eq!(puzzle.spell(&solution.steps), "lurd");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The method
//!
//! It is the 8-puzzle's table, made general. No rule has a method of its own.
//!
//! 1. A board's `rank` is a shape, the cells that hold tiles and blanks, and an order, the Cantor
//!    rank of its labels as a multiset. `shapes` says what a move does to both.
//! 2. One search backward from every board that matches the goal fills a `table` with their costs.
//! 3. Where that table would be too large, tables of a few labels each give an `estimate`. A `plan`
//!    chooses the labels, and `cuts` stands in where even one label has too many boards.
//! 4. The `search` is IDA* on that estimate, and the `engine` makes the tables grow as it goes. The
//!    whole table is simply the last of them. A `beam` through the same `tree` gives a quick path,
//!    or else the ordinary solver does, on the puzzle `numbered`.
//!
//! A puzzle is unsolvable only on proof: a table does not reach it, a search cuts nothing off, or
//! one of its `blocks` cannot be put in order.

mod beam;
mod blocks;
mod board;
mod cuts;
mod engine;
mod estimate;
mod numbered;
mod plan;
mod puzzle;
mod rank;
mod search;
mod seen;
mod shapes;
mod solver;
mod table;
mod tree;
mod world;

pub use board::{Board, Cell, Step};
pub(crate) use board::{rows_of, shows_rows};
pub use puzzle::{Cost, Error, Puzzle};
pub use solver::{Solution, Solver};
