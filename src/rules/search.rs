//! IDA* (Korf, 1985), with tables that grow once the search has taken as long as they would.
//!
//! Children are tried in a fixed order, and nothing that is pruned could be the first cheapest path
//! in it. So that path is the answer, however large the tables are by then.

use super::blocks::is_hopeless;
use super::board::Step;
use super::estimate::{Estimate, Expander, Nodes};
use super::plan::{Plan, plan, work};
use super::seen::Seen;
use super::world::{Slide, Tiles, World};
use crate::parallel::{Threads, vectorized};
use crate::watch::{Stopped, Watch};

const FIRST_BUDGET: f64 = 16384.0;
/// The next tables are at least this many times as large.
const GROWTH: f64 = 3.0;
/// A node takes about as long as this many entries.
const ENTRIES_A_NODE: f64 = 10.0;
/// An entry's index has 32 bits, and a table can be several times its planned size.
const MAX_WORK: f64 = 5e8;
/// The part of the memory that is for boards that have been met.
const SEEN_SHARE: f64 = 0.15;
/// A bound that leapt further could make the stack of nodes outgrow the memory.
const MAX_LEAP: u32 = 1 << 10;

/// The tables for one goal, which serve every start.
pub struct Engine {
    pub world: World,
    pub estimate: Estimate,
    /// `None` once no larger tables fit.
    next: Option<(Plan, f64)>,
    /// The nodes that have been weighed, less those that have paid for tables.
    pub weighed: u64,
    bytes: f64,
    threads: Threads,
}

impl Engine {
    /// It starts with no table at all.
    pub fn new(world: World, bytes: f64, threads: Threads) -> Self {
        Self {
            next: Some((plan(&world, FIRST_BUDGET), FIRST_BUDGET)),
            world,
            estimate: Estimate::default(),
            weighed: FIRST_BUDGET as u64,
            bytes,
            threads,
        }
    }

    pub fn seen(&self, boards: u64) -> Seen {
        Seen::new(&self.world, boards, self.bytes * SEEN_SHARE)
    }

    /// The nodes that may still be weighed before the next tables are worth building.
    fn nodes_to_growth(&self) -> u64 {
        let due = self
            .next
            .as_ref()
            .map(|(plan, _)| work(plan, &self.world) / ENTRIES_A_NODE);
        due.map_or(u64::MAX, |due| (due as u64).saturating_sub(self.weighed))
    }

    pub fn grow_if_due(&mut self, watch: &mut Watch<'_>) -> Result<(), Stopped> {
        while self.nodes_to_growth() == 0 {
            self.grow(watch)?;
        }
        Ok(())
    }

    fn grow(&mut self, watch: &mut Watch<'_>) -> Result<(), Stopped> {
        let (current, mut budget) = self.next.clone().expect("only tables that fit come due");
        // If the building is stopped, the next board must not spend all its time on it again.
        self.weighed -= (work(&current, &self.world) / ENTRIES_A_NODE) as u64;
        watch.progress.building = true;
        let room = (self.bytes * (1.0 - SEEN_SHARE)).max(1e6) * (1.0 - 1.0 / GROWTH);
        let built = Estimate::new(&self.world, &current, room, self.threads, watch);
        watch.progress.building = false;
        let built = built?;
        self.next = None;
        let Some(estimate) = built else {
            return Ok(());
        };
        self.estimate = estimate;
        while self.next.is_none() && budget < MAX_WORK {
            budget *= 2.0;
            let larger = plan(&self.world, budget);
            let size = work(&larger, &self.world);
            if size > MAX_WORK.min(room / 2.0) {
                break;
            }
            let is_whole = larger.concat().len() == 1 && larger != current;
            if size > GROWTH * work(&current, &self.world) || is_whole {
                self.next = Some((larger, budget));
            }
        }
        Ok(())
    }

    /// A cheapest path, or that there is none. It gives up after so many nodes.
    pub fn search(
        &mut self,
        start: Tiles,
        most_nodes: u64,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Option<Vec<Step>>>, Stopped> {
        if is_hopeless(&self.world, start) {
            return Ok(Some(None));
        }
        let last_node = watch.progress.nodes.saturating_add(most_nodes);
        let mut probe = Probe::default();
        let mut leap = 1;
        let mut earlier_nodes = 0;
        while watch.progress.nodes < last_node {
            self.grow_if_due(watch)?;
            let Some(root) = self.estimate.root(&self.world, start) else {
                return Ok(Some(None));
            };
            watch.progress.at_least = watch.progress.at_least.max(root.nodes[0].estimate as usize);
            probe.bound = probe.bound.max(watch.progress.at_least as u32);
            probe.nodes = self.nodes_to_growth().min(last_node - watch.progress.nodes);
            let mut seen = self.seen(8 * earlier_nodes);
            let mut expander = Expander::new(&self.world, &self.estimate);
            let is_whole = vectorized(
                #[inline(always)]
                || probe.run(root, &mut expander, &mut seen, watch),
            );
            let nodes = expander.weighed;
            self.weighed += nodes;
            watch.progress.nodes += nodes;
            if !is_whole? {
                continue;
            }
            if probe.best.is_some() || expander.least_cut == u32::MAX {
                return Ok(Some(probe.best.map(|path| self.world.steps(&path))));
            }
            watch.progress.at_least = expander.least_cut as usize;
            // Where costs are many, the least that was cut off would add only a few nodes.
            if nodes < 2 * earlier_nodes {
                leap = MAX_LEAP.min(2 * leap);
            } else if nodes > 4 * earlier_nodes {
                leap = 1.max(leap / 2);
            }
            probe.bound += leap;
            earlier_nodes = nodes;
        }
        Ok(None)
    }
}

/// A depth-first search. Its bound may have leapt past the least cost, so after a path it goes on
/// for a cheaper one.
#[derive(Default)]
struct Probe {
    bound: u32,
    /// How many it may weigh.
    nodes: u64,
    best: Option<Vec<Slide>>,
}

impl Probe {
    /// Returns whether it came to its end.
    #[inline(always)]
    fn run(
        &mut self,
        mut stack: Nodes,
        expander: &mut Expander<'_>,
        seen: &mut Seen,
        watch: &mut Watch<'_>,
    ) -> Result<bool, Stopped> {
        let width = stack.views.len();
        let mut trail: Vec<Slide> = Vec::new();
        let mut count = 0;
        while let Some(node) = stack.nodes.pop() {
            watch.poll_rarely(count)?;
            count += 1;
            if expander.weighed >= self.nodes {
                return Ok(false);
            }
            let views = stack.nodes.len() * width;
            trail.truncate(node.parent as usize);
            trail.push(node.last);
            if node.spent + node.estimate > self.bound {
                expander.least_cut = expander.least_cut.min(node.spent + node.estimate);
                continue;
            }
            if node.estimate == 0 && expander.world.is_goal(&node.tiles) {
                self.best = Some(trail[1..].to_vec());
                if node.spent as usize <= watch.progress.at_least {
                    break;
                }
                self.bound = node.spent - 1;
            } else if seen.improves(&node.tiles, node.spent) {
                expander.weigh(&node, &stack.views[views..][..width], self.bound);
                stack.views.truncate(views);
                expander.add_children(&node, trail.len() as u32, &mut stack);
            }
        }
        Ok(true)
    }
}
