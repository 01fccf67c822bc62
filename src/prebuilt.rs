//! The table for the usual 3x3 goal and the order `udlr`, as `build.rs` left it.

use std::borrow::Cow;
use std::convert::Infallible;
use std::hint::select_unpredictable;

use crate::board::Board;
use crate::moves::{Moves, spell};
use crate::puzzle::Puzzle;
use crate::size::Size;
use crate::table::{Table, slots_per_blank};

pub(crate) const GOAL: Board = Board::solved(Size::EIGHT);

pub(crate) static TABLE: Table = Table {
    size: Size::EIGHT,
    goal_blank: GOAL.blank(),
    links: Cow::Borrowed(
        include_bytes!(concat!(env!("OUT_DIR"), "/links"))
            .as_chunks()
            .0,
    ),
};

/// Each slot's moves, gathered from the links, because a walk along them waits on memory at every step.
static PATHS: &[[u8; 8]] = include_bytes!(concat!(env!("OUT_DIR"), "/paths"))
    .as_chunks()
    .0;

/// What the first four tiles add to the rank, then what the last four do, by three bits of each tile's four.
/// The lowest bit, which a slot drops, holds the parity of their digits.
static RANK_PARTS: &[[u8; 2]] = include_bytes!(concat!(env!("OUT_DIR"), "/rank_parts"))
    .as_chunks()
    .0;

/// `TABLE.locate`, in two lookups.
#[inline]
pub(crate) fn locate(board: Board) -> (usize, bool) {
    let tiles = board.tile_cells() as usize;
    let part = |index: usize| usize::from(u16::from_le_bytes(RANK_PARTS[index]));
    let (first, last) = (part(tiles & 0x7777), part(0x8000 | tiles >> 16 & 0x7777));
    (
        board.blank() * slots_per_blank(Size::EIGHT) + first / 2 + last / 2,
        (first ^ last) % 2 == 0,
    )
}

/// A slot's path, for `Moves::from_marked_word`.
#[inline]
pub(crate) fn path_word(slot: usize) -> u64 {
    u64::from_le_bytes(PATHS[slot])
}

/// Finds a few slots, then fetches their entries, then hands each to `take` with whether the puzzle is solvable.
/// The fetches get a loop of their own so that their waits for memory overlap.
#[inline(always)]
pub(crate) fn look_up_each<T: Copy + Default, E>(
    puzzles: &[Puzzle],
    fetch: impl Fn(usize) -> T,
    mut take: impl FnMut(Puzzle, bool, T) -> Result<(), E>,
) -> Result<(), E> {
    const AT_ONCE: usize = 64;
    let (mut places, mut entries) = ([(0, false); AT_ONCE], [T::default(); AT_ONCE]);
    for chunk in puzzles.chunks(AT_ONCE) {
        for (place, puzzle) in places.iter_mut().zip(chunk) {
            *place = locate(puzzle.start());
        }
        for (entry, &(slot, solvable)) in entries.iter_mut().zip(&places) {
            *entry = fetch(select_unpredictable(solvable, slot, 0));
        }
        for ((&puzzle, &(_, solvable)), &entry) in chunk.iter().zip(&places).zip(&entries) {
            take(puzzle, solvable, entry)?;
        }
    }
    Ok(())
}

/// The plain command's hot loop. Whether a board is solvable is a coin toss, so nothing branches on it: each
/// line gets a path and the word `unsolvable`, and the one that is wrong lands past the line's end.
pub(crate) fn push_path_lines(puzzles: &[Puzzle], out: &mut Vec<u8>) {
    const UNSOLVABLE: &[u8] = b"unsolvable";
    const LONGEST_LINE: usize = 32;
    let mut end = out.len();
    out.resize(end + (puzzles.len() + 1) * LONGEST_LINE, 0);
    let text = &mut out[..];
    let Ok(()) = look_up_each::<_, Infallible>(puzzles, path_word, |_, solvable, word| {
        let line = &mut text[end..][..2 * LONGEST_LINE];
        line[..LONGEST_LINE].copy_from_slice(spell(word).as_flattened());
        line[usize::from(solvable) * LONGEST_LINE..][..UNSOLVABLE.len()]
            .copy_from_slice(UNSOLVABLE);
        let length = select_unpredictable(
            solvable,
            Moves::from_marked_word(word).len(),
            UNSOLVABLE.len(),
        );
        line[length] = b'\n';
        end += length + 1;
        Ok(())
    });
    out.truncate(end);
}
