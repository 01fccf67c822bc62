//! Where a group of tiles can stand, whatever their names.
//!
//! A *layout* is the set of cells that the group occupies, with the region of free cells that holds the blank.
//! A state of a pattern database is a layout and the Cantor rank of the group's tiles in reading order. As in
//! the full table, most slides change the layout and keep the rank.

use crate::cantor::{Carry, FACTORIALS};
use crate::size::{MAX_CELLS, Size};

/// A slide of one of the group's tiles, from its place in reading order to another.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) layout: u16,
    pub(super) from: u8,
    pub(super) to: u8,
}

pub(super) struct Layouts {
    pub(super) size: Size,
    pub(super) tiles: usize,
    /// The orders that the tiles can read in.
    pub(super) ranks: usize,
    /// By set of cells: its first layout in the top 16 bits, and below them three bits for each cell, which
    /// count on from there to the layout with the blank in that cell.
    regions: Box<[u64; 1 << MAX_CELLS]>,
    /// By layout.
    pub(super) edges: Vec<Vec<Edge>>,
    /// By the place that a tile leaves, the place that it takes, and the rank: the new rank.
    pub(super) carried: Vec<u16>,
}

impl Layouts {
    pub(super) fn new(size: Size, tiles: usize) -> Self {
        let mut regions = vec![0; 1 << MAX_CELLS];
        let mut layouts: Vec<(usize, usize)> = Vec::new();
        for set in (0..1_usize << size.cells()).filter(|set| set.count_ones() as usize == tiles) {
            let (first, mut free) = (layouts.len(), !set & ((1 << size.cells()) - 1));
            regions[set] = (first as u64) << 48;
            while free != 0 {
                let region = first_region(size, free);
                members(region).for_each(|cell| {
                    regions[set] |= ((layouts.len() - first) as u64) << (3 * cell)
                });
                layouts.push((set, region));
                free ^= region;
            }
        }
        let regions = regions.try_into().expect("there is an entry for each set");

        let ranks = FACTORIALS[tiles] as usize;
        let mut carried = vec![0; tiles * tiles * ranks];
        for (at, new_ranks) in carried.chunks_mut(ranks).enumerate() {
            let (from, to) = (at / tiles, at % tiles);
            if from.abs_diff(to) < size.columns() {
                let carry = Carry::new(tiles, from, to);
                (0..)
                    .zip(new_ranks)
                    .for_each(|(rank, new_rank)| *new_rank = carry.apply(rank));
            }
        }
        let mut this = Self {
            size,
            tiles,
            ranks,
            regions,
            edges: Vec::new(),
            carried,
        };

        let edges_of = |&(set, region): &(usize, usize)| {
            let slides =
                members(region).flat_map(|to| size.neighbours(to).map(move |from| (from, to)));
            let slides = slides.filter(|&(from, _)| set >> from & 1 == 1);
            slides
                .map(|(from, to)| this.slide(set as u16, from, to))
                .collect()
        };
        this.edges = layouts.iter().map(edges_of).collect();
        this
    }

    #[inline(always)]
    pub(super) fn layout(&self, set: u16, blank: usize) -> u16 {
        let regions = self.regions[usize::from(set)];
        ((regions >> 48) + (regions >> (3 * blank) & 7)) as u16
    }

    /// The slide of the tile in cell `from` to the blank's cell `to`.
    #[inline(always)]
    pub(super) fn slide(&self, set: u16, from: usize, to: usize) -> Edge {
        let others = set ^ 1 << from;
        Edge {
            layout: self.layout(others | 1 << to, from),
            from: place(others, from),
            to: place(others, to),
        }
    }

    /// The rank after a slide.
    #[inline(always)]
    pub(super) fn rank_after(&self, edge: Edge, rank: u16) -> u16 {
        self.carried[(usize::from(edge.from) * self.tiles + usize::from(edge.to)) * self.ranks
            + usize::from(rank)]
    }

    /// The new rank for each rank, when a tile goes from one place in reading order to another.
    #[inline]
    pub(super) fn carry(&self, from: usize, to: usize) -> &[u16] {
        &self.carried[(from * self.tiles + to) * self.ranks..][..self.ranks]
    }
}

/// The bits set in each byte. Without CPU flags, `count_ones` is several times slower.
const ONES: [u8; 256] = {
    let mut ones = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        ones[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    ones
};

/// How many of the set's cells come before `cell` in reading order.
#[inline(always)]
pub(super) fn place(set: u16, cell: usize) -> u8 {
    let [low, high] = (set & ((1 << cell) - 1)).to_le_bytes();
    ONES[usize::from(low)] + ONES[usize::from(high)]
}

/// The positions of the set bits, lowest first.
#[inline]
pub(super) fn members(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// The free cells that the blank can reach from the first of them.
fn first_region(size: Size, free: usize) -> usize {
    let columns = size.columns();
    let first_column = (0..size.rows()).fold(0, |set, row| set | 1 << (row * columns));
    let mut region = free & free.wrapping_neg();
    loop {
        let sideways = region << 1 & !first_column | (region & !first_column) >> 1;
        let grown = (region | sideways | region << columns | region >> columns) & free;
        if grown == region {
            return region;
        }
        region = grown;
    }
}
