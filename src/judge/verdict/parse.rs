//! Reads an answer back through its template.
//!
//! A line is judged only once it is read whole, so one that has the wrong form is a wrong format
//! whatever it claims.

use super::answer::{Answer, misprint};
use super::fault::{Fault, quote};
use super::number::Number;
use super::text::{Position, Text};
use super::walk::Walk;
use crate::judge::problem::{Field, Layout, Piece, Problem, Step, Template, moved};
use crate::judge::words::briefly;
use crate::large::{Board, Puzzle};
use crate::{BoardError, Move};

/// Why an answer could not be read to its end.
pub enum Stop {
    /// The output has ended.
    Missing,
    /// The output has not the form of this line of the template, in or right after this field.
    Mismatch { line: usize, field: Option<Field> },
    /// What it says is wrong.
    Fault(Fault),
}

/// The answer to expect.
#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub pieces: &'a [Piece],
    /// Without a path, a count is the text `0`.
    pub has_path: bool,
    /// The text of `Field::Paths`, which has only one right form.
    pub listing: &'a str,
    /// Whether spaces may stand between steps that have no join.
    pub may_space_steps: bool,
    /// Only the form is read, whatever the answer claims.
    pub is_skimmed: bool,
}

impl<'a> Form<'a> {
    pub fn without_path(template: &'a Template) -> Self {
        Self {
            pieces: &template.0,
            has_path: false,
            listing: "",
            may_space_steps: false,
            is_skimmed: false,
        }
    }

    /// The answer for a board with a path.
    pub fn with_path(problem: &'a Problem) -> Self {
        Self {
            has_path: true,
            ..Self::without_path(&problem.answer)
        }
    }
}

type WeighLength<'a> = &'a dyn Fn(&Number) -> Result<(), Fault>;

/// Reads the next answer. Its length goes to `weigh_length` at the end of its line, since a wrong
/// length explains more than what it does to the lines after it.
#[inline]
pub fn parse(
    text: &mut Text,
    problem: &Problem,
    case: &Puzzle,
    number: u64,
    form: Form<'_>,
    weigh_length: Option<WeighLength<'_>>,
) -> Result<Answer, Stop> {
    let mut parser = Parser {
        line_start: text.position(),
        text,
        problem,
        case,
        number,
        form,
        answer: Answer::default(),
        objection: None,
        weigh_length,
        line: 0,
        field: None,
    };
    for (index, piece) in form.pieces.iter().enumerate() {
        match piece {
            Piece::Text(expected) => parser.read_text(expected)?,
            Piece::Field(field) => {
                if parser.text.has_emptied_lines() && is_empty_line(&form.pieces[index..], case) {
                    parser.text.restore_empty_line();
                }
                parser.read_field(*field)?;
            }
        }
    }
    Ok(parser.answer)
}

/// Whether the right answer has nothing more on this line.
fn is_empty_line(pieces: &[Piece], case: &Puzzle) -> bool {
    let [
        Piece::Field(Field::Path | Field::Paths),
        Piece::Text(text),
        ..,
    ] = pieces
    else {
        return false;
    };
    text.trim_start_matches(' ').starts_with('\n') && case.start() == case.goal()
}

struct Parser<'a> {
    text: &'a mut Text,
    problem: &'a Problem,
    case: &'a Puzzle,
    number: u64,
    form: Form<'a>,
    answer: Answer,
    /// The first thing that is wrong on this line.
    objection: Option<String>,
    weigh_length: Option<WeighLength<'a>>,
    /// The place in the template, and where the output's current line starts.
    line: usize,
    field: Option<Field>,
    line_start: Position,
}

impl Parser<'_> {
    fn read_text(&mut self, expected: &str) -> Result<(), Stop> {
        for part in expected.as_bytes().split_inclusive(|&byte| byte == b'\n') {
            // The form without a path is tried on every answer, so its first line is not yet due.
            if part == b"\n" && self.field.is_none() && (self.form.has_path || self.line > 0) {
                self.text.restore_empty_line();
            }
            self.eat(part)?;
            self.field = None;
            if part.ends_with(b"\n") {
                self.end_line()?;
            }
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), Stop> {
        self.line += 1;
        self.line_start = self.text.position();
        if let Some(reason) = self.objection.take() {
            self.reject(reason)?;
        }
        if let Some(length) = &self.answer.length
            && let Some(weigh) = self.weigh_length.take()
        {
            weigh(length).map_err(Stop::Fault)?;
        }
        Ok(())
    }

    fn reject(&self, reason: String) -> Result<(), Stop> {
        if self.form.is_skimmed {
            return Ok(());
        }
        Err(Stop::Fault(Fault::answer(reason)))
    }

    fn read_field(&mut self, field: Field) -> Result<(), Stop> {
        let case = self.case;
        self.field = Some(field);
        let objection = match field {
            Field::Case => {
                let found = self.read_number()?;
                (!found.is(self.number)).then(|| format!("the case is numbered {found}"))
            }
            Field::Count if !self.form.has_path => return self.eat("0"),
            Field::Length | Field::Cost | Field::Count => {
                let found = self.read_number()?;
                self.answer.keep_number(found, field)
            }
            Field::Board => misprint(&self.read_board()?, case.start(), field),
            Field::Goal if self.problem.needs.farthest && self.answer.goal.is_none() => {
                self.answer.goal = Some(self.read_board()?);
                None
            }
            Field::Goal => misprint(&self.read_board()?, self.answer.goal(case), field),
            Field::Path => {
                let walk = self.read_path()?;
                self.answer.written = Some(walk.steps_written());
                self.answer.keep_walk(walk, case)
            }
            Field::Boards => {
                let walk = self.read_boards()?;
                self.answer.keep_walk(walk, case)
            }
            Field::Paths => return self.eat(self.form.listing),
            Field::Proved | Field::AtLeast => return Err(self.mismatch()),
        };
        self.objection = self.objection.take().or(objection);
        Ok(())
    }

    /// The answer's first length. It says where a path ends that goes on over line ends.
    fn announced(&self) -> Option<u64> {
        self.answer.length.as_ref().map(Number::moves)
    }

    fn mismatch(&self) -> Stop {
        if self.text.is_missing(self.line_start) {
            return Stop::Missing;
        }
        Stop::Mismatch {
            line: self.line,
            field: self.field,
        }
    }

    #[inline]
    fn eat(&mut self, expected: impl AsRef<[u8]>) -> Result<(), Stop> {
        if self.text.eat(expected) {
            Ok(())
        } else {
            Err(self.mismatch())
        }
    }

    fn read_number(&mut self) -> Result<Number, Stop> {
        Number::read(self.text).ok_or_else(|| self.mismatch())
    }

    fn read_path(&mut self) -> Result<Walk, Stop> {
        let case = self.case;
        // An empty path looks like an output that has ended.
        if self.text.is_missing(self.line_start) && !self.form.is_skimmed {
            let may_be_empty =
                case.start() == self.answer.goal(case) || self.announced() == Some(0);
            if !may_be_empty {
                return Err(Stop::Missing);
            }
        }
        let notation = &self.problem.notation;
        let mut walk = Walk::new(case.start());
        // Most paths are single letters.
        if let Some(by_letter) = &notation.by_letter {
            let letters = self.text.ahead().iter();
            walk.start_with(letters.map_while(|&letter| by_letter[usize::from(letter)]));
            self.text.advance(walk.length as usize);
            if self.text.peek() == Some(b'\n') {
                return Ok(walk);
            }
        }
        let mut moves_left = match self.announced() {
            Some(moves) if notation.join.contains('\n') => moves,
            _ => u64::MAX,
        };
        let mut join = "";
        let mut skips_spaces = false;
        while moves_left > 0 {
            let Some(step) = self.read_step(join, skips_spaces) else {
                break;
            };
            walk.take(step);
            moves_left = moves_left.saturating_sub(step.moves());
            join = &notation.join;
            skips_spaces = self.form.may_space_steps;
        }
        Ok(walk)
    }

    /// Passes over a join and a step, or over nothing.
    #[inline]
    fn read_step(&mut self, join: &str, skips_spaces: bool) -> Option<Step> {
        let before = self.text.position();
        while skips_spaces && self.text.peek() == Some(b' ') {
            self.text.advance(1);
        }
        if self.text.eat(join)
            && let Some((length, step)) = self.problem.notation.read(self.text.ahead())
        {
            self.text.advance(length);
            return Some(step);
        }
        self.text.rewind(before);
        None
    }

    fn read_boards(&mut self) -> Result<Walk, Stop> {
        let first = self.read_board()?;
        if first != *self.case.start() {
            self.reject(format!(
                "the first board is {}, not the start",
                briefly(&first)
            ))?;
        }
        let mut walk = Walk::new(&first);
        for moves in 0.. {
            self.answer.written = Some(moves);
            let has_more = match self.announced() {
                Some(length) => moves < length,
                None => self.sees_another_board(),
            };
            if !has_more {
                break;
            }
            self.eat(self.problem.shown.layout.between_boards())?;
            self.line_start = self.text.position();
            let next = self.read_board()?;
            let leads_there = |&step: &Move| moved(&walk.board, step).as_ref() == Some(&next);
            match Move::ALL.into_iter().find(leads_there) {
                Some(step) => walk.take(Step::Moves(step, 1)),
                None => {
                    let [before, after] = [&walk.board, &next].map(briefly);
                    self.reject(format!(
                        "move {} is no slide: {before} becomes {after}",
                        moves + 1
                    ))?;
                }
            }
        }
        Ok(walk)
    }

    fn sees_another_board(&mut self) -> bool {
        let before = self.text.position();
        let has_gap = self.text.eat(self.problem.shown.layout.between_boards());
        let comes_next = |start: &String| self.text.ahead().starts_with(start.as_bytes());
        let is_there = has_gap && board_starts(self.problem).iter().any(comes_next);
        self.text.rewind(before);
        is_there
    }

    fn read_board(&mut self) -> Result<Board, Stop> {
        let style = &self.problem.shown;
        let size = self.case.size();
        if style.layout == Layout::Princeton {
            let side = self.read_number()?;
            self.eat("\n")?;
            if !side.is(size.rows() as u64) {
                return self.no_board(format!("the side is {}, not {side}", size.rows()), true);
            }
        }
        let punctuation = style.layout.punctuation();
        let mut tiles: Vec<u32> = Vec::new();
        // What is wrong with the first number that is no tile.
        let mut stray: Option<String> = None;
        for cell in 0..size.cells() {
            let before = punctuation.before(cell / size.columns(), cell % size.columns());
            self.eat(before)?;
            if before.ends_with('\n') {
                self.line_start = self.text.position();
                if let Some(reason) = stray {
                    return self.no_board(reason, true);
                }
            }
            let Some(tile) = self.read_tile()? else {
                tiles.push(0);
                continue;
            };
            if stray.is_none() && !(1..size.cells() as i64).contains(&tile.value) {
                let blank = quote(style.blank.as_bytes());
                stray = Some(format!("{tile} is no tile; the blank is {blank}"));
            }
            tiles.push(tile.value as u32);
        }
        self.eat(punctuation.close)?;
        let reason = match (stray, Board::new(size, &tiles)) {
            (None, Ok(board)) => return Ok(board),
            // The library's words for this speak of 0, which here is no blank.
            (None, Err(BoardError::TwoBlanks)) => "in a printed board, there are two blanks".into(),
            (None, Err(error)) => format!("in a printed board, {error}"),
            (Some(reason), _) => reason,
        };
        let ends_line = matches!(self.text.peek(), None | Some(b'\n'))
            || self.problem.statement.ignores_spacing;
        self.no_board(reason, ends_line)
    }

    /// `None` for the blank.
    fn read_tile(&mut self) -> Result<Option<Number>, Stop> {
        let style = &self.problem.shown;
        let is_packed = style.layout == Layout::Packed;
        let ahead = self.text.ahead();
        // A blank that is written `9` is not the start of `91`.
        let goes_on = !is_packed && ahead.get(style.blank.len()).is_some_and(u8::is_ascii_digit);
        if ahead.starts_with(style.blank.as_bytes()) && !goes_on {
            self.text.advance(style.blank.len());
            return Ok(None);
        }
        let tile = if is_packed {
            Number::read_digit(self.text)
        } else {
            Number::read(self.text)
        };
        tile.map(Some).ok_or_else(|| self.mismatch())
    }

    /// For text that is laid out as a board, and is none. The start stands in for it.
    fn no_board(&mut self, reason: String, ends_line: bool) -> Result<Board, Stop> {
        if ends_line {
            self.reject(reason)?;
        } else {
            self.objection.get_or_insert(reason);
        }
        Ok(self.case.start().clone())
    }
}

/// The texts that a board can start with.
pub fn board_starts(problem: &Problem) -> Vec<String> {
    match problem.shown.layout.punctuation().open {
        "" => ('1'..='9')
            .map(String::from)
            .chain([problem.shown.blank.clone()])
            .collect(),
        open => vec![open.into()],
    }
}
