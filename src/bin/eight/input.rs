//! Opens an input, reads its cases, and words its faults for the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use eight::internal::Reader;
use eight::{Board, BoardError, Puzzle, ReadError};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::Failure;
use crate::problem::Problem;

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

/// The bytes of a file or of standard input, with UTF-16 turned into UTF-8.
pub fn open(path: &Path) -> Result<impl Read + use<>, Failure> {
    let source: Box<dyn Read> = if is_standard(path) {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).map_err(|error| {
            let is_board = path
                .to_str()
                .is_some_and(|text| text.parse::<Board>().is_ok());
            let cure = if is_board {
                "; give a board on standard input, or to `eight show`"
            } else {
                ""
            };
            Failure::Input(format!("{}: {error}{cure}", name(path)))
        })?)
    };
    Ok(DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source))
}

/// Hands over an input's cases as they arrive, up to its end or its first fault.
pub fn for_each_batch(
    path: &Path,
    problem: &Problem,
    mut take: impl FnMut(&[Puzzle]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut reader = Reader::new(open(path)?, problem.size(), problem.judge.framing);
    let mut cases = Vec::new();
    loop {
        match reader.next_batch() {
            Ok([]) => return Ok(()),
            Ok(boards) => problem.push_cases(boards, &mut cases),
            Err(error) => {
                return Err(Failure::Input(format!(
                    "{}: {error}{}",
                    name(path),
                    cure(&error, problem)
                )));
            }
        }
        take(&cases)?;
        cases.clear();
    }
}

fn cure(error: &ReadError, problem: &Problem) -> String {
    match (error, problem.named) {
        (ReadError::LooksLikeCount { .. }, false) => "; name the judge with `--judge`".into(),
        (ReadError::LooksLikeCount { .. }, true) => {
            format!("; {} takes no count", problem.judge.name)
        }
        (
            ReadError::Board {
                cause: BoardError::OutOfRange { .. },
                ..
            },
            false,
        ) => ", or give `--size`".into(),
        (
            ReadError::Board {
                cause: BoardError::Shape { .. },
                ..
            },
            false,
        ) => {
            format!("; give `--size` if the boards are not {}", problem.size())
        }
        _ => String::new(),
    }
}
