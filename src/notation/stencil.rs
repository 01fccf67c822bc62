//! The fast path. Large files lay out every board alike, so the text of one 3x3 board, with holes where its
//! tiles were, reads the next ones without looking for lines or words.

use super::tokens::{NO_TILE, TILES, is_separator};
use crate::board::Board;
use crate::size::Size;

const WIDTH: usize = 32;

const SEEN_SHIFT: usize = 36;
const BLANK_SHIFT: usize = 48;

/// What a byte in each cell adds to a sum of three fields: the board's cells, a bit for each tile, and the
/// blank's cell. Nine bits add up to nine ones only if they are all different.
static SHARES: [[u64; 256]; 9] = {
    let mut shares = [[0; 256]; 9];
    let mut at = 0;
    while at < 9 * 256 {
        let (cell, tile) = (at / 256, TILES[at % 256] as u64);
        if tile < 9 {
            let blank = if tile == 0 { cell as u64 } else { 0 };
            shares[cell][at % 256] =
                tile << (4 * cell) | 1 << SEEN_SHIFT << tile | blank << BLANK_SHIFT;
        }
        at += 1;
    }
    shares
};

pub(super) struct Stencil {
    /// The bytes around the tiles, and a mask that selects them.
    frame: [u8; WIDTH],
    mask: [u8; WIDTH],
    holes: [u8; 9],
    pub(super) bytes: usize,
    pub(super) lines: u64,
}

impl Stencil {
    /// From whole lines that have just been read as one board, if they are plain enough.
    pub(super) fn cut(text: &[u8], lines: u64) -> Option<Self> {
        // A last CR might be half of a CRLF.
        if text.len() > WIDTH || !text.ends_with(b"\n") {
            return None;
        }
        let mut stencil = Self {
            frame: [0; WIDTH],
            mask: [0; WIDTH],
            holes: [0; 9],
            bytes: text.len(),
            lines,
        };
        let mut holes = stencil.holes.iter_mut();
        for (at, &byte) in text.iter().enumerate() {
            if TILES[usize::from(byte)] != NO_TILE {
                *holes.next()? = at as u8;
            } else if byte.is_ascii() && is_separator(byte.into()) {
                (stencil.frame[at], stencil.mask[at]) = (byte, u8::MAX);
            } else {
                return None;
            }
        }
        holes.next().is_none().then_some(stencil)
    }

    /// The board at the start of `text`, if it fits. Whatever does not is left to the general reader.
    #[inline]
    pub(super) fn read(&self, text: &[u8]) -> Option<Board> {
        let window = text.first_chunk::<WIDTH>()?;
        let misfit = (0..WIDTH).fold(0, |misfit, at| {
            misfit | window[at] & self.mask[at] ^ self.frame[at]
        });
        let share =
            |cell: usize| SHARES[cell][usize::from(window[usize::from(self.holes[cell]) % WIDTH])];
        let sum: u64 = (0..9).map(share).sum();
        let (cells, seen, blank) = (
            sum % (1 << SEEN_SHIFT),
            (sum % (1 << BLANK_SHIFT)) >> SEEN_SHIFT,
            sum >> BLANK_SHIFT,
        );
        (misfit == 0 && seen == 0x1ff)
            .then(|| Board::from_valid_cells(Size::EIGHT, cells, blank as usize))
    }
}
