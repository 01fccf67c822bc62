//! The lexer. It cuts a line once: `Case 1: [4,,6] # a row` has a label, a comment, and between
//! them the pieces `4`, an empty cell, `6` and `]`.

use std::ops::{Range, RangeInclusive};

use super::lexicon::{self, Lexicon, MAX_PACKED_CELLS, is_number, is_row_mark, is_separator};

/// What may stand between the cells of a table. A line's delimiter is the first of them in it.
const DELIMITERS: [char; 4] = ['|', ',', ';', '\t'];

#[derive(Clone, Default)]
pub(super) struct Line {
    pub(super) number: u64,
    text: String,
    /// The text between the label and the comment.
    body: Range<usize>,
    /// Its words, marks that end a row, and empty cells.
    pieces: Vec<Range<usize>>,
    /// Whether a delimiter stands between every two words.
    pub(super) is_table: bool,
    /// Whether every number ended with a point, which was dropped.
    pub(super) has_decimals: bool,
    /// The number of its words, if they are too few for the range to take.
    pub(super) too_few: Option<usize>,
}

pub(super) fn is_word(piece: &str) -> bool {
    piece.starts_with(|first: char| !is_row_mark(first))
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

impl Line {
    /// Replaces this line with another, and keeps its memory.
    pub(super) fn lex(&mut self, bytes: &[u8], number: u64, lexicon: &Lexicon) {
        self.number = number;
        self.text.clear();
        match String::from_utf8_lossy(bytes) {
            text if text.is_ascii() => self.text.push_str(&text),
            text => self.text.extend(text.chars().map(lexicon::fold)),
        }
        let content = &self.text[..comment_start(&self.text, lexicon)];
        self.body = label_end(content, lexicon)..content.len();
        self.pieces.clear();
        if !is_rule(content, lexicon) {
            self.cut();
        }
        self.drop_full_stops();
        self.too_few = lexicon.take.as_ref().and_then(|range| self.take(range));
    }

    fn cut(&mut self) {
        let body = &self.text[self.body.clone()];
        let delimiter = DELIMITERS.into_iter().find(|&one| body.contains(one));
        self.is_table = delimiter.is_some();
        let mut is_in_word = false;
        // Of the cell since the last delimiter.
        let mut has_word = false;
        let mut is_empty = true;
        // One more delimiter closes the last cell.
        let closing = delimiter.map(|one| (body.len(), one));
        for (offset, character) in body.char_indices().chain(closing) {
            let at = self.body.start + offset;
            let end = at + character.len_utf8();
            if Some(character) == delimiter {
                if is_empty {
                    self.pieces.push(at..at);
                }
                has_word = false;
                is_empty = true;
            } else if is_row_mark(character) || lexicon::is_bracket(character) {
                if is_row_mark(character) {
                    self.pieces.push(at..end);
                }
                has_word = false;
                is_empty = false;
            } else if !is_separator(character) {
                if is_in_word && let Some(word) = self.pieces.last_mut() {
                    word.end = end;
                } else {
                    self.pieces.push(at..end);
                    self.is_table &= !has_word;
                    has_word = true;
                    is_empty = false;
                }
            }
            is_in_word = !is_separator(character);
        }
        if !self.is_table {
            self.pieces.retain(|piece| !piece.is_empty());
        } else if delimiter == Some('|') && self.pieces.len() > 1 && !self.margins().contains(&0) {
            // The bars that frame a drawn row hold no cell.
            self.pieces.pop();
            self.pieces.remove(0);
        }
    }

    /// A point is the blank, except after a list, as in `[1, 2].`, and after every number, as in
    /// `[1. 2.]`.
    fn drop_full_stops(&mut self) {
        let is_decimal = |word: &str| word.strip_suffix('.').is_some_and(is_number);
        let last_end = self.pieces.last().map_or(0, |last| last.end);
        if self.text[..last_end].ends_with("].") {
            self.pieces.pop();
        }
        self.has_decimals = self.words().all(is_decimal) && self.words().count() > 1;
        if self.has_decimals {
            for piece in self.pieces.iter_mut().filter(|piece| piece.len() > 1) {
                piece.end -= 1;
            }
        }
    }

    /// Keeps only these words, counted from 1 with a label's words and empty cells. If there are
    /// too few, it gives their number.
    fn take(&mut self, range: &RangeInclusive<usize>) -> Option<usize> {
        let in_label = self.label().count();
        let count = in_label
            + self
                .pieces()
                .filter(|&piece| !piece.starts_with(is_row_mark))
                .count();
        if count < *range.end() {
            return self.has_words().then_some(count - self.margins()[1]);
        }
        let mut position = in_label;
        self.pieces.retain(|piece| {
            let is_mark = self.text[piece.clone()].starts_with(is_row_mark);
            position += usize::from(!is_mark);
            range.contains(&position)
        });
        None
    }

    pub(super) fn pieces(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.pieces.iter().map(|piece| &self.text[piece.clone()])
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.pieces().filter(|piece| is_word(piece))
    }

    pub(super) fn has_words(&self) -> bool {
        self.words().next().is_some()
    }

    pub(super) fn label(&self) -> impl Iterator<Item = &str> {
        words(&self.text[..self.body.start])
    }

    /// The comment, with its `#`.
    pub(super) fn comment(&self) -> &str {
        &self.text[self.body.end..]
    }

    /// All but the comment.
    pub(super) fn content(&self) -> &str {
        self.text[..self.body.end].trim()
    }

    /// The empty cells before the first word, and after the last.
    pub(super) fn margins(&self) -> [usize; 2] {
        let is_empty = |piece: &&Range<usize>| piece.is_empty();
        let start = self.pieces.iter().take_while(is_empty).count();
        [start, self.pieces.iter().rev().take_while(is_empty).count()]
    }

    /// The piece that is the blank if a tile is missing: the one empty cell between the words, or
    /// else one in the wider margin.
    pub(super) fn hole(&self) -> Option<usize> {
        let [start, end] = self.margins();
        let count = self.pieces.len();
        let mut inner = (start..count - end).filter(|&index| self.pieces[index].is_empty());
        match (inner.next(), inner.next()) {
            (None, _) if start > end => Some(0),
            (None, _) if start < end => Some(count - 1),
            (hole, other) => hole.filter(|_| other.is_none()),
        }
    }

    /// Prose starts with a letter, and has at most two tiles, which are not most of it.
    /// `Sample Input 1` and `c1,c2,c3` are prose, and `xx 2 3` is a row with a slip in it.
    pub(super) fn is_prose(&self, lexicon: &Lexicon) -> bool {
        let mut words = words(self.content()).peekable();
        let first = words.peek().filter(|word| lexicon.tile(word).is_none());
        let letters = first
            .unwrap_or(&"")
            .chars()
            .take_while(|one| one.is_alphabetic());
        let letters = letters.count();
        if letters == 0 {
            return false;
        }
        let count = words.clone().count();
        let tiles: usize = words.map(|word| lexicon.weight(word)).sum();
        match letters {
            _ if tiles > 2 => false,
            1 => count > 1 && 2 * tiles < count,
            _ => 2 * tiles <= count,
        }
    }

    /// The comment's words, after its own label if it has one.
    pub(super) fn comment_words(&self) -> impl Iterator<Item = &str> {
        let comment = self.comment().trim_start_matches('#');
        words(
            comment
                .split_once([':', '='])
                .map_or(comment, |(_, rest)| rest),
        )
    }
}

/// Where the comment starts, or else the line's length. The `#` of `Case #1:` starts none.
fn comment_start(text: &str, lexicon: &Lexicon) -> usize {
    let numbers_label = |at: usize| {
        let name = text[..at].trim();
        let number = text[at + 1..].split_once(':').map(|(number, _)| number);
        name.len() > 1 && name.chars().all(char::is_alphabetic) && number.is_some_and(is_number)
    };
    let mut starts = text.match_indices('#').map(|(at, _)| at);
    let start = starts.find(|&at| !lexicon.blank.contains('#') && !numbers_label(at));
    start.unwrap_or(text.len())
}

/// A label ends with `:` or `=`, or is a name before `(`. It starts with a word that has a letter,
/// and holds neither a row nor a packed board.
fn label_end(text: &str, lexicon: &Lexicon) -> usize {
    let ends_label = |&(at, sign): &(usize, &str)| {
        let ends_word = |one: char| is_separator(one) || ":=".contains(one);
        let name = text[..at].rsplit(ends_word).next().unwrap_or("");
        sign != "(" || (name.ends_with(char::is_alphabetic) && lexicon.weight(name) == 0)
    };
    let Some((end, _)) = text.rmatch_indices([':', '=', '(']).find(ends_label) else {
        return 0;
    };
    let tiles = |word: &str| match lexicon.weight(word) {
        weight @ MAX_PACKED_CELLS.. => weight,
        _ => lexicon.spaced(word).map_or(0, Iterator::count),
    };
    let first = words(&text[..end]).next().unwrap_or("");
    let is_label =
        first.contains(char::is_alphabetic) && words(&text[..end]).map(tiles).sum::<usize>() <= 2;
    if is_label { end + 1 } else { 0 }
}

/// Whether text is the edge of a drawn box, such as `+---+---+`, a code fence, or the rule under
/// a table's header.
fn is_rule(text: &str, lexicon: &Lexicon) -> bool {
    let is_drawing = |character: char| "+-=|:".contains(character) || character.is_whitespace();
    let is_in_text = |stroke: &str| text.contains(stroke);
    let is_box =
        text.chars().all(is_drawing) && ["--", "==", "+-", "+="].into_iter().any(is_in_text);
    let is_language = |language: &str| language.trim().chars().all(char::is_alphabetic);
    let is_fence = text
        .trim_start()
        .strip_prefix("```")
        .is_some_and(is_language);
    (is_box || is_fence) && text.trim() != lexicon.blank
}
