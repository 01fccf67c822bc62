//! Tiers of pattern databases, for the sizes that have no table.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, TryLockError};

use super::blueprint::Blueprint;
use super::heuristic::Patterns;
use super::plan::PLANS;
use super::store::{OutOfMemory, Store};
use crate::parallel::Threads;
use crate::parallel::lock;
use crate::puzzle::large::Size;
use crate::puzzle::moves::Order;
use crate::search::position::Position;
use crate::watch::Watch;

/// All of a solver's tiers, and what they are built from.
pub(in crate::search) struct Tiers {
    /// By size, and cell of the goal's blank.
    ladders: Mutex<BTreeMap<(Size, usize), Arc<Ladder>>>,
    store: Mutex<Store>,
}

/// Ever stronger heuristics for one goal.
pub(in crate::search) struct Ladder(Vec<Tier>);

pub(in crate::search) struct Tier {
    blueprint: Blueprint,
    /// The nodes that it must spare to be worth building.
    pub(in crate::search) cost: u64,
    /// While this was the next tier: the nodes that searches have expanded, and the searches that ended.
    pub(in crate::search) spent: AtomicU64,
    pub(in crate::search) solved: AtomicU64,
    is_too_large: AtomicBool,
    patterns: OnceLock<Patterns>,
}

impl Tiers {
    pub(in crate::search) const fn new(order: Order) -> Self {
        Self {
            ladders: Mutex::new(BTreeMap::new()),
            store: Mutex::new(Store::new(order)),
        }
    }

    pub(in crate::search) fn ladder(&self, position: &Position) -> Arc<Ladder> {
        let size = position.size;
        let goal_blank = position.goal_blank();
        let new = || Arc::new(Ladder::new(size, goal_blank));
        let mut ladders = lock(&self.ladders);
        ladders
            .entry((size, goal_blank))
            .or_insert_with(new)
            .clone()
    }

    /// `None` while another thread builds. A watcher's panic leaves the store whole.
    fn free_store(&self) -> Option<MutexGuard<'_, Store>> {
        match self.store.try_lock() {
            Ok(store) => Some(store),
            Err(TryLockError::Poisoned(poisoned)) => Some(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => None,
        }
    }

    /// While another thread builds, or if a tier does not fit in memory, searches go on without it.
    pub(in crate::search) fn can_build(&self, tier: &Tier) -> bool {
        !tier.is_too_large.load(Relaxed) && self.free_store().is_some()
    }

    /// Builds until it is done or told to stop. The work so far is kept for the next caller.
    pub(in crate::search) fn build(
        &self,
        tier: &Tier,
        mebibytes: usize,
        threads: Threads,
        watch: &mut Watch<'_>,
    ) {
        let Some(mut store) = self.free_store() else {
            return;
        };
        match store.build(&tier.blueprint, mebibytes, threads, watch) {
            Ok(Some(patterns)) => _ = tier.patterns.set(patterns),
            Ok(None) => {}
            Err(OutOfMemory) => tier.is_too_large.store(true, Relaxed),
        }
    }
}

impl Ladder {
    fn new(size: Size, goal_blank: usize) -> Self {
        let mut tiers = Vec::new();
        let mut built = Vec::new();
        for blueprint in PLANS
            .iter()
            .filter_map(|&plan| Blueprint::new(plan, size, goal_blank))
        {
            let cost = blueprint.cost(&built);
            built.extend(blueprint.recipes());
            tiers.push(Tier {
                blueprint,
                cost,
                spent: AtomicU64::new(0),
                solved: AtomicU64::new(0),
                is_too_large: AtomicBool::new(false),
                patterns: OnceLock::new(),
            });
        }
        Self(tiers)
    }

    /// The strongest heuristic that is built.
    pub(in crate::search) fn strongest(&self) -> Option<&Patterns> {
        self.0.iter().map_while(|tier| tier.patterns.get()).last()
    }

    /// The weakest tier that is not built.
    pub(in crate::search) fn next(&self) -> Option<&Tier> {
        self.0.iter().find(|tier| !tier.is_built())
    }
}

impl Tier {
    pub(in crate::search) fn is_built(&self) -> bool {
        self.patterns.get().is_some()
    }
}
