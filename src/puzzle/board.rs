//! A board and the rules of moving on it.

use std::cmp::Ordering;
use std::fmt::{self, Write};

use thiserror::Error;

use super::moves::Move;
use super::nibbles::{self, at_place, nibble};
use super::path::Moves;
use super::size::{Size, SizeError};

/// An arrangement of tiles and one blank. It is always valid, though it may be unsolvable.
///
/// It prints as `2 3 4/1 5 x/7 6 8`. Parsing takes that and [many other
/// forms](#impl-FromStr-for-Board). Boards sort by their size, and then by their
/// [tiles](Self::tiles).
///
/// ```
/// use eight::{Board, Size};
///
/// let board: Board = "23415x768".parse()?;
/// assert_eq!(board, Board::new(Size::EIGHT, &[2, 3, 4, 1, 5, 0, 7, 6, 8])?);
/// assert_eq!(board.to_string(), "2 3 4/1 5 x/7 6 8");
/// # Ok::<(), eight::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// A nibble for each cell. The blank is zero.
    nibbles: u64,
    size: Size,
    blank: u8,
}

/// Tiles or text that make no board.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A word is neither a number nor a blank.
    #[error("`{excerpt}` is no tile")]
    #[non_exhaustive]
    NoTile {
        /// The start of the word, escaped.
        excerpt: String,
    },
    /// A number is too large for the board.
    #[error("{tile} is no tile of a {size} board; write the blank as `x` or `0`")]
    #[non_exhaustive]
    OutOfRange {
        /// The number.
        tile: usize,
        /// The board's size.
        size: Size,
    },
    /// A tile appears more than once.
    #[error("{tile} appears twice")]
    #[non_exhaustive]
    Repeated {
        /// The tile.
        tile: u8,
    },
    /// The blank appears more than once.
    #[error("there are two blanks; tiles start at 1, and 0 is a blank too")]
    TwoBlanks,
    /// Every tile is there, but the blank is not.
    #[error("the board has no blank{}", if *packed { "; a spreadsheet may have dropped a leading 0" } else { "" })]
    #[non_exhaustive]
    NoBlank {
        /// Whether the tiles were written as one number.
        packed: bool,
    },
    /// On a [large](crate::large) board, a number is too large or appears more than once.
    #[error("{tile} {}", if *repeated { "appears twice" } else { "is too large for the board" })]
    #[non_exhaustive]
    LargeTile {
        /// The number.
        tile: u32,
        /// Whether it appears twice.
        repeated: bool,
    },
    /// The tiles are too few or too many, or their rows have the wrong length.
    #[error("{description}")]
    #[non_exhaustive]
    Shape {
        /// What is wrong, for a person to read.
        description: String,
    },
    /// The rows make a size that is not supported.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl BoardError {
    pub(crate) const fn shape(description: String) -> Self {
        Self::Shape { description }
    }
}

/// A move that would take the blank off the board.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("move {}, `{step}`, leaves the board at {board}", index + 1)]
#[non_exhaustive]
pub struct OffBoard {
    /// The number of moves made before it.
    pub index: usize,
    /// The move.
    pub step: Move,
    /// The board on which it was tried.
    pub board: Board,
}

impl Board {
    /// A board from its tiles in reading order, with `0` for the blank.
    ///
    /// # Errors
    ///
    /// Unless `tiles` holds each number below `size.cells()` once.
    #[inline]
    pub fn new(size: Size, tiles: &[u8]) -> Result<Self, BoardError> {
        let whole = (tiles.len() == size.cells()).then_some(tiles);
        let board = whole.and_then(|tiles| Self::from_checked_tiles(size, tiles));
        board.ok_or_else(|| fault_in(size, tiles))
    }

    /// The usual goal: the tiles in order, the blank last.
    ///
    /// ```
    /// assert_eq!(eight::Board::solved(eight::Size::EIGHT).to_string(), "1 2 3/4 5 6/7 8 x");
    /// ```
    #[inline]
    pub const fn solved(size: Size) -> Self {
        const IN_ORDER: u64 = 0x0fed_cba9_8765_4321;
        let blank = size.cells() - 1;
        Self::from_valid_nibbles(size, IN_ORDER & nibbles::first(blank), blank)
    }

    pub(crate) const fn from_valid_nibbles(size: Size, nibbles: u64, blank: usize) -> Self {
        Self {
            nibbles,
            size,
            blank: blank as u8,
        }
    }

    pub(crate) fn from_valid_tiles(size: Size, tiles: impl Iterator<Item = u8>) -> Self {
        let mut nibbles = 0;
        for (cell, tile) in tiles.enumerate() {
            nibbles |= at_place(tile.into(), cell);
        }
        Self::from_valid_nibbles(size, nibbles, nibbles::first_zero(nibbles))
    }

    /// As `new` for as many tiles as there are cells, but quicker, and with no word on what is
    /// wrong.
    #[inline]
    pub(crate) fn from_checked_tiles(size: Size, tiles: &[u8]) -> Option<Self> {
        let mut nibbles = 0;
        let mut seen = 0_u32;
        for &tile in tiles.iter().rev() {
            nibbles = (nibbles << nibbles::BITS) | u64::from(tile & 15);
            seen |= 1 << tile.min(31);
        }
        let every_tile = (1 << size.cells()) - 1;
        let blank = nibbles::first_zero(nibbles);
        (seen == every_tile).then(|| Self::from_valid_nibbles(size, nibbles, blank))
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The blank's cell, counted from 0 in reading order.
    pub const fn blank(self) -> usize {
        self.blank as usize
    }

    /// The tiles in reading order, with `0` for the blank.
    ///
    /// ```
    /// let board: eight::Board = "3 1/x 2".parse()?;
    /// assert!(board.tiles().eq([3, 1, 0, 2]));
    /// # Ok::<(), eight::BoardError>(())
    /// ```
    pub fn tiles(self) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator + Clone {
        (0..self.size.cells()).map(move |cell| self.tile(cell))
    }

    /// The tiles in reading order, a nibble each, without the blank: `1 2/x 3` gives `0x321`.
    #[inline]
    pub(crate) const fn tile_nibbles(self) -> u64 {
        nibbles::without(self.nibbles, self.blank())
    }

    /// The tile in a cell, counted from 0 in reading order, or `0` for the blank.
    ///
    /// ```
    /// let board: eight::Board = "3 1/x 2".parse()?;
    /// assert_eq!((board.tile(0), board.tile(2)), (3, 0));
    /// # Ok::<(), eight::BoardError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the board has no such cell, as indexing does.
    #[inline]
    pub const fn tile(self, cell: usize) -> u8 {
        assert!(cell < self.size.cells(), "the board has no such cell");
        nibble(self.nibbles, cell) as u8
    }

    /// Whether this is the usual goal: the tiles in order, the blank last.
    ///
    /// ```
    /// assert!("1 2/3 x".parse::<eight::Board>()?.is_solved());
    /// # Ok::<(), eight::BoardError>(())
    /// ```
    #[inline]
    pub const fn is_solved(self) -> bool {
        self.nibbles == Self::solved(self.size).nibbles
    }

    /// The board after a tile slides into the blank, or `None` unless it touches the blank.
    ///
    /// ```
    /// let board: eight::Board = "1 2 3/4 x 6/7 5 8".parse()?;
    /// assert_eq!(board.slide(5), "1 2 3/4 5 6/7 x 8".parse().ok());
    /// assert_eq!(board.slide(1), None);
    /// # Ok::<(), eight::BoardError>(())
    /// ```
    pub fn slide(self, tile: u8) -> Option<Self> {
        self.neighbours()
            .find(|next| next.tile(self.blank()) == tile)
    }

    /// The boards one move away, in the order `udlr`.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        Move::ALL
            .into_iter()
            .filter_map(move |step| self.step(step))
    }

    /// The board after one move, or `None` if the blank would leave it.
    ///
    /// ```
    /// use eight::{Board, Move, Size};
    ///
    /// let solved = Board::solved(Size::EIGHT);
    /// assert_eq!(solved.step(Move::Left), "1 2 3 4 5 6 7 x 8".parse().ok());
    /// assert_eq!(solved.step(Move::Right), None);
    /// ```
    #[inline]
    pub fn step(self, step: Move) -> Option<Self> {
        let from = self.size.neighbour(self.blank(), step)?;
        let nibbles = nibbles::slide(self.nibbles, from, self.blank());
        Some(Self::from_valid_nibbles(self.size, nibbles, from))
    }

    /// The board after a path, in O(path length).
    ///
    /// ```
    /// let board: eight::Board = "1 2 3 4 5 6 x 7 8".parse()?;
    /// assert_eq!(board.apply(&"rr".parse()?)?, eight::Board::solved(board.size()));
    /// assert_eq!(board.apply(&"rrr".parse()?).unwrap_err().index, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first move that would take the blank off the board.
    pub fn apply(self, path: &Moves) -> Result<Self, OffBoard> {
        path.iter()
            .enumerate()
            .try_fold(self, |board, (index, step)| {
                board.step(step).ok_or(OffBoard { index, step, board })
            })
    }
}

/// Why some tiles are no board.
fn fault_in(size: Size, tiles: &[u8]) -> BoardError {
    let (cells, found) = (size.cells(), tiles.len());
    for (cell, &tile) in tiles.iter().enumerate().filter(|_| found == cells) {
        if usize::from(tile) >= cells {
            let tile = tile.into();
            return BoardError::OutOfRange { tile, size };
        }
        match tile {
            _ if !tiles[..cell].contains(&tile) => {}
            0 => return BoardError::TwoBlanks,
            _ => return BoardError::Repeated { tile },
        }
    }
    BoardError::shape(format!("a {size} board has {cells} tiles, not {found}"))
}

impl Ord for Board {
    fn cmp(&self, other: &Self) -> Ordering {
        self.size
            .cmp(&other.size)
            .then_with(|| self.tiles().cmp(other.tiles()))
    }
}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Writes tiles as `2 3 4/1 5 x/7 6 8`.
pub(crate) fn write_tiles(
    f: &mut fmt::Formatter<'_>,
    tiles: impl Iterator<Item = u32>,
    columns: usize,
) -> fmt::Result {
    let mut text = String::new();
    for (cell, tile) in tiles.enumerate() {
        if cell > 0 {
            text.push(if cell.is_multiple_of(columns) {
                '/'
            } else {
                ' '
            });
        }
        match tile {
            0 => text.push('x'),
            _ => write!(text, "{tile}")?,
        }
    }
    f.pad(&text)
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_tiles(f, self.tiles().map(u32::from), self.size.columns())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board(\"{self}\")")
    }
}
