//! Reads an answer back through its template.
//!
//! A line is judged only once it is read whole, so one that has the wrong form is a wrong format
//! whatever it claims.

use std::io::Read;

use eight::Move;
use eight::large::{Board, Puzzle};

use super::fault::{Fault, quote};
use super::text::Text;
use super::walk::Walk;
use crate::problem::{Field, Layout, Piece, Problem, Step, Template};
use crate::words::briefly;

/// A whole number as a program prints it: no plus sign and no leading zeros.
#[derive(Clone)]
pub struct Number {
    /// It saturates.
    pub value: i64,
    /// The digits of one that did.
    digits: Option<String>,
}

impl std::fmt::Display for Number {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.digits {
            Some(digits) => digits.fmt(f),
            None => self.value.fmt(f),
        }
    }
}

/// What an answer says.
#[derive(Default)]
pub struct Claims {
    pub length: Option<Number>,
    pub count: Option<Number>,
    pub goal: Option<Board>,
    pub walk: Option<Walk>,
}

/// Why an answer could not be read to its end.
pub enum Stop {
    /// The output has ended.
    Missing,
    /// The output has not the form of this line of the template, in or right after this field.
    Mismatch {
        line: usize,
        field: Option<Field>,
    },
    Fault(Fault),
}

/// Judges a length as soon as its line is read, and gives the text of `Field::Paths`.
pub trait Referee {
    fn length(&self, claimed: &Number) -> Result<(), Fault>;
    fn paths(&self) -> Result<String, Fault>;
}

pub struct Parser<'a, R> {
    pub text: &'a mut Text<R>,
    problem: &'a Problem,
    case: &'a Puzzle,
    number: u64,
    claims: Claims,
    /// What is wrong with the line so far, if it has the right form.
    pending: Option<Fault>,
    line: usize,
    line_start: u64,
    field: Option<Field>,
}

impl<'a, R: Read> Parser<'a, R> {
    pub fn new(text: &'a mut Text<R>, problem: &'a Problem, case: &'a Puzzle, number: u64) -> Self {
        let line_start = text.position();
        Self {
            text,
            problem,
            case,
            number,
            claims: Claims::default(),
            pending: None,
            line: 0,
            line_start,
            field: None,
        }
    }

    /// Without a referee it reads the answer for a board with no path, whose count is 0.
    pub fn read(
        mut self,
        template: &Template,
        referee: Option<&dyn Referee>,
    ) -> Result<Claims, Stop> {
        let mut is_length_judged = false;
        for piece in &template.0 {
            let text = match piece {
                Piece::Text(text) => text,
                Piece::Field(field) => {
                    self.field = Some(*field);
                    self.read_field(*field, referee)?;
                    continue;
                }
            };
            for part in text.as_bytes().split_inclusive(|&byte| byte == b'\n') {
                self.eat(part)?;
                self.field = None;
                if part.ends_with(b"\n") {
                    self.line += 1;
                    self.line_start = self.text.position();
                    self.pending
                        .take()
                        .map_or(Ok(()), |fault| Err(Stop::Fault(fault)))?;
                    if let Some((length, referee)) = self
                        .claims
                        .length
                        .as_ref()
                        .zip(referee)
                        .filter(|_| !is_length_judged)
                    {
                        referee.length(length).map_err(Stop::Fault)?;
                        is_length_judged = true;
                    }
                }
            }
        }
        Ok(self.claims)
    }

    fn mismatch(&mut self) -> Stop {
        if self.text.is_missing(self.line_start) {
            Stop::Missing
        } else {
            Stop::Mismatch {
                line: self.line,
                field: self.field,
            }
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

    fn object(&mut self, reason: impl FnOnce() -> String) {
        self.pending.get_or_insert_with(|| Fault::answer(reason()));
    }

    fn read_field(&mut self, field: Field, referee: Option<&dyn Referee>) -> Result<(), Stop> {
        match (field, referee) {
            (Field::Case, _) => {
                let found = self.read_number(usize::MAX)?;
                if u64::try_from(found.value) != Ok(self.number) {
                    self.object(|| format!("the case is numbered {found}"));
                }
            }
            (Field::Count, None) => self.eat("0")?,
            (Field::Length | Field::Count, _) => {
                let found = self.read_number(usize::MAX)?;
                let claim = if field == Field::Length {
                    &mut self.claims.length
                } else {
                    &mut self.claims.count
                };
                let first = claim.get_or_insert_with(|| found.clone()).clone();
                if first.value != found.value {
                    self.object(|| {
                        format!(
                            "{} is {first} in one place and {found} in another",
                            field.name()
                        )
                    });
                }
            }
            (Field::Goal, _)
                if self.problem.statement.asks_farthest && self.claims.goal.is_none() =>
            {
                self.claims.goal = Some(self.read_board()?);
            }
            (Field::Board | Field::Goal, _) => {
                let found = self.read_board()?;
                let right = if field == Field::Board {
                    self.case.start()
                } else {
                    self.goal()
                }
                .clone();
                if found != right {
                    self.object(|| {
                        format!(
                            "{} is printed as {}, not as {}",
                            field.name(),
                            briefly(&found),
                            briefly(&right)
                        )
                    });
                }
            }
            (Field::Path | Field::Boards, _) => {
                let walk = if field == Field::Path {
                    self.read_path()?
                } else {
                    self.read_boards()?
                };
                match &self.claims.walk {
                    Some(first)
                        if (first.length, &first.path, &first.board, first.is_empty())
                            != (walk.length, &walk.path, &walk.board, walk.is_empty()) =>
                    {
                        self.object(|| "the answer gives two different paths".into());
                    }
                    Some(first) if first.mistake(self.case, &self.problem.notation).is_some() => {}
                    _ => self.claims.walk = Some(walk),
                }
            }
            (Field::Paths, Some(referee)) => {
                let right = referee.paths().map_err(Stop::Fault)?;
                self.eat(&right)?;
            }
            (Field::Paths | Field::Proved | Field::AtLeast, _) => return Err(self.mismatch()),
        }
        Ok(())
    }

    fn goal(&self) -> &Board {
        self.claims.goal.as_ref().unwrap_or(self.case.goal())
    }

    fn read_number(&mut self, most_digits: usize) -> Result<Number, Stop> {
        const QUOTED_DIGITS: usize = 40;
        self.text.skip_spacing();
        let start = self.text.position();
        let is_negative = most_digits > 1 && self.text.peek() == Some(b'-');
        self.text.advance(is_negative.into());
        let ahead = self.text.ahead(QUOTED_DIGITS + 1);
        let count = ahead
            .iter()
            .take(most_digits.min(QUOTED_DIGITS))
            .take_while(|byte| byte.is_ascii_digit())
            .count();
        let digits = &ahead[..count];
        if count == 0 || (digits[0] == b'0' && (count > 1 || is_negative)) {
            self.text.rewind(start);
            return Err(self.mismatch());
        }
        let value = digits.iter().fold(0_i64, |value, digit| {
            value
                .saturating_mul(10)
                .saturating_add((digit - b'0').into())
        });
        let sign = if is_negative { "-" } else { "" };
        let mut digits =
            (value == i64::MAX).then(|| format!("{sign}{}", String::from_utf8_lossy(digits)));
        self.text.advance(count);
        while count == QUOTED_DIGITS && self.text.peek().is_some_and(|byte| byte.is_ascii_digit()) {
            self.text.advance(1);
            digits
                .iter_mut()
                .filter(|digits| !digits.ends_with('.'))
                .for_each(|digits| digits.push_str("..."));
        }
        Ok(Number {
            value: if is_negative { -value } else { value },
            digits,
        })
    }

    /// The moves that the answer has announced, where steps go on over line ends.
    fn announced(&self) -> Option<u64> {
        self.claims
            .length
            .as_ref()
            .map(|length| length.value.try_into().unwrap_or(0))
    }

    fn read_path(&mut self) -> Result<Walk, Stop> {
        let notation = &self.problem.notation;
        let mut walk = Walk::new(self.case.start());
        if self.text.is_missing(self.line_start)
            && self.case.start() != self.goal()
            && self.announced() != Some(0)
        {
            return Err(Stop::Missing);
        }
        let mut left = self
            .announced()
            .filter(|_| notation.join.contains('\n'))
            .unwrap_or(u64::MAX);
        if let Some(by_letter) = notation.by_letter() {
            let letters = self.text.ahead(1).iter();
            walk.start_with(letters.map_while(|&letter| by_letter[usize::from(letter)]));
            self.text.advance(walk.length as usize);
        }
        let longest = notation.longest_step();
        let mut join = "";
        while left > 0 {
            let before = self.text.position();
            let found = self
                .text
                .eat(join)
                .then(|| notation.read(self.text.ahead(longest)))
                .flatten();
            let Some((length, step)) = found else {
                self.text.rewind(before);
                break;
            };
            self.text.advance(length);
            walk.take(step);
            left = left.saturating_sub(if let Step::Moves(_, repeats) = step {
                repeats
            } else {
                1
            });
            join = &notation.join;
        }
        Ok(walk)
    }

    fn read_boards(&mut self) -> Result<Walk, Stop> {
        let mut walk = Walk::new(self.case.start());
        let first = self.read_board()?;
        if first != walk.board {
            return Err(Stop::Fault(Fault::answer(format!(
                "the first board is {}, not the start",
                briefly(&first)
            ))));
        }
        while self
            .announced()
            .map_or_else(|| self.has_another_board(), |length| walk.length < length)
        {
            self.eat("\n\n")?;
            self.line_start = self.text.position();
            let next = self.read_board()?;
            let leads_there = |&step: &Move| {
                walk.board
                    .apply(&[step].into_iter().collect())
                    .is_ok_and(|board| board == next)
            };
            let Some(step) = Move::ALL.into_iter().find(leads_there) else {
                let number = walk.length + 1;
                let before = briefly(&walk.board);
                let after = briefly(&next);
                return Err(Stop::Fault(Fault::answer(format!(
                    "move {number} is no slide: {before} becomes {after}"
                ))));
            };
            walk.take(Step::Moves(step, 1));
        }
        Ok(walk)
    }

    fn has_another_board(&mut self) -> bool {
        let before = self.text.position();
        let starts = board_starts(self.problem);
        let is_there = self.text.eat("\n\n")
            && starts
                .iter()
                .any(|start| self.text.ahead(start.len()).starts_with(start.as_bytes()));
        self.text.rewind(before);
        is_there
    }

    fn read_board(&mut self) -> Result<Board, Stop> {
        let style = &self.problem.shown;
        let size = self.case.size();
        let punctuation = style.layout.punctuation();
        let mut tiles = Vec::new();
        let wrong = |reason: String| Stop::Fault(Fault::answer(reason));
        if style.layout == Layout::Princeton {
            let side = self.read_number(usize::MAX)?;
            self.eat("\n")?;
            if side.value != size.rows() as i64 {
                return Err(wrong(format!("the side is {}, not {side}", size.rows())));
            }
        }
        let mut stray = None;
        for (row, column) in
            (0..size.rows()).flat_map(|row| (0..size.columns()).map(move |column| (row, column)))
        {
            let before = punctuation.before(row, column);
            self.eat(before)?;
            if before.ends_with('\n') {
                self.line_start = self.text.position();
                stray.take().map_or(Ok(()), Err)?;
            }
            let is_packed = style.layout == Layout::Packed;
            let ahead = self.text.ahead(style.blank.len() + 1);
            let goes_on =
                !is_packed && ahead.get(style.blank.len()).is_some_and(u8::is_ascii_digit);
            if ahead.starts_with(style.blank.as_bytes()) && !goes_on {
                self.text.advance(style.blank.len());
                tiles.push(0);
                continue;
            }
            let tile = self.read_number(if is_packed { 1 } else { usize::MAX })?;
            if !(1..size.cells() as i64).contains(&tile.value) {
                stray.get_or_insert_with(|| {
                    wrong(format!(
                        "{tile} is no tile; the blank is {}",
                        quote(style.blank.as_bytes())
                    ))
                });
            }
            tiles.push(tile.value as u32);
        }
        self.eat(punctuation.close)?;
        let board = stray.map_or_else(
            || {
                Board::new(size, &tiles)
                    .map_err(|error| wrong(format!("in a printed board, {error}")))
            },
            Err,
        );
        // What is wrong with the last row waits for the end of its line.
        board.or_else(|stop| match stop {
            Stop::Fault(fault)
                if self.text.peek().is_some_and(|byte| byte != b'\n')
                    && !self.problem.statement.ignores_spacing =>
            {
                self.pending.get_or_insert(fault);
                Ok(self.case.start().clone())
            }
            stop => Err(stop),
        })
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
