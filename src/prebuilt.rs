//! The table for the usual 3x3 goal and the order `udlr`, as `build.rs` left it.

use std::borrow::Cow;

use crate::board::Board;
use crate::size::Size;
use crate::table::{Table, slots_per_blank};

pub(crate) const GOAL: Board = Board::solved(Size::EIGHT);

pub(crate) static TABLE: Table = Table {
    size: Size::EIGHT,
    goal_blank: GOAL.blank(),
    links: Cow::Borrowed(include_bytes!(concat!(env!("OUT_DIR"), "/links")).as_chunks().0),
};

/// Each slot's moves, gathered from the links, because a walk along them waits on memory at every step.
static PATHS: &[[u8; 8]] = include_bytes!(concat!(env!("OUT_DIR"), "/paths")).as_chunks().0;

/// What the first four tiles add to the rank, then what the last four do, by three bits of each tile's four.
/// The lowest bit, which a slot drops, holds the parity of their digits.
static RANK_PARTS: &[[u8; 2]] = include_bytes!(concat!(env!("OUT_DIR"), "/rank_parts")).as_chunks().0;

/// `TABLE.locate`, in two lookups.
#[inline]
pub(crate) fn locate(board: Board) -> (usize, bool) {
    let tiles = board.tile_cells() as usize;
    let part = |index: usize| usize::from(u16::from_le_bytes(RANK_PARTS[index]));
    let (first, last) = (part(tiles & 0x7777), part(0x8000 | tiles >> 16 & 0x7777));
    (board.blank() * slots_per_blank(Size::EIGHT) + first / 2 + last / 2, (first ^ last) % 2 == 0)
}

/// A slot's path, for `Moves::from_marked_word`.
#[inline]
pub(crate) fn path_word(slot: usize) -> u64 {
    u64::from_le_bytes(PATHS[slot])
}
