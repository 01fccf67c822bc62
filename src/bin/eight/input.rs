//! Opens an input, reads its cases, and words its faults for the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use eight::internal::Batch;
use eight::internal::{Doubt, Format, FramingError, Reader};
use eight::large::{Puzzle, Size};
use eight::{BoardError, ReadError};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::Failure;
use crate::output::tell;
use crate::problem::{Cases, Each, Problem};

pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// An input's name, for a message.
pub fn name(path: &Path) -> String {
    if is_standard(path) {
        "standard input".into()
    } else {
        path.display().to_string()
    }
}

/// The bytes of a file or of standard input, as they are.
pub fn open_raw(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if is_standard(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).map_err(|error| {
        Failure::Input(format!("{}: {error}", name(path)))
    })?))
}

/// The same, with UTF-16 turned into UTF-8.
pub fn open(path: &Path) -> Result<impl Read + use<>, Failure> {
    Ok(DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(open_raw(path)?))
}

/// The boards of one input, as they arrive.
pub struct Input<'a> {
    reader: Reader<Box<dyn Read + 'a>>,
    name: String,
    problem: &'a Problem,
}

impl<'a> Input<'a> {
    pub fn open(path: &Path, problem: &'a Problem) -> Result<Self, Failure> {
        let is_live = !if is_standard(path) {
            Path::new("/dev/stdin")
        } else {
            path
        }
        .is_file();
        Ok(Self::new(
            Box::new(open(path)?),
            name(path),
            problem,
            is_live,
        ))
    }

    pub fn new(
        source: Box<dyn Read + 'a>,
        name: String,
        problem: &'a Problem,
        is_live: bool,
    ) -> Self {
        let format = Format {
            size: problem.size_to_read(),
            counted: problem.cases == Cases::Counted,
            each: problem.each,
            blank: Some(problem.written.blank.clone()),
            is_live,
            ..Format::default()
        };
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
