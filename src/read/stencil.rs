//! The short cut for a regular file. Large files lay out every board alike, so the text of one
//! board of up to nine cells, with holes where its tiles were, reads the next ones without looking
//! for lines or words. From `3⏎123⏎4x5⏎678⏎` it keeps `3⏎___⏎___⏎___⏎`.

use super::format::Each;
use super::lexicon::{Lexicon, is_separator};
use crate::board::Board;
use crate::nibbles::at_place;
use crate::size::Size;

pub(super) const WIDTH: usize = 32;

const SEEN_SHIFT: usize = 36;
const BLANK_SHIFT: usize = 48;

/// What a byte in each cell adds to a sum of three fields: the board's cells, a bit for each tile,
/// and the blank's cell. Nine bits add up to nine ones only if they are all different, so one
/// comparison checks the whole board.
pub(super) struct Shares {
    pub(super) size: Size,
    shares: [[u64; 256]; 9],
}

impl Shares {
    pub(super) fn new(size: Size, lexicon: &Lexicon) -> Box<Self> {
        let mut this = Box::new(Self {
            size,
            shares: [[0; 256]; 9],
        });
        // Whether a hyphen is a blank or joins tiles depends on what is around it.
        for byte in (b'!'..=b'~').filter(|&byte| byte != b'-' || lexicon.blank == "-") {
            let tile = lexicon
                .tile(char::from(byte).encode_utf8(&mut [0]))
                .map(u64::from);
            let Some(tile) = tile.filter(|&tile| tile <= size.cells() as u64) else {
                continue;
            };
            let tile = tile % size.cells() as u64;
            for (cell, shares) in (0..).zip(&mut this.shares[..size.cells()]) {
                let blank = if tile == 0 { cell } else { 0 };
                let seen = 1 << tile;
                shares[usize::from(byte)] =
                    at_place(tile, cell as usize) | (seen << SEEN_SHIFT) | (blank << BLANK_SHIFT);
            }
        }
        this
    }
}

pub(super) struct Stencil {
    /// The bytes around the tiles, and a mask that selects them.
    pub(super) frame: [u8; WIDTH],
    pub(super) mask: [u8; WIDTH],
    pub(super) holes: [u8; 9],
    /// How its own board wrote the blank.
    pub(super) blank: u8,
    pub(super) bytes: usize,
    pub(super) lines: u64,
}

impl Stencil {
    /// From whole lines that have just been read as `board`, if they are plain enough.
    pub(super) fn cut(
        text: &[u8],
        lines: u64,
        board: Board,
        shares: &Shares,
        each: Each,
    ) -> Option<Self> {
        let mut window = [0; WIDTH];
        window.get_mut(..text.len())?.copy_from_slice(text);
        let mut stencil = Self {
            frame: window,
            mask: [0; WIDTH],
            holes: [0; 9],
            blank: 0,
            bytes: text.len(),
            lines,
        };
        stencil.mask[..text.len()].fill(u8::MAX);
        let is_gap = |byte: &u8| byte.is_ascii() && is_separator(char::from(*byte));
        // The tiles are the last words. What comes before them, a side or a label, must recur as it
        // is.
        let mut places = (0..text.len()).rev().filter(|&at| !is_gap(&text[at]));
        for hole in stencil.holes[..board.size().cells()].iter_mut().rev() {
            let at = places.next()?;
            *hole = at as u8;
            stencil.frame[at] = 0;
            stencil.mask[at] = 0;
        }
        stencil.blank = text[usize::from(stencil.holes[board.blank()])];
        let before = &text[..stencil.holes[0].into()];
        // A comment needs weighing, and so does a label that may tell a start from a goal.
        let may_recur = |byte: &u8| match each {
            Each::Pair => is_gap(byte),
            _ => byte.is_ascii() && *byte != b'#',
        };
        let is_plain = before.last().is_none_or(is_gap) && before.iter().all(may_recur);
        (is_plain && stencil.read(&window, shares) == Some(board)).then_some(stencil)
    }

    /// Appends the boards at the start of `text` that fit, up to `room`, and returns their number.
    /// Whatever does not fit is left to the general reader.
    pub(super) fn read_all(
        &self,
        text: &[u8],
        room: u64,
        shares: &Shares,
        boards: &mut Vec<Board>,
    ) -> usize {
        let before = boards.len();
        let fitting = text
            .len()
            .checked_sub(WIDTH)
            .map_or(0, |spare| spare / self.bytes + 1);
        let count = fitting.min(room.try_into().unwrap_or(usize::MAX));
        #[cfg(all(feature = "simd", target_arch = "x86_64"))]
        self.read_all_avx2(shares.size, text, count, boards);
        let window = |index: usize| text[index * self.bytes..].first_chunk();
        boards.extend(
            (boards.len() - before..count).map_while(|index| self.read(window(index)?, shares)),
        );
        boards.len() - before
    }

    #[inline(always)]
    fn read(&self, window: &[u8; WIDTH], shares: &Shares) -> Option<Board> {
        let misfit = (0..WIDTH).fold(0, |misfit, at| {
            misfit | ((window[at] & self.mask[at]) ^ self.frame[at])
        });
        let byte = |cell: usize| usize::from(window[usize::from(self.holes[cell]) % WIDTH]);
        let sum: u64 = (0..9).map(|cell| shares.shares[cell][byte(cell)]).sum();
        let cells = sum % (1 << SEEN_SHIFT);
        let blank = sum >> BLANK_SHIFT;
        let has_every_tile =
            (sum % (1 << BLANK_SHIFT)) >> SEEN_SHIFT == (1 << shares.size.cells()) - 1;
        (misfit == 0 && has_every_tile)
            .then(|| Board::from_valid_nibbles(shares.size, cells, blank as usize))
    }
}
