//! The solver as the commands ask it: about boards of any size, under a time limit, with a spinner.

mod clock;
mod other_rules;
mod solver;
mod spinner;

pub use clock::Stats;
pub use solver::{TimedSolver, is_always_in_reach};
pub use spinner::{INTERRUPTED, TICK};
