//! One BFS backward from a goal, over every solvable board of up to nine cells.
//!
//! A board's slot is `blank * tiles!/2 + rank(tiles) / 2`. Ranks `2k` and `2k + 1` differ by a swap of the
//! last two tiles, so exactly one of them is solvable, and parity tells which.

use std::borrow::Cow;

use bitvec::prelude::*;

use crate::board::Board;
use crate::cantor::{self, Carry, FACTORIALS};
use crate::moves::{Move, Moves, Order};
use crate::size::Size;

/// Whether the size is small enough for a table of every board.
pub const fn has_table(size: Size) -> bool {
    size.cells() <= 9
}

/// A board's parent slot, the move that leads there, and the board's depth.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    const fn new(parent: usize, step: Move, depth: usize) -> Self {
        Self((parent << 8 | depth << 2 | step as usize) as u32)
    }

    const fn parent(self) -> usize {
        (self.0 >> 8) as usize
    }

    const fn step(self) -> Move {
        Move::from_low_bits(self.0 as u64)
    }

    const fn depth(self) -> usize {
        (self.0 >> 2 & 63) as usize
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
fn sift(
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
            // A whole level goes through each letter in turn, so a board's first writer has its first letter.
            for &(child, step, parent, ref carry) in &edges {
                let (visited, parents) =
                    (&mut visited[slots(child)], level[parent].iter().copied());
                let count = match carry {
                    None => sift(parents.map(|rank| [rank, rank]), visited, &mut found),
                    Some(carry) => sift(
                        parents.map(|rank| [carry.apply(rank), rank]),
                        visited,
                        &mut found,
                    ),
                };
                let (links, first_parent) = (&mut links[slots(child)], slots(parent).start);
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

    /// A board's slot, and whether the board is the solvable one there.
    pub(crate) fn locate(&self, board: Board) -> (usize, bool) {
        let (blank, columns) = (board.blank(), self.size.columns());
        let mut tiles = board.tile_cells();
        // Four bits for each tile: how many smaller ones are yet to come.
        let mut smaller = 0x7_6543_2100_u64;
        let (mut rank, mut parity) = (0, 0);
        for later_tiles in (1..self.size.cells() - 1).rev() {
            let shift = 4 * (tiles & 15);
            let digit = (smaller >> shift & 15) as usize;
            smaller = smaller.wrapping_sub(0x1_1111_1110 << shift);
            rank += digit * FACTORIALS[later_tiles] as usize;
            parity += digit;
            tiles >>= 4;
        }
        if columns % 2 == 0 {
            parity += blank / columns + self.goal_blank / columns;
        }
        (
            blank * slots_per_blank(self.size) + rank / 2,
            parity % 2 == 0,
        )
    }

    #[inline]
    fn link(&self, slot: usize) -> Link {
        Link(u32::from_le_bytes(self.links[slot]))
    }

    #[inline]
    pub(crate) fn depth(&self, slot: usize) -> usize {
        self.link(slot).depth()
    }

    pub(crate) fn distance(&self, board: Board) -> Option<usize> {
        let (slot, solvable) = self.locate(board);
        solvable.then_some(self.depth(slot))
    }

    pub(crate) fn path(&self, board: Board) -> Option<Moves> {
        let (slot, solvable) = self.locate(board);
        solvable.then(|| self.walk(slot))
    }

    pub(crate) fn walk(&self, slot: usize) -> Moves {
        let first = self.link(slot);
        let links = std::iter::successors(Some(first), |link| Some(self.link(link.parent())));
        links.take(first.depth()).map(Link::step).collect()
    }

    pub(crate) fn greatest_depth(&self) -> usize {
        (0..self.links.len())
            .map(|slot| self.depth(slot))
            .max()
            .unwrap_or(0)
    }

    /// The boards at one depth.
    pub(crate) fn level(&self, depth: usize) -> impl Iterator<Item = Board> {
        (0..self.links.len())
            .filter(move |&slot| self.depth(slot) == depth)
            .flat_map(|slot| [0, 1].map(|twin| self.board(slot, twin)))
            .filter(|&board| self.locate(board).1)
    }

    /// One of the two boards that share a slot.
    fn board(&self, slot: usize, twin: usize) -> Board {
        let (blank, half_rank) = (
            slot / slots_per_blank(self.size),
            slot % slots_per_blank(self.size),
        );
        let count = self.size.cells() - 1;
        let tiles = cantor::unrank_valid((2 * half_rank + twin) as u64, count).map(|item| item + 1);
        let cells = tiles[..blank]
            .iter()
            .chain(&[0])
            .chain(&tiles[blank..count]);
        Board::from_valid_tiles(self.size, cells.copied())
    }
}
