//! What people and programs put around tiles: comments, full-width forms, drawn boxes, headings,
//! labels and empty cells.

use std::borrow::Cow;

use super::tokens::{Lexicon, is_separator, words};

/// Text with full-width forms, and the lines of drawn boxes, in their ASCII forms.
pub(super) fn fold(text: &str) -> Cow<'_, str> {
    let folded = |character: char| match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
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
    };
    if text.is_ascii() {
        text.into()
    } else {
        text.chars().map(folded).collect()
    }
}

/// Whether a line is the edge of a drawn box, such as `+---+---+`, a code fence, or the rule under
/// a table's header.
fn is_rule(text: &str) -> bool {
    let is_drawing = |character: char| "+-=|:".contains(character) || character.is_whitespace();
    let is_fence = text
        .strip_prefix("```")
        .is_some_and(|language| language.trim().chars().all(char::is_alphabetic));
    is_fence
        || (text.chars().all(is_drawing)
            && ["--", "==", "+-", "+="]
                .iter()
                .any(|stroke| text.contains(stroke)))
}

/// The error value that a spreadsheet left where a comment would start.
pub(super) fn spreadsheet_error(comment: &str) -> Option<&'static str> {
    let values = [
        "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!",
    ];
    values.into_iter().find(|value| comment.starts_with(value))
}

/// The line with its one empty cell filled with the blank, as in `4,,6` or `|   | 3 |`. A line that
/// starts or ends with a delimiter has an empty cell there, unless it has one further in.
pub(super) fn fill_empty_cell(text: &str) -> Option<String> {
    let delimiter = ['|', ',', ';', '\t']
        .into_iter()
        .find(|&delimiter| text.contains(delimiter))?;
    let mut cells: Vec<&str> = text.split(delimiter).collect();
    let is_empty = |&index: &usize| {
        cells[index]
            .chars()
            .all(|character| character.is_whitespace() || "\"'".contains(character))
    };
    let mut empty: Vec<usize> = (1..cells.len() - 1).filter(is_empty).collect();
    if empty.is_empty() {
        empty.extend([0, cells.len() - 1].into_iter().filter(is_empty));
    }
    let &[index] = &empty[..] else { return None };
    cells[index] = "0";
    Some(cells.join(" "))
}

impl Lexicon {
    /// A folded line's content, and its comment.
    pub(super) fn split_comment<'a>(&self, line: &'a str) -> (&'a str, &'a str) {
        let has_comments = self.blank.as_ref().is_none_or(|blank| !blank.contains('#'));
        let (text, comment) = line.split_at(
            line.find('#')
                .filter(|_| has_comments)
                .unwrap_or(line.len()),
        );
        (if is_rule(text) { "" } else { text }, comment)
    }

    /// Whether text is words rather than tiles with a slip in them: it starts with a letter, and
    /// has at most two tiles, which are not most of it. `Sample Input 1` and `c1,c2,c3` are, and
    /// `xx 2 3` is not.
    pub(super) fn is_prose(&self, text: &str) -> bool {
        let tiles_in = |word: &str| match word.bytes().filter(u8::is_ascii_digit).count() {
            digits @ 3.. => digits,
            _ => self.spaced(word).map_or(0, Iterator::count),
        };
        let Some(first) = words(text).next() else {
            return false;
        };
        let letters = first
            .chars()
            .take_while(|character| character.is_alphabetic())
            .count();
        if letters == 0 || self.tile(first).is_some() {
            return false;
        }
        let (tiles, count) = (
            words(text).map(tiles_in).sum::<usize>(),
            words(text).count(),
        );
        match letters {
            1 => count > 1 && tiles <= 2 && 2 * tiles < count,
            _ => tiles <= 2 && 2 * tiles <= count,
        }
    }

    /// A line's label, such as `Input: board =`, and the rest of it.
    pub(super) fn split_label<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        let is_label = |label: &str| {
            let is_name = label
                .trim_matches(is_separator)
                .chars()
                .all(char::is_alphabetic);
            is_name || self.is_prose(label)
        };
        match text.rsplit_once([':', '=']) {
            Some((label, rest)) if words(label).next().is_some() && is_label(label) => {
                (label, rest)
            }
            _ => ("", text),
        }
    }
}
