//! From a board to its slot in a table, in two lookups, for any goal and any size with a table.

use super::bfs::slots_per_blank;
use crate::board::Board;
use crate::puzzle::blank_row_parity;

/// See `rank_parts` in `build.rs`.
static RANK_PARTS: &[[u8; 2]] = include_bytes!(concat!(env!("OUT_DIR"), "/rank_parts"))
    .as_chunks()
    .0;

/// The tiles 1 to 8 in order, a nibble each, the first lowest.
const IN_ORDER: u64 = 0x8765_4321;

/// Renames a board's tiles so that the goal's read in order, and ranks them as eight.
///
/// A board of fewer tiles takes the last names, behind made-up tiles that stand in order and so add
/// nothing to the rank. Toward the goal `3 1/2 x`, the board `2 3/1 x` reads `1 2 3 4 5 8 6 7`.
pub(super) struct Locator {
    /// Each tile's new name, a nibble each. `None` where no name changes.
    names: Option<u64>,
    made_up_bits: usize,
    slots_per_blank: usize,
    goal_parity: bool,
}

impl Locator {
    #[inline]
    pub(super) fn new(goal: Board) -> Self {
        let tiles = goal.tile_cells();
        let made_up = 9 - goal.size().cells();
        // Places past the last tile hold 0, so they all name the blank, which is never looked up.
        let name = |place: usize| {
            (((made_up + place + 1) & 15) as u64) << (4 * ((tiles >> (4 * place)) & 15))
        };
        Self {
            names: (tiles != IN_ORDER)
                .then(|| (0..8).map(name).fold(0, |names, name| names | name)),
            made_up_bits: 4 * made_up,
            slots_per_blank: slots_per_blank(goal.size()),
            goal_parity: blank_row_parity(goal),
        }
    }

    /// One more than a board's slot, or 0 if it is unsolvable. That is a coin toss, so nothing
    /// branches on it.
    #[inline(always)]
    pub(super) fn entry(&self, board: Board) -> u32 {
        let (slot, solvable) = self.locate(board);
        std::hint::select_unpredictable(solvable, slot as u32 + 1, 0)
    }

    /// A board's slot, and whether the board is the solvable one there.
    #[inline(always)]
    pub(super) fn locate(&self, board: Board) -> (usize, bool) {
        let mut tiles = board.tile_cells();
        let mut is_odd = false;
        if let Some(names) = self.names {
            let renamed = |shift: u64| ((names >> (4 * ((tiles >> shift) & 15))) & 15) << shift;
            let made_up = IN_ORDER & ((1 << self.made_up_bits) - 1);
            tiles = ((0..8).map(|place| renamed(4 * place)).sum::<u64>() << self.made_up_bits)
                | made_up;
            is_odd = blank_row_parity(board) != self.goal_parity;
        }
        let part = |key: u64| usize::from(u16::from_le_bytes(RANK_PARTS[key as usize]));
        let first = part(tiles & 0x7777);
        let last = part(0x8000 | ((tiles >> 16) & 0x7777));
        let slot = board.blank() * self.slots_per_blank + first / 2 + last / 2;
        (slot, ((first ^ last) % 2 == 1) == is_odd)
    }
}
