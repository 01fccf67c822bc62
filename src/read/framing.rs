//! What stands around the boards: headings, a count of cases, sides before each board, a goal after
//! each start.

use super::assembler::{Assembler, Finished};
use super::error::{Blamed, FramingError, ReadError};
use super::format::{Each, Format};
use super::labels;
use super::lexicon::{self, Lexicon, is_number};
use super::line::Line;
use super::margins::Margins;
use super::notes::{Doubt, Notes};
use super::opening::{Opening, Role};
use super::sizing::More;
use crate::large::Size;

/// The first boards are studied for habits of the whole input, so no short cut reads them.
pub(super) const STUDIED_BOARDS: u64 = 2;

/// What the next line is expected to be.
pub(super) enum State {
    /// The names of the columns.
    Header,
    /// A heading, the count, or the start of the first case. It holds the last heading's fault as
    /// a board, which stands if nothing follows.
    Top(Option<Blamed>),
    /// One of the lines that are kept until the size is known.
    Opening(Opening),
    Sides,
    /// Tiles, after the sides on this line if the format has them.
    Tiles(Option<u64>),
    /// Nothing, after the side of 0 on this line.
    End(u64),
    /// No line is read any more.
    Done,
}

pub(super) struct Cases {
    pub(super) format: Format,
    /// The format's, unless a side has come unannounced.
    pub(super) each: Each,
    pub(super) lexicon: Lexicon,
    pub(super) assembler: Assembler,
    pub(super) notes: Notes,
    pub(super) state: State,
    /// The count of cases, and its line.
    count: Option<(u64, u64)>,
    pub(super) boards_read: u64,
    /// The stem of the first board's label.
    first_label: Option<String>,
    margins: Margins,
}

/// The numbers of a line that must hold `count` of them and nothing else.
fn numbers(line: &Line, count: usize, what: &'static str) -> Result<Vec<u64>, FramingError> {
    let found = || lexicon::excerpt(line.content());
    if line.words().count() != count || !line.words().all(is_number) {
        return Err(FramingError::Expected(what, found()));
    }
    let numbers: Result<Vec<u64>, _> = line.words().map(str::parse).collect();
    numbers.map_err(|_| FramingError::TooLarge(what, found()))
}

impl Cases {
    pub(super) fn new(format: Format) -> Self {
        let top = State::Top(None);
        Self {
            each: format.each,
            lexicon: Lexicon::new(&format),
            assembler: Assembler::new(format.size.unwrap_or(crate::Size::EIGHT.into())),
            notes: Notes::default(),
            state: if format.header { State::Header } else { top },
            count: None,
            boards_read: 0,
            first_label: None,
            margins: Margins::default(),
            format,
        }
    }

    /// Appends the boards that a line completes, but none of a faulty line's.
    pub(super) fn push(&mut self, line: &Line, boards: &mut Finished) -> Result<(), ReadError> {
        let at_line = |cause: FramingError| cause.at(line.number);
        if let State::Header = self.state {
            if line.has_words() || line.comment_words().next().is_some() {
                self.state = State::Top(None);
            }
            return Ok(());
        }
        self.notes.see_comment(line, &self.lexicon);
        if let State::Opening(opening) = &mut self.state {
            let more = opening.push(line);
            return more.map_or(Ok(()), |more| self.settle(more, boards));
        }
        self.read_label(line).map_err(at_line)?;
        match self.state {
            State::Tiles(sides) => return self.read_tiles(line, sides, boards),
            _ if !line.has_words() => {}
            State::Top(_) => return self.read_top(line, boards),
            State::Sides => self.state = self.read_sides(line).map_err(at_line)?,
            State::End(_) if line.is_prose(&self.lexicon) => {}
            State::End(end) if self.each != self.format.each => {
                return Err(FramingError::EndsEarly(line.number).at(end));
            }
            _ => {
                self.notes.add(line.number, Doubt::AfterEnd);
                self.state = State::Done;
            }
        }
        Ok(())
    }

    fn read_label(&mut self, line: &Line) -> Result<(), FramingError> {
        // A sentence that ends with a colon may mention a goal without labelling one.
        let is_title =
            || matches!(self.state, State::Top(_)) && line.label().count() > 3 && !line.has_words();
        if line.label().next().is_none() || is_title() {
            return Ok(());
        }
        let stem = labels::stem(line);
        labels::check(&stem, self.each, self.boards_read)?;
        let starts_board = self.assembler.is_between_boards() && self.each == Each::Board;
        if starts_board && self.boards_read == 0 {
            self.first_label = Some(stem);
        } else if starts_board && let Some(first) = self.first_label.take() {
            // Only the second board's first label is compared.
            if self.boards_read == 1 && first != stem {
                self.notes.add(line.number, Doubt::Labels);
            }
        }
        Ok(())
    }

    fn read_top(&mut self, line: &Line, boards: &mut Finished) -> Result<(), ReadError> {
        let is_first = self.count.is_none();
        let may_be_tiles = !self.format.counted && self.each.sides() == 0;
        let has_digit = |word: &str| word.contains(|one: char| one.is_ascii_digit());
        let is_labelled_number = line.label().next().is_some() && line.words().any(has_digit);
        let is_tiles = may_be_tiles
            && (is_labelled_number || line.words().all(|word| self.lexicon.weight(word) > 0));
        if is_first && !is_tiles && line.is_prose(&self.lexicon) {
            let word = line.label().chain(line.words()).next().unwrap_or("");
            self.state = State::Top(Some((line.number, lexicon::no_tile(word))));
        } else if is_first && self.format.counted {
            let count =
                numbers(line, 1, "the count of cases").map_err(|cause| cause.at(line.number))?;
            self.count = Some((count[0], line.number));
            self.state = State::Top(None);
        } else {
            self.notes.see_first_line(line);
            self.state = match self.each.sides() {
                0 => State::Opening(Opening::default()),
                _ => State::Sides,
            };
            self.push(line, boards)?;
        }
        Ok(())
    }

    fn read_sides(&mut self, line: &Line) -> Result<State, FramingError> {
        let count = self.each.sides();
        let what = ["the board's side", "the board's rows and columns"][count - 1];
        let sides = numbers(line, count, what)?;
        if sides.contains(&0) {
            return Ok(State::End(line.number));
        }
        let side = |index: usize| usize::try_from(sides[index]).unwrap_or(usize::MAX);
        let found = Size::new(side(0), side(count - 1))?;
        if let Some(expected) = self.format.size.filter(|&size| size != found) {
            return Err(FramingError::OtherSize { found, expected });
        }
        if found != self.assembler.size {
            self.assembler = Assembler::new(found);
        }
        Ok(State::Tiles(Some(line.number)))
    }

    fn read_tiles(
        &mut self,
        line: &Line,
        sides: Option<u64>,
        boards: &mut Finished,
    ) -> Result<(), ReadError> {
        let before = boards.len();
        let pushed = self.assembler.push(line, &self.lexicon, boards);
        let completed = (boards.len() - before) as u64;
        let begun = completed + u64::from(!self.assembler.is_between_boards());
        let fault = match (line.too_few, pushed, self.count) {
            (Some(words), ..) => FramingError::TooFewWords(words).at(line.number),
            (_, Err(fault), _) => ReadError::blamed(fault),
            (.., Some((count, first))) if begun > self.room() => {
                FramingError::PastCount { first, count }.at(line.number)
            }
            _ if completed > 1 && sides.is_some() => FramingError::NoSide.at(line.number),
            (_, Ok(hole), _) => {
                if hole.is_some() || self.boards_read < STUDIED_BOARDS {
                    self.margins.push(line, hole);
                }
                self.add_boards(completed);
                return Ok(());
            }
        };
        boards.truncate(before);
        Err(fault)
    }

    /// Counts boards that have been read, here or by a short cut.
    #[inline]
    pub(super) fn add_boards(&mut self, boards: u64) {
        self.boards_read += boards;
        if boards > 0 && self.each.sides() > 0 {
            self.state = State::Sides;
        }
    }

    /// How many boards the count, if any, still allows.
    #[inline]
    pub(super) fn room(&self) -> u64 {
        let cases = self.count.map_or(u64::MAX, |(count, _)| count);
        cases.saturating_mul(self.each.boards() as u64) - self.boards_read
    }

    /// Reads the lines that were kept, if they are enough to show what they are.
    pub(super) fn settle(&mut self, more: More, boards: &mut Finished) -> Result<(), ReadError> {
        let State::Opening(opening) = &mut self.state else {
            if let (State::End(_), More::Paused) = (&self.state, more) {
                self.state = State::Done;
            }
            return Ok(());
        };
        let Some(role) = opening.role(more, &self.format, &self.lexicon, &self.notes) else {
            return Ok(());
        };
        let mut lines = std::mem::take(&mut opening.lines);
        self.state = State::Done;
        self.state = match role? {
            Role::Tiles(size) => {
                self.assembler = Assembler::new(size);
                State::Tiles(None)
            }
            Role::Side => {
                self.each = Each::Side;
                State::Sides
            }
            Role::Heading => {
                let heading = lines.remove(0);
                let text = lexicon::excerpt(heading.content());
                self.notes.add(heading.number, Doubt::Heading(text));
                State::Top(Some((heading.number, lexicon::no_tile(heading.content()))))
            }
        };
        lines.iter().try_for_each(|line| self.push(line, boards))?;
        self.settle(more, boards)
    }

    /// Fails if the input may not end here.
    pub(super) fn finish(&mut self, boards: &mut Finished) -> Result<(), ReadError> {
        self.settle(More::Never, boards)?;
        if let Some((line, side)) = self.margins.doubtful(true) {
            self.notes.add(line, Doubt::BlankInMargin(side));
        }
        self.assembler.finish().map_err(ReadError::blamed)?;
        let per_case = self.each.boards() as u64;
        let cases = self.boards_read / per_case;
        Err(match (&self.state, self.count) {
            (State::Top(Some(heading)), _) => ReadError::blamed(heading.clone()),
            (&State::Tiles(Some(line)), _) => FramingError::NoBoard(self.assembler.size).at(line),
            _ if cases * per_case < self.boards_read => {
                FramingError::NoGoal.at(self.assembler.first_line)
            }
            (_, Some((count, line))) if cases < count => {
                FramingError::ShortOfCount { count, cases }.at(line)
            }
            _ => return Ok(()),
        })
    }
}
