//! The short cut for a board in plain lines: tiles of one or two digits, between ASCII separators.
//!
//! Where a word ends cannot be predicted, so nothing branches on it. Each byte has a class, and the
//! classes of three bytes in a row index a table of what the middle one means. In ` 12 x`, the `1`
//! means nothing yet, the `2` means tile 12, and the `x` means the blank.

use super::buffer::find_line_end;
use super::lexicon::{is_blank_symbol, is_row_mark, is_separator};
use crate::board::Board;
use crate::size::Size;

/// The classes after the ten digits.
const BLANK: u8 = 10;
const GAP: u8 = 11;
const MARK: u8 = 12;
const OTHER: u8 = 13;

const CLASSES: [u8; 256] = {
    let mut classes = [OTHER; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = match byte as char {
            '0'..='9' => byte - b'0',
            symbol if is_blank_symbol(symbol) => BLANK,
            symbol if is_row_mark(symbol) => MARK,
            symbol if is_separator(symbol) => GAP,
            _ => OTHER,
        };
        byte += 1;
    }
    classes
};

/// A meaning has a token in its low byte, and these flags above it.
const IS_TOKEN: u16 = 1 << 8;
const TWO_DIGITS: u16 = 1 << 9;
const HAS_MARK: u16 = 1 << 10;
const NOT_PLAIN: u16 = 1 << 11;
/// The token for a row's mark.
const ROW_END: u8 = u8::MAX;

static MEANINGS: [u16; 1 << 12] = {
    let mut meanings = [0; 1 << 12];
    let mut window = 0;
    while window < meanings.len() {
        let before = (window >> 8) as u8;
        let middle = (window >> 4) as u8 & 15;
        let after = window as u8 & 15;
        meanings[window] = match (before, middle, after) {
            (_, GAP, _) | (GAP | MARK, 0..=9, 0..=9) => 0,
            (_, MARK, _) => IS_TOKEN | HAS_MARK | ROW_END as u16,
            (GAP | MARK, 0..=BLANK, GAP | MARK) => IS_TOKEN | (middle % BLANK) as u16,
            (0..=9, 0..=9, GAP | MARK) => IS_TOKEN | TWO_DIGITS | (10 * before + middle) as u16,
            _ => NOT_PLAIN,
        };
        window += 1;
    }
    meanings
};

/// Room for the tokens of a line that is plain.
type Tokens = [u8; 256];

/// The board that starts on the first line of `text`, if it is whole, on one line or in rows, and
/// right; and the bytes and the lines that it takes.
#[inline]
pub(super) fn scan_board(
    text: &[u8],
    size: Size,
    tokens: &mut Tokens,
) -> Option<(Board, usize, u64)> {
    let columns = size.columns();
    let cells = size.cells();
    let mut tiles = [0; 16];
    let mut had = 0;
    let mut bytes = 0;
    let mut lines = 0;
    while had < cells {
        bytes += usize::from(bytes > 0 && text[bytes - 1..].starts_with(b"\r\n"));
        let window = &text[bytes..text.len().min(bytes + tokens.len())];
        let length = find_line_end(window)?;
        match scan(&window[..length], columns, cells, tokens)? {
            row if row.len() == columns || (row.len() == cells && had == 0) => {
                tiles[had..][..row.len()].copy_from_slice(row);
                had += row.len();
            }
            _ => return None,
        }
        bytes += length + 1;
        lines += 1;
    }
    let board = Board::from_checked_tiles(size, &tiles[..cells])?;
    Some((board, bytes, lines))
}

/// The tiles of a line of a small board, if it is plain and its marks stand at the ends of rows.
#[inline]
fn scan<'a>(line: &[u8], columns: usize, cells: usize, tokens: &'a mut Tokens) -> Option<&'a [u8]> {
    let class = |&byte: &u8| CLASSES[usize::from(byte)];
    if cells <= 9 && line.len() == cells && line.iter().all(|byte| class(byte) <= BLANK) {
        // A packed board. The remainder turns the blank's class into 0.
        for (token, byte) in tokens.iter_mut().zip(line) {
            *token = class(byte) % BLANK;
        }
        return Some(&tokens[..cells]);
    }
    // The classes so far, a nibble each, the latest lowest. The line starts after two gaps.
    let mut window = usize::from(GAP) * 0x11;
    let mut flags = 0;
    let mut count = 0_u8;
    let mut take = |class: u8| {
        window = (window << 4) | usize::from(class);
        let meaning = MEANINGS[window % MEANINGS.len()];
        tokens[usize::from(count)] = meaning as u8;
        count = count.wrapping_add(u8::from(meaning & IS_TOKEN != 0));
        flags |= meaning;
    };
    line.iter().map(class).for_each(&mut take);
    take(GAP);

    let mut count = usize::from(count);
    if flags & NOT_PLAIN != 0 || (flags & TWO_DIGITS != 0 && cells <= 9) {
        return None;
    }
    if flags & HAS_MARK != 0 {
        let mut kept = 0;
        let mut row = 0;
        for index in 0..count {
            match tokens[index] {
                ROW_END if row == 0 || row == columns => row = 0,
                ROW_END => return None,
                tile => {
                    tokens[kept] = tile;
                    kept += 1;
                    row += 1;
                }
            }
        }
        count = kept;
    }
    Some(&tokens[..count])
}
