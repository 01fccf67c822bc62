//! Puts lines together into boards. A line holds whole boards, whole rows of one board, or a single tile, so
//! that a slip on one line cannot shift the boards after it.

use super::tokens::{self, Token};
use crate::board::{Board, BoardError, check_tiles};
use crate::size::Size;

/// A fault, and the line to blame.
pub(super) type Blamed = (u64, BoardError);

pub(super) struct Assembler {
    pub(super) size: Size,
    /// The tiles of an unfinished board.
    begun: Vec<u8>,
    /// The line where the latest board starts.
    pub(super) first_line: u64,
    line_tiles: Vec<u8>,
}

impl Assembler {
    pub(super) const fn new(size: Size) -> Self {
        Self {
            size,
            begun: Vec::new(),
            first_line: 0,
            line_tiles: Vec::new(),
        }
    }

    pub(super) fn is_between_boards(&self) -> bool {
        self.begun.is_empty()
    }

    /// Appends the boards that a line completes. After a fault, some of them may have been appended.
    pub(super) fn push_line(
        &mut self,
        text: &str,
        line: u64,
        boards: &mut Vec<Board>,
    ) -> Result<(), Blamed> {
        let blame = |fault: BoardError| (line, fault);
        self.read_tiles(text).map_err(blame)?;
        let (cells, columns) = (self.size.cells(), self.size.columns());
        let (had, found) = (self.begun.len(), self.line_tiles.len());
        if had == 0 {
            self.first_line = line;
        }
        if had == 0 && found % cells == 0 {
            for tiles in self.line_tiles.chunks(cells) {
                boards.push(Board::new(self.size, tiles).map_err(blame)?);
            }
        } else if found <= 1 || (had % columns == 0 && found % columns == 0 && had + found <= cells)
        {
            self.begun.extend(&self.line_tiles);
            check_tiles(self.size, &self.begun).map_err(blame)?;
            if self.begun.len() == cells {
                boards.push(Board::from_valid_tiles(self.size, self.begun.drain(..)));
            }
        } else if had > 0 && found % columns == 0 {
            return self.finish();
        } else {
            let (first_line, total) = (self.first_line, had + found);
            return Err(blame(BoardError::shape(match had {
                0 if found > cells => {
                    format!("this line has {found} tiles, which are no whole boards of {cells}")
                }
                0 => format!(
                    "the board on this line has {found} of {cells} tiles; these are no whole rows of {columns}"
                ),
                _ => format!(
                    "these are no whole rows of {columns}; with them the board from line {first_line} has {total} of {cells} tiles"
                ),
            })));
        }
        Ok(())
    }

    fn read_tiles(&mut self, text: &str) -> Result<(), BoardError> {
        self.line_tiles.clear();
        let columns = self.size.columns();
        for token in tokens::tokens(text) {
            match token {
                Token::Word(word) => tokens::read_word(word, self.size, &mut self.line_tiles)?,
                Token::RowEnd(mark) => {
                    if !(self.begun.len() + self.line_tiles.len()).is_multiple_of(columns) {
                        return Err(BoardError::shape(format!(
                            "`{mark}` stands inside a row of {columns}"
                        )));
                    }
                }
            }
        }
        Ok(())
    }

    /// Fails if a board is unfinished.
    pub(super) fn finish(&self) -> Result<(), Blamed> {
        match (self.begun.len(), self.size.cells()) {
            (0, _) => Ok(()),
            (had, cells) => Err((
                self.first_line,
                BoardError::shape(format!("the board on this line has {had} of {cells} tiles")),
            )),
        }
    }
}
