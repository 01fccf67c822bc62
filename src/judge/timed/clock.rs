//! One search's time limit and spinner.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::spinner::Spinner;
use crate::Progress;
use crate::watch::stop_if;

/// What one board's search took.
pub struct Stats {
    pub nodes: u64,
    pub time: Duration,
    /// The part of that time in which databases were built.
    pub building: Duration,
}

pub struct Clock {
    pub limit: Option<Duration>,
    /// What a bound counts.
    pub unit: &'static str,
    deadline: Option<Instant>,
    has_spinner: bool,
    /// The clock starts with the search, so a lookup never reads it.
    started: Option<Instant>,
    spinner: Option<Spinner>,
    building: Duration,
    building_since: Option<Instant>,
}

impl Clock {
    pub const fn new(
        limit: Option<Duration>,
        deadline: Option<Instant>,
        has_spinner: bool,
    ) -> Self {
        Self {
            limit,
            unit: "moves",
            deadline,
            has_spinner,
            started: None,
            spinner: None,
            building: Duration::ZERO,
            building_since: None,
        }
    }

    /// When the time will be up, for a search that starts now or has started.
    pub fn end(&self) -> Option<Instant> {
        let start = || self.started.unwrap_or_else(Instant::now);
        let end_of_limit = self.limit.and_then(|limit| start().checked_add(limit));
        end_of_limit.into_iter().chain(self.deadline).min()
    }

    /// Shows what is going on, and says whether the time is up.
    pub fn tick(&mut self, message: impl FnOnce() -> String) -> ControlFlow<()> {
        let now = Instant::now();
        let started = *self.started.get_or_insert(now);
        if self.has_spinner {
            self.spinner.get_or_insert_with(Spinner::new).tick(message);
        }
        let is_over_limit = self.limit.is_some_and(|limit| now - started >= limit);
        let is_past_deadline = self.deadline.is_some_and(|deadline| now >= deadline);
        stop_if(is_over_limit || is_past_deadline)
    }

    pub fn hide_spinner(&mut self) {
        self.has_spinner = false;
        self.spinner = None;
    }

    pub fn stats(&self, nodes: u64) -> Stats {
        let since = |start: Option<Instant>| start.map_or(Duration::ZERO, |start| start.elapsed());
        Stats {
            nodes,
            building: self.building + since(self.building_since),
            time: since(self.started),
        }
    }

    /// The same as `tick`, for the search of a shortest path.
    pub fn searching(&mut self, progress: Progress) -> ControlFlow<()> {
        let (at_least, unit) = (progress.at_least, self.unit);
        match (self.building_since, progress.building) {
            (None, true) => self.building_since = Some(Instant::now()),
            (Some(since), false) => {
                self.building += since.elapsed();
                self.building_since = None;
            }
            _ => {}
        }
        if let Some(spinner) = &self.spinner {
            spinner.set_bound(at_least, unit);
        }
        self.tick(|| {
            if progress.building {
                "building pattern databases".into()
            } else {
                format!("no path has fewer than {at_least} {unit}; trying {at_least}")
            }
        })
    }
}
