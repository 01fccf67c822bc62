//! Text that holds exactly one board.

use std::str::FromStr;

use super::assembler::{Assembler, Finished};
use super::error::FramingError;
use super::format::Format;
use super::lexicon::Lexicon;
use super::line::Line;
use super::notes::Notes;
use super::sizing::{FirstLines, More};
use crate::board::{Board, BoardError};
use crate::large;

/// Reads one board. Of the format it heeds the size, the blank and the words to take.
pub fn parse_board(text: &str, format: &Format) -> Result<large::Board, BoardError> {
    let lexicon = &Lexicon::new(format);
    let mut notes = Notes::default();
    let mut lines: Vec<Line> = Vec::new();
    for text in text.split(['\n', '\r']) {
        let mut line = Line::default();
        line.lex(text.as_bytes(), lines.len() as u64 + 1, lexicon);
        if let Some(words) = line.too_few.map(FramingError::TooFewWords) {
            return Err(BoardError::shape(words.to_string()));
        }
        notes.see_comment(&line, lexicon);
        lines.push(line);
    }
    let first = FirstLines {
        lines: &lines,
        more: More::Never,
        given: format.size,
        lexicon,
    };
    notes.check_first_board(first).map_err(|(_, fault)| fault)?;
    let mut assembler = Assembler::new(first.size().expect("no line is awaited")?);
    let mut boards = Finished::default();
    for line in &lines {
        let pushed = assembler.push(line, lexicon, &mut boards);
        pushed.map_err(|(_, fault)| fault)?;
    }
    match assembler.finish() {
        Err((_, BoardError::Shape { description })) if format.size.is_none() => {
            Err(BoardError::shape(format!(
                "{description}; a board that is not square needs `/` between its rows"
            )))
        }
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
        parse_board(text, &Format::default())
    }
}
