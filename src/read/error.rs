//! Why a stream of boards could not be read to its end.

use std::io;

use thiserror::Error;

use crate::board::BoardError;
use crate::large::Size;
use crate::size::SizeError;

/// A fault, and the line to blame.
pub(super) type Blamed = (u64, BoardError);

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
    /// A count, a side or a goal is missing or wrong.
    #[doc(hidden)]
    #[error("line {line}: {cause}")]
    Framing { line: u64, cause: FramingError },
}

/// A fault in what stands around the boards.
#[doc(hidden)]
#[derive(Debug, Error)]
pub enum FramingError {
    #[error("expected {0} alone on this line, not `{1}`")]
    Expected(&'static str, String),
    #[error("`{1}` is too large for {0}")]
    TooLarge(&'static str, String),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("this board is {found}, where {expected} is expected")]
    OtherSize { found: Size, expected: Size },
    #[error("no board follows the size {0}")]
    NoBoard(Size),
    #[error("each board needs a line with its side before it")]
    NoSide,
    #[error("a side of 0 ends the input, but line {0} goes on")]
    EndsEarly(u64),
    #[error("the count on line {first} is {count}, but another board starts here")]
    PastCount { first: u64, count: u64 },
    #[error("the count is {count}, but the input ends after {cases}")]
    ShortOfCount { count: u64, cases: u64 },
    #[error("this line gives a goal, but each case is one board")]
    StrayGoal,
    #[error("a start comes before its goal, and each goal needs one")]
    OutOfOrder,
    #[error("the start on this line has no goal after it")]
    NoGoal,
    #[error("the line has {0} words, which are too few to take the tiles from")]
    TooFewWords(usize),
}

impl FramingError {
    pub(super) const fn at(self, line: u64) -> ReadError {
        ReadError::Framing { line, cause: self }
    }
}

impl ReadError {
    pub(super) fn blamed((line, cause): Blamed) -> Self {
        Self::Board { line, cause }
    }
}
