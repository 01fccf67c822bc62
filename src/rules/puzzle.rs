//! A start, a goal and a cost that go together.

use std::collections::{BTreeMap, BTreeSet};

use thiserror::Error;

use super::board::{Board, Cell, Step};
use super::world::MAX_CELLS;
use crate::puzzle::large;
use crate::puzzle::words::counted;
use crate::read::excerpt;

/// The table's entries are small, and its search takes a pass for each cost.
const MAX_PRICE: u16 = 999;

/// What a path costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Cost {
    /// 1 for each move
    #[default]
    Moves,
    /// For each move, the number of the tile that moves
    Tile,
    /// 1 for each run of one blank's moves in one direction
    Slides,
}

/// Why some text is no board, or why two boards are no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Error {
    #[error("row {} has {}, not {columns}", row + 1, counted(*found, "cell"))]
    Row {
        row: usize,
        found: usize,
        columns: usize,
    },
    #[error("the board has {}{}", counted(*found, "cell"), size.map_or(String::new(), |[rows, columns]| format!(", and is to be {rows}x{columns}")))]
    Cells {
        found: usize,
        size: Option<[usize; 2]>,
    },
    #[error("a line of {} cells could be a row or a square board", .0[1])]
    Unclear([usize; 2]),
    #[error("`{0}` is no label; part cells with spaces or commas, and rows with `/` or line ends")]
    Label(String),
    #[error("the board has no blank")]
    NoBlank,
    #[error("only a goal can have a `?`")]
    OpenStart,
    #[error("the board is {}x{}, but its goal is {}x{}", start[0], start[1], goal[0], goal[1])]
    Sizes { start: [usize; 2], goal: [usize; 2] },
    #[error("row {}, column {} is a wall in only one of the board and its goal", row + 1, column + 1)]
    Wall { row: usize, column: usize },
    #[error(
        "the goal has {wanted} of `{label}`, and the board has {found}; it has `{spare}` to spare"
    )]
    Tiles {
        label: String,
        wanted: usize,
        found: usize,
        spare: String,
    },
    #[error("a tile costs its number, and `{0}` is no number from 1 to {MAX_PRICE}")]
    Price(String),
    #[error("the board has {0} cells, and the limit under these rules is {MAX_CELLS}")]
    TooLarge(usize),
    #[error("a cost is `moves`, `tile` or `slides`")]
    UnknownCost,
}

/// A start and a goal with the same walls, and the tiles for it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    start: Board,
    goal: Board,
    cost: Cost,
}

impl Puzzle {
    /// The puzzle of going from `start` to a board that matches `goal`, as cheaply as can be.
    ///
    /// # Errors
    ///
    /// If the two differ in their size, their walls or their tiles. Or if they have over 36 cells,
    /// unless this is an ordinary puzzle under other names.
    pub fn new(start: Board, goal: Board, cost: Cost) -> Result<Self, Error> {
        require_alike(&start, &goal)?;
        for cell in start.cells() {
            if let Cell::Tile(label) = cell
                && !(1..=MAX_PRICE).contains(&cost.price(cell))
            {
                return Err(Error::Price(excerpt(label)));
            }
        }
        let cells = start.cells().len();
        let puzzle = Self { start, goal, cost };
        if cells > MAX_CELLS && (cost != Cost::Moves || !puzzle.is_ordinary()) {
            return Err(Error::TooLarge(cells));
        }
        Ok(puzzle)
    }

    /// Its size, if that is an ordinary one and it has no wall.
    pub(super) fn plain_size(&self) -> Option<large::Size> {
        let [rows, columns] = self.start.size();
        let size = large::Size::new(rows, columns).ok();
        size.filter(|_| !self.start.cells().contains(&Cell::Wall))
    }

    /// Whether only its labels and its cost are unusual.
    pub(super) fn is_ordinary(&self) -> bool {
        let all_differ = |cells: &[Cell]| BTreeSet::from_iter(cells).len() == cells.len();
        self.plain_size().is_some()
            && all_differ(self.start.cells())
            && all_differ(self.goal.cells())
    }

    /// The board to start from.
    pub const fn start(&self) -> &Board {
        &self.start
    }

    /// What a board must match.
    pub const fn goal(&self) -> &Board {
        &self.goal
    }

    /// What its paths cost.
    pub const fn cost(&self) -> Cost {
        self.cost
    }

    /// Some steps as text: `urd`, or with several blanks `4u 7r`, where cells count from 1.
    pub fn spell(&self, steps: &[Step]) -> String {
        if self.start.blanks().count() == 1 {
            return steps.iter().map(|step| step.direction.letter()).collect();
        }
        let spelt = |step: &Step| format!("{}{}", step.cell + 1, step.direction);
        Vec::from_iter(steps.iter().map(spelt)).join(" ")
    }

    /// The cost of some steps from the start, up to the first that cannot be made.
    pub fn cost_of(&self, steps: &[Step]) -> usize {
        let mut board = self.start.clone();
        let mut straight_on: Option<Step> = None;
        let mut total = 0;
        for &step in steps {
            let Some(cell) = board.make(step) else { break };
            if self.cost != Cost::Slides || straight_on != Some(step) {
                total += usize::from(self.cost.price(&board.cells()[step.cell]));
            }
            straight_on = Some(Step { cell, ..step });
        }
        total
    }
}

impl Cost {
    /// What it costs to move a tile by itself.
    pub(super) fn price(self, cell: &Cell) -> u16 {
        match (self, cell) {
            (Self::Tile, Cell::Tile(label)) => label.parse().unwrap_or(0),
            _ => 1,
        }
    }
}

impl std::str::FromStr for Cost {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "moves" => Ok(Self::Moves),
            "tile" => Ok(Self::Tile),
            "slides" => Ok(Self::Slides),
            _ => Err(Error::UnknownCost),
        }
    }
}

fn require_alike(start: &Board, goal: &Board) -> Result<(), Error> {
    if start.size() != goal.size() {
        let [start, goal] = [start, goal].map(Board::size);
        return Err(Error::Sizes { start, goal });
    }
    if start.cells().contains(&Cell::Any) {
        return Err(Error::OpenStart);
    }
    start.blanks().next().ok_or(Error::NoBlank)?;
    let [_, columns] = start.size();
    for (place, (cell, wanted)) in start.cells().iter().zip(goal.cells()).enumerate() {
        if (*cell == Cell::Wall) != (*wanted == Cell::Wall) {
            let (row, column) = (place / columns, place % columns);
            return Err(Error::Wall { row, column });
        }
    }
    let mut counts: BTreeMap<&Cell, [usize; 2]> = BTreeMap::new();
    for (side, board) in [start, goal].into_iter().enumerate() {
        for cell in board.cells().iter().filter(|&cell| *cell != Cell::Any) {
            counts.entry(cell).or_default()[side] += 1;
        }
    }
    let lacking = counts.iter().find(|(_, [found, wanted])| found < wanted);
    let spare = counts.iter().find(|(_, [found, wanted])| found > wanted);
    let Some(((cell, &[found, wanted]), (spare, _))) = lacking.zip(spare) else {
        return Ok(());
    };
    Err(Error::Tiles {
        label: excerpt(goal.word(cell)),
        wanted,
        found,
        spare: excerpt(start.word(spare)),
    })
}
