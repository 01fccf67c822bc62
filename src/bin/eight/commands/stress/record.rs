//! What the runs that passed say about the program: how large the next may be, and what to report.

use std::time::Duration;

use eight::large::Puzzle;

use super::trial::Trial;

/// The share of the time limit that a run is sized to take.
const TARGET_LOAD: f64 = 0.6;
/// A run is sized to take this share of the budget that is left, so that a bad guess still fits.
const BUDGET_SHARE: f64 = 0.4;

/// Of two runs, the one with more cases is the larger.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunSize {
    pub cases: usize,
    charge: Duration,
}

#[derive(Default)]
pub struct Record {
    pub covered: u64,
    pub runs: u64,
    /// The share of its limits that the latest run used.
    pub last_load: f64,
    /// The most CPU time of any run, and of any run of one case.
    pub slowest: Duration,
    pub slowest_single: Duration,
    /// The highest of any run, and the cases of that run.
    pub peak_memory: u64,
    pub hungriest: Vec<Puzzle>,
    fastest: Option<Duration>,
    /// The most that a run of one case was charged.
    dearest_single: Duration,
    pub largest: RunSize,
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
        self.largest = self.largest.max(RunSize {
            cases: count,
            charge,
        });
        if count == 1 {
            self.slowest_single = self.slowest_single.max(trial.outcome.cpu);
            self.dearest_single = self.dearest_single.max(charge);
        }
        if trial.outcome.peak_memory > self.peak_memory {
            self.peak_memory = trial.outcome.peak_memory;
            self.hungriest = trial.cases;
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
        let by_limit = TARGET_LOAD / load;
        let by_budget = BUDGET_SHARE * time_left.div_duration_f64(spent);
        let mut growth = by_limit.min(by_budget).min(most_growth);
        // Where start-up is most of the load, a run can grow although its load is high.
        let is_mostly_start_up =
            self.largest.cases == count && self.largest.charge < self.start_up().mul_f64(1.2);
        if is_mostly_start_up && time_left > 3 * spent {
            growth = growth.max(2.0);
        }
        let next = ((count as f64 * growth) as usize).max(2);
        let Some(too_many) = self.too_many else {
            return next;
        };
        // A run of several cases is owed, until one has passed.
        let least = if self.largest.cases < 2 { 2 } else { 1 };
        next.min(too_many / 2).max(least)
    }

    /// The least that any run was charged.
    pub fn start_up(&self) -> Duration {
        self.fastest.unwrap_or_default()
    }

    /// A charge within which a healthy run of `count` cases surely ends.
    pub fn patience(&self, count: usize) -> Duration {
        let scale = count as f64 / self.largest.cases.max(1) as f64;
        let expected = self.dearest_single + self.largest.charge.mul_f64(scale);
        4 * expected + Duration::from_millis(250)
    }

    /// About how many cases fit in a limit, if the runs were long enough to tell.
    pub fn fitting(&self, limit: Duration) -> Option<usize> {
        let count = self.largest.cases;
        let work = self.largest.charge.saturating_sub(self.start_up());
        let room = limit.saturating_sub(self.start_up());
        let is_telling = work > limit / 20 && count > 1;
        let estimate = is_telling.then(|| (count as f64 * room.div_duration_f64(work)) as usize);
        match self.too_many {
            Some(too_many) => Some(estimate.unwrap_or(count).min(too_many - 1)),
            None => estimate,
        }
    }
}
