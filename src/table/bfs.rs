//! Breadth-first search, backward from a goal, over every solvable board of up to nine cells.
//! It takes O(boards) time and four bytes a board. A query then follows parent pointers.
//!
//! A board's slot is `blank * tiles!/2 + rank(tiles) / 2`. Ranks `2k` and `2k + 1` differ by a swap
//! of the last two tiles, so exactly one of them is solvable, and parity tells which.

use std::borrow::Cow;

use bitvec::prelude::*;

use crate::board::Board;
use crate::cantor::{self, Carry, FACTORIALS};
use crate::moves::{Move, Order};
use crate::path::MarkedPath;
use crate::size::Size;

/// From the top: a board's parent slot, six bits for its depth, and two for the move to the parent.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    const fn new(parent: usize, step: Move, depth: usize) -> Self {
        Self(((parent << 8) | (depth << 2) | step as usize) as u32)
    }

    const fn parent(self) -> usize {
        (self.0 >> 8) as usize
    }

    const fn step(self) -> Move {
        Move::from_low_bits(self.0 as u64)
    }

    const fn depth(self) -> usize {
        ((self.0 >> 2) & 63) as usize
    }
}

/// The links toward the goal whose tiles read in order around `goal_blank`.
pub(crate) struct Table {
    pub(crate) size: Size,
    pub(crate) goal_blank: usize,
    /// Little-endian, so that a table made at build time suits any target.
    pub(crate) links: Cow<'static, [[u8; 4]]>,
}

pub(crate) const fn slots_per_blank(size: Size) -> usize {
    FACTORIALS[size.cells() - 1] as usize / 2
}

/// Of pairs of a rank and its parent's, keeps those whose rank is new, and returns their number.
/// Which ones are new is a coin toss, so nothing branches on it.
#[inline(never)]
fn keep_unvisited(
    pairs: impl Iterator<Item = [u16; 2]>,
    visited: &mut BitSlice,
    found: &mut [[u16; 2]],
) -> usize {
    let mut count = 0;
    for pair in pairs {
        found[count] = pair;
        count += usize::from(!visited.replace(usize::from(pair[0] / 2), true));
    }
    count
}

impl Table {
    pub(crate) fn build(size: Size, goal_blank: usize, order: Order) -> Self {
        let cells = size.cells();
        let slots =
            |blank: usize| blank * slots_per_blank(size)..(blank + 1) * slots_per_blank(size);

        // The blank goes from `child` to `parent`. Going vertically, it carries a tile past others.
        let mut edges = Vec::new();
        for child in 0..cells {
            for step in order.moves() {
                let Some(parent) = size.neighbour(child, step) else {
                    continue;
                };
                let carry = match step {
                    Move::Up => Some(Carry::new(cells - 1, child - 1, parent)),
                    Move::Down => Some(Carry::new(cells - 1, child, parent - 1)),
                    Move::Left | Move::Right => None,
                };
                edges.push((child, step, parent, carry));
            }
        }

        let mut links = vec![[0; 4]; cells * slots_per_blank(size)];
        let mut visited = bitvec![0; links.len()];
        // The ranks of a level's boards, by blank cell.
        let mut level: Vec<Vec<u16>> = vec![Vec::new(); cells];
        let mut next_level = level.clone();
        visited.set(slots(goal_blank).start, true);
        level[goal_blank].push(0);
        let mut found = vec![[0; 2]; slots_per_blank(size)];
        let mut depth = 0;
        while level.iter().any(|ranks| !ranks.is_empty()) {
            depth += 1;
            // A whole level goes through each letter in turn, so a board's first writer has its
            // first letter.
            for &(child, step, parent, ref carry) in &edges {
                let visited = &mut visited[slots(child)];
                let parents = level[parent].iter().copied();
                let count = match carry {
                    None => keep_unvisited(parents.map(|rank| [rank, rank]), visited, &mut found),
                    Some(carry) => keep_unvisited(
                        parents.map(|rank| [carry.apply(rank), rank]),
                        visited,
                        &mut found,
                    ),
                };
                let links = &mut links[slots(child)];
                let first_parent = slots(parent).start;
                next_level[child].extend(found[..count].iter().map(|&[rank, parent_rank]| {
                    let link = Link::new(first_parent + usize::from(parent_rank / 2), step, depth);
                    links[usize::from(rank / 2)] = link.0.to_le_bytes();
                    rank
                }));
            }
            std::mem::swap(&mut level, &mut next_level);
            next_level.iter_mut().for_each(Vec::clear);
        }
        Self {
            size,
            goal_blank,
            links: links.into(),
        }
    }

    #[inline]
    fn link(&self, slot: usize) -> Link {
        Link(u32::from_le_bytes(self.links[slot]))
    }

    #[inline]
    pub(crate) fn depth(&self, slot: usize) -> usize {
        self.link(slot).depth()
    }

    pub(crate) fn walk(&self, slot: usize) -> MarkedPath {
        let mut link = self.link(slot);
        let mut path = 1 << (2 * link.depth());
        for made in 0..link.depth() {
            path |= (link.step() as u128) << (2 * made);
            link = self.link(link.parent());
        }
        MarkedPath(path)
    }

    /// The words that a marked path can take. Only 2x4 and 4x2 have paths of over 31 moves.
    pub(crate) const fn words_per_path(&self) -> usize {
        if self.size.cells() == 8 { 2 } else { 1 }
    }

    /// No path, and then every slot's marked path. It is for a batch, since a walk along links
    /// waits on memory at every step.
    pub(crate) fn gather(&self) -> Vec<[u8; 8]> {
        let mut by_depth = vec![Vec::new(); self.greatest_depth() + 1];
        (0..self.links.len()).for_each(|slot| by_depth[self.depth(slot)].push(slot as u32));
        let words = self.words_per_path();
        let mut with_none = vec![[0; 8]; (1 + self.links.len()) * words];
        let paths = &mut with_none[words..];
        paths[by_depth[0][0] as usize * words] = 1_u64.to_le_bytes();
        for slot in by_depth[1..].iter().flatten().map(|&slot| slot as usize) {
            let link = self.link(slot);
            // A path is its first move, shifted in below its parent's path.
            let mut carried = link.step() as u64;
            for word in 0..words {
                let parent = u64::from_le_bytes(paths[link.parent() * words + word]);
                paths[slot * words + word] = ((parent << 2) | carried).to_le_bytes();
                carried = parent >> 62;
            }
        }
        with_none
    }

    pub(crate) fn greatest_depth(&self) -> usize {
        (0..self.links.len())
            .map(|slot| self.depth(slot))
            .max()
            .unwrap_or(0)
    }

    /// The boards in the slots of one depth: each solvable one, and its unsolvable twin.
    pub(crate) fn level(&self, depth: usize) -> impl Iterator<Item = Board> {
        (0..self.links.len())
            .filter(move |&slot| self.depth(slot) == depth)
            .flat_map(|slot| [0, 1].map(|twin| self.board(slot, twin)))
    }

    /// One of the two boards that share a slot.
    fn board(&self, slot: usize, twin: usize) -> Board {
        let blank = slot / slots_per_blank(self.size);
        let half_rank = slot % slots_per_blank(self.size);
        let count = self.size.cells() - 1;
        let tiles = cantor::unrank_valid((2 * half_rank + twin) as u64, count).map(|item| item + 1);
        let cells = tiles[..blank]
            .iter()
            .chain(&[0])
            .chain(&tiles[blank..count]);
        Board::from_valid_tiles(self.size, cells.copied())
    }
}
