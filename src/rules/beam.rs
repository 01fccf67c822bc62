//! Beam search: breadth first, but each level keeps only the boards with the least estimates.

use super::board::Step;
use super::estimate::{Expander, Nodes};
use super::search::Engine;
use super::seen::hash;
use super::world::{Slide, Tiles};
use crate::watch::{Stopped, Watch};

/// A beam that comes no nearer for so many levels is stuck.
const PATIENCE: usize = 150;

/// `None` if a beam of this width finds no path.
pub fn beam(
    engine: &mut Engine,
    start: Tiles,
    width: usize,
    watch: &mut Watch<'_>,
) -> Result<Option<Vec<Step>>, Stopped> {
    engine.grow_if_due(watch)?;
    let Some(mut level) = engine.estimate.root(&engine.world, start) else {
        return Ok(None);
    };
    let views = engine.estimate.width();
    let mut expander = Expander::new(&engine.world, &engine.estimate);
    let mut seen = engine.seen(64 * width as u64);
    // For each level, how each of its boards was reached.
    let mut history: Vec<Vec<(u32, Slide)>> = Vec::new();
    let mut nearest = (u32::MAX, 0);
    while !level.nodes.is_empty() && history.len() < nearest.1 + PATIENCE {
        let mut kept: Vec<usize> = (0..level.nodes.len()).collect();
        kept.retain(|&index| seen.improves(&level.nodes[index].tiles, level.nodes[index].spent));
        if kept.len() > width {
            // The hash breaks ties without favouring any part of the board.
            let key =
                |&index: &usize| (level.nodes[index].estimate, hash(&level.nodes[index].tiles));
            kept.select_nth_unstable_by_key(width, key);
            kept.truncate(width);
        }
        let ways = kept
            .iter()
            .map(|&index| (level.nodes[index].parent, level.nodes[index].last));
        history.push(ways.collect());
        let mut next = Nodes::default();
        for (place, &index) in kept.iter().enumerate() {
            watch.poll_rarely(place)?;
            let node = &level.nodes[index];
            if node.estimate == 0 && engine.world.is_goal(&node.tiles) {
                return Ok(Some(engine.world.steps(&path_to(place, &history))));
            }
            nearest = nearest.min((node.estimate, history.len()));
            expander.weigh(node, &level.views[index * views..][..views], u32::MAX);
            expander.add_children(node, place as u32, &mut next);
        }
        level = next;
    }
    Ok(None)
}

fn path_to(mut place: usize, history: &[Vec<(u32, Slide)>]) -> Vec<Slide> {
    let mut path: Vec<Slide> = Vec::new();
    for ways in history[1..].iter().rev() {
        let (parent, slide) = ways[place];
        path.push(slide);
        place = parent as usize;
    }
    path.reverse();
    path
}
