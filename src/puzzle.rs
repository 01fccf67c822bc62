//! A start and a goal, and whether one can reach the other.

use thiserror::Error;

use crate::board::Board;
use crate::size::{MAX_CELLS, Size};

/// A start and a goal of the same size. A [`Board`] converts into the puzzle with the usual goal.
///
/// ```
/// use eight::Puzzle;
///
/// let puzzle = Puzzle::new("283104765".parse()?, "123804765".parse()?)?;
/// assert!(puzzle.is_solvable());
/// assert_eq!(eight::solve(puzzle).unwrap().to_string(), "uldr");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Board,
    goal: Board,
}

/// A start and a goal of different sizes.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("the start is {start} but the goal is {goal}")]
#[non_exhaustive]
pub struct SizeMismatch {
    /// The start's size.
    pub start: Size,
    /// The goal's size.
    pub goal: Size,
}

impl Puzzle {
    /// The puzzle of going from `start` to `goal`.
    ///
    /// # Errors
    ///
    /// If their sizes differ.
    #[inline]
    pub fn new(start: Board, goal: Board) -> Result<Self, SizeMismatch> {
        if start.size() == goal.size() {
            Ok(Self { start, goal })
        } else {
            Err(SizeMismatch {
                start: start.size(),
                goal: goal.size(),
            })
        }
    }

    /// The board to start from.
    pub const fn start(self) -> Board {
        self.start
    }

    /// The board to reach.
    pub const fn goal(self) -> Board {
        self.goal
    }

    /// Whether any path leads from the start to the goal. It takes a parity test, and no search.
    pub fn is_solvable(self) -> bool {
        (inversions(self) + blank_rows(self)).is_multiple_of(2)
    }

    pub(crate) const fn size(self) -> Size {
        self.start.size()
    }

    /// The same goal from a board of the same size.
    pub(crate) const fn starting_at(self, start: Board) -> Self {
        Self {
            start,
            goal: self.goal,
        }
    }

    /// The start, with the tiles renamed so that the goal's read 1, 2, 3 and on.
    /// That board and the goal's blank cell decide every answer.
    #[inline]
    pub(crate) fn renamed_start(self) -> Board {
        if self.goal == Board::solved(self.size()) {
            return self.start;
        }
        let mut names = [0; MAX_CELLS];
        for (name, tile) in (1..).zip(self.goal.tiles().filter(|&tile| tile != 0)) {
            names[usize::from(tile)] = name;
        }
        Board::from_valid_tiles(
            self.size(),
            self.start.tiles().map(|tile| names[usize::from(tile)]),
        )
    }
}

impl From<Board> for Puzzle {
    #[inline]
    fn from(start: Board) -> Self {
        Self {
            start,
            goal: Board::solved(start.size()),
        }
    }
}

impl From<&Board> for Puzzle {
    fn from(start: &Board) -> Self {
        Self::from(*start)
    }
}

impl From<&Self> for Puzzle {
    fn from(puzzle: &Self) -> Self {
        *puzzle
    }
}

impl Board {
    /// Whether the usual goal can be reached. It takes a parity test, and no search.
    ///
    /// ```
    /// assert!(!"2 1 3 4 5 6 7 8 x".parse::<eight::Board>()?.is_solvable());
    /// # Ok::<(), eight::BoardError>(())
    /// ```
    pub fn is_solvable(self) -> bool {
        Puzzle::from(self).is_solvable()
    }
}

/// Renames tiles 1, 2, 3 and on to the tiles of `model`, in its reading order. The blank stays put.
pub fn named_after(board: Board, model: Board) -> Board {
    let names: Vec<u8> = [0]
        .into_iter()
        .chain(model.tiles().filter(|&tile| tile != 0))
        .collect();
    Board::from_valid_tiles(
        board.size(),
        board.tiles().map(|tile| names[usize::from(tile)]),
    )
}

/// The goal's cell for a renamed tile.
pub(crate) const fn home(tile: usize, goal_blank: usize) -> usize {
    if tile <= goal_blank { tile - 1 } else { tile }
}

/// The pairs of tiles that the start reads in one order and the goal in the other.
pub fn inversions(puzzle: Puzzle) -> usize {
    let (mut seen, mut inversions) = (0_u16, 0);
    for tile in puzzle.renamed_start().tiles().filter(|&tile| tile != 0) {
        inversions += (seen >> tile).count_ones() as usize;
        seen |= 1 << tile;
    }
    inversions
}

/// The rows between the start's blank and the goal's, where they count: on a board of even width, each
/// vertical move carries a tile past an odd number of others.
pub fn blank_rows(puzzle: Puzzle) -> usize {
    let columns = puzzle.size().columns();
    match columns % 2 {
        0 => (puzzle.start.blank() / columns).abs_diff(puzzle.goal.blank() / columns),
        _ => 0,
    }
}
