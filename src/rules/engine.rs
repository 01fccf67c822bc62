//! The tables for one goal, which serve every start. They grow once the search has taken as long as
//! the next ones would.

use super::estimate::{Estimate, build};
use super::plan::{Plan, plan, work};
use super::world::World;
use crate::parallel::Threads;
use crate::watch::{Stopped, Watch};

const FIRST_BUDGET: f64 = 16384.0;
const GROWTH: f64 = 3.0;
/// A node takes about as long as this many entries.
const ENTRIES_A_NODE: f64 = 10.0;
/// An entry's index has 32 bits, and a table can be several times its planned size.
const MAX_WORK: f64 = 5e8;
/// The part of the memory that is for new tables. The old ones and the boards that were met get the rest.
const TABLES_SHARE: f64 = 0.55;

pub struct Engine {
    pub world: World,
    pub estimate: Estimate,
    /// For each of the next tables.
    budget: f64,
    /// The nodes that may still be weighed before those are worth building.
    pub patience: u64,
    pub bytes: f64,
    threads: Threads,
}

impl Engine {
    /// It starts with no table at all.
    pub const fn new(world: World, bytes: f64, threads: Threads) -> Self {
        Self {
            world,
            estimate: Estimate::new(),
            budget: FIRST_BUDGET,
            patience: 0,
            bytes,
            threads,
        }
    }

    pub fn grow_if_due(&mut self, watch: &mut Watch<'_>) -> Result<(), Stopped> {
        if self.patience > 0 {
            return Ok(());
        }
        let nodes_worth = |plan: &Plan| (work(plan, &self.world) / ENTRIES_A_NODE) as u64;
        let current = plan(&self.world, self.budget);
        // If the building is stopped, the next board must not spend all its time on it again.
        self.patience = nodes_worth(&current);
        let room = (self.bytes * TABLES_SHARE).max(1e6);
        watch.progress.building = true;
        let built = build(&self.world, &current, room, self.threads, watch)?;
        watch.progress.building = false;
        self.patience = u64::MAX;
        let Some(estimate) = built else {
            return Ok(());
        };
        self.estimate = estimate;
        let mut next = current.clone();
        while next == current && self.budget < MAX_WORK {
            self.budget *= GROWTH;
            next = plan(&self.world, self.budget);
        }
        if next != current && work(&next, &self.world) <= MAX_WORK.min(room / 2.0) {
            self.patience = nodes_worth(&next);
        }
        Ok(())
    }
}
