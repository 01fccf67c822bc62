//! Manhattan distance plus linear conflicts (Hansson, Mayer and Yung, 1992): the heuristic that
//! costs nothing to set up. A slide updates it in O(1).

use super::dfs::{Heuristic, MAX_CHILDREN, Node, Slide};
use crate::board::Board;
use crate::puzzle::home;
use crate::size::{MAX_CELLS, Size};

/// A line's key has a base-5 digit for each cell: 0, or 1 + the goal place of a tile that belongs
/// in the line. The top row `3 7 1 2` of a 4x4 board has the digits 3, 0, 1 and 2.
const KEYS: usize = 625;

/// The extra moves for each key. Tiles cannot pass each other within a line, so all but a longest
/// rising run of them must step out and back.
const DETOURS: [u8; KEYS.next_power_of_two()] = {
    let mut detours = [0; KEYS.next_power_of_two()];
    let mut key = 0;
    while key < KEYS {
        // The longest rising run so far whose places are all at most the index.
        let mut longest = [0; 5];
        let mut digits = key;
        let mut tiles = 0;
        while digits > 0 {
            let mut place = digits % 5;
            if place > 0 {
                tiles += 1;
                let run = longest[place - 1] + 1;
                while place < 5 && longest[place] < run {
                    longest[place] = run;
                    place += 1;
                }
            }
            digits /= 5;
        }
        detours[key] = 2 * (tiles - longest[4]);
        key += 1;
    }
    detours
};

/// What one tile in one cell adds to the distance and to the keys of its goal row and goal column.
#[derive(Clone, Copy, Default)]
struct Share {
    distance: u8,
    keys: [u16; 2],
}

pub(crate) struct Conflicts {
    /// Each tile's goal row and goal column, as indexes into `Lines::keys`.
    lines: [[u8; 2]; MAX_CELLS],
    shares: [[Share; MAX_CELLS]; MAX_CELLS],
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Lines {
    /// Four rows, then four columns.
    keys: [u16; 8],
}

impl Conflicts {
    pub(crate) fn new(size: Size, goal_blank: usize) -> Self {
        let mut conflicts = Self {
            lines: Default::default(),
            shares: Default::default(),
        };
        let digit = |at_home: bool, place: usize, goal_place: usize| {
            u16::from(at_home) * [1, 5, 25, 125][place] * (goal_place as u16 + 1)
        };
        for tile in 1..size.cells() {
            let (goal_row, goal_column) = size.place(home(tile, goal_blank));
            conflicts.lines[tile] = [goal_row as u8, 4 + goal_column as u8];
            for cell in 0..size.cells() {
                let (row, column) = size.place(cell);
                conflicts.shares[tile][cell] = Share {
                    distance: (row.abs_diff(goal_row) + column.abs_diff(goal_column)) as u8,
                    keys: [
                        digit(row == goal_row, column, goal_column),
                        digit(column == goal_column, row, goal_row),
                    ],
                };
            }
        }
        conflicts
    }
}

#[inline]
fn detours(keys: &[u16]) -> usize {
    keys.iter()
        .map(|&key| usize::from(DETOURS[usize::from(key) % DETOURS.len()]))
        .sum()
}

impl Heuristic for Conflicts {
    type State = Lines;
    const BATCH: usize = 8;

    fn start(&self, board: Board) -> (Lines, usize) {
        let mut keys = [0; 8];
        let mut distance = 0;
        for (cell, tile) in board.tiles().map(usize::from).enumerate() {
            let share = self.shares[tile][cell];
            distance += usize::from(share.distance);
            for (line, key) in self.lines[tile].into_iter().zip(share.keys) {
                keys[usize::from(line)] += key;
            }
        }
        let bound = distance + detours(&keys);
        (Lines { keys }, bound)
    }

    #[inline(always)]
    fn update(&self, nodes: &mut [Node<Lines>; MAX_CHILDREN], count: usize) {
        for node in &mut nodes[..count] {
            node.bound = self.slide(&mut node.state, node.bound, node.slide);
        }
    }
}

impl Conflicts {
    /// Updates the lines for a slide, and returns the new bound.
    #[inline(always)]
    fn slide(&self, state: &mut Lines, bound: u8, Slide { tile, route }: Slide) -> u8 {
        // Each remainder here picks a nibble, or spares a check of bounds.
        let [tile, from, to] =
            [tile, route, route / 16].map(|index| usize::from(index) % MAX_CELLS);
        let left = self.shares[tile][from];
        let entered = self.shares[tile][to];
        let [row, column] = self.lines[tile].map(|line| usize::from(line) % 8);
        let old_keys = [state.keys[row], state.keys[column]];
        let keys = [0, 1].map(|line| old_keys[line] - left.keys[line] + entered.keys[line]);
        let gained = usize::from(entered.distance) + detours(&keys);
        let lost = usize::from(left.distance) + detours(&old_keys);
        [state.keys[row], state.keys[column]] = keys;
        (usize::from(bound) + gained - lost) as u8
    }
}
