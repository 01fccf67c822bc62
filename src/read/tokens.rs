//! The words of a line, and the tiles that they name.

use crate::board::BoardError;
use crate::large::Size;

/// The largest board whose tiles are all one digit, so that they can be packed.
pub(super) const MAX_PACKED_CELLS: usize = 9;

/// The characters that stand for the blank, also inside a packed word. So does `-`, unless it joins
/// tiles.
pub(super) const fn is_blank_symbol(character: char) -> bool {
    matches!(character, 'x' | 'X' | '.' | '_' | '*' | '?' | 'b' | 'B')
}

pub(super) const fn is_separator(character: char) -> bool {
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

/// `/` and `]` stand only at a row's end.
pub(super) const fn is_row_mark(character: char) -> bool {
    matches!(character, '/' | ']')
}

/// Whether a word can be told from the text around it, and so can stand for the blank.
pub fn is_blank_word(word: &str) -> bool {
    let breaks_word = |character: char| {
        is_separator(character) || character.is_control() || ":=".contains(character)
    };
    !word.is_empty() && !super::tidy::fold(word).contains(breaks_word)
}

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Word(&'a str),
    RowEnd(char),
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest =
            rest.trim_start_matches(|character| is_separator(character) && !is_row_mark(character));
        let first = rest.chars().next()?;
        let end = if is_row_mark(first) {
            1
        } else {
            rest.find(is_separator).unwrap_or(rest.len())
        };
        let word;
        (word, rest) = rest.split_at(end);
        Some(if is_row_mark(first) {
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
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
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

/// What words mean. The user may add a word for the blank to the usual ones.
#[derive(Clone, Default)]
pub(super) struct Lexicon {
    pub(super) blank: Option<String>,
}

impl Lexicon {
    /// The tile that a word names on its own.
    pub(super) fn tile(&self, word: &str) -> Option<u32> {
        let is_blank = match word.as_bytes() {
            _ if self.blank.as_deref() == Some(word) => true,
            [b'0'..=b'9', ..] => false,
            &[symbol] => symbol == b'-' || is_blank_symbol(symbol.into()),
            bytes => {
                let names = ["-1", "none", "null", "nil", "nan", "blank"];
                (!bytes.is_empty() && bytes.iter().all(|&byte| byte == b'_'))
                    || names.iter().any(|name| name.eq_ignore_ascii_case(word))
            }
        };
        // A column of numbers with an empty cell is often saved as decimals.
        let digits = word.strip_suffix(".0").unwrap_or(word);
        if is_blank {
            Some(0)
        } else {
            digits.parse().ok().filter(|_| is_number(digits))
        }
    }

    /// The tiles that a word names if each character is one.
    pub(super) fn packed<'a>(&'a self, word: &'a str) -> Option<impl Iterator<Item = u32> + 'a> {
        let tiles = word
            .chars()
            .map(|symbol| self.tile(symbol.encode_utf8(&mut [0; 4])));
        let is_packed = word.len() <= 4 * MAX_PACKED_CELLS
            && tiles.clone().all(|tile| tile.is_some())
            && tiles.clone().filter(|&tile| tile == Some(0)).count() <= 1;
        is_packed.then(|| tiles.flatten())
    }

    /// The tiles that a word names alone, or joined by hyphens as in `4-_-6`.
    pub(super) fn spaced<'a>(&'a self, word: &'a str) -> Option<impl Iterator<Item = u32> + 'a> {
        let alone = self.tile(word);
        let joined = word
            .split('-')
            .map(|part| self.tile(part))
            .take_while(move |_| alone.is_none());
        joined
            .clone()
            .all(|tile| tile.is_some())
            .then(|| alone.into_iter().chain(joined.flatten()))
    }

    /// Appends the tiles of a word to those before it on its line.
    pub(super) fn read_word(
        &self,
        word: &str,
        size: Size,
        tiles: &mut Vec<u32>,
    ) -> Result<(), BoardError> {
        let (columns, cells) = (size.columns(), size.cells());
        let is_blank =
            self.tile(word) == Some(0) && (word != "-1" || self.blank.as_deref() != Some("-"));
        if cells <= MAX_PACKED_CELLS && word.len() > 1 && !is_blank && !word.ends_with(".0") {
            let length = word.chars().count();
            let fits = [columns, cells].contains(&length) && tiles.len().is_multiple_of(columns);
            match self.packed(word) {
                Some(packed) if fits => {
                    tiles.extend(packed);
                    return Ok(());
                }
                Some(_) if length + 1 == cells && is_number(word) && !word.contains('0') => {
                    return Err(BoardError::NoBlank { packed: true });
                }
                Some(_)
                    if !word.contains('-')
                        && (length > 2 || word.starts_with('0') || !is_number(word)) =>
                {
                    return Err(BoardError::shape(format!(
                        "`{}` is no tile, and no packed row of {columns} or board of {cells} in its place",
                        excerpt(word)
                    )));
                }
                None if fits
                    && word
                        .chars()
                        .all(|symbol| symbol.is_ascii_digit() || is_blank_symbol(symbol)) =>
                {
                    return Err(BoardError::TwoBlanks);
                }
                _ => {}
            }
        }
        tiles.extend(self.spaced(word).ok_or_else(|| no_tile(word))?);
        Ok(())
    }
}
