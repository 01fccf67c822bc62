//! Where a group of tiles can stand, whatever their names.
//!
//! A *layout* is the set of cells that the group occupies, with the region of free cells that holds
//! the blank. A state of a pattern database is a layout and the Cantor rank of the group's tiles in
//! reading order. As in the full table, most slides change the layout and keep the rank.
//!
//! ```text
//! . 2 . .     The tiles 1, 2 and 5 read 2, 5, 1, which is rank 3 of 6. They shut the top left
//! 5 . . .     cell in, so their set of cells has two layouts: the blank is in that corner, or
//! . . 1 .     outside it. Sliding 1 up keeps the rank; sliding 2 down carries it past 5.
//! ```

use crate::cantor::{Carry, FACTORIALS};
use crate::size::{MAX_CELLS, Size};

/// More than the orders of seven tiles. A power of two, so that indexing needs no check.
const MAX_RANKS: usize = 1 << 13;

/// A tile's way between two cells, in the terms that an edge is worked out in.
#[derive(Clone, Copy)]
pub(super) struct Route {
    /// The two cells, as a set.
    pub(super) ends: u16,
    from: u8,
    to: u8,
    /// The first of the cells between them in reading order, and a mask for the at most three.
    first_between: u8,
    between: u8,
    /// 8 if the tile goes back in reading order, else 0.
    backward: u8,
}

impl Route {
    pub(super) fn new(from: usize, to: usize) -> Self {
        Self {
            ends: (1 << from) | (1 << to),
            from: from as u8,
            to: to as u8,
            first_between: from.min(to) as u8 + 1,
            between: (1 << from.abs_diff(to).saturating_sub(1).min(3)) - 1,
            backward: if to < from { 8 } else { 0 },
        }
    }
}

/// A slide of one of the group's tiles.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) layout: u16,
    /// 0 if the rank stays. Else the tile's new place times 8, plus 4 if it went back in reading
    /// order, plus the number of tiles that it passed.
    pub(super) carry: u8,
}

/// `Edge::carry`, by the new place, and by `Route::backward` plus the set of occupied cells
/// between.
static CARRIES: [[u8; 16]; 8] = {
    let mut carries = [[0; 16]; 8];
    let mut index = 0_u8;
    while index < 128 {
        let place = index / 16;
        let backward = index & 8;
        let passed = (index & 7).count_ones() as u8;
        carries[place as usize][index as usize % 16] = if passed == 0 {
            0
        } else {
            8 * place + backward / 2 + passed
        };
        index += 1;
    }
    carries
};

#[inline(always)]
const fn field(entry: u64, cell: usize) -> u8 {
    ((entry >> (3 * cell)) & 7) as u8
}

#[inline(always)]
const fn layout_in(entry: u64, blank: usize) -> u16 {
    (entry >> 48) as u16 + field(entry, blank) as u16
}

pub(super) struct Layouts {
    pub(super) size: Size,
    pub(super) tiles: usize,
    /// The orders that the tiles can read in.
    pub(super) ranks: usize,
    /// By set of cells: its first layout in the top 16 bits, and below them three bits for each
    /// cell. A free cell's count on from there to the layout with the blank in that cell. An
    /// occupied cell's give the place of its tile in reading order.
    sets: Box<[u64; 1 << MAX_CELLS]>,
    /// The layouts with an odd number of tiles on dark cells start here. A slide changes that
    /// parity.
    pub(super) first_odd: usize,
    /// By layout.
    pub(super) edges: Vec<Vec<Edge>>,
    /// By `Edge::carry` and rank: the new rank.
    carried: Box<[u16; 64 * MAX_RANKS]>,
}

impl Layouts {
    pub(super) fn new(size: Size, tiles: usize) -> Self {
        let mut sets = vec![0; 1 << MAX_CELLS];
        let mut layouts: Vec<(usize, usize)> = Vec::new();
        let mut first_odd = 0;
        for is_odd in [false, true] {
            first_odd = layouts.len();
            let all = (0..1_usize << size.cells()).filter(|set| set.count_ones() as usize == tiles);
            for set in all.filter(|&set| has_odd_colour(size, set) == is_odd) {
                let first = layouts.len();
                let mut free = !set & ((1 << size.cells()) - 1);
                let mut entry = (first as u64) << 48;
                (0_u64..)
                    .zip(members(set as u64))
                    .for_each(|(place, cell)| entry |= place << (3 * cell));
                while free != 0 {
                    let region = first_region(size, free);
                    let number = (layouts.len() - first) as u64;
                    members(region as u64).for_each(|cell| entry |= number << (3 * cell));
                    layouts.push((set, region));
                    free ^= region;
                }
                sets[set] = entry;
            }
        }
        let sets = sets.try_into().expect("there is an entry for each set");

        let ranks = FACTORIALS[tiles] as usize;
        let mut carried = vec![0; 64 * MAX_RANKS];
        for (carry, new_ranks) in carried.chunks_mut(MAX_RANKS).enumerate() {
            let to = carry / 8;
            let passed = carry % 4;
            let from = if carry & 4 == 0 {
                to.wrapping_sub(passed)
            } else {
                to + passed
            };
            if from.max(to) < tiles && passed < size.columns() && (passed > 0 || carry == 0) {
                let carry = Carry::new(tiles, from, to);
                (0..ranks as u16)
                    .zip(new_ranks)
                    .for_each(|(rank, new_rank)| *new_rank = carry.apply(rank));
            }
        }
        let carried = carried
            .try_into()
            .expect("there is an entry for each carry and rank");
        let mut this = Self {
            size,
            tiles,
            ranks,
            sets,
            first_odd,
            edges: Vec::new(),
            carried,
        };

        let edges_of = |&(set, region): &(usize, usize)| {
            let slides = members(region as u64)
                .flat_map(|to| size.neighbours(to).map(move |from| (from, to)));
            let slides = slides.filter(|&(from, _)| (set >> from) & 1 == 1);
            let routes = slides.map(|(from, to)| Route::new(from, to));
            routes
                .map(|route| this.edge(set as u16 ^ route.ends, &route))
                .collect()
        };
        this.edges = layouts.iter().map(edges_of).collect();
        this
    }

    pub(super) fn layout(&self, set: u16, blank: usize) -> u16 {
        layout_in(self.sets[usize::from(set)], blank)
    }

    /// The place in reading order of the tile in a cell.
    pub(super) fn place(&self, set: u16, cell: usize) -> u8 {
        field(self.sets[usize::from(set)], cell)
    }

    /// The slide that leads to `set` by this route.
    #[inline(always)]
    pub(super) fn edge(&self, set: u16, route: &Route) -> Edge {
        let entry = self.sets[usize::from(set)];
        let passed =
            ((u32::from(set) >> route.first_between) as u8 & route.between) | route.backward;
        let carry = CARRIES[usize::from(field(entry, route.to.into()))][usize::from(passed) % 16];
        Edge {
            layout: layout_in(entry, route.from.into()),
            carry,
        }
    }

    /// The rank after a slide.
    #[inline(always)]
    pub(super) fn rank_after(&self, edge: Edge, rank: u16) -> u16 {
        self.carried[(usize::from(edge.carry) * MAX_RANKS + usize::from(rank)) % self.carried.len()]
    }

    /// For each rank after a slide that changes it, the rank before.
    #[inline]
    pub(super) fn ranks_before(&self, edge: Edge) -> &[u16] {
        let to = usize::from(edge.carry / 8);
        let passed = usize::from(edge.carry % 4);
        let undoing = if edge.carry & 4 == 0 {
            8 * (to - passed) + 4
        } else {
            8 * (to + passed)
        } + passed;
        &self.carried[undoing * MAX_RANKS..][..self.ranks]
    }
}

/// Whether an odd number of the set's cells would be dark on a chessboard.
pub(super) fn has_odd_colour(size: Size, set: usize) -> bool {
    let places = members(set as u64).map(|cell| size.place(cell));
    places.map(|(row, column)| row + column).sum::<usize>() % 2 == 1
}

/// The positions of the set bits, lowest first.
#[inline]
pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// The free cells that the blank can reach from the first of them.
fn first_region(size: Size, free: usize) -> usize {
    let columns = size.columns();
    let first_column = (0..size.rows()).fold(0, |set, row| set | (1 << (row * columns)));
    let mut region = free & free.wrapping_neg();
    loop {
        let sideways = ((region << 1) & !first_column) | ((region & !first_column) >> 1);
        let grown = (region | sideways | (region << columns) | (region >> columns)) & free;
        if grown == region {
            return region;
        }
        region = grown;
    }
}
