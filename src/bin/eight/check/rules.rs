//! Each wording's form, and each judge's rule for what is right.

use std::collections::HashMap;
use std::io::Read;

use eight::internal::engine;
use eight::{Board, Moves, Puzzle, Size, Solver};

use super::fault::{Fault, quote};
use super::lines::{Lines, missing};
use super::paths;
use crate::judge::{Accepts, STEPS_HEADING, STEPS_UNSOLVABLE, Wording};
use crate::problem::{Problem, puzzle};
use crate::words::counted;

pub struct Checker<'a, R> {
    problem: &'a Problem,
    solver: &'a Solver,
    accepts: Accepts,
    lines: Lines<R>,
    /// The number of the latest case.
    pub number: u64,
    /// By the blank's cell, which alone decides it.
    greatest_distances: HashMap<usize, usize>,
}

/// A whole number as a program prints it: no plus sign and no leading zeros. One that is too large saturates.
fn number(text: &[u8]) -> Option<i64> {
    let digits = text.strip_prefix(b"-").unwrap_or(text);
    let plain = text == b"0"
        || matches!(digits, [b'1'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit));
    let value = || {
        digits.iter().fold(0_i64, |value, digit| {
            value
                .saturating_mul(10)
                .saturating_add((digit - b'0').into())
        })
    };
    plain.then(|| {
        if digits.len() < text.len() {
            -value()
        } else {
            value()
        }
    })
}

fn expect_case_number(found: i64, right: u64) -> Result<(), Fault> {
    if u64::try_from(found) == Ok(right) {
        Ok(())
    } else {
        Err(Fault::answer(format!("the case is numbered {found}")))
    }
}

fn wrongly_unsolvable() -> Fault {
    Fault::answer("the output says that there is no path, but the board is solvable")
}

impl<'a, R: Read> Checker<'a, R> {
    pub fn new(problem: &'a Problem, solver: &'a Solver, shortest: bool, output: R) -> Self {
        let accepts = match problem.judge.accepts {
            Accepts::Any | Accepts::AtMost(_) if shortest => Accepts::Shortest,
            own => own,
        };
        Self {
            problem,
            solver,
            accepts,
            lines: Lines::new(output),
            number: 0,
            greatest_distances: HashMap::new(),
        }
    }

    /// Checks the answers to the next cases.
    pub fn check(&mut self, cases: &[Puzzle]) -> Result<(), Fault> {
        cases.iter().try_for_each(|&case| {
            self.number += 1;
            self.check_case(case).map_err(|fault| Fault {
                reason: format!(
                    "{}: {}",
                    self.problem.name_case(self.number, case),
                    fault.reason
                ),
                ..fault
            })
        })
    }

    /// Fails if the output goes on. Returns the number of cases.
    pub fn finish(&mut self) -> Result<u64, Fault> {
        while let Some(line) = self.lines.next()? {
            if !line.is_empty() {
                return Err(Fault::format(format!(
                    "extra output after {}: {}",
                    counted(self.number, "case"),
                    quote(line)
                )));
            }
        }
        Ok(self.number)
    }

    fn check_case(&mut self, case: Puzzle) -> Result<(), Fault> {
        match self.problem.judge.wording {
            Wording::Path {
                capitals,
                unsolvable,
                spaced,
            } => {
                if spaced && self.number > 1 {
                    self.empty_line("between cases")?;
                }
                match self.lines.next()? {
                    Some(line) if line == unsolvable.as_bytes() && case.is_solvable() => {
                        Err(wrongly_unsolvable())
                    }
                    Some(line) if line == unsolvable.as_bytes() => Ok(()),
                    None if case.start() != case.goal() => Err(missing()),
                    line => {
                        let path =
                            paths::read(line.unwrap_or_default(), capitals, Some(unsolvable))?;
                        self.accept_path(case, &path)
                    }
                }
            }
            Wording::Length {
                unsolvable,
                numbered,
            } => {
                let length = self.read_length(unsolvable, numbered)?;
                self.accept_length(case, length)
            }
            Wording::Within { moves, yes, no } => self.check_within(case, moves, yes, no),
            Wording::LengthAndPath => self.check_length_and_path(case),
            Wording::Farthest => self.check_farthest(case.start()),
            Wording::Steps => self.check_steps(case),
        }
    }

    fn accept_path(&self, case: Puzzle, path: &Moves) -> Result<(), Fault> {
        paths::follow(case, path)?;
        let allowed = match self.accepts {
            Accepts::Any => usize::MAX,
            Accepts::AtMost(moves) => moves,
            Accepts::Shortest | Accepts::FirstShortest => 0,
        };
        if path.len() <= allowed {
            return Ok(());
        }
        // A shortest path passes even if the board breaks the statement's bound.
        let best = self.solver.solve(case).unwrap_or_default();
        if path.len() > best.len() {
            let bound = if allowed > 0 {
                format!(", and the judge allows {allowed}")
            } else {
                String::new()
            };
            Err(Fault::answer(format!(
                "{} where {} suffice{bound}",
                counted(path.len(), "move"),
                best.len()
            )))
        } else if self.accepts == Accepts::FirstShortest && *path != best {
            Err(Fault::answer(format!(
                "`{path}` is shortest, but `{best}` comes first in the order {}",
                self.problem.order
            )))
        } else {
            Ok(())
        }
    }

    /// The length that a line claims, or `None` for the judge's word for unsolvable.
    fn read_length(&mut self, unsolvable: &str, numbered: bool) -> Result<Option<i64>, Fault> {
        let line = self.lines.require()?;
        let unexpected = || {
            let label = if numbered {
                format!("`Case {}: ` and ", self.number)
            } else {
                String::new()
            };
            Fault::unexpected(line, &format!("{label}a length or `{unsolvable}`"))
        };
        let split_label = || {
            let rest = line.strip_prefix(b"Case ")?;
            let (label, rest) = rest.split_at(rest.iter().position(|&byte| byte == b':')?);
            Some((Some(number(label)?), rest.strip_prefix(b": ")?))
        };
        let (label, text) = if numbered {
            split_label().ok_or_else(unexpected)?
        } else {
            (None, line)
        };
        let length = if text == unsolvable.as_bytes() {
            None
        } else {
            Some(number(text).ok_or_else(unexpected)?)
        };
        label.map_or(Ok(()), |label| expect_case_number(label, self.number))?;
        Ok(length)
    }

    fn accept_length(&self, case: Puzzle, claimed: Option<i64>) -> Result<(), Fault> {
        let reason = match (claimed, self.solver.distance(case)) {
            (None, None) => return Ok(()),
            (Some(claimed), Some(length)) if claimed == length as i64 => return Ok(()),
            (Some(claimed), Some(length)) if claimed > length as i64 => {
                format!("{} where {length} suffice", counted(claimed, "move"))
            }
            (Some(claimed), Some(length)) => {
                format!(
                    "the output says {claimed}, but the board needs {}",
                    counted(length, "move")
                )
            }
            (Some(claimed), None) => {
                format!("the output says {claimed}, but the board is unsolvable")
            }
            (None, Some(_)) => return Err(wrongly_unsolvable()),
        };
        Err(Fault::answer(reason))
    }

    fn check_within(
        &mut self,
        case: Puzzle,
        moves: usize,
        yes: &str,
        no: &str,
    ) -> Result<(), Fault> {
        let line = self.lines.require()?;
        let (right, wrong) = if self.solver.within(case, moves) {
            (yes, no)
        } else {
            (no, yes)
        };
        if line == right.as_bytes() {
            Ok(())
        } else if line == wrong.as_bytes() {
            let needs = |length: usize| format!("needs {}", counted(length, "move"));
            let fact = self
                .solver
                .distance(case)
                .map_or("is unsolvable".into(), needs);
            Err(Fault::answer(format!(
                "the board {fact}, so it is `{right}`, not `{wrong}`"
            )))
        } else {
            Err(Fault::unexpected(line, &format!("`{yes}` or `{no}`")))
        }
    }

    fn check_length_and_path(&mut self, case: Puzzle) -> Result<(), Fault> {
        let length = self.read_length("-1", true)?;
        self.accept_length(case, length)?;
        let line = match self.lines.next()? {
            None if length > Some(0) => return Err(missing()),
            line => line.unwrap_or_default(),
        };
        let path = paths::read(line, false, None)?;
        if length.is_none() && path.is_empty() {
            Ok(())
        } else {
            self.accept_path(case, &path)
        }
    }

    fn check_farthest(&mut self, start: Board) -> Result<(), Fault> {
        let line = self.lines.require()?;
        let label = line.strip_prefix(b"Puzzle #").and_then(number);
        let label =
            label.ok_or_else(|| Fault::unexpected(line, &format!("`Puzzle #{}`", self.number)))?;
        expect_case_number(label, self.number)?;
        let far = self.read_board(start.size(), 1)?;
        let path = paths::read(self.lines.require()?, true, None)?;
        self.empty_line("after the path")?;
        let greatest = self.greatest_distances.entry(start.blank());
        let greatest = *greatest.or_insert_with(|| engine(self.solver).greatest_distance(start));
        match self.solver.distance(puzzle(start, far)) {
            Some(distance) if distance == greatest => self.accept_path(puzzle(start, far), &path),
            Some(distance) => Err(Fault::answer(format!(
                "{far} is {} away, but the farthest are {greatest}",
                counted(distance, "move")
            ))),
            None => Err(Fault::answer(format!("{far} cannot be reached"))),
        }
    }

    fn check_steps(&mut self, case: Puzzle) -> Result<(), Fault> {
        let line = self.lines.require()?;
        let length = line.strip_prefix(STEPS_HEADING.as_bytes()).and_then(number);
        if length.is_none() && line != STEPS_UNSOLVABLE.as_bytes() {
            return Err(Fault::unexpected(
                line,
                &format!("`{STEPS_HEADING}k` or `{STEPS_UNSOLVABLE}`"),
            ));
        }
        self.accept_length(case, length)?;
        let (size, mut before, mut path) = (case.start().size(), case.start(), Moves::new());
        let Some(length) = length else { return Ok(()) };
        for made in 0..=length {
            let line = self.lines.require()?;
            let side = number(line).ok_or_else(|| Fault::unexpected(line, "the board's side"))?;
            if side != size.rows() as i64 {
                return Err(Fault::answer(format!(
                    "the side is {}, not {side}",
                    size.rows()
                )));
            }
            let board = self.read_board(size, 2)?;
            self.empty_line("after each board")?;
            match paths::step_between(before, board) {
                _ if made == 0 && board == before => {}
                _ if made == 0 => {
                    return Err(Fault::answer(format!(
                        "the first board is {board}, not the start"
                    )));
                }
                Some(step) => path.push(step),
                None => {
                    return Err(Fault::answer(format!(
                        "move {made} is no slide: {before} becomes {board}"
                    )));
                }
            }
            before = board;
        }
        paths::follow(case, &path)
    }

    /// A board in rows, each tile right-aligned to `width`, with one space between tiles.
    fn read_board(&mut self, size: Size, width: usize) -> Result<Board, Fault> {
        let mut tiles = Vec::new();
        for _ in 0..size.rows() {
            let line = self.lines.require()?;
            let row: Vec<i64> = line
                .split(|&byte| byte == b' ')
                .filter_map(number)
                .take(size.columns())
                .collect();
            let cells: Vec<String> = row.iter().map(|tile| format!("{tile:width$}")).collect();
            if row.len() != size.columns() || cells.join(" ").as_bytes() != line {
                return Err(Fault::unexpected(
                    line,
                    &format!(
                        "a row of {} tiles, each `%{width}d`, a space apart",
                        size.columns()
                    ),
                ));
            }
            for tile in row {
                let known = u8::try_from(tile)
                    .ok()
                    .filter(|&tile| usize::from(tile) < size.cells());
                tiles.push(known.ok_or_else(|| Fault::answer(format!("{tile} is no tile")))?);
            }
        }
        Board::new(size, &tiles)
            .map_err(|error| Fault::answer(format!("in a printed board, {error}")))
    }

    fn empty_line(&mut self, place: &str) -> Result<(), Fault> {
        match self.lines.next()? {
            None | Some([]) => Ok(()),
            Some(line) => Err(Fault::unexpected(line, &format!("an empty line {place}"))),
        }
    }
}
