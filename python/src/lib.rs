//! The module `eight._native`. It holds no rule of the puzzle.
//!
//! `boards` and `arrays` turn Python's values into the library's, `single` and `batch` ask the
//! questions, and `solvers` keeps the tables. `waiting` lets other threads and Ctrl-C in
//! while a call is long.

mod arrays;
mod batch;
mod boards;
mod single;
mod solvers;
mod waiting;

#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::batch::{best_moves, distances, shuffles};
    #[pymodule_export]
    use crate::single::{apply, distance, is_solvable, shuffle, solve};
    #[pymodule_export]
    use crate::solvers::_after_fork;
}
