//! The words of a line, and the tiles that they name.

use std::borrow::Cow;

use crate::board::BoardError;
use crate::size::Size;

/// The largest board whose tiles are all one digit, so that they can be packed.
pub(super) const MAX_PACKED_CELLS: usize = 9;
pub(super) const NO_TILE: u8 = 15;

/// The tile that each byte names on its own, or `NO_TILE`.
pub(super) const TILES: [u8; 256] = {
    let mut tiles = [NO_TILE; 256];
    let mut byte = 0;
    while byte < 256 {
        tiles[byte] = match byte as u8 {
            digit @ b'0'..=b'9' => digit - b'0',
            b'x' | b'X' | b'.' | b'_' => 0,
            _ => NO_TILE,
        };
        byte += 1;
    }
    tiles
};

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Word(&'a str),
    /// `/` or `]`, which stand only at a row's end.
    RowEnd(char),
}

pub(super) fn is_separator(character: char) -> bool {
    // U+FEFF is a byte-order mark, which is also left inside files that were joined.
    let marks = matches!(
        character,
        ',' | ';'
            | '/'
            | '|'
            | '('
            | ')'
            | '['
            | ']'
            | '{'
            | '}'
            | '"'
            | '\''
            | '\x1a'
            | '\u{feff}'
    );
    marks || character.is_whitespace()
}

/// A line without its comment, which may hold any bytes.
pub(super) fn content(line: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(line.split(|&byte| byte == b'#').next().unwrap_or_default())
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let is_row_end = |character: char| matches!(character, '/' | ']');
        rest =
            rest.trim_start_matches(|character| is_separator(character) && !is_row_end(character));
        let first = rest.chars().next()?;
        let end = if is_row_end(first) {
            1
        } else {
            rest.find(is_separator).unwrap_or(rest.len())
        };
        let word;
        (word, rest) = rest.split_at(end);
        Some(if is_row_end(first) {
            Token::RowEnd(first)
        } else {
            Token::Word(word)
        })
    })
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub(super) fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_all_tiles(word: &str) -> bool {
    word.bytes().all(|byte| TILES[usize::from(byte)] != NO_TILE)
}

/// The start of some input, safe to print.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut characters = text.chars();
    let start: String = characters.by_ref().take(LONGEST).collect();
    format!(
        "{}{}",
        start.escape_debug(),
        if characters.next().is_some() {
            "..."
        } else {
            ""
        }
    )
}

pub(super) fn no_tile(word: &str) -> BoardError {
    BoardError::NoTile {
        excerpt: excerpt(word),
    }
}

/// Appends the tiles of a word to those before it on its line.
pub(super) fn read_word(word: &str, size: Size, tiles: &mut Vec<u8>) -> Result<(), BoardError> {
    let in_range = |tile: usize| match tile < size.cells() {
        true => Ok(tile as u8),
        false => Err(BoardError::OutOfRange { tile, size }),
    };
    let can_pack = size.cells() <= MAX_PACKED_CELLS;
    let packed = can_pack
        && [size.columns(), size.cells()].contains(&word.len())
        && tiles.len().is_multiple_of(size.columns());
    if is_all_tiles(word) && (word.len() == 1 || packed) {
        for byte in word.bytes() {
            tiles.push(in_range(TILES[usize::from(byte)].into())?);
        }
    } else if let &[tens @ b'0'..=b'9', units @ b'0'..=b'9'] = word.as_bytes()
        && !(can_pack && tens == b'0')
    {
        tiles.push(in_range(usize::from((tens - b'0') * 10 + units - b'0'))?);
    } else if can_pack && is_all_tiles(word) {
        let (word, columns, cells) = (excerpt(word), size.columns(), size.cells());
        return Err(BoardError::shape(format!(
            "`{word}` is no tile, and no packed row of {columns} or board of {cells} in its place"
        )));
    } else {
        return Err(no_tile(word));
    }
    Ok(())
}
