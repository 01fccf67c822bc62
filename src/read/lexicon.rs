//! What characters and words mean.

use std::ops::RangeInclusive;

use super::format::Format;
use crate::board::BoardError;

/// The largest board whose tiles are all one digit, so that they can be packed.
pub(super) const MAX_PACKED_CELLS: usize = 9;

/// The ASCII form of a full-width character, or of a piece of a drawn box.
pub(super) const fn fold(character: char) -> char {
    match character {
        '！'..='～' => (character as u32 - 0xfee0) as u8 as char,
        // Files that were joined have byte-order marks inside.
        '\u{feff}' => ' ',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '‘' | '’' | '“' | '”' => '"',
        '–' | '—' | '−' => '-',
        '│' | '┃' | '║' | '┆' | '┊' => '|',
        '─' | '━' | '═' => '=',
        '\u{2500}'..='\u{257f}' => '+',
        _ => character,
    }
}

/// The characters that stand for the blank. So does `-`, unless it joins tiles.
pub(super) const fn is_blank_symbol(character: char) -> bool {
    matches!(character, 'x' | 'X' | '.' | '_' | '*' | '?' | 'b' | 'B')
}

pub(super) const fn is_bracket(character: char) -> bool {
    matches!(character, '(' | ')' | '[' | ']' | '{' | '}')
}

/// `/` and `]` stand only at a row's end.
pub(super) const fn is_row_mark(character: char) -> bool {
    matches!(character, '/' | ']')
}

pub(super) const fn is_separator(character: char) -> bool {
    let is_punctuation = matches!(character, ',' | ';' | '/' | '|' | '"' | '\'');
    // Old DOS files end with Ctrl-Z.
    is_punctuation || character == '\x1a' || is_bracket(character) || character.is_whitespace()
}

/// Whether a word can be told from the text around it, and so can stand for the blank.
pub fn is_blank_word(word: &str) -> bool {
    let breaks_word = |character: char| {
        is_separator(character) || character.is_control() || ":=".contains(character)
    };
    !word.is_empty() && !word.chars().map(fold).any(breaks_word)
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The start of some input, safe to print.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    format!("{}{ellipsis}", start.escape_debug())
}

pub(super) fn no_tile(word: &str) -> BoardError {
    BoardError::NoTile {
        excerpt: excerpt(word),
    }
}

/// What words mean. The user may add a word for the blank, and say which words are the tiles.
pub(super) struct Lexicon {
    pub(super) blank: String,
    pub(super) take: Option<RangeInclusive<usize>>,
}

impl Lexicon {
    pub(super) fn new(format: &Format) -> Self {
        let blank = format.blank.as_deref().unwrap_or("x");
        Self {
            blank: blank.chars().map(fold).collect(),
            take: format.take.clone(),
        }
    }

    /// The tile that a word names on its own. The blank is 0.
    pub(super) fn tile(&self, word: &str) -> Option<u32> {
        const BLANKS: [&str; 7] = ["-", "-1", "none", "null", "nil", "nan", "blank"];
        match word.as_bytes() {
            _ if word == self.blank => Some(0),
            &[digit @ b'0'..=b'9'] => Some((digit - b'0').into()),
            [b'0'..=b'9', ..] => {
                // A column of numbers is often saved as decimals: `6.0`, or `6.`.
                let whole = word.trim_end_matches('0').strip_suffix('.');
                whole.unwrap_or(word).parse().ok()
            }
            &[symbol] if is_blank_symbol(symbol.into()) => Some(0),
            [b'_', rest @ ..] if rest.iter().all(|&byte| byte == b'_') => Some(0),
            _ => (BLANKS.iter().any(|name| name.eq_ignore_ascii_case(word))).then_some(0),
        }
    }

    /// The tiles that a word names if each character is one.
    pub(super) fn packed<'a>(&'a self, word: &'a str) -> Option<impl Iterator<Item = u32> + 'a> {
        let tile = |symbol: char| self.tile(symbol.encode_utf8(&mut [0; 4]));
        let tiles = word.chars().map(tile);
        let is_packed = word.len() <= 4 * MAX_PACKED_CELLS
            && tiles.clone().all(|tile| tile.is_some())
            && tiles.clone().filter(|&tile| tile == Some(0)).count() <= 1;
        is_packed.then(|| tiles.flatten())
    }

    /// The tiles that a word names alone, or joined by hyphens as in `4-_-6`.
    pub(super) fn spaced<'a>(&'a self, word: &'a str) -> Option<impl Iterator<Item = u32> + 'a> {
        let alone = self.tile(word);
        let parts = alone.is_none().then(|| word.split('-'));
        let joined = parts.into_iter().flatten().map(|part| self.tile(part));
        let is_tiles = joined.clone().all(|tile| tile.is_some());
        is_tiles.then(|| alone.into_iter().chain(joined.flatten()))
    }

    /// Appends a word's tiles, packed if that is wanted and possible. Says whether it has any.
    pub(super) fn push_tiles(&self, word: &str, is_packed: bool, tiles: &mut Vec<u32>) -> bool {
        let before = tiles.len();
        match is_packed.then(|| self.packed(word)).flatten() {
            Some(packed) => tiles.extend(packed),
            None => tiles.extend(self.spaced(word).into_iter().flatten()),
        }
        tiles.len() > before
    }

    /// How many tiles a word could stand for. Three digits or more count as packed.
    pub(super) fn weight(&self, word: &str) -> usize {
        match word.bytes().filter(u8::is_ascii_digit).count() {
            digits @ 3.. => digits,
            _ => self.spaced(word).map_or(0, Iterator::count),
        }
    }
}
