//! What stands around the boards: a title, a count of cases, a side before each board, a goal after each start.

use super::assembler::{Assembler, Blamed};
use super::error::ReadError;
use super::tokens;
use crate::board::Board;
use crate::size::Size;

/// The arrangement of cases in a stream.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Framing {
    /// The number of cases comes first.
    pub counted: bool,
    /// A case is a start and then its goal.
    pub paired: bool,
    /// Each board is square, and follows a line with its side.
    pub sided: bool,
}

impl Framing {
    /// The boards that make one case.
    pub const fn boards_per_case(self) -> usize {
        if self.paired { 2 } else { 1 }
    }
}

/// A number that has a line to itself.
#[derive(Clone, Copy)]
struct Header {
    line: u64,
    value: u64,
}

pub(super) struct Cases {
    pub(super) framing: Framing,
    assembler: Assembler,
    boards_read: u64,
    lines_with_words: u64,
    /// The title's fault as a board, which stands if nothing follows it.
    title: Option<Blamed>,
    /// The first line, if it is a lone number where no count is expected.
    suspected_count: Option<u64>,
    count: Option<Header>,
    /// The side of the board to come.
    side: Option<Header>,
}

fn fault(line: u64, cause: String) -> ReadError {
    ReadError::Framing { line, cause }
}

fn lone_number(text: &str) -> Option<&str> {
    let mut words = tokens::words(text);
    words
        .next()
        .filter(|word| tokens::is_number(word) && words.next().is_none())
}

fn header(text: &str, line: u64, what: &str) -> Result<Header, ReadError> {
    let found = || tokens::excerpt(text.trim());
    let number = lone_number(text).ok_or_else(|| {
        fault(
            line,
            format!("expected {what} alone on this line, not `{}`", found()),
        )
    })?;
    let value = number
        .parse()
        .map_err(|_| fault(line, format!("`{}` is too large for {what}", found())))?;
    Ok(Header { line, value })
}

fn is_title(first_word: &str, text: &str) -> bool {
    first_word
        .chars()
        .take_while(|character| character.is_alphabetic())
        .count()
        >= 2
        && text.bytes().filter(u8::is_ascii_digit).count() <= 2
}

impl Cases {
    pub(super) const fn new(size: Size, framing: Framing) -> Self {
        Self {
            framing,
            assembler: Assembler::new(size),
            boards_read: 0,
            lines_with_words: 0,
            title: None,
            suspected_count: None,
            count: None,
            side: None,
        }
    }

    /// How many boards the count, if any, still allows.
    pub(super) fn room(&self) -> u64 {
        let per_case = self.framing.boards_per_case() as u64;
        self.count.map_or(u64::MAX, |count| {
            count.value.saturating_mul(per_case) - self.boards_read
        })
    }

    /// Whether 3x3 boards may follow with nothing between them.
    pub(super) fn expects_plain_boards(&self) -> bool {
        let plain =
            !self.framing.paired && !self.framing.sided && self.assembler.size == Size::EIGHT;
        plain && self.boards_read > 0 && self.assembler.is_between_boards()
    }

    /// Counts boards that were read by other means.
    pub(super) fn add_boards(&mut self, boards: usize) {
        self.boards_read += boards as u64;
    }

    /// Appends the boards that a line completes. After a fault, some of them may have been appended.
    pub(super) fn push_line(
        &mut self,
        bytes: &[u8],
        line: u64,
        boards: &mut Vec<Board>,
    ) -> Result<(), ReadError> {
        let text = &*tokens::content(bytes);
        let Some(first_word) = tokens::words(text).next() else {
            // Inside a board, even a line with no tiles can end a row in the wrong place.
            let inside = !self.assembler.is_between_boards();
            return if inside {
                self.push_tiles(text, line, boards)
            } else {
                Ok(())
            };
        };
        let is_first = self.lines_with_words == 0 && self.title.take().is_none();
        if is_first && is_title(first_word, text) {
            self.title = Some((line, tokens::no_tile(first_word)));
            return Ok(());
        }
        self.lines_with_words += 1;
        if self.framing.counted && self.count.is_none() {
            self.count = Some(header(text, line, "the count of cases")?);
        } else if self.framing.sided && self.side.is_none() {
            let side = header(text, line, "the board's side")?;
            let length = usize::try_from(side.value).unwrap_or(usize::MAX);
            self.assembler.size =
                Size::new(length, length).map_err(|error| fault(line, error.to_string()))?;
            self.side = Some(side);
        } else {
            self.push_tiles(text, line, boards)?;
        }
        Ok(())
    }

    fn push_tiles(
        &mut self,
        text: &str,
        line: u64,
        boards: &mut Vec<Board>,
    ) -> Result<(), ReadError> {
        let cells = self.assembler.size.cells();
        // A number of about a board's length is more likely a packed board with a slip in it.
        if self.lines_with_words == 1
            && lone_number(text).is_some_and(|number| number.len() + 1 < cells)
        {
            self.suspected_count = Some(line);
        }
        let before = boards.len();
        self.assembler
            .push_line(text, line, boards)
            .map_err(|(blamed, cause)| {
                let unlike_first = tokens::words(text).nth(1).is_some()
                    || tokens::words(text).any(|word| word.len() == cells);
                match self.suspected_count {
                    Some(count) if self.boards_read == 0 && (count == line || unlike_first) => {
                        ReadError::LooksLikeCount { line: count, cause }
                    }
                    _ => ReadError::Board {
                        line: blamed,
                        cause,
                    },
                }
            })?;
        let completed = boards.len() - before;
        let begun = (completed + usize::from(!self.assembler.is_between_boards())) as u64;
        if let Some(count) = self.count.filter(|_| begun > self.room()) {
            let cause = format!(
                "the count on line {} is {}, but another board starts here",
                count.line, count.value
            );
            return Err(fault(line, cause));
        }
        if self.framing.sided && completed > 1 {
            return Err(fault(
                line,
                "each board needs a line with its side before it".into(),
            ));
        }
        self.side = self.side.filter(|_| completed == 0);
        self.add_boards(completed);
        Ok(())
    }

    /// Fails if the stream may not end here.
    pub(super) fn finish(&mut self) -> Result<(), ReadError> {
        self.title
            .take()
            .map_or_else(|| self.assembler.finish(), Err)
            .map_err(ReadError::blamed)?;
        let per_case = self.framing.boards_per_case() as u64;
        if let Some(side) = self.side {
            Err(fault(
                side.line,
                format!("no board follows the side {}", side.value),
            ))
        } else if !self.boards_read.is_multiple_of(per_case) {
            Err(fault(
                self.assembler.first_line,
                "the start on this line has no goal after it".into(),
            ))
        } else if let Some(count) = self.count.filter(|_| self.room() > 0) {
            let cases = self.boards_read / per_case;
            Err(fault(
                count.line,
                format!(
                    "the count is {}, but the input ends after {cases}",
                    count.value
                ),
            ))
        } else {
            Ok(())
        }
    }
}
