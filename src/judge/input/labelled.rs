//! The cases of `--labels`, line by line as they arrive.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use super::arguments::words;
use super::flags::ReadingFlags;
use crate::judge::failure::{Failure, refuse};
use crate::judge::problem::{Cases, Each, Labels, Problem};
use crate::judge::source::{self, is_file_name};
use crate::judge::words::counted;
use crate::rules::{Board, Error, Puzzle, rows_of, shows_rows};

/// Room for the largest board.
const MAX_BYTES: usize = 16 << 20;

type Take<'a> = &'a mut dyn FnMut(Puzzle) -> Result<(), Failure>;

/// Puts lines together to boards, and boards to cases.
struct Assembler<'a> {
    problem: &'a Problem,
    labels: &'a Labels,
    /// That of the last board, which the next has too unless it shows its own rows.
    size: Option<[usize; 2]>,
    /// The lines of the board in hand, and their cells.
    text: String,
    cells: usize,
    /// A start that waits for its goal.
    start: Option<Board>,
}

impl Assembler<'_> {
    /// Takes a line. Gives a case if that completes one.
    fn add(&mut self, line: &str) -> Result<Option<Puzzle>, String> {
        let is_whole = self.text.is_empty() && shows_rows(line);
        if is_whole {
            self.size = self.labels.size;
        }
        let cells = rows_of(line, self.size).concat().len();
        if cells > 0 {
            self.text += line;
            self.text += "\n";
            self.cells += cells;
        }
        let is_full = self
            .size
            .is_some_and(|[rows, columns]| self.cells >= rows.saturating_mul(columns));
        let is_closed = line.trim().is_empty() || self.text.len() > MAX_BYTES;
        if self.cells == 0 || !(is_whole || is_full || is_closed) {
            return Ok(None);
        }
        let board = self
            .labels
            .board(&std::mem::take(&mut self.text), self.size)?;
        self.cells = 0;
        self.size = Some(board.size());
        let (start, goal) = match self.start.take() {
            Some(start) => (start, board),
            None if self.problem.each == Each::Pair => {
                self.start = Some(board);
                return Ok(None);
            }
            None => (
                board.clone(),
                self.labels.goal.clone().unwrap_or_else(|| board.sorted()),
            ),
        };
        Puzzle::new(start, goal, self.problem.cost)
            .map(Some)
            .map_err(|error| match error {
                Error::NoBlank => {
                    format!("{error}; write it as `0`, `_` or `.`, or name it with `--blank`")
                }
                _ => error.to_string(),
            })
    }
}

/// Hands over the cases of a text, up to its end or its first fault.
fn read(
    text: impl Read,
    name: &str,
    problem: &Problem,
    is_counted: bool,
    take: Take<'_>,
) -> Result<(), Failure> {
    let labels = problem.labels.as_ref().expect("the problem has labels");
    let mut assembler = Assembler {
        problem,
        labels,
        size: labels.size,
        text: String::new(),
        cells: 0,
        start: None,
    };
    let mut text = BufReader::new(text);
    let mut announced: Option<u64> = None;
    let (mut number, mut count) = (0, 0);
    let at = |number: usize, cause: &str| Failure::Input(format!("{name}: line {number}: {cause}"));
    loop {
        let mut bytes = Vec::new();
        let length = text
            .by_ref()
            .take(MAX_BYTES as u64)
            .read_until(b'\n', &mut bytes);
        let length = length.map_err(|error| Failure::Input(format!("{name}: {error}")))?;
        if length == MAX_BYTES {
            return Err(at(number + 1, "it is too long for any board"));
        }
        // The end closes a board as an empty line does.
        for line in source::lines(if length == 0 { b"\n" } else { &bytes }) {
            number += usize::from(length > 0);
            let line = str::from_utf8(line).map_err(|_| at(number, "it is not UTF-8"))?;
            if is_counted && announced.is_none() && !line.trim().is_empty() {
                announced = Some(
                    line.trim()
                        .parse()
                        .map_err(|_| at(number, "expected the number of cases"))?,
                );
            } else if let Some(case) = assembler.add(line).map_err(|cause| at(number, &cause))? {
                count += 1;
                take(case).map_err(|failure| failure.at(name))?;
            }
        }
        if length == 0 {
            break;
        }
    }
    match announced {
        _ if assembler.start.is_some() => Err(at(number, "the last start has no goal")),
        Some(announced) if announced != count => Err(at(
            number,
            &format!(
                "the count is {announced}, but the input has {}",
                counted(count, "case")
            ),
        )),
        _ => Ok(()),
    }
}

pub fn for_each_labelled(
    path: &Path,
    problem: &Problem,
    reading: &ReadingFlags,
    take: Take<'_>,
) -> Result<(), Failure> {
    if reading.take.is_some() || reading.header || !reading.field.is_empty() {
        return refuse(
            "with `--labels` any word is a tile, so there is no `--take`, `--header` or `--field`",
        );
    }
    read(
        source::open(path)?,
        &source::name(path),
        problem,
        problem.cases == Cases::Counted,
        take,
    )
}

/// The case that the arguments spell, if they name no file.
pub fn labelled_in_arguments(
    arguments: &[PathBuf],
    problem: &Problem,
) -> Result<Option<Puzzle>, Failure> {
    let Some(words) =
        words(arguments).filter(|words| !words.is_empty() && !is_file_name(&words.concat()))
    else {
        return Ok(None);
    };
    let gap = if words.len() == problem.each.boards() {
        "\n\n"
    } else {
        " "
    };
    let mut cases: Vec<Puzzle> = Vec::new();
    let keep = &mut |case: Puzzle| {
        cases.push(case);
        Ok(())
    };
    let outcome = read(
        words.join(gap).as_bytes(),
        "the arguments are no file and no board",
        problem,
        false,
        keep,
    );
    outcome.or_else(|failure| refuse(failure.to_string()))?;
    if cases.len() != 1 {
        return refuse(format!(
            "the arguments hold {}, not one",
            counted(cases.len(), "case")
        ));
    }
    Ok(cases.pop())
}
