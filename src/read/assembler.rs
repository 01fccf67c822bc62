//! Puts lines together into boards. A line holds whole boards, whole rows of one board, or a single
//! tile, so that a slip on one line cannot shift the boards after it.

use super::scanner::{self, Tokens};
use super::tidy::fill_empty_cell;
use super::tokens::{self, Lexicon, Token};
use crate::board::{Board, BoardError};
use crate::large::{self, Size, TileSet};

/// A fault, and the line to blame.
pub(super) type Blamed = (u64, BoardError);

/// Boards that have been read. No small one comes after a large one.
#[derive(Default)]
pub(super) struct Finished {
    pub(super) small: Vec<Board>,
    pub(super) large: Vec<large::Board>,
}

impl Finished {
    pub(super) const fn len(&self) -> usize {
        self.small.len() + self.large.len()
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.small.truncate(len);
        self.large.truncate(len - self.small.len());
    }
}

pub(super) struct Assembler {
    pub(super) size: Size,
    lexicon: Lexicon,
    /// The tiles of an unfinished board.
    begun: Vec<u32>,
    seen: TileSet,
    /// The line where the latest board starts.
    pub(super) first_line: u64,
    /// Whether the latest board writes its blank as the number of cells, as 9 on 3x3.
    pub(super) has_numbered_blank: bool,
    /// On two columns, `3,` is a single tile or a row with an empty cell, and the board's other
    /// lines decide. This is whether they are rows, and what the first line is if they turn out to
    /// be.
    is_in_rows: bool,
    first_as_row: Option<String>,
    line_tiles: Vec<u32>,
    scanned: Tokens,
}

impl Assembler {
    pub(super) fn new(size: Size, lexicon: &Lexicon) -> Self {
        Self {
            size,
            lexicon: lexicon.clone(),
            begun: Vec::new(),
            seen: TileSet::new(size),
            first_line: 0,
            has_numbered_blank: false,
            is_in_rows: false,
            first_as_row: None,
            line_tiles: Vec::new(),
            scanned: [0; 256],
        }
    }

    pub(super) const fn is_between_boards(&self) -> bool {
        self.begun.is_empty()
    }

    /// Takes a plain line that is one small board or one of its rows. It leaves any other line, and
    /// any fault, to `push_line`.
    #[inline]
    pub(super) fn push_plain_line(
        &mut self,
        bytes: &[u8],
        line: u64,
        boards: &mut Finished,
    ) -> bool {
        let Ok(size) = crate::Size::try_from(self.size) else {
            return false;
        };
        let (columns, cells, had) = (size.columns(), size.cells(), self.begun.len());
        let Some(tiles) = scanner::scan(bytes, columns, cells, &mut self.scanned) else {
            return false;
        };
        let is_row = tiles.len() == columns
            && (had == 0 || (self.is_in_rows && had.is_multiple_of(columns)));
        if tiles.len() == cells && had == 0 {
            let Some(board) = Board::from_checked_tiles(size, tiles) else {
                return false;
            };
            boards.small.push(board);
            self.first_line = line;
        } else if is_row && self.seen.insert_all(tiles) {
            if had == 0 {
                (self.first_line, self.has_numbered_blank) = (line, false);
            }
            self.begun.extend(tiles.iter().map(|&tile| u32::from(tile)));
            self.is_in_rows = true;
            self.take_if_whole(boards);
        } else {
            return bytes.is_empty();
        }
        true
    }

    /// Appends the boards that a line completes. After a fault, some of them may have been
    /// appended.
    pub(super) fn push_line(
        &mut self,
        text: &str,
        line: u64,
        boards: &mut Finished,
    ) -> Result<(), Blamed> {
        let (cells, columns) = (self.size.cells(), self.size.columns());
        let mut shape = self.read_tiles(text);
        let short = self.line_tiles.len() + 1;
        if short == 2 && columns == 2 && self.begun.is_empty() {
            self.first_as_row = fill_empty_cell(text);
        } else if let Some(row) = self
            .first_as_row
            .take_if(|_| short > 1)
            .filter(|_| short > 2)
        {
            self.start_over();
            self.push_line(&row, self.first_line, boards)?;
            return self.push_line(text, line, boards);
        } else if short.is_multiple_of(columns)
            && (short > 2 || self.is_in_rows)
            && let Some(filled) = fill_empty_cell(text)
        {
            shape = self.read_tiles(&filled);
        }

        let (had, found) = (self.begun.len(), self.line_tiles.len());
        if had == 0 {
            self.first_line = line;
        }
        let lacks_blank = had + found + 1 == cells
            && !self.seen.has_blank()
            && !self
                .line_tiles
                .iter()
                .any(|&tile| tile == 0 || tile as usize >= cells);
        let fits = (had == 0 && found % cells == 0)
            || found <= 1
            || (had % columns == 0 && found % columns == 0 && had + found <= cells);
        match shape {
            Ok(()) if fits => self.place_tiles(boards).map_err(|fault| (line, fault)),
            Ok(()) | Err(BoardError::Shape { .. }) if lacks_blank => {
                Err((self.first_line, BoardError::NoBlank { packed: false }))
            }
            Ok(()) if had > 0 && found % columns == 0 => self.finish(),
            Ok(()) => Err((line, self.misfit())),
            Err(fault) => Err((line, fault)),
        }
    }

    /// Reads a line into `line_tiles`. It reads on past a misplaced mark, so that they can be
    /// counted.
    fn read_tiles(&mut self, text: &str) -> Result<(), BoardError> {
        self.line_tiles.clear();
        let (columns, cells) = (self.size.columns(), self.size.cells());
        let (mut row_start, mut fault) = (0, None);
        for token in tokens::tokens(text) {
            match token {
                Token::Word(word) => {
                    self.lexicon
                        .read_word(word, self.size, &mut self.line_tiles)?
                }
                Token::RowEnd(mark) if fault.is_none() => {
                    let row = self.line_tiles.len()
                        - std::mem::replace(&mut row_start, self.line_tiles.len());
                    if !(self.begun.len() + row_start).is_multiple_of(columns) {
                        fault = Some(format!("`{mark}` stands inside a row of {columns}"));
                    } else if row > columns && row < cells && cells.is_multiple_of(row) {
                        fault = Some(format!("the rows are of {row}, not {columns}"));
                    }
                }
                Token::RowEnd(_) => {}
            }
        }
        fault.map_or(Ok(()), |fault| Err(BoardError::shape(fault)))
    }

    fn place_tiles(&mut self, boards: &mut Finished) -> Result<(), BoardError> {
        let numbered_blank = self.size.cells() as u32;
        self.is_in_rows |= self.line_tiles.len() > 1;
        for index in 0..self.line_tiles.len() {
            let written = self.line_tiles[index];
            let tile = if written == numbered_blank {
                0
            } else {
                written
            };
            self.has_numbered_blank =
                (self.has_numbered_blank && !self.begun.is_empty()) || tile != written;
            // Beside another blank, that number is more likely a tile of a larger board.
            let blame = |fault: BoardError, seen: &TileSet| match fault {
                BoardError::TwoBlanks if self.has_numbered_blank => seen.fault(numbered_blank),
                fault => fault,
            };
            self.seen
                .insert(tile)
                .map_err(|fault| blame(fault, &self.seen))?;
            self.begun.push(tile);
            self.take_if_whole(boards);
        }
        Ok(())
    }

    #[inline]
    fn take_if_whole(&mut self, boards: &mut Finished) {
        if self.begun.len() == self.size.cells() {
            let board = large::Board::from_valid_tiles(self.size, &self.begun);
            match board.small() {
                Some(small) => boards.small.push(small),
                None => boards.large.push(board),
            }
            self.start_over();
        }
    }

    fn start_over(&mut self) {
        self.begun.clear();
        self.seen.clear();
        self.is_in_rows = false;
    }

    /// What is wrong with a line whose tiles are no whole boards or rows.
    fn misfit(&self) -> BoardError {
        let (cells, columns, first_line) =
            (self.size.cells(), self.size.columns(), self.first_line);
        let (found, total) = (
            self.line_tiles.len(),
            self.begun.len() + self.line_tiles.len(),
        );
        let no_rows = format!("these are no whole rows of {columns}");
        BoardError::shape(match self.begun.len() {
            0 if found > cells => {
                format!("this line has {found} tiles, which are no whole boards of {cells}")
            }
            0 => format!("the board on this line has {found} of {cells} tiles; {no_rows}"),
            _ => format!(
                "{no_rows}; with them the board from line {first_line} has {total} of {cells} tiles"
            ),
        })
    }

    /// Fails if a board is unfinished.
    pub(super) fn finish(&self) -> Result<(), Blamed> {
        let fault = match (self.begun.len(), self.size.cells()) {
            (0, _) => return Ok(()),
            (had, cells) if had + 1 == cells && !self.seen.has_blank() => {
                BoardError::NoBlank { packed: false }
            }
            (had, cells) => {
                BoardError::shape(format!("the board on this line has {had} of {cells} tiles"))
            }
        };
        Err((self.first_line, fault))
    }
}
