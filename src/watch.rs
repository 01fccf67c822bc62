//! Deadlines and progress reports for long searches.

use std::time::{Duration, Instant};

use thiserror::Error;

/// A search reached its deadline. The puzzle is solvable, but its shortest path is not known.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("stopped at the deadline; the board needs at least {at_least} moves")]
#[non_exhaustive]
pub struct Stopped {
    /// No path has fewer moves than this.
    pub at_least: usize,
}

/// The outcome of a search that had no limit.
pub(crate) fn unlimited<T>(outcome: Result<T, Stopped>) -> T {
    outcome.expect("only a deadline stops a search")
}

/// What a long search is about to do.
#[derive(Clone, Copy)]
pub enum Progress {
    /// Build pattern databases.
    Building,
    /// Try the paths of this length, having ruled out all shorter ones.
    Trying(usize),
}

/// How long a question may take, and who hears of its progress.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    /// The time for each board.
    pub limit: Option<Duration>,
    /// Called on the asking thread.
    pub report: &'a dyn Fn(Progress),
}

impl Watch<'_> {
    /// No limit, and no reports.
    pub const NONE: Self = Self {
        limit: None,
        report: &|_| {},
    };
}

/// The end of a limit. Without a limit, the clock is never read.
#[derive(Clone, Copy)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    /// The end of a limit that starts now.
    pub fn after(limit: Option<Duration>) -> Self {
        Self(limit.and_then(|limit| Instant::now().checked_add(limit)))
    }

    /// What is left of the limit, if there is one.
    pub fn time_left(self) -> Option<Duration> {
        self.0
            .map(|end| end.saturating_duration_since(Instant::now()))
    }

    pub(crate) fn has_passed(self) -> bool {
        self.time_left() == Some(Duration::ZERO)
    }
}
