//! Text that holds exactly one board.

use std::str::FromStr;

use super::assembler::{Assembler, Finished};
use super::sizing::SizeFinder;
use super::tidy::fold;
use super::tokens::Lexicon;
use crate::board::{Board, BoardError};
use crate::large::{self, Size};

/// Reads one board, of the size that it shows unless one is given. `blank` is one more word for
/// that.
pub fn parse_board(
    text: &str,
    size: Option<Size>,
    blank: Option<&str>,
) -> Result<large::Board, BoardError> {
    let (folded, lexicon) = (
        fold(text),
        Lexicon {
            blank: blank.map(|word| fold(word).into()),
        },
    );
    let content = |line| lexicon.split_label(lexicon.split_comment(line).0).1;
    let lines = || (1..).zip(folded.split(['\n', '\r']).map(content));
    let shown_size = || {
        let mut finder = SizeFinder::new(&lexicon);
        lines().any(|(line, text)| finder.push_line(text, line));
        finder.size()
    };
    let mut assembler = Assembler::new(size.map_or_else(shown_size, Ok)?, &lexicon);
    let mut boards = Finished::default();
    lines()
        .try_for_each(|(line, text)| assembler.push_line(text, line, &mut boards))
        .map_err(|(_, fault)| fault)?;
    match assembler.finish() {
        Err((_, BoardError::Shape { description })) if size.is_none() => Err(BoardError::shape(
            format!("{description}; a board that is not square needs `/` between its rows"),
        )),
        Err((_, fault)) => Err(fault),
        Ok(()) if boards.len() == 1 => {
            Ok(boards.large.pop().unwrap_or_else(|| boards.small[0].into()))
        }
        Ok(()) if boards.len() == 0 => Err(BoardError::shape("there are no tiles".into())),
        Ok(()) => Err(BoardError::shape(format!(
            "there are {} boards, not one",
            boards.len()
        ))),
    }
}

/// 4, 9 or 16 tiles make a square. Another size needs `/`, `]` or a line end after each row.
///
/// The blank is `x`, `0`, `.`, `_`, `*`, `-`, `?`, `b`, `-1`, `None`, `null`, an empty cell or the
/// number of cells. White space, brackets, quotes, `,`, `;`, `|` and hyphens separate tiles. Up to
/// nine cells, a row or the whole board needs no separators.
///
/// ```
/// use eight::Board;
///
/// let board: Board = "[[4,1,2],[5,0,3]]".parse()?;
/// assert_eq!(board, "412/5x3".parse()?);
/// assert_eq!(board.size().to_string(), "2x3");
/// assert_eq!("1 2 3 4 5 5 7 8 x".parse::<Board>().unwrap_err().to_string(), "5 appears twice");
/// # Ok::<(), eight::BoardError>(())
/// ```
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Ok(text.parse::<large::Board>()?.try_into()?)
    }
}

/// Takes the same forms as [`crate::Board`], in any size.
impl FromStr for large::Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        parse_board(text, None, None)
    }
}
