//! Boards and numbers as judges write them.

use clap::ValueEnum;
use eight::large::{Board, Size};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Layout {
    /// 2 3 4 1 5 x 7 6 8
    #[default]
    Line,
    /// The same, with a line for each row
    Rows,
    /// 23415x768
    Packed,
    /// [[4,1,2],[5,0,3]]
    #[allow(rustdoc::broken_intra_doc_links, reason = "this is help text")]
    Nested,
    /// A tile a line
    Column,
    /// `2 3 4/1 5 x/7 6 8`, as in JSON.
    #[value(skip)]
    Slashed,
    /// The side, then rows of cells that are two wide, each followed by a space.
    #[value(skip)]
    Princeton,
}

/// The text around a board's tiles.
pub struct Punctuation {
    pub open: &'static str,
    pub between_tiles: &'static str,
    pub between_rows: &'static str,
    pub close: &'static str,
}

impl Punctuation {
    #[inline]
    pub const fn before(&self, row: usize, column: usize) -> &'static str {
        match (row, column) {
            (0, 0) => self.open,
            (_, 0) => self.between_rows,
            _ => self.between_tiles,
        }
    }
}

impl Layout {
    #[inline]
    pub const fn punctuation(self) -> Punctuation {
        let (open, between_tiles, between_rows, close) = match self {
            Self::Line => ("", " ", " ", ""),
            Self::Rows => ("", " ", "\n", ""),
            Self::Packed => ("", "", "", ""),
            Self::Nested => ("[[", ",", "],[", "]]"),
            Self::Column => ("", "\n", "\n", ""),
            Self::Slashed => ("", " ", "/", ""),
            Self::Princeton => ("", " ", " \n", " "),
        };
        Punctuation {
            open,
            between_tiles,
            between_rows,
            close,
        }
    }
}

/// How boards are written.
#[derive(Clone)]
pub struct Style {
    pub layout: Layout,
    pub blank: String,
}

impl Style {
    /// Why boards of this size could not be read back, if so.
    pub fn clash(&self, size: Size) -> Option<String> {
        let is_tile = self
            .blank
            .parse()
            .is_ok_and(|number: usize| (1..size.cells()).contains(&number));
        if self.layout == Layout::Packed && size.cells() > 9 {
            Some(format!(
                "`--layout packed` takes at most nine cells, and {size} has more"
            ))
        } else {
            is_tile.then(|| format!("`--blank {}` is a tile of a {size} board", self.blank))
        }
    }

    /// Appends a board, without its last line end.
    pub fn push(&self, out: &mut Vec<u8>, board: &Board) {
        let punctuation = self.layout.punctuation();
        let size = board.size();
        let is_padded = self.layout == Layout::Princeton;
        if is_padded {
            push_number(out, size.rows() as u64);
            out.push(b'\n');
        }
        if let (Some(small), &[blank], false) = (
            board.small().filter(|small| small.size().has_table()),
            self.blank.as_bytes(),
            is_padded,
        ) {
            return push_digits(out, small, blank, &punctuation);
        }
        for row in 0..size.rows() {
            for column in 0..size.columns() {
                punctuation
                    .before(row, column)
                    .bytes()
                    .for_each(|byte| out.push(byte));
                let tile = board.tile(row * size.columns() + column);
                if is_padded && tile < 10 {
                    out.push(b' ');
                }
                match tile {
                    0 => out.extend(self.blank.as_bytes()),
                    _ => push_number(out, tile.into()),
                }
            }
        }
        out.extend(punctuation.close.as_bytes());
    }
}

/// A board whose tiles are a byte each is put together on the stack, and appended at once.
fn push_digits(out: &mut Vec<u8>, board: eight::Board, blank: u8, punctuation: &Punctuation) {
    let padded = |text: &str| {
        (
            std::array::from_fn::<u8, 4, _>(|at| text.as_bytes().get(at).copied().unwrap_or(0)),
            text.len(),
        )
    };
    let between_tiles = padded(punctuation.between_tiles);
    let between_rows = padded(punctuation.between_rows);
    let mut text = [0; 40];
    let mut end = 0;
    let mut blank_at = 0;
    let mut before = padded(punctuation.open);
    let mut column = 0;
    for tile in board.tiles() {
        text[end % 32..][..4].copy_from_slice(&before.0);
        end += before.1;
        text[end % 32] = b'0' + tile;
        blank_at = if tile == 0 { end } else { blank_at };
        end += 1;
        column = if column + 1 == board.size().columns() {
            0
        } else {
            column + 1
        };
        before = if column == 0 {
            between_rows
        } else {
            between_tiles
        };
    }
    text[blank_at % 32] = blank;
    let start = out.len();
    out.extend_from_slice(&text);
    out.truncate(start + end);
    punctuation.close.bytes().for_each(|byte| out.push(byte));
}

/// The digits of a number below 100,000,000, and how many they are, without a branch.
///
/// One multiplication divides every lane of a word at once. So 12345678 is split into the lanes
/// 1234 and 5678, then into 12, 34, 56 and 78, and then into a digit a byte.
#[inline]
pub const fn eight_digits(number: u64) -> ([u8; 8], usize) {
    let fours = (number / 10_000) | ((number % 10_000) << 32);
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let twos = hundreds | ((fours - 100 * hundreds) << 16);
    let tens = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    let digits = tens | ((twos - 10 * tens) << 8);
    let leading_zeros = (digits | (1 << 56)).trailing_zeros() as usize / 8;
    (
        ((digits | 0x3030_3030_3030_3030) >> (8 * leading_zeros)).to_le_bytes(),
        8 - leading_zeros,
    )
}

pub const EIGHT_DIGITS: u64 = 100_000_000;

/// Appends a number in decimal. It is several times as fast as `write!`.
#[inline]
pub fn push_number(out: &mut Vec<u8>, number: u64) {
    if number >= EIGHT_DIGITS {
        return out.extend(number.to_string().as_bytes());
    }
    let (digits, count) = eight_digits(number);
    let start = out.len();
    out.extend_from_slice(&digits);
    out.truncate(start + count);
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_written_as_the_standard_library_writes_them() {
        for number in (0..20_000)
            .chain((0..100_100_000).step_by(997))
            .chain([99_999_999, u64::MAX])
        {
            let mut out = b"n".to_vec();
            super::push_number(&mut out, number);
            assert_eq!(out, format!("n{number}").as_bytes());
        }
    }
}
