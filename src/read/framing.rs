//! What stands around the boards: headings, a count of cases, sides before each board, a goal after
//! each start.

use super::assembler::{Assembler, Blamed, Finished};
use super::error::{ReadError, Warning};
use super::sizing::SizeFinder;
use super::tidy::{fill_empty_cell, fold, spreadsheet_error};
use super::tokens::{self, Lexicon};
use crate::large::Size;

/// What a case consists of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Each {
    /// A board.
    #[default]
    Board,
    /// A start and then its goal.
    Pair,
    /// A line with a side, and a square board.
    Side,
    /// A line with the rows and the columns, and a board.
    Sides,
}

impl Each {
    /// The boards that make one case.
    pub const fn boards(self) -> usize {
        if matches!(self, Self::Pair) { 2 } else { 1 }
    }

    /// The numbers that stand before a board.
    pub const fn sides(self) -> usize {
        match self {
            Self::Board | Self::Pair => 0,
            Self::Side => 1,
            Self::Sides => 2,
        }
    }
}

/// The arrangement of a stream.
#[derive(Clone, Debug, Default)]
pub struct Format {
    /// The size of every board. Without it, the sides or else the first board show it.
    pub size: Option<Size>,
    /// The number of cases comes first.
    pub counted: bool,
    /// What a case consists of.
    pub each: Each,
    /// One more word for the blank.
    pub blank: Option<String>,
}

/// A number that has a line to itself.
#[derive(Clone, Copy)]
struct Header {
    line: u64,
    value: u64,
}

pub(super) struct Cases {
    pub(super) format: Format,
    pub(super) lexicon: Lexicon,
    pub(super) assembler: Assembler,
    /// Until the size is known.
    finder: Option<SizeFinder>,
    pub(super) warnings: Vec<Warning>,
    /// A side of 0 has been read.
    pub(super) has_ended: bool,
    boards_read: u64,
    lines_with_words: u64,
    /// The heading's fault as a board, which stands if nothing follows it.
    heading: Option<Blamed>,
    /// A first line that is a lone number where none is expected. It may be a tile, a side or a
    /// count.
    lone_number: Option<Header>,
    /// Its text, until the next line shows whether it is a side.
    held: Option<String>,
    count: Option<Header>,
    /// The line with the sides of the board to come.
    sides: Option<u64>,
}

fn fault(line: u64, cause: String) -> ReadError {
    ReadError::Framing { line, cause }
}

/// The numbers of a line that must hold `count` of them and nothing else.
fn numbers(text: &str, line: u64, count: usize, what: &str) -> Result<Vec<u64>, ReadError> {
    let found = || tokens::excerpt(text.trim());
    if tokens::words(text).count() != count || !tokens::words(text).all(tokens::is_number) {
        return Err(fault(
            line,
            format!("expected {what} alone on this line, not `{}`", found()),
        ));
    }
    let too_large = |_| fault(line, format!("`{}` is too large for {what}", found()));
    tokens::words(text)
        .map(|word| word.parse().map_err(too_large))
        .collect()
}

impl Cases {
    pub(super) fn new(format: Format) -> Self {
        let lexicon = Lexicon {
            blank: format.blank.as_ref().map(|word| fold(word).into()),
        };
        Self {
            assembler: Assembler::new(format.size.unwrap_or(crate::Size::EIGHT.into()), &lexicon),
            finder: (format.size.is_none() && format.each.sides() == 0)
                .then(|| SizeFinder::new(&lexicon)),
            format,
            lexicon,
            warnings: Vec::new(),
            has_ended: false,
            boards_read: 0,
            lines_with_words: 0,
            heading: None,
            lone_number: None,
            held: None,
            count: None,
            sides: None,
        }
    }

    /// How many boards the count, if any, still allows.
    #[inline]
    pub(super) fn room(&self) -> u64 {
        let per_case = self.format.each.boards() as u64;
        self.count.map_or(u64::MAX, |count| {
            count.value.saturating_mul(per_case) - self.boards_read
        })
    }

    /// Whether the next line starts the text of a board that is not the first.
    #[inline]
    pub(super) const fn is_between_boards(&self) -> bool {
        self.boards_read > 0 && self.sides.is_none() && self.assembler.is_between_boards()
    }

    /// Counts boards that were read by other means.
    pub(super) const fn add_boards(&mut self, boards: usize) {
        self.boards_read += boards as u64;
    }

    /// Appends the boards that a line completes, but none of a faulty line's.
    #[inline]
    pub(super) fn push_line(
        &mut self,
        bytes: &[u8],
        line: u64,
        boards: &mut Finished,
    ) -> Result<(), ReadError> {
        let before = boards.len();
        let expects_tiles =
            self.boards_read > 0 && (self.format.each.sides() == 0 || self.sides.is_some());
        if expects_tiles && self.assembler.push_plain_line(bytes, line, boards) {
            return self.count_boards(before, line, boards);
        }
        self.push_any_line(bytes, line, boards)
    }

    fn push_any_line(
        &mut self,
        bytes: &[u8],
        line: u64,
        boards: &mut Finished,
    ) -> Result<(), ReadError> {
        let decoded = String::from_utf8_lossy(bytes);
        let folded = fold(&decoded);
        let (text, comment) = self.lexicon.split_comment(&folded);
        self.warnings
            .extend(spreadsheet_error(comment).map(|value| Warning { line, value }));
        if self.lines_with_words == 0 && self.lexicon.is_prose(text) {
            self.heading = tokens::words(text)
                .next()
                .map(|word| (line, tokens::no_tile(word)));
            return Ok(());
        }
        let (label, text) = self.lexicon.split_label(text);
        if ["goal", "target"]
            .iter()
            .any(|word| label.to_lowercase().contains(word))
        {
            self.settle(boards)?;
            match self.format.each {
                Each::Pair if self.boards_read % 2 == 1 => {}
                Each::Pair => return Err(fault(line, "a start comes before its goal".into())),
                _ => {
                    return Err(fault(
                        line,
                        "this line gives a goal, but each case is one board".into(),
                    ));
                }
            }
        }
        if tokens::words(text).next().is_none() {
            // Inside a board, even a line with no tiles can end a row in the wrong place.
            let is_inside = self
                .finder
                .as_ref()
                .map_or(!self.assembler.is_between_boards(), |finder| {
                    !finder.is_empty()
                });
            return if is_inside {
                self.push_tiles(text, line, boards)
            } else {
                Ok(())
            };
        }
        (self.heading, self.lines_with_words) = (None, self.lines_with_words + 1);

        if self.format.counted && self.count.is_none() {
            self.count = Some(Header {
                line,
                value: numbers(text, line, 1, "the count of cases")?[0],
            });
            return Ok(());
        }
        if self.format.each.sides() > 0 && self.sides.is_none() {
            return self.read_sides(text, line);
        }
        if self.lines_with_words == 1 && self.hold_if_side(text, line) {
            return Ok(());
        }
        self.release_held(Some(text), boards)?;
        self.push_tiles(text, line, boards)
    }

    fn read_sides(&mut self, text: &str, line: u64) -> Result<(), ReadError> {
        let count = self.format.each.sides();
        let what = if count == 1 {
            "the board's side"
        } else {
            "the board's rows and columns"
        };
        let sides =
            numbers(text, line, count, what).map_err(|error| match (self.lone_number, error) {
                (Some(first), ReadError::Framing { cause, .. }) => fault(
                    line,
                    format!(
                        "{cause}; line {} was taken for a side, and may be a count of cases",
                        first.line
                    ),
                ),
                (_, error) => error,
            })?;
        if sides.contains(&0) {
            self.has_ended = true;
            return Ok(());
        }
        let side = |index: usize| usize::try_from(sides[index]).unwrap_or(usize::MAX);
        let size =
            Size::new(side(0), side(count - 1)).map_err(|error| fault(line, error.to_string()))?;
        if let Some(fixed) = self.format.size.filter(|&fixed| fixed != size) {
            return Err(fault(
                line,
                format!("this board is {size}, where {fixed} is expected"),
            ));
        }
        if size != self.assembler.size {
            self.assembler = Assembler::new(size, &self.lexicon);
        }
        self.sides = Some(line);
        Ok(())
    }

    fn hold_if_side(&mut self, text: &str, line: u64) -> bool {
        let mut words = tokens::words(text);
        let Some(word) = words
            .next()
            .filter(|word| tokens::is_number(word) && words.next().is_none())
        else {
            return false;
        };
        // A number of about a board's length is more likely a packed board with a slip in it.
        let Some(value) = word
            .parse()
            .ok()
            .filter(|_| word.len() + 1 < self.assembler.size.cells())
        else {
            return false;
        };
        self.lone_number = Some(Header { line, value });
        let is_possible = |square: Size| self.format.size.is_none_or(|size| size == square);
        let is_side = self.format.each == Each::Board
            && Size::new(value as usize, value as usize).is_ok_and(is_possible);
        self.held = is_side.then(|| text.into());
        is_side
    }

    /// A lone number n, and then a row of n, is a side. Otherwise it is read as tiles.
    fn release_held(&mut self, next: Option<&str>, boards: &mut Finished) -> Result<(), ReadError> {
        let Some((held, Header { line, value })) = self.held.take().zip(self.lone_number) else {
            return Ok(());
        };
        let is_row = |text: &str| {
            let side = value as usize;
            let (size, mut tiles) = (
                Size::new(side, side).expect("it was held as a side"),
                Vec::new(),
            );
            // A word that is no tile still takes a place in the row.
            tokens::words(text).for_each(|word| {
                _ = self
                    .lexicon
                    .read_word(word, size, &mut tiles)
                    .map_err(|_| tiles.push(1))
            });
            let is_whole_board =
                side == 9 && tiles.contains(&0) && tiles.iter().all(|&tile| tile < 9);
            (tiles.len() == side && !is_whole_board)
                || (tiles.len() + 1 == side && side > 2 && fill_empty_cell(text).is_some())
        };
        if next.is_some_and(is_row) {
            (self.format.each, self.finder) = (Each::Side, None);
            self.read_sides(&held, line)
        } else {
            self.push_tiles(&held, line, boards)
        }
    }

    fn push_tiles(
        &mut self,
        text: &str,
        line: u64,
        boards: &mut Finished,
    ) -> Result<(), ReadError> {
        if let Some(finder) = &mut self.finder {
            return if finder.push_line(text, line) {
                self.settle(boards)
            } else {
                Ok(())
            };
        }
        let before = boards.len();
        if let Err((blamed, cause)) = self.assembler.push_line(text, line, boards) {
            boards.truncate(before);
            let cells = self.assembler.size.cells();
            let unlike_first = tokens::words(text).nth(1).is_some()
                || tokens::words(text).any(|word| word.len() == cells);
            return Err(
                match self
                    .lone_number
                    .filter(|_| self.boards_read == 0 && self.sides.is_none())
                {
                    Some(first) if first.line == line || unlike_first => {
                        ReadError::LooksLikeCount {
                            line: first.line,
                            cause,
                        }
                    }
                    _ => ReadError::Board {
                        line: blamed,
                        cause,
                    },
                },
            );
        }
        self.count_boards(before, line, boards)
    }

    /// Takes note of the boards that a line added to the first `before`.
    #[inline]
    fn count_boards(
        &mut self,
        before: usize,
        line: u64,
        boards: &mut Finished,
    ) -> Result<(), ReadError> {
        let completed = boards.len() - before;
        let begun = (completed + usize::from(!self.assembler.is_between_boards())) as u64;
        let cause = match self.count {
            Some(count) if begun > self.room() => {
                format!(
                    "the count on line {} is {}, but another board starts here",
                    count.line, count.value
                )
            }
            _ if completed > 1 && self.sides.is_some() => {
                "each board needs a line with its side before it".into()
            }
            _ => {
                self.sides = self.sides.filter(|_| completed == 0);
                self.add_boards(completed);
                return Ok(());
            }
        };
        boards.truncate(before);
        Err(fault(line, cause))
    }

    /// Fixes the size, if it is still open, and reads the lines that were kept until then.
    pub(super) fn settle(&mut self, boards: &mut Finished) -> Result<(), ReadError> {
        let Some(finder) = self.finder.take_if(|finder| !finder.is_empty()) else {
            return Ok(());
        };
        let first_line = finder.lines().next().map_or(0, |(line, _)| line);
        let size = finder.size().map_err(|cause| ReadError::Board {
            line: first_line,
            cause: cause.into(),
        })?;
        self.assembler = Assembler::new(size, &self.lexicon);
        finder
            .lines()
            .try_for_each(|(line, text)| self.push_tiles(text, line, boards))
    }

    /// For when no more input has arrived.
    pub(super) fn pause(&mut self, boards: &mut Finished) -> Result<(), ReadError> {
        if self.finder.as_ref().is_some_and(SizeFinder::is_whole) {
            self.settle(boards)
        } else {
            Ok(())
        }
    }

    /// Fails if the stream may not end here.
    pub(super) fn finish(&mut self, boards: &mut Finished) -> Result<(), ReadError> {
        self.release_held(None, boards)?;
        self.settle(boards)?;
        self.heading
            .take()
            .map_or_else(|| self.assembler.finish(), Err)
            .map_err(ReadError::blamed)?;
        let per_case = self.format.each.boards() as u64;
        if let Some(line) = self.sides {
            Err(fault(
                line,
                format!("no board follows the size {}", self.assembler.size),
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
