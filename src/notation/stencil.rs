//! The fast path. Large files lay out every board alike, so the text of one 3x3 board, with holes where its
//! tiles were, reads the next ones without looking for lines or words.

use super::tokens::{NO_TILE, TILES, is_separator};
use crate::board::Board;
use crate::size::Size;

const WIDTH: usize = 32;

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
        let mut stencil =
            Self { frame: [0; WIDTH], mask: [0; WIDTH], holes: [0; 9], bytes: text.len(), lines };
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
        let misfit = (0..WIDTH).fold(0, |misfit, at| misfit | window[at] & self.mask[at] ^ self.frame[at]);
        let (mut cells, mut seen) = (0, 0);
        for (cell, &hole) in self.holes.iter().enumerate() {
            let tile = TILES[usize::from(window[usize::from(hole) % WIDTH])];
            cells |= u64::from(tile) << (4 * cell);
            seen |= 1_u32 << tile;
        }
        // The lowest cell that borrows when one is taken from each is the blank's.
        let blank = (cells.wrapping_sub(0x1_1111_1111) & !cells & 0x8_8888_8888).trailing_zeros() / 4;
        (misfit == 0 && seen == 0x1ff).then(|| Board::from_valid_cells(Size::EIGHT, cells, blank as usize))
    }
}
