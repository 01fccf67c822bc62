//! The flags that bound a search, which solving and `show` share.

use std::num::NonZero;
use std::time::Duration;

use clap::Args;

use crate::judge::problem::{SEARCH, seconds};
use crate::judge::timed::TimedSolver;
use crate::large::Effort;
use crate::{Solver, rules};

#[derive(Args, Default)]
#[group(skip)]
pub struct SearchFlags {
    /// A short path on any size; EFFORT is 1 to 9, default 5
    #[arg(long, value_name = "EFFORT", value_parser = effort, num_args = 0..=1)]
    #[arg(require_equals = true, default_missing_value = "5", help_heading = SEARCH)]
    pub quick: Option<Effort>,
    /// End with status 3 if one board's search takes longer [default: 10 above sixteen cells;
    /// else 60 under other rules]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, hide_short_help = true, help_heading = SEARCH)]
    time_limit: Option<Duration>,
    /// How many threads may search [default: RAYON_NUM_THREADS, or every core]
    #[arg(long, value_name = "N", hide_short_help = true, help_heading = SEARCH)]
    threads: Option<NonZero<usize>>,
    /// What the pattern databases of a long search may take [default: 1024]
    #[arg(long, value_name = "MIB", hide_short_help = true, help_heading = SEARCH)]
    memory: Option<usize>,
}

impl SearchFlags {
    pub fn timed(&self, solver: Solver) -> TimedSolver {
        let threads = self.threads.map_or(0, usize::from);
        let memory = self.memory.unwrap_or(1024);
        let solver = solver.with_threads(threads).with_memory(memory);
        TimedSolver {
            other_rules: rules::Solver::new(memory, threads).into(),
            limit: self.time_limit,
            is_attended: true,
            may_be_quick: true,
            ..TimedSolver::new(solver)
        }
    }
}

fn effort(text: &str) -> Result<Effort, &'static str> {
    let effort = text.parse().ok().and_then(Effort::new);
    effort.ok_or("expected an effort from 1 to 9")
}
