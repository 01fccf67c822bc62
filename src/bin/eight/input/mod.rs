//! Opens an input, reads its cases, and words its faults for the command line.

mod arguments;
mod flags;
mod source;

use std::io::Read;
use std::path::Path;

pub use arguments::case_in_arguments;
pub use eight::internal::Batch;
use eight::internal::{Doubt, Format, FramingError, Reader};
use eight::large::{Puzzle, Size};
use eight::{BoardError, ReadError};
pub use flags::ReadingFlags;
pub use source::{is_standard, name, open, open_raw};

use crate::failure::Failure;
use crate::output::tell;
use crate::problem::{Each, Problem};

/// The boards of one input, as they arrive.
pub struct Input<'a> {
    reader: Reader<Box<dyn Read + 'a>>,
    name: String,
    problem: &'a Problem,
}

impl<'a> Input<'a> {
    pub fn open(
        path: &Path,
        problem: &'a Problem,
        reading: &ReadingFlags,
    ) -> Result<Self, Failure> {
        let format = Format {
            is_live: source::is_live(path),
            ..reading.format(problem)
        };
        Ok(Self::new(open(path)?, name(path), problem, format))
    }

    pub fn new(
        source: Box<dyn Read + 'a>,
        name: String,
        problem: &'a Problem,
        format: Format,
    ) -> Self {
        Self {
            reader: Reader::new(source, format),
            name,
            problem,
        }
    }

    /// Hands the next boards to `take`, and says whether there were any. `take` also learns what a
    /// case has turned out to consist of.
    pub fn next(
        &mut self,
        take: impl FnOnce(Batch<'_>, Each) -> Result<(), Failure>,
    ) -> Result<bool, Failure> {
        let name = &self.name;
        match self.reader.next_batch(|note| {
            if !matches!(note.doubt, Doubt::Header | Doubt::Labels) {
                tell(&format!("eight: warning: {name}: {note}"))
            }
        }) {
            Ok((Batch::Small([]), _)) => Ok(false),
            Ok((batch, each)) => take(batch, each)
                .map(|()| true)
                .map_err(|failure| failure.at(name)),
            Err(error) => Err(Failure::Input(format!(
                "{name}: {error}{}",
                cure(&error, self.problem, self.reader.size())
            ))),
        }
    }

    /// Hands over each case, up to the input's end or its first fault.
    pub fn for_each_case(
        mut self,
        mut take: impl FnMut(Puzzle) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let problem = self.problem;
        while self.next(|batch, _| match batch {
            Batch::Small(boards) => problem
                .cases_of(boards.iter().map(|&board| board.into()))
                .try_for_each(&mut take),
            Batch::Large(boards) => problem.cases_of(boards.into_iter()).try_for_each(&mut take),
        })? {}
        Ok(())
    }
}

fn cure(error: &ReadError, problem: &Problem, size: Size) -> String {
    let may_be_resized = problem.judge.is_none() && problem.each.sides() == 0;
    match (error, problem.judge) {
        (ReadError::LooksLikeCount { .. }, None) => {
            "; give `--cases counted`, or `--each side` if it is a side".into()
        }
        (ReadError::LooksLikeCount { .. }, Some(judge)) => {
            format!("; {} takes no count", judge.name)
        }
        (
            ReadError::Framing {
                cause: FramingError::StrayGoal,
                ..
            },
            _,
        ) => "; give `--each pair`".into(),
        (ReadError::LongLine { .. }, _) if may_be_resized && problem.size.is_none() => {
            "; a larger `--size` raises it".into()
        }
        (ReadError::Board { cause, .. }, _) => match cause {
            BoardError::NoTile { excerpt, .. }
                if excerpt.chars().count() <= 5 && !excerpt.contains('\\') =>
            {
                let word = shlex::try_quote(excerpt).unwrap_or_default();
                format!("; if it is the blank, give `--blank {word}`")
            }
            BoardError::OutOfRange { .. } if may_be_resized => ", or give `--size`".into(),
            BoardError::Shape { .. } if may_be_resized => {
                format!("; give `--size` if the boards are not {size}")
            }
            _ => String::new(),
        },
        _ => String::new(),
    }
}
