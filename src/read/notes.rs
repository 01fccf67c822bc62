//! What was skipped or assumed, and may not have been meant. None of it changes an answer.

use std::cmp::Reverse;
use std::mem::discriminant;
use std::ops::Range;

use thiserror::Error;

use super::error::Blamed;
use super::lexicon::Lexicon;
use super::line::Line;
use super::sizing::{FirstLines, square_root};
use crate::board::BoardError;

/// A doubt about a line.
#[derive(Clone, Debug, Error)]
#[error("line {line}: {doubt}")]
pub struct Note {
    /// The line, from 1.
    pub line: u64,
    /// What may not have been meant.
    pub doubt: Doubt,
}

/// The kinds of doubt. Each is told once for an input.
#[derive(Clone, Debug, Error)]
pub enum Doubt {
    /// A comment is more likely a row that a spreadsheet lost.
    #[error("`{0}` is a spreadsheet's error value; it was skipped as a comment")]
    ErrorValue(&'static str),
    /// A comment holds every tile.
    #[error("this looks like a board, but it was skipped as a comment")]
    BoardInComment,
    /// A heading ends with something that could be a tile.
    #[error("`{0}` was skipped as a heading")]
    Heading(String),
    /// No other line shows that a delimiter at a line's edge marks an empty cell.
    #[error("the empty place at the {0} of this line was taken for the blank")]
    BlankInMargin(&'static str),
    /// Words follow a side of 0.
    #[error("a side of 0 ended the input, so nothing from this line on was read")]
    AfterEnd,
    /// The first line is cells that count up from 0.
    #[error("this line counts up as a header does, but it was read as tiles")]
    Header,
    /// The labels of the first two boards differ in more than a number.
    #[error("this label is unlike the first, but each board was read as a case of its own")]
    Labels,
}

impl Doubt {
    /// Whether nothing was skipped or assumed, and the text only resembles another format.
    pub const fn is_hint(&self) -> bool {
        matches!(self, Self::Header | Self::Labels)
    }
}

#[derive(Default)]
pub(super) struct Notes {
    all: Vec<Note>,
    told: usize,
    /// Whether the first line's numbers count up from 0, as unnamed columns do.
    pub(super) may_have_header: bool,
    /// The longest and lowest stretch of tiles in a comment, such as 5 to 8 in any order, and its line.
    stretch: (Range<usize>, u64),
}

impl Notes {
    pub(super) fn add(&mut self, line: u64, doubt: Doubt) {
        let is_alike = |note: &Note| discriminant(&note.doubt) == discriminant(&doubt);
        if !self.all.iter().any(is_alike) {
            self.all.push(Note { line, doubt });
        }
    }

    pub(super) fn untold(&mut self) -> &[Note] {
        let untold = &self.all[self.told..];
        self.told = self.all.len();
        untold
    }

    pub(super) fn see_first_line(&mut self, line: &Line) {
        let numbers = line.words().filter_map(|word| word.parse::<usize>().ok());
        let count = numbers.clone().count();
        self.may_have_header = numbers.eq(0..count) && line.words().count() > 1;
        if self.may_have_header && line.is_table && count == line.pieces().count() {
            self.add(line.number, Doubt::Header);
        }
    }

    /// Looks for tiles in a line's comment.
    pub(super) fn see_comment(&mut self, line: &Line, lexicon: &Lexicon) {
        const ERROR_VALUES: &str = "#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL!";
        if line.comment().is_empty() {
            return;
        }
        if let Some(value) = ERROR_VALUES
            .split(' ')
            .find(|value| line.comment().starts_with(value))
        {
            self.add(line.number, Doubt::ErrorValue(value));
        }
        let rank = |stretch: &Range<usize>| (stretch.len(), Reverse(stretch.start));
        for is_packed in [false, true] {
            let mut tiles: Vec<u32> = Vec::new();
            // The tiles end at the first word that is none.
            for word in line.comment_words() {
                let is_tiles = lexicon.push_tiles(word, is_packed, &mut tiles)
                    || lexicon.push_tiles(word.trim_matches('-'), is_packed, &mut tiles);
                if !is_tiles {
                    break;
                }
            }
            // The blank tells nothing, since the `#` itself may be it.
            tiles.retain(|&tile| tile != 0);
            tiles.sort_unstable();
            let least = tiles.first().map_or(0, |&tile| tile as usize);
            let stretch = least..least + tiles.len();
            if !stretch.clone().eq(tiles.iter().map(|&tile| tile as usize)) {
                continue;
            }
            if least == 1 && tiles.len() >= 3 {
                self.add(line.number, Doubt::BoardInComment);
            } else if least > 3 && rank(&stretch) > rank(&self.stretch.0) {
                self.stretch = (stretch, line.number);
            }
        }
    }

    /// Fails if a comment holds the rest of a larger board, of which the first board is a part.
    pub(super) fn check_first_board(&self, first: FirstLines<'_>) -> Result<(), Blamed> {
        let (Range { start, end }, line) = self.stretch;
        if start == end || first.given.is_some() {
            return Ok(());
        }
        let Some(Ok(first)) = first.first_board() else {
            return Ok(());
        };
        let continues = start == first.size.cells() + usize::from(first.has_numbered_blank);
        if continues && (square_root(end).is_some() || end % first.size.columns() == 0) {
            let cause =
                "`#` starts a comment, but what follows it looks like the rest of the board";
            return Err((line, BoardError::shape(cause.into())));
        }
        Ok(())
    }
}
