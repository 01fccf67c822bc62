//! The table for the usual 3x3 goal and the order `udlr`, as `build.rs` left it.

use std::borrow::Cow;

use crate::board::Board;
use crate::moves::Moves;
use crate::size::Size;
use crate::table::Table;

pub(crate) const GOAL: Board = Board::solved(Size::EIGHT);

pub(crate) static TABLE: Table = Table {
    size: Size::EIGHT,
    goal_blank: GOAL.blank(),
    links: Cow::Borrowed(include_bytes!(concat!(env!("OUT_DIR"), "/links")).as_chunks().0),
};

/// Each slot's moves, gathered from the links, because a walk along them waits on memory at every step.
static PATHS: &[[u8; 8]] = include_bytes!(concat!(env!("OUT_DIR"), "/paths")).as_chunks().0;

/// A board's path as a marked word, or 0 if it is unsolvable. It has no branch, so the loads of
/// successive calls overlap.
#[inline]
pub(crate) fn look_up(board: Board) -> u64 {
    let (slot, solvable) = TABLE.locate(board);
    u64::from_le_bytes(PATHS[slot * usize::from(solvable)]) * u64::from(solvable)
}

#[inline]
pub(crate) fn unpack(word: u64) -> Option<Moves> {
    (word != 0).then(|| Moves::from_marked_word(word))
}
