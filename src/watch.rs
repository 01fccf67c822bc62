//! Watching a long search, and stopping it.

use std::ops::ControlFlow;

use thiserror::Error;

/// A search was stopped. The puzzle is solvable, but the search has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("the search was stopped; the board needs at least {at_least} moves")]
#[non_exhaustive]
pub struct Stopped {
    /// No path has fewer moves than this.
    pub at_least: usize,
}

/// How far a search has come. A watcher is told every few milliseconds, on the calling thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// No path has fewer moves than this.
    pub at_least: usize,
    /// Whether pattern databases are being built. If stopped, that work is kept for the next call.
    pub building: bool,
}

/// Hears of a search's progress, and stops it with `Break`.
pub(crate) type Watch<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Runs a search that nothing stops.
pub(crate) fn unwatched<T>(search: impl FnOnce(Watch<'_>) -> Result<T, Stopped>) -> T {
    search(&mut |_| ControlFlow::Continue(())).expect("only a watcher stops a search")
}
