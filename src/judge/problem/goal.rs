//! The board to reach: one that is given, or a named one that fits each board's size.

use super::other_rules::labels_advice;
use crate::judge::failure::Failure;
use crate::judge::source::is_file_name;
use crate::judge::words::excerpt;
use crate::large::{Board, Size};
use crate::read::{Each, Format, parse_board};

#[derive(Clone, PartialEq)]
pub enum Goal {
    /// The tiles in order, the blank last.
    Usual,
    /// The blank, then the tiles in order.
    First,
    /// Clockwise from the top left, the blank last.
    Snail,
    Given(Board),
}

impl Goal {
    pub fn parse(
        text: Option<&str>,
        size: Option<Size>,
        blank: Option<&str>,
    ) -> Result<Self, Failure> {
        match text {
            None => Ok(Self::Usual),
            Some(name) if name.eq_ignore_ascii_case("first") => Ok(Self::First),
            Some(name) if name.eq_ignore_ascii_case("snail") => Ok(Self::Snail),
            Some(name) if name.len() > 1 && name.chars().all(char::is_alphabetic) => {
                Err(Failure::Usage(format!(
                    "--goal `{}` is no board, and neither `first` nor `snail`",
                    excerpt(name)
                )))
            }
            Some(name) if is_file_name(name) => Err(Failure::Usage(format!(
                "--goal takes a board, not a file such as `{}`",
                excerpt(name)
            ))),
            Some(board) => {
                let format = Format {
                    size,
                    each: Some(Each::Board),
                    blank: blank.map(String::from),
                    ..Format::default()
                };
                let parsed = parse_board(board, &format).map(Self::Given);
                parsed.map_err(|fault| {
                    let advice = labels_advice(&fault);
                    Failure::Usage(format!("--goal `{}`: {fault}{advice}", excerpt(board)))
                })
            }
        }
    }

    pub fn size(&self) -> Option<Size> {
        if let Self::Given(board) = self {
            Some(board.size())
        } else {
            None
        }
    }

    #[inline]
    pub fn board(&self, size: Size) -> Board {
        match self {
            Self::Usual => Board::solved(size),
            Self::First => Board::blank_first(size),
            Self::Snail => Board::snail(size),
            Self::Given(board) => board.clone(),
        }
    }
}
