//! A board of labels, and its text.

use std::{fmt, str::FromStr};

use super::puzzle::Error;
use crate::puzzle::large;
use crate::puzzle::moves::Move;
use crate::puzzle::path::Moves;
use crate::read::excerpt;

const BLANKS: [&str; 3] = ["0", "_", "."];

/// What is at one place of a board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cell {
    /// Tiles with the same label are alike.
    Tile(String),
    /// It is written `0`, `_` or `.`.
    Blank,
    /// It is written `=`, and never moves.
    Wall,
    /// It is written `?`. In a goal, it stands for any tile or blank.
    Any,
}

/// One move of one blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// Where the blank is, from 0 in reading order.
    pub cell: usize,
    /// Where it goes. The tile that is there takes its place.
    pub direction: Move,
}

/// A rectangle of cells.
///
/// In its text, `/`, `]` or a line end closes a row, and spaces, commas or `[` part the cells. A row
/// with none of those has a cell for each character, as in `RATE/YOUR/MIND/PAL_`.
#[derive(Clone, Debug)]
pub struct Board {
    columns: usize,
    cells: Vec<Cell>,
    /// How its text wrote the blank.
    blank: String,
}

/// The words of each row in some text. `size` is the rows and the columns, where they are known.
pub(crate) fn rows_of(text: &str, size: Option<[usize; 2]>) -> Vec<Vec<&str>> {
    let is_one_column = size.is_some_and(|[_, columns]| columns == 1);
    let mut rows: Vec<Vec<&str>> = Vec::new();
    for row in text.split(['/', ']', '\n', '\r']) {
        let words = row.split(|gap: char| gap.is_whitespace() || ",[".contains(gap));
        let words: Vec<&str> = words
            .filter(|word| !word.is_empty())
            .map(unquoted)
            .collect();
        match words[..] {
            [] => {}
            [packed] if !is_one_column => rows.push(packed.split_inclusive(|_| true).collect()),
            _ => rows.push(words),
        }
    }
    rows
}

fn unquoted(word: &str) -> &str {
    let inside = |quote: char| word.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or(inside('\'')).unwrap_or(word)
}

/// Some files part their cells with `;` or `|`, and others their rows. A mark that Rust would escape
/// belongs to the character before it, as an accent does, so it starts no label.
fn is_label(word: &str) -> bool {
    let is_mark = |first: char| !first.is_ascii() && first.escape_debug().len() > 1;
    let is_barred = |letter: char| letter.is_control() || ";|".contains(letter);
    !word.is_empty() && !word.starts_with(is_mark) && !word.contains(is_barred)
}

/// Whether a line parts its own rows.
pub(crate) fn shows_rows(text: &str) -> bool {
    text.lines().any(|line| rows_of(line, None).len() > 1)
}

impl Board {
    /// Reads a board. With its `size`, as rows and columns, it may be all in one row. With a word
    /// for the `blank`, no other word is one.
    ///
    /// # Errors
    ///
    /// If the text is no rectangle, or not of that size. With no size, also if its lines could each be
    /// a square board.
    pub fn read(text: &str, size: Option<[usize; 2]>, blank: Option<&str>) -> Result<Self, Error> {
        let rows = rows_of(text, size);
        let words: Vec<&str> = rows.concat();
        let [height, columns] = size.unwrap_or([rows.len(), rows.first().map_or(0, Vec::len)]);
        if let Some(word) = words.iter().find(|word| !is_label(word)) {
            return Err(Error::Label(excerpt(word)));
        }
        let uneven = rows.iter().position(|row| row.len() != columns);
        if let Some(row) = uneven.filter(|_| rows.len() > 1) {
            let found = rows[row].len();
            return Err(Error::Row {
                row,
                found,
                columns,
            });
        }
        if words.is_empty() || Some(words.len()) != height.checked_mul(columns) {
            let found = words.len();
            return Err(Error::Cells { found, size });
        }
        let is_blank = |word: &str| blank.map_or(BLANKS.contains(&word), |blank| word == blank);
        let cell = |&word: &&str| match word {
            _ if is_blank(word) => Cell::Blank,
            "=" => Cell::Wall,
            "?" => Cell::Any,
            _ => Cell::Tile(word.into()),
        };
        let cells: Vec<Cell> = words.iter().map(cell).collect();
        // Lines that could each be a square board are not taken for the rows of one.
        let side = columns.isqrt();
        let is_square = side * side == columns && side > height.min(2);
        let is_board = |row: &[Cell]| row.contains(&Cell::Blank) || row.contains(&Cell::Any);
        if size.is_none() && is_square && !shows_rows(text) && cells.chunks(columns).all(is_board) {
            return Err(Error::Unclear([height, columns]));
        }
        let blank = words.iter().copied().find(|word| is_blank(word)).or(blank);
        Ok(Self {
            columns,
            cells,
            blank: blank.unwrap_or(BLANKS[0]).into(),
        })
    }

    /// Its rows and its columns.
    pub fn size(&self) -> [usize; 2] {
        [self.cells.len() / self.columns, self.columns]
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The usual goal: the tiles in order, numbers first, and then the blanks. Walls stay.
    pub fn sorted(&self) -> Self {
        let number = |cell: &Cell| match cell {
            Cell::Tile(label) => label.parse().unwrap_or(u128::MAX),
            _ => u128::MAX,
        };
        let mut loose = Vec::from_iter(self.cells.iter().filter(|&cell| *cell != Cell::Wall));
        loose.sort_by_key(|&cell| (number(cell), cell));
        let mut board = self.clone();
        let places = board.cells.iter_mut().filter(|cell| **cell != Cell::Wall);
        for (place, cell) in places.zip(loose) {
            place.clone_from(cell);
        }
        board
    }

    /// Whether it is what a goal asks for.
    pub fn matches(&self, goal: &Self) -> bool {
        let fits = |(cell, wanted): (&Cell, &Cell)| cell == wanted || *wanted == Cell::Any;
        self.size() == goal.size() && self.cells.iter().zip(&goal.cells).all(fits)
    }

    /// Makes a step, and gives the cell that the blank goes to. `None` if it cannot be made.
    pub fn make(&mut self, step: Step) -> Option<usize> {
        let next = self.neighbour(step.cell, step.direction)?;
        let (Cell::Blank, Cell::Tile(_)) = (self.cells.get(step.cell)?, &self.cells[next]) else {
            return None;
        };
        self.cells.swap(step.cell, next);
        Some(next)
    }

    /// The cell beside another, unless that is past the edge.
    pub(crate) fn neighbour(&self, cell: usize, direction: Move) -> Option<usize> {
        let next = match direction {
            Move::Up => cell.checked_sub(self.columns),
            Move::Down => cell.checked_add(self.columns),
            Move::Left => (!cell.is_multiple_of(self.columns)).then(|| cell - 1),
            Move::Right => (cell % self.columns + 1 < self.columns).then(|| cell + 1),
        };
        next.filter(|&next| next < self.cells.len())
    }

    pub(crate) fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == Cell::Blank)
    }

    /// The steps of its first blank along a path.
    pub(crate) fn steps(&self, path: &Moves) -> Vec<Step> {
        let mut blank = self.blanks().next().unwrap_or_default();
        let step = |direction: Move| {
            let cell = blank;
            blank = self.neighbour(cell, direction).unwrap_or(cell);
            Step { cell, direction }
        };
        path.iter().map(step).collect()
    }

    /// How a cell is written.
    pub(crate) fn word<'a>(&'a self, cell: &'a Cell) -> &'a str {
        match cell {
            Cell::Tile(label) => label,
            Cell::Blank => &self.blank,
            Cell::Wall => "=",
            Cell::Any => "?",
        }
    }
}

impl From<&large::Board> for Board {
    fn from(board: &large::Board) -> Self {
        let cell = |tile: u32| match tile {
            0 => Cell::Blank,
            _ => Cell::Tile(tile.to_string()),
        };
        Self {
            columns: board.size().columns(),
            cells: board.tiles().map(cell).collect(),
            blank: BLANKS[0].into(),
        }
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, None, None)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<&str> = self.cells.iter().map(|cell| self.word(cell)).collect();
        let rows = Vec::from_iter(words.chunks(self.columns).map(|row| row.join(" ")));
        f.pad(&rows.join("/"))
    }
}
