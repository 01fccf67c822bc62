//! IDA* (Korf, 1985), on a batch of nodes at a time.
//!
//! Each level is visited in a fixed order, and nothing that is pruned could be the first of the
//! cheapest paths with the fewest slides. So that path is the answer, however large the tables are.

use super::blocks::is_hopeless;
use super::board::Step;
use super::engine::Engine;
use super::puzzle::Cost;
use super::seen::Spent;
use super::tree::{Level, Tree};
use super::world::Tiles;
use crate::watch::{Stopped, Watch};

/// Enough nodes to keep the memory busy, and few enough for the nearest cache.
const BATCH: usize = 128;
/// A bound that leapt further could make the tree outgrow the memory.
const MAX_LEAP: u32 = 1 << 10;

/// A cheapest path, or that there is none. `None` if it gives up, after so many nodes.
pub fn search(
    engine: &mut Engine,
    start: Tiles,
    most_nodes: u64,
    watch: &mut Watch<'_>,
) -> Result<Option<Option<Vec<Step>>>, Stopped> {
    if is_hopeless(&engine.world, start) {
        return Ok(Some(None));
    }
    let last_node = watch.progress.nodes.saturating_add(most_nodes);
    let is_priced = engine.world.cost == Cost::Tile;
    let mut best: Option<(Spent, Vec<Step>)> = None;
    let mut bound = 0;
    let mut leap = 1;
    let mut earlier_nodes = 0;
    'iterations: while watch.progress.nodes < last_node {
        let first_node = watch.progress.nodes;
        engine.grow_if_due(watch)?;
        let Some(mut tree) = Tree::new(engine, start, 4 * earlier_nodes) else {
            return Ok(Some(None));
        };
        let estimate = tree.levels[0].nodes[0].estimate;
        let at_least = estimate.max(watch.progress.at_least as u32);
        watch.progress.at_least = at_least as usize;
        bound = bound.max(at_least);
        loop {
            // The bound may have leapt past the least cost, so after a path it goes on for a better one.
            if let Some(found) = tree.found() {
                let (cost, _) = found.0;
                if best.as_ref().is_none_or(|best| found.0 < best.0) {
                    best = Some(found);
                }
                bound = match is_priced {
                    true => cost,
                    false if cost > at_least => cost - 1,
                    false => break,
                };
            }
            let is_open = |level: &Level| level.expanded < level.nodes.len();
            let Some(depth) = tree.levels.iter().rposition(is_open) else {
                break;
            };
            tree.levels.truncate(depth + 1);
            if tree.engine.patience == 0 || watch.progress.nodes >= last_node {
                continue 'iterations;
            }
            tree.deepen(BATCH, bound, watch)?;
        }
        if best.is_some() || tree.least_cut == u32::MAX {
            return Ok(Some(best.map(|(_, steps)| steps)));
        }
        watch.progress.at_least = tree.least_cut as usize;
        // Where costs are many, the least that was cut off would add only a few nodes.
        let nodes = watch.progress.nodes - first_node;
        if nodes < 2 * earlier_nodes {
            leap = MAX_LEAP.min(2 * leap);
        } else if nodes > 4 * earlier_nodes {
            leap = 1.max(leap / 2);
        }
        bound += leap;
        earlier_nodes = nodes;
    }
    Ok(None)
}
