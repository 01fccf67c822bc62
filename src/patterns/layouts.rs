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
    /// By set of cells, then by cell: a tile's place in reading order, or the layout with the blank there.
    pub(super) cells: Box<[[u16; MAX_CELLS]; 1 << MAX_CELLS]>,
    /// By layout.
    pub(super) edges: Vec<Vec<Edge>>,
    /// By the place that a tile leaves, the place that it takes, and the rank: the new rank.
    pub(super) carried: Vec<u16>,
}

impl Layouts {
    pub(super) fn new(size: Size, tiles: usize) -> Self {
        let mut cells = vec![[0; MAX_CELLS]; 1 << MAX_CELLS];
        let mut layouts: Vec<(usize, usize)> = Vec::new();
        for set in (0..1_usize << size.cells()).filter(|set| set.count_ones() as usize == tiles) {
            for (place, cell) in (0..).zip(members(set)) {
                cells[set][cell] = place;
            }
            let mut free = !set & ((1 << size.cells()) - 1);
            while free != 0 {
                let region = first_region(size, free);
                members(region).for_each(|cell| cells[set][cell] = layouts.len() as u16);
                layouts.push((set, region));
                free ^= region;
            }
        }

        let edges_of = |&(set, region): &(usize, usize)| {
            let slides = members(region).flat_map(|to| size.neighbours(to).map(move |from| (from, to)));
            let edge = |(from, to): (usize, usize)| {
                let after = &cells[set ^ 1 << from ^ 1 << to];
                Edge { layout: after[from], from: cells[set][from] as u8, to: after[to] as u8 }
            };
            slides.filter(|&(from, _)| set >> from & 1 == 1).map(edge).collect()
        };
        let edges = layouts.iter().map(edges_of).collect();

        let ranks = FACTORIALS[tiles] as usize;
        let mut carried = vec![0; tiles * tiles * ranks];
        for (at, new_ranks) in carried.chunks_mut(ranks).enumerate() {
            let (from, to) = (at / tiles, at % tiles);
            if from.abs_diff(to) < size.columns() {
                let carry = Carry::new(tiles, from, to);
                (0..).zip(new_ranks).for_each(|(rank, new_rank)| *new_rank = carry.apply(rank));
            }
        }
        let cells = cells.try_into().expect("there is an entry for each set");
        Self { size, tiles, ranks, cells, edges, carried }
    }

    /// The new rank for each rank, when a tile goes from one place in reading order to another.
    #[inline]
    pub(super) fn carry(&self, from: usize, to: usize) -> &[u16] {
        &self.carried[(from * self.tiles + to) * self.ranks..][..self.ranks]
    }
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
