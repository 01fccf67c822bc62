//! A puzzle's rules in the small numbers that the search uses. Cells count from 0 in reading order,
//! and labels from 1.

use std::collections::VecDeque;

use super::board::{Cell, Step};
use super::puzzle::{Cost, Puzzle};
use crate::puzzle::moves::Move;

pub const MAX_CELLS: usize = 36;
pub const BLANK: u8 = 0;
/// In the goal, any label. A wall has it too.
pub const ANY: u8 = 63;
/// The neighbour at an edge, which counts as a wall.
const NOWHERE: u8 = 63;
/// The distance between cells that no way joins.
pub const APART: usize = 999;

/// A set of cells, a bit each.
pub type Cells = u64;
/// The label in each cell, in whole words.
pub type Tiles = [u8; MAX_CELLS.next_multiple_of(8)];

pub fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// How many of some cells come before this one.
#[inline(always)]
pub const fn before(cells: Cells, cell: usize) -> usize {
    (cells & ((1 << cell) - 1)).count_ones() as usize
}

/// The cells of a board whose labels are of some kind.
pub fn holding(tiles: &Tiles, is_picked: impl Fn(u8) -> bool) -> Cells {
    let picked = (0..tiles.len()).filter(|&cell| is_picked(tiles[cell]));
    picked.map(|cell| 1 << cell).sum()
}

/// A move that has one price: a blank goes one cell in a line, or under `Cost::Slides` several.
#[derive(Clone, Copy, Default)]
pub struct Slide {
    from: u8,
    pub to: u8,
    /// What each of its moves adds to the blank's cell.
    stride: i8,
    /// The cells of the tiles that move.
    pub moved: Cells,
}

impl Slide {
    #[inline(always)]
    pub const fn blanks_after(self, blanks: Cells) -> Cells {
        blanks ^ (1 << self.from) ^ (1 << self.to)
    }

    /// Whether the two together are no more than one slide, which no cheapest path has.
    #[inline(always)]
    pub fn is_wasted_after(self, last: Self, cost: Cost) -> bool {
        let goes_on = cost == Cost::Slides && self.stride == last.stride;
        self.from == last.to && (self.stride == -last.stride || goes_on)
    }

    /// Visits its single moves, each as the blank's cell and the tile's.
    #[inline(always)]
    pub fn hops(self, mut visit: impl FnMut(usize, usize)) {
        let mut blank = self.from;
        while blank != self.to {
            let tile = blank.wrapping_add_signed(self.stride);
            visit(blank.into(), tile.into());
            blank = tile;
        }
    }
}

/// All that a puzzle's tables depend on.
#[derive(Clone, PartialEq)]
pub struct World {
    pub cost: Cost,
    pub size: [usize; 2],
    /// The cells that are no walls.
    pub open: Cells,
    neighbours: Vec<[u8; 4]>,
    pub goal: Tiles,
    /// For each label, how many there are, and what it costs to move one.
    pub counts: Vec<usize>,
    pub prices: Vec<u16>,
}

impl World {
    /// It comes with the start.
    pub fn of(puzzle: &Puzzle, cost: Cost) -> (Self, Tiles) {
        let board = puzzle.start();
        let mut labels = Vec::from_iter(board.cells().iter().filter(|&cell| *cell != Cell::Wall));
        labels.sort_by_key(|&cell| (*cell != Cell::Blank, cell));
        let counts = labels.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
        labels.dedup();
        let number = |cell: &Cell| Some(labels.iter().position(|&label| label == cell)? as u8);
        let [start, goal]: [Tiles; 2] = [board, puzzle.goal()].map(|board| {
            std::array::from_fn(|at| board.cells().get(at).and_then(number).unwrap_or(ANY))
        });
        let beside = |cell: usize| {
            Move::ALL.map(|way| board.neighbour(cell, way).map_or(NOWHERE, |at| at as u8))
        };
        let mut world = Self {
            cost,
            size: board.size(),
            open: holding(&start, |label| label != ANY),
            neighbours: (0..board.cells().len()).map(beside).collect(),
            goal,
            counts,
            prices: labels.iter().map(|label| cost.price(label)).collect(),
        };
        // If only one label is left for the `?` cells, they are its homes.
        let loose = world.homes(ANY);
        for (label, count) in (0..).zip(world.counts.clone()) {
            if (world.homes(label) | loose).count_ones() as usize == count {
                members(loose).for_each(|cell| world.goal[cell] = label);
            }
        }
        (world, start)
    }

    pub fn blanks(&self) -> usize {
        self.counts[usize::from(BLANK)]
    }

    /// Where the goal wants a label.
    pub fn homes(&self, label: u8) -> Cells {
        holding(&self.goal, |wanted| wanted == label) & self.open
    }

    pub fn is_goal(&self, tiles: &Tiles) -> bool {
        let mut pairs = self.goal.iter().zip(tiles);
        pairs.all(|(&wanted, &tile)| wanted == tile || wanted == ANY)
    }

    pub fn around(&self, cell: usize) -> impl Iterator<Item = usize> {
        let neighbours = self.neighbours[cell].into_iter().map(usize::from);
        neighbours.filter(|&next| self.open & 1 << next != 0)
    }

    /// The moves from one cell to each, by breadth-first search.
    pub fn distances_from(&self, origin: usize) -> [usize; MAX_CELLS] {
        let mut distances = [APART; MAX_CELLS];
        let mut queue = VecDeque::from([(origin, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            if distances[cell] == APART {
                distances[cell] = distance;
                queue.extend(self.around(cell).map(|next| (next, distance + 1)));
            }
        }
        distances
    }

    /// Visits the slides that these blanks allow, always in the same order.
    #[inline(always)]
    pub fn slides(&self, blanks: Cells, mut visit: impl FnMut(Slide)) {
        for from in members(blanks) {
            for (way, mut to) in self.neighbours[from].into_iter().enumerate() {
                let (from, stride) = (from as u8, to as i8 - from as i8);
                let mut moved: Cells = 0;
                while self.open & !blanks & 1 << to != 0 {
                    moved |= 1 << to;
                    visit(Slide {
                        from,
                        to,
                        stride,
                        moved,
                    });
                    if self.cost != Cost::Slides {
                        break;
                    }
                    to = self.neighbours[usize::from(to)][way];
                }
            }
        }
    }

    /// A single move in the puzzle's own terms.
    pub fn step(&self, cell: usize, tile: usize) -> Step {
        let leads_there = |&way: &Move| usize::from(self.neighbours[cell][way as usize]) == tile;
        let direction = Move::ALL.into_iter().find(leads_there).expect("they touch");
        Step { cell, direction }
    }
}
