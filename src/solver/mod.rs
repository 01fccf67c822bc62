//! The questions that the library answers, each by a table or by a search.
//!
//! `questions` has the solver itself. Each other file adds the methods for one kind of question.

mod any_shortest;
mod any_size;
mod batch;
mod every_path;
mod levels;
mod questions;
mod short_path;
mod shuffle;

pub use any_shortest::any_shortest;
pub use any_size::first_path;
pub use batch::Puzzles;
pub use every_path::{ShortestPaths, next_path};
pub use levels::{NoTable, longest_walk, no_table, walk_away};
pub use questions::{Method, Solver, looks_up, solve};
pub use shuffle::{Shuffler, TooFar};
