//! What the runs that passed say about the program: how large the next may be, and what to report.

use std::time::Duration;

use eight::large::Puzzle;

use super::trial::Trial;

/// The share of the time limit that a run is sized to take.
const TARGET_LOAD: f64 = 0.6;
/// A run is sized to take this share of the budget that is left, so that a bad guess still fits.
const BUDGET_SHARE: f64 = 0.4;

#[derive(Default)]
pub struct Record {
    pub covered: u64,
    pub runs: u64,
    /// The share of its limits that the latest run used.
    pub last_load: f64,
    /// The most CPU time of any run, and of any run of one case.
    pub slowest: Duration,
    pub slowest_single: Duration,
    /// The highest peak memory, and the cases of that run.
    pub hungriest: (u64, Vec<Puzzle>),
    fastest: Option<Duration>,
    /// The most that a run of one case was charged.
    dearest_single: Duration,
    /// The cases and the charge of the largest run.
    pub largest: (usize, Duration),
    /// The cases of the smallest run that took too long or wrote too much, through no fault.
    pub too_many: Option<usize>,
}

impl Record {
    pub fn add(&mut self, trial: Trial) {
        let count = trial.cases.len();
        let charge = trial.outcome.charge();
        self.covered += count as u64;
        self.runs += 1;
        self.slowest = self.slowest.max(trial.outcome.cpu);
        self.fastest = Some(self.fastest.map_or(charge, |fastest| fastest.min(charge)));
        self.largest = self.largest.max((count, charge));
        if count == 1 {
            self.slowest_single = self.slowest_single.max(trial.outcome.cpu);
            self.dearest_single = self.dearest_single.max(charge);
        }
        if trial.outcome.peak_memory > self.hungriest.0 {
            self.hungriest = (trial.outcome.peak_memory, trial.cases);
        }
    }

    /// The size for the run after one of `count` cases, which used `load` of its limit and took
    /// `spent`, the work of `stress` itself included.
    pub fn next_count(
        &self,
        count: usize,
        load: f64,
        spent: Duration,
        time_left: Duration,
        most_growth: f64,
    ) -> usize {
        let growth = (TARGET_LOAD / load)
            .min(BUDGET_SHARE * time_left.div_duration_f64(spent))
            .min(most_growth);
        // Where start-up is most of the load, a run can grow although its load is high.
        let is_mostly_start_up = self.largest.0 == count
            && self.largest.1 < self.start_up().mul_f64(1.2)
            && time_left > 3 * spent;
        let next = ((count as f64 * growth.max(if is_mostly_start_up { 2.0 } else { 0.0 }))
            as usize)
            .max(2);
        self.too_many.map_or(next, |too_many| {
            next.min(too_many / 2)
                .max(if self.largest.0 < 2 { 2 } else { 1 })
        })
    }

    pub fn start_up(&self) -> Duration {
        self.fastest.unwrap_or_default()
    }

    /// A charge within which a healthy run of `count` cases surely ends.
    pub fn patience(&self, count: usize) -> Duration {
        let (largest, charge) = self.largest;
        let expected = self.dearest_single + charge.mul_f64(count as f64 / largest.max(1) as f64);
        4 * expected + Duration::from_millis(250)
    }

    /// About how many cases fit in a limit, if the runs were long enough to tell.
    pub fn fitting(&self, limit: Duration) -> Option<usize> {
        let (count, charge) = self.largest;
        let start_up = self.start_up();
        let work =
            Some(charge.saturating_sub(start_up)).filter(|&work| work > limit / 20 && count > 1);
        let estimate = work.map(|work| {
            (count as f64 * limit.saturating_sub(start_up).div_duration_f64(work)) as usize
        });
        match self.too_many {
            Some(too_many) => Some(estimate.unwrap_or(count).min(too_many - 1)),
            None => estimate,
        }
    }
}
