//! The search under other rules, on the same clock.

use std::time::Duration;

use super::clock::Stats;
use super::solver::{LARGE_LIMIT, TRY_QUICK, TimedSolver};
use crate::Progress;
use crate::judge::failure::{Failure, refuse};
use crate::large::{Effort, QuickError};
use crate::parallel::lock;
use crate::rules::{Cost, Puzzle, Solution};
use crate::watch::Watch;

/// Under these rules even a small board can be unsolvable with no proof in reach.
const SMALL_LIMIT: Duration = Duration::from_secs(60);

impl TimedSolver {
    /// The least cost, if that is needed. Otherwise that of any path, which shows that there is one.
    pub fn cost(&self, case: &Puzzle, needs_least: bool) -> Result<Option<usize>, Failure> {
        let quick = (!needs_least).then_some(Effort::MIN);
        let (start, goal) = (case.start(), case.goal());
        self.remembered(format_args!("{start} to {goal}, {quick:?}"), || {
            let (solution, _) = self.cheapest(case, quick);
            Ok(solution?.map(|solution| solution.cost))
        })
    }

    /// A cheapest path, or with an effort a good one, and what its search took.
    pub fn cheapest(
        &self,
        case: &Puzzle,
        quick: Option<Effort>,
    ) -> (Result<Option<Solution>, Failure>, Stats) {
        let mut solver = lock(&self.other_rules);
        let is_small = case.start().cells().len() <= 16;
        let usual_limit = if is_small || quick.is_some() {
            SMALL_LIMIT
        } else {
            LARGE_LIMIT
        };
        let mut clock = self.clock(self.limit.or(Some(usual_limit)));
        clock.unit = match case.cost() {
            Cost::Moves => "moves",
            Cost::Tile => "units of cost",
            Cost::Slides => "slides",
        };
        let end = clock.end();
        let mut listener = |progress: Progress| clock.searching(progress);
        let watch = &mut Watch::new(&mut listener);
        watch.deadline = end;
        let found = solver.find(case, quick, watch);
        let nodes = watch.progress.nodes;
        let advice = if self.may_be_quick && quick.is_none() {
            TRY_QUICK
        } else {
            ""
        };
        let found = found.or_else(|error| match error {
            QuickError::Stopped(stopped) => Err(self.failure(&clock, &stopped, advice)),
            _ => refuse(error.to_string()),
        });
        (found, clock.stats(nodes))
    }
}
