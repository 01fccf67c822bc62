//! Watching a long search, and stopping it.

use std::ops::ControlFlow;
use std::time::Instant;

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
    /// The nodes that have been expanded. On up to 25 cells it grows once an iteration.
    pub nodes: u64,
}

/// The limit on some long work, and how far that work has come. The work keeps `progress` up to
/// date and asks `should_stop` now and then; a listener hears the one and decides the other.
pub struct Watch<'a> {
    listener: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    pub(crate) progress: Progress,
    /// When the listener will say to stop, if that is known. It only serves to plan the work.
    pub deadline: Option<Instant>,
    is_stopped: bool,
}

impl<'a> Watch<'a> {
    /// The work stops once `listener` says `Break`.
    pub fn new(listener: &'a mut dyn FnMut(Progress) -> ControlFlow<()>) -> Self {
        Self {
            listener,
            progress: Progress {
                at_least: 0,
                building: false,
                nodes: 0,
            },
            deadline: None,
            is_stopped: false,
        }
    }

    /// Runs work that stops once `is_over` says so, whatever its progress.
    pub(crate) fn until<T>(
        mut is_over: impl FnMut() -> bool,
        work: impl FnOnce(&mut Watch<'_>) -> T,
    ) -> T {
        work(&mut Watch::new(&mut |_| stop_if(is_over())))
    }

    /// Runs a part of this work, which also stops once `is_moot` says so. That does not stop the
    /// whole.
    pub(crate) fn or_until<T>(
        &mut self,
        mut is_moot: impl FnMut() -> bool,
        part: impl FnOnce(&mut Watch<'_>) -> T,
    ) -> T {
        let progress = self.progress;
        let deadline = self.deadline;
        let mut listener = |progress: Progress| {
            self.progress = progress;
            stop_if(self.should_stop() || is_moot())
        };
        part(&mut Watch {
            progress,
            deadline,
            ..Watch::new(&mut listener)
        })
    }

    /// Asks the listener, unless it has already said to stop.
    pub(crate) fn should_stop(&mut self) -> bool {
        if !self.is_stopped {
            self.is_stopped = (self.listener)(self.progress).is_break();
        }
        self.is_stopped
    }

    /// Fails if the listener has said to stop. It is not asked again.
    pub(crate) const fn require_running(&self) -> Result<(), Stopped> {
        if self.is_stopped {
            return Err(Stopped {
                at_least: self.progress.at_least,
            });
        }
        Ok(())
    }

    /// Asks the listener, and fails if it says to stop.
    pub(crate) fn poll(&mut self) -> Result<(), Stopped> {
        self.should_stop();
        self.require_running()
    }

    /// The same for a loop of small steps, which has made `count` of them.
    #[inline(always)]
    pub(crate) fn poll_rarely(&mut self, count: usize) -> Result<(), Stopped> {
        if count.is_multiple_of(1 << 12) {
            return self.poll();
        }
        Ok(())
    }
}

/// What a listener says.
pub const fn stop_if(should_stop: bool) -> ControlFlow<()> {
    if should_stop {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}

/// Runs a search that nothing stops.
pub(crate) fn unwatched<T>(search: impl FnOnce(&mut Watch<'_>) -> Result<T, Stopped>) -> T {
    Watch::until(|| false, search).expect("only a listener stops a search")
}
