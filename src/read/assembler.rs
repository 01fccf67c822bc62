//! Puts lines together into boards of one size. A line holds whole boards, whole rows of one board,
//! or a single tile, so that a slip on one line cannot shift the boards after it.

use super::error::Blamed;
use super::lexicon::{self, Lexicon, MAX_PACKED_CELLS, is_blank_symbol, is_number};
use super::line::{Line, is_word};
use super::margins::Margins;
use crate::board::{Board, BoardError};
use crate::large::{self, Size, TileSet};

const NO_BLANK: BoardError = BoardError::NoBlank { packed: false };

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

/// What is known of the board being read, besides its tiles.
#[derive(Default)]
struct Signs {
    /// It has a line of several tiles, so `3,` is a row with an empty cell and not a single tile.
    is_in_rows: bool,
    /// On two columns: its first line, if that was taken for a single tile but may be such a row.
    first_as_row: Option<Line>,
    margins: Margins,
    hyphen: Uses,
    point: Uses,
}

/// What a sign has stood for. It cannot be both in one board.
#[derive(Default)]
struct Uses {
    /// In a packed word.
    is_blank: bool,
    is_punctuation: bool,
}

pub(super) struct Assembler {
    pub(super) size: Size,
    /// The tiles of an unfinished board.
    begun: Vec<u32>,
    seen: TileSet,
    signs: Signs,
    line_tiles: Vec<u32>,
    /// The line where the latest board starts.
    pub(super) first_line: u64,
    /// Whether the latest board writes its blank as the number of cells, as 9 on 3x3.
    pub(super) has_numbered_blank: bool,
}

impl Assembler {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            begun: Vec::new(),
            seen: TileSet::new(size),
            signs: Signs::default(),
            line_tiles: Vec::new(),
            first_line: 0,
            has_numbered_blank: false,
        }
    }

    pub(super) const fn is_between_boards(&self) -> bool {
        self.begun.is_empty()
    }

    /// Appends the boards that a line completes, and gives the empty cell that it took for a blank.
    /// After a fault, some boards may have been appended.
    pub(super) fn push(
        &mut self,
        line: &Line,
        lexicon: &Lexicon,
        boards: &mut Finished,
    ) -> Result<Option<usize>, Blamed> {
        let cells = self.size.cells();
        let columns = self.size.columns();
        let blame = |fault: BoardError| (line.number, fault);
        let mut misplaced_mark = self.read_tiles(line, None, lexicon).map_err(blame)?;
        let written = self.line_tiles.len();
        if written == 1 {
            self.signs.first_as_row = None;
        } else if written > 1
            && let Some(row) = self.signs.first_as_row.take()
        {
            // The board is in rows after all, so its first line is read again as one.
            self.start_over();
            self.signs.is_in_rows = true;
            self.push(&row, lexicon, boards)?;
            return self.push(line, lexicon, boards);
        }
        self.signs.is_in_rows |= written > 1;
        self.signs.point.is_punctuation |= line.has_decimals;
        let is_one_short = (written + 1).is_multiple_of(columns);
        let mut hole = None;
        if is_one_short && let Some(empty_cell) = line.hole() {
            if self.signs.is_in_rows {
                hole = Some(empty_cell);
                misplaced_mark = self.read_tiles(line, hole, lexicon).map_err(blame)?;
            } else if self.begun.is_empty() {
                self.signs.first_as_row = Some(line.clone());
            }
        }
        self.signs.margins.push(line, hole);

        let had = self.begun.len();
        let found = self.line_tiles.len();
        if had == 0 {
            self.first_line = line.number;
        }
        let is_boards = had == 0 && found.is_multiple_of(cells);
        let is_rows =
            had.is_multiple_of(columns) && found.is_multiple_of(columns) && had + found <= cells;
        match misplaced_mark {
            None if is_boards || is_rows || found <= 1 => self.place_tiles(line, boards)?,
            _ if self.lacks_blank() && had + found + 1 == cells => {
                Err((self.first_line, NO_BLANK))?
            }
            None if had > 0 && found.is_multiple_of(columns) => self.finish()?,
            _ => Err(blame(BoardError::shape(
                misplaced_mark.unwrap_or_else(|| self.misfit()),
            )))?,
        }
        Ok(hole)
    }

    /// Reads a line into `line_tiles`, with a blank for the piece `hole`. It reads on past a
    /// misplaced mark, so that the tiles can be counted, and then says what is wrong with that.
    fn read_tiles(
        &mut self,
        line: &Line,
        hole: Option<usize>,
        lexicon: &Lexicon,
    ) -> Result<Option<String>, BoardError> {
        let columns = self.size.columns();
        let cells = self.size.cells();
        self.line_tiles.clear();
        let mut row_start = 0;
        let mut fault = None;
        for (index, piece) in line.pieces().enumerate() {
            let row = self.line_tiles.len() - row_start;
            match piece {
                "" => self.line_tiles.extend((hole == Some(index)).then_some(0)),
                word if is_word(word) => self.read_word(word, lexicon)?,
                mark if !(self.begun.len() + row_start + row).is_multiple_of(columns) => {
                    fault.get_or_insert_with(|| {
                        format!("`{mark}` stands inside a row of {columns}")
                    });
                }
                _ if row > columns && row < cells && cells.is_multiple_of(row) => {
                    fault.get_or_insert_with(|| format!("the rows are of {row}, not {columns}"));
                }
                _ => row_start += row,
            }
        }
        Ok(fault)
    }

    /// Appends the tiles of a word to those before it on its line.
    fn read_word(&mut self, word: &str, lexicon: &Lexicon) -> Result<(), BoardError> {
        let columns = self.size.columns();
        let cells = self.size.cells();
        let alone = lexicon.tile(word);
        let is_blank =
            alone == Some(0) && !word.starts_with('0') && (word != "-1" || lexicon.blank != "-");
        if cells <= MAX_PACKED_CELLS && word.len() > 1 && !is_blank && !word.ends_with(".0") {
            let length = word.chars().count();
            let fits =
                [columns, cells].contains(&length) && self.line_tiles.len().is_multiple_of(columns);
            let is_tile_symbol = |symbol: char| symbol.is_ascii_digit() || is_blank_symbol(symbol);
            match lexicon.packed(word) {
                Some(packed) if fits => {
                    self.line_tiles.extend(packed);
                    self.signs.hyphen.is_blank |= word.contains('-');
                    self.signs.point.is_blank |= word.contains('.');
                    return Ok(());
                }
                _ if alone == Some(0) => {}
                Some(_) if length + 1 == cells && is_number(word) && !word.contains('0') => {
                    return Err(BoardError::NoBlank { packed: true });
                }
                Some(_)
                    if !word.contains('-')
                        && (length > 2 || word.starts_with('0') || !is_number(word)) =>
                {
                    return Err(BoardError::shape(format!(
                        "`{}` is no tile, and no packed row of {columns} or board of {cells} in its place",
                        lexicon::excerpt(word)
                    )));
                }
                None if fits && word.chars().all(is_tile_symbol) => {
                    return Err(BoardError::TwoBlanks);
                }
                _ => {}
            }
        }
        match alone {
            Some(tile) => self.line_tiles.push(tile),
            None => {
                let joined = lexicon.spaced(word).ok_or_else(|| lexicon::no_tile(word))?;
                self.line_tiles.extend(joined);
                self.signs.hyphen.is_punctuation = true;
            }
        }
        Ok(())
    }

    fn place_tiles(&mut self, line: &Line, boards: &mut Finished) -> Result<(), Blamed> {
        let cells = self.size.cells() as u32;
        for index in 0..self.line_tiles.len() {
            let written = self.line_tiles[index];
            let tile = if written == cells { 0 } else { written };
            if self.begun.is_empty() {
                self.has_numbered_blank = false;
            }
            self.has_numbered_blank |= written == cells;
            let fault = match self.seen.insert(tile) {
                // Beside another blank, that number is more likely a tile of a larger board.
                Err(BoardError::TwoBlanks) if self.has_numbered_blank => {
                    Err(self.seen.fault(cells))
                }
                inserted => inserted,
            };
            fault.map_err(|fault| (line.number, fault))?;
            self.begun.push(tile);
            if self.begun.len() == self.size.cells() {
                self.complete(boards)?;
            }
        }
        Ok(())
    }

    fn complete(&mut self, boards: &mut Finished) -> Result<(), Blamed> {
        if let Some((line, side)) = self.signs.margins.doubtful(false) {
            let cause = format!(
                "this row is one tile short; other rows {side} as it does, so that marks no empty cell"
            );
            return Err((line, BoardError::shape(cause)));
        }
        for (sign, uses) in [('-', &self.signs.hyphen), ('.', &self.signs.point)] {
            if uses.is_blank && uses.is_punctuation {
                let cause = format!("`{sign}` is the blank in one row, and punctuation in another");
                return Err((self.first_line, BoardError::shape(cause)));
            }
        }
        let board = large::Board::from_valid_tiles(self.size, &self.begun);
        match board.small() {
            Some(small) => boards.small.push(small),
            None => boards.large.push(board),
        }
        self.start_over();
        Ok(())
    }

    fn start_over(&mut self) {
        self.begun.clear();
        self.seen.clear();
        self.signs = Signs::default();
    }

    fn lacks_blank(&self) -> bool {
        let is_tile = |&tile: &u32| (1..self.size.cells()).contains(&(tile as usize));
        !self.seen.has_blank() && self.line_tiles.iter().all(is_tile)
    }

    /// What is wrong with a line whose tiles are no whole boards or rows.
    fn misfit(&self) -> String {
        let cells = self.size.cells();
        let columns = self.size.columns();
        let first = self.first_line;
        let found = self.line_tiles.len();
        let total = self.begun.len() + self.line_tiles.len();
        let no_rows = format!("these are no whole rows of {columns}");
        match self.begun.len() {
            _ if found + 1 == columns && self.lacks_blank() => {
                format!("{no_rows}, and the board has no blank yet (a space is none)")
            }
            0 if found > cells => {
                format!("this line has {found} tiles, which are no whole boards of {cells}")
            }
            0 => format!("the board on this line has {found} of {cells} tiles; {no_rows}"),
            _ => format!(
                "{no_rows}; with them the board from line {first} has {total} of {cells} tiles"
            ),
        }
    }

    /// Fails if a board is unfinished.
    pub(super) fn finish(&self) -> Result<(), Blamed> {
        let fault = match (self.begun.len(), self.size.cells()) {
            (0, _) => return Ok(()),
            (had, cells) if had + 1 == cells && !self.seen.has_blank() => NO_BLANK,
            (had, cells) => {
                BoardError::shape(format!("the board on this line has {had} of {cells} tiles"))
            }
        };
        Err((self.first_line, fault))
    }
}
