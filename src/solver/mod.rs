//! The questions that the library answers, each by a table or by a search.

mod any_size;
mod questions;

pub use questions::{Method, NoTable, ShortestPaths, Solver, solve};
