//! Boards and numbers as judges write them.

use eight::Board;

#[derive(Clone, Copy)]
pub enum Layout {
    /// `2 3 4 1 5 x 7 6 8`
    Line,
    /// The same, with a line for each row.
    Rows,
    /// `23415x768`
    Packed,
    /// `[[4,1,2],[5,0,3]]`
    Nested,
    /// Rows of cells that are two wide, each followed by a space.
    Padded,
}

impl Layout {
    /// Appends a board and the end of its last line.
    pub fn push(self, out: &mut Vec<u8>, board: Board, blank: u8) {
        let (open, between_tiles, between_rows, close) = match self {
            Self::Line => ("", " ", " ", "\n"),
            Self::Rows => ("", " ", "\n", "\n"),
            Self::Packed => ("", "", "", "\n"),
            Self::Nested => ("[[", ",", "],[", "]]\n"),
            Self::Padded => ("", " ", " \n", " \n"),
        };
        for (cell, tile) in board.tiles().enumerate() {
            let before = match (cell, cell % board.size().columns()) {
                (0, _) => open,
                (_, 0) => between_rows,
                _ => between_tiles,
            };
            out.extend(before.bytes());
            if tile < 10 && matches!(self, Self::Padded) {
                out.push(b' ');
            }
            match tile {
                0 => out.push(blank),
                _ => push_number(out, tile.into()),
            }
        }
        out.extend(close.bytes());
    }
}

/// Appends a number in decimal. It is several times as fast as `write!`.
pub fn push_number(out: &mut Vec<u8>, number: u64) {
    if number >= 10 {
        push_number(out, number / 10);
    }
    out.push(b'0' + (number % 10) as u8);
}
