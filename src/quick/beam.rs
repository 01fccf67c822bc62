//! Beam search (Lowerre, 1976): a BFS that keeps only the best-scored boards of each level.
//!
//! It costs O(width) a move, in time and in memory. It is not complete: it can stall short of the
//! goal, and then it returns the way to the best board that it saw.

use super::score::{Position, Score};
use crate::watch::{Stopped, Watch};

/// The most cells that a byte can number.
pub const MAX_CELLS: usize = 256;
/// Levels without a better score, for each row and column, after which the search gives up.
const PATIENCE: usize = 6;

/// The cells that the blank visits after its first, and whether they lead to the goal.
pub struct Route {
    pub cells: Vec<u8>,
    pub solves: bool,
}

/// The best route that a beam of this width finds.
/// `tiles` names each tile, the blank too, by its cell in the goal.
pub fn search(
    score: &Score,
    tiles: &[u8],
    width: usize,
    watch: &mut Watch<'_>,
) -> Result<Route, Stopped> {
    // Copying boards is much of the cost, so they get no more room than they need.
    match tiles.len() {
        0..=32 => search_in::<32>(score, tiles, width, watch),
        33..=64 => search_in::<64>(score, tiles, width, watch),
        65..=128 => search_in::<128>(score, tiles, width, watch),
        _ => search_in::<MAX_CELLS>(score, tiles, width, watch),
    }
}

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    position: Position<N>,
    hash: u64,
    score: i32,
    blank: u8,
    last_blank: u8,
}

/// A board of the next level, which is made only if it is among the best.
#[derive(Clone, Copy, Default)]
struct Child {
    score: i32,
    link: Link,
}

/// A parent's index in its level, times 256, plus the blank's new cell.
type Link = u32;

/// A tile's share of a board's hash (Zobrist, 1970), computed instead of stored.
#[inline]
fn key(tile: u8, cell: u8) -> u64 {
    let mixed = (u64::from(tile) * 256 + u64::from(cell) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

impl<const N: usize> Node<N> {
    #[inline]
    fn hash_after(&self, from: u8) -> u64 {
        let tile = self.position.tile(from);
        self.hash ^ key(tile, from) ^ key(tile, self.blank)
    }
}

/// Recent boards, by hash. A later one overwrites an earlier one, so a repeat can slip through.
struct Seen(Vec<u32>);

impl Seen {
    #[inline]
    fn insert(&mut self, hash: u64) -> bool {
        let slot = (hash >> 32) as usize & (self.0.len() - 1);
        std::mem::replace(&mut self.0[slot], hash as u32) != hash as u32
    }
}

fn search_in<const N: usize>(
    score: &Score,
    tiles: &[u8],
    width: usize,
    watch: &mut Watch<'_>,
) -> Result<Route, Stopped> {
    const NODES_PER_POLL: usize = 1 << 14;
    let position = Position::<N>::new(tiles);
    let blank = position.cell(score.blank);
    let root = Node {
        position,
        hash: 1,
        score: score.of(&position),
        blank,
        last_blank: blank,
    };
    let mut level = vec![root];
    let mut next_level = Vec::new();
    let mut children = Vec::new();
    let mut scores = Vec::new();
    let mut seen = Seen(vec![0; (16 * width).next_power_of_two()]);
    let mut links: Vec<Vec<Link>> = Vec::new();
    // The lowest score so far, with its depth and its index in that level.
    let mut best = (root.score, 0, 0);
    let patience = PATIENCE * (score.rows + score.columns);
    while best.0 > 0 && links.len() < best.1 + patience && !level.is_empty() {
        children.clear();
        for (index, node) in level.iter().enumerate() {
            if index % NODES_PER_POLL == 0 {
                watch.poll()?;
            }
            for &from in score.onward(node.blank, node.last_blank) {
                let change = score.change(&node.position, from, node.blank);
                children.push(Child {
                    score: node.score + change,
                    link: (index as Link) << 8 | Link::from(from),
                });
            }
        }
        keep_if(&mut children, |child| {
            seen.insert(level[(child.link >> 8) as usize].hash_after(child.link as u8))
        });
        keep_best(&mut children, width, &mut scores);

        next_level.clear();
        for (index, child) in children.iter().enumerate() {
            let parent = &level[(child.link >> 8) as usize];
            let from = child.link as u8;
            next_level.push(*parent);
            let node = &mut next_level[index];
            node.position
                .slide(parent.position.tile(from), from, parent.blank, score.blank);
            node.hash = parent.hash_after(from);
            node.score = child.score;
            node.blank = from;
            node.last_blank = parent.blank;
            if child.score < best.0 {
                best = (child.score, links.len() + 1, index);
            }
        }
        links.push(children.iter().map(|child| child.link).collect());
        std::mem::swap(&mut level, &mut next_level);
    }

    let (lowest, depth, mut index) = best;
    let mut cells = vec![0; depth];
    for (cell, links) in cells.iter_mut().zip(&links).rev() {
        *cell = links[index] as u8;
        index = (links[index] >> 8) as usize;
    }
    Ok(Route {
        cells,
        solves: lowest == 0,
    })
}

/// `Vec::retain` without a branch, since which children stay cannot be predicted.
#[inline]
fn keep_if(children: &mut Vec<Child>, mut keep: impl FnMut(Child) -> bool) {
    let mut kept = 0;
    for index in 0..children.len() {
        let child = children[index];
        children[kept] = child;
        kept += usize::from(keep(child));
    }
    children.truncate(kept);
}

/// Keeps the `width` lowest scores in their order, so that parents are read front to back.
fn keep_best(children: &mut Vec<Child>, width: usize, scores: &mut Vec<i32>) {
    if children.len() <= width {
        return;
    }
    scores.clear();
    scores.extend(children.iter().map(|child| child.score));
    let (lower, &mut cutoff, _) = scores.select_nth_unstable(width);
    let mut ties = lower.iter().filter(|&&score| score == cutoff).count() as isize;
    keep_if(children, |child| {
        ties -= isize::from(child.score == cutoff);
        (child.score < cutoff) | ((child.score == cutoff) & (ties >= 0))
    });
}
