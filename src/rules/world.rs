//! A puzzle's rules in the small numbers that the search uses. Walls are left out, the other cells
//! count from 0 in reading order, and labels from 1.

use std::collections::VecDeque;

use super::board::{Cell, Step};
use super::puzzle::{Cost, Puzzle};
use crate::puzzle::moves::Move;

pub const MAX_CELLS: usize = 36;
pub const BLANK: u8 = 0;
/// In the goal, any label.
pub const ANY: u8 = u8::MAX;
/// The neighbour at a wall or an edge.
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

/// A move that has one price: a blank goes one cell in a line, or under `Cost::Slides` several.
#[derive(Clone, Copy)]
pub struct Slide {
    pub from: u8,
    pub to: u8,
    pub direction: Move,
    /// The cells of the tiles that move.
    pub moved: Cells,
}

impl Slide {
    /// What comes before the first.
    pub const NONE: Self = Self {
        from: NOWHERE,
        to: NOWHERE,
        direction: Move::Up,
        moved: 0,
    };

    #[inline(always)]
    pub const fn blanks_after(self, blanks: Cells) -> Cells {
        blanks ^ (1 << self.from) ^ (1 << self.to)
    }

    /// Whether the two together are no more than one slide, which no cheapest path has.
    #[inline(always)]
    pub fn is_wasted_after(self, last: Self, cost: Cost) -> bool {
        let goes_on = cost == Cost::Slides && self.direction == last.direction;
        self.from == last.to && (self.direction == last.direction.opposite() || goes_on)
    }
}

/// All that a puzzle's tables depend on.
#[derive(Clone, PartialEq)]
pub struct World {
    pub cost: Cost,
    /// For each cell, its row and its column.
    pub places: Vec<[usize; 2]>,
    columns: usize,
    neighbours: Vec<[u8; 4]>,
    pub goal: Vec<u8>,
    /// For each label, how many there are, and what it costs to move one.
    pub counts: Vec<usize>,
    pub prices: Vec<u32>,
}

impl World {
    /// It comes with the start.
    pub fn of(puzzle: &Puzzle, cost: Cost) -> (Self, Tiles) {
        let board = puzzle.start();
        let cells = board.cells();
        let [_, columns] = board.size();
        let open: Vec<usize> = (0..cells.len())
            .filter(|&at| cells[at] != Cell::Wall)
            .collect();
        let mut labels: Vec<&Cell> = open.iter().map(|&at| &cells[at]).collect();
        labels.sort_by_key(|&cell| (*cell != Cell::Blank, cell));
        let counts = labels.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
        labels.dedup();
        let number = |cell: &Cell| {
            labels
                .iter()
                .position(|&label| label == cell)
                .map_or(ANY, |label| label as u8)
        };
        let neighbour = |at: usize, direction: Move| {
            let next = board.neighbour(at, direction);
            next.and_then(|next| open.binary_search(&next).ok())
                .map_or(NOWHERE, |cell| cell as u8)
        };
        let mut start: Tiles = [BLANK; size_of::<Tiles>()];
        for (tile, &at) in start.iter_mut().zip(&open) {
            *tile = number(&cells[at]);
        }
        let world = Self {
            cost,
            places: open.iter().map(|at| [at / columns, at % columns]).collect(),
            columns,
            neighbours: open
                .iter()
                .map(|&at| Move::ALL.map(|way| neighbour(at, way)))
                .collect(),
            goal: open
                .iter()
                .map(|&at| number(&puzzle.filled.cells()[at]))
                .collect(),
            counts,
            prices: labels
                .iter()
                .map(|label| cost.price(label) as u32)
                .collect(),
        };
        (world, start)
    }

    pub fn cells(&self) -> usize {
        self.goal.len()
    }

    pub fn everywhere(&self) -> Cells {
        (1 << self.cells()) - 1
    }

    /// The cells of a board whose labels are of some kind.
    pub fn holding(&self, tiles: &[u8], is_picked: impl Fn(u8) -> bool) -> Cells {
        let picked = (0..self.cells()).filter(|&cell| is_picked(tiles[cell]));
        picked.map(|cell| 1 << cell).sum()
    }

    pub fn is_goal(&self, tiles: &Tiles) -> bool {
        let mut pairs = self.goal.iter().zip(tiles);
        pairs.all(|(&wanted, &tile)| wanted == tile || wanted == ANY)
    }

    pub fn around(&self, cell: usize) -> impl Iterator<Item = usize> {
        let neighbours = self.neighbours[cell].into_iter();
        neighbours.filter(|&next| next != NOWHERE).map(usize::from)
    }

    /// The moves from one cell to each, by breadth-first search.
    pub fn distances_from(&self, origin: usize) -> Vec<usize> {
        let mut distances = vec![APART; self.cells()];
        distances[origin] = 0;
        let mut queue = VecDeque::from([origin]);
        while let Some(cell) = queue.pop_front() {
            for next in self.around(cell) {
                if distances[next] == APART {
                    distances[next] = distances[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// Visits the slides that these blanks allow, always in the same order.
    #[inline(always)]
    pub fn slides(&self, blanks: Cells, mut visit: impl FnMut(Slide)) {
        let closed = blanks | 1 << NOWHERE;
        for from in members(blanks) {
            for direction in Move::ALL {
                let mut to = self.neighbours[from][direction as usize];
                let mut moved: Cells = 0;
                while closed & 1 << to == 0 {
                    moved |= 1 << to;
                    let from = from as u8;
                    visit(Slide {
                        from,
                        to,
                        direction,
                        moved,
                    });
                    if self.cost != Cost::Slides {
                        break;
                    }
                    to = self.neighbours[usize::from(to)][direction as usize];
                }
            }
        }
    }

    /// Visits a slide's single moves, each as the blank's cell and the tile's.
    #[inline(always)]
    pub fn hops(&self, slide: Slide, mut visit: impl FnMut(usize, usize)) {
        let mut blank = usize::from(slide.from);
        while blank != usize::from(slide.to) {
            let tile = usize::from(self.neighbours[blank][slide.direction as usize]);
            visit(blank, tile);
            blank = tile;
        }
    }

    /// A path in the puzzle's own terms.
    pub fn steps(&self, path: &[Slide]) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        for &slide in path {
            self.hops(slide, |blank, _| {
                let [row, column] = self.places[blank];
                let cell = row * self.columns + column;
                let direction = slide.direction;
                steps.push(Step { cell, direction });
            });
        }
        steps
    }
}
