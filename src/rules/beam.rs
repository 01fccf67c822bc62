//! Beam search: breadth first, but each level keeps only the boards with the least estimates.

use super::board::Step;
use super::seen::hash;
use super::tree::{Node, Tree};
use crate::watch::{Stopped, Watch};

/// A beam that comes no nearer for so many levels is stuck.
const STUCK: usize = 150;

/// `None` if a beam of this width finds no path.
pub fn beam(
    mut tree: Tree<'_>,
    width: usize,
    watch: &mut Watch<'_>,
) -> Result<Option<Vec<Step>>, Stopped> {
    // The least estimate so far, and its depth.
    let mut nearest = (u32::MAX, 0);
    while tree.found().is_none() && tree.levels.len() < nearest.1 + STUCK {
        let depth = tree.levels.len();
        tree.deepen(usize::MAX, u32::MAX, watch)?;
        // Only the way back is needed of the older levels.
        tree.levels[depth - 1].views = Vec::new();
        let nodes = &mut tree.levels[depth].nodes;
        if nodes.len() > width {
            // The hash breaks ties without favouring any part of the board.
            let key = |node: &Node| (node.estimate, hash(&node.tiles));
            nodes.select_nth_unstable_by_key(width, key);
            *nodes = nodes[..width].to_vec();
        }
        for node in nodes {
            nearest = nearest.min((node.estimate, depth));
        }
    }
    Ok(tree.found().map(|(_, steps)| steps))
}
