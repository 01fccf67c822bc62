//! Why a stream of boards could not be read to its end.

use std::io;

use thiserror::Error;

use super::assembler::Blamed;
use crate::board::BoardError;

/// A fault in a stream of boards. Lines are counted from 1.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The tiles make no board.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Board {
        /// The faulty line, or the one where an unfinished board starts.
        line: u64,
        /// What is wrong.
        cause: BoardError,
    },
    /// The stream starts with a lone number that is no part of a board.
    #[error("line {line} looks like a count of cases (read as tiles: {cause})")]
    #[non_exhaustive]
    LooksLikeCount {
        /// The number's line.
        line: u64,
        /// What is wrong if the number is taken for tiles.
        cause: BoardError,
    },
    /// A line is longer than 1 MiB, or than a board of the expected size can take if that is more.
    #[error("line {line}: the line is past the limit of {} MiB", limit >> 20)]
    #[non_exhaustive]
    LongLine {
        /// The line.
        line: u64,
        /// The limit, in bytes.
        limit: usize,
    },
    /// A count, a side or a goal is missing or wrong. Only the command's formats have those.
    #[doc(hidden)]
    #[error("line {line}: {cause}")]
    Framing { line: u64, cause: String },
}

/// A comment that is more likely a row that a spreadsheet lost.
#[derive(Debug, Error)]
#[error("line {line}: `{value}` is a spreadsheet's error value; it was skipped as a comment")]
pub struct Warning {
    pub(super) line: u64,
    pub(super) value: &'static str,
}

impl ReadError {
    pub(super) fn blamed((line, cause): Blamed) -> Self {
        Self::Board { line, cause }
    }
}
