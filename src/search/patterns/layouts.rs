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
    /// The code of a `Passing`, which is 0 if the rank stays.
    pub(super) carry: u8,
}

/// A tile's change of place in reading order.
#[derive(Clone, Copy)]
struct Passing {
    to: usize,
    is_backward: bool,
    /// The number of the group's tiles that it passed, at most three.
    passed: usize,
}

impl Passing {
    /// Three bits for the place, one for the direction, and two for the tiles passed.
    const CODES: usize = 64;

    const fn code(self) -> u8 {
        match self.passed {
            0 => 0,
            passed => (8 * self.to + 4 * self.is_backward as usize + passed) as u8,
        }
    }

    #[inline]
    const fn from_code(code: usize) -> Self {
        Self {
            to: code / 8,
            is_backward: code & 4 != 0,
            passed: code % 4,
        }
    }

    /// It wraps round for a code that no slide has.
    #[inline]
    const fn from(self) -> usize {
        if self.is_backward {
            self.to + self.passed
        } else {
            self.to.wrapping_sub(self.passed)
        }
    }

    #[inline]
    const fn undone(self) -> Self {
        Self {
            to: self.from(),
            is_backward: !self.is_backward,
            passed: self.passed,
        }
    }
}

/// `Edge::carry`, by the new place, and by `Route::backward` plus the set of occupied cells
/// between.
static CARRIES: [[u8; 16]; 8] = {
    let mut carries = [[0; 16]; 8];
    let mut index = 0_usize;
    while index < 8 * 16 {
        let passing = Passing {
            to: index / 16,
            is_backward: index & 8 != 0,
            passed: (index & 7).count_ones() as usize,
        };
        carries[passing.to][index % 16] = passing.code();
        index += 1;
    }
    carries
};

/// An entry of `Layouts::sets` has three bits for each cell, and above them its first layout.
const FIELD_BITS: usize = 3;
const FIRST_LAYOUT_SHIFT: usize = FIELD_BITS * MAX_CELLS;

#[inline(always)]
const fn field(entry: u64, cell: usize) -> u8 {
    ((entry >> (FIELD_BITS * cell)) & 7) as u8
}

#[inline(always)]
const fn layout_in(entry: u64, blank: usize) -> u16 {
    let first_layout = (entry >> FIRST_LAYOUT_SHIFT) as u16;
    first_layout + field(entry, blank) as u16
}

/// A set of cells, and the region of free cells that holds the blank.
struct Layout {
    set: usize,
    region: usize,
}

/// Appends the layouts of a set of cells, and returns its entry.
fn add_layouts(size: Size, set: usize, layouts: &mut Vec<Layout>) -> u64 {
    let first = layouts.len();
    let mut entry = (first as u64) << FIRST_LAYOUT_SHIFT;
    for (place, cell) in (0_u64..).zip(members(set as u64)) {
        entry |= place << (FIELD_BITS * cell);
    }
    let every_cell = (1 << size.cells()) - 1;
    let mut free = every_cell & !set;
    while free != 0 {
        let region = first_region(size, free);
        let offset = (layouts.len() - first) as u64;
        for cell in members(region as u64) {
            entry |= offset << (FIELD_BITS * cell);
        }
        layouts.push(Layout { set, region });
        free ^= region;
    }
    entry
}

/// The table `Layouts::carried`.
fn carried_ranks(size: Size, tiles: usize) -> Box<[u16; Passing::CODES * MAX_RANKS]> {
    let mut carried = vec![0; Passing::CODES * MAX_RANKS];
    for (code, new_ranks) in carried.chunks_mut(MAX_RANKS).enumerate() {
        let passing = Passing::from_code(code);
        let can_occur = usize::from(passing.code()) == code
            && passing.from().max(passing.to) < tiles
            && passing.passed < size.columns();
        if !can_occur {
            continue;
        }
        let carry = Carry::new(tiles, passing.from(), passing.to);
        for (rank, new_rank) in (0..FACTORIALS[tiles] as u16).zip(new_ranks) {
            *new_rank = carry.apply(rank);
        }
    }
    let carried = carried.try_into();
    carried.expect("there is an entry for each carry and rank")
}

pub(super) struct Layouts {
    pub(super) size: Size,
    pub(super) tiles: usize,
    /// The orders that the tiles can read in.
    pub(super) ranks: usize,
    /// By set of cells: its first layout, and a field for each cell. An occupied cell's field is its
    /// tile's place in reading order. A free cell's is what to add to the first layout, if the
    /// blank is in that cell.
    sets: Box<[u64; 1 << MAX_CELLS]>,
    /// The layouts with an odd number of tiles on dark cells start here. A slide changes that
    /// parity.
    pub(super) first_odd: usize,
    /// By layout.
    pub(super) edges: Vec<Vec<Edge>>,
    /// By `Edge::carry` and rank: the new rank.
    carried: Box<[u16; Passing::CODES * MAX_RANKS]>,
}

impl Layouts {
    pub(super) fn new(size: Size, tiles: usize) -> Self {
        let mut sets = vec![0; 1 << MAX_CELLS];
        let mut layouts: Vec<Layout> = Vec::new();
        let mut first_odd = 0;
        for is_odd in [false, true] {
            first_odd = layouts.len();
            let all = (0..1_usize << size.cells()).filter(|set| set.count_ones() as usize == tiles);
            for set in all.filter(|&set| has_odd_colour(size, set) == is_odd) {
                sets[set] = add_layouts(size, set, &mut layouts);
            }
        }
        let mut this = Self {
            size,
            tiles,
            ranks: FACTORIALS[tiles] as usize,
            sets: sets.try_into().expect("there is an entry for each set"),
            first_odd,
            edges: Vec::new(),
            carried: carried_ranks(size, tiles),
        };
        this.edges = layouts.iter().map(|layout| this.edges_of(layout)).collect();
        this
    }

    /// Any tile beside the blank's region can slide into it.
    fn edges_of(&self, layout: &Layout) -> Vec<Edge> {
        let mut edges = Vec::new();
        for to in members(layout.region as u64) {
            let is_occupied = |&cell: &usize| (layout.set >> cell) & 1 == 1;
            for from in self.size.neighbours(to).filter(is_occupied) {
                let route = Route::new(from, to);
                edges.push(self.edge(layout.set as u16 ^ route.ends, &route));
            }
        }
        edges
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
        let occupied_between = (u32::from(set) >> route.first_between) as u8 & route.between;
        let new_place = usize::from(field(entry, route.to.into()));
        let carry = CARRIES[new_place][usize::from(occupied_between | route.backward) % 16];
        Edge {
            layout: layout_in(entry, route.from.into()),
            carry,
        }
    }

    /// The rank after a slide.
    #[inline(always)]
    pub(super) fn rank_after(&self, edge: Edge, rank: u16) -> u16 {
        let index = usize::from(edge.carry) * MAX_RANKS + usize::from(rank);
        self.carried[index % self.carried.len()]
    }

    /// For each rank after a slide that changes it, the rank before.
    #[inline]
    pub(super) fn ranks_before(&self, edge: Edge) -> &[u16] {
        let undoing = usize::from(Passing::from_code(edge.carry.into()).undone().code());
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
        // Taking 1 away clears the lowest set bit, and sets only bits below it.
        set &= set - 1;
        Some(member)
    })
}

/// The free cells that the blank can reach from the first of them.
fn first_region(size: Size, free: usize) -> usize {
    let columns = size.columns();
    let first_column = (0..size.rows()).fold(0, |set, row| set | (1 << (row * columns)));
    let mut region = 1 << free.trailing_zeros();
    loop {
        // A shift by one must not take a cell round to the next row, or to the one before.
        let right = (region << 1) & !first_column;
        let left = (region & !first_column) >> 1;
        let sideways = left | right;
        let grown = (region | sideways | (region << columns) | (region >> columns)) & free;
        if grown == region {
            return region;
        }
        region = grown;
    }
}
