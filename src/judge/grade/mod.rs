//! `eight grade`: marks a class, with the runner and the verdicts of `stress`.
//!
//! - `marking` builds a copy of each `submission`, and runs a fresh copy of that on each case.
//! - `confine` takes a build's or a run's rights away, but for what is `readable`.
//! - `command` finds the teacher's programs before anything runs.
//! - A run gets a `mark`, and `sheet` writes them all.

mod command;
#[cfg(target_os = "linux")]
mod confine;
mod mark;
pub mod marking;
mod readable;
pub mod sheet;
mod submission;

pub use command::Commands;
#[cfg(target_os = "linux")]
pub use confine::{require_confinement, run_confined};
pub use readable::{apart_from, installed};
pub use submission::Submission;
