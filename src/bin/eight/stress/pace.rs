//! What the runs so far say about the program's speed: how large the next run may be, and what to report.

use std::time::Duration;

use super::trial::Trial;

/// The share of the time limit that a run is sized to take.
const TARGET_LOAD: f64 = 0.6;
const GREATEST_GROWTH: f64 = 32.0;

#[derive(Default)]
pub struct Pace {
    pub covered: u64,
    pub runs: u64,
    pub slowest: Duration,
    pub peak_memory: u64,
    fastest: Option<Duration>,
    slowest_single: Duration,
    /// The cases and the time of the largest run that passed.
    largest: (usize, Duration),
    /// The cases of the smallest run that took too long or wrote too much, through no fault.
    pub too_many: Option<usize>,
}

impl Pace {
    /// Notes a run that passed, and returns the size for the next.
    pub fn record(&mut self, trial: &Trial, load: f64, time_left: Duration) -> usize {
        let (count, time) = (trial.cases.len(), trial.outcome.time);
        self.covered += count as u64;
        self.runs += 1;
        self.slowest = self.slowest.max(time);
        self.peak_memory = self.peak_memory.max(trial.outcome.peak_memory);
        self.fastest = Some(self.fastest.map_or(time, |fastest| fastest.min(time)));
        self.largest = self.largest.max((count, time));
        if count == 1 {
            self.slowest_single = self.slowest_single.max(time);
        }
        let growth = (TARGET_LOAD / load)
            .min(time_left.div_duration_f64(time))
            .min(GREATEST_GROWTH);
        // Two at the least, or a program that starts slowly would never meet a second case.
        let next = ((count as f64 * growth) as usize).max(2);
        self.too_many
            .map_or(next, |too_many| next.min(too_many / 2))
    }

    /// A time within which a healthy run of `count` cases surely ends.
    pub fn patience(&self, count: usize) -> Duration {
        let (largest, time) = self.largest;
        let expected = self.slowest_single + time.mul_f64(count as f64 / largest.max(1) as f64);
        4 * expected + Duration::from_millis(250)
    }

    /// About how many cases fit in the limit, if the runs were long enough to tell.
    pub fn fitting(&self, limit: Duration) -> Option<usize> {
        let ((count, time), start_up) = (self.largest, self.fastest?);
        let work =
            Some(time.saturating_sub(start_up)).filter(|&work| work > limit / 20 && count > 1);
        let estimate = work.map(|work| {
            (count as f64 * limit.saturating_sub(start_up).div_duration_f64(work)) as usize
        });
        match self.too_many {
            Some(too_many) => Some(estimate.unwrap_or(count).min(too_many - 1)),
            None => estimate,
        }
    }
}
