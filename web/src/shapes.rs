//! The library's answers as plain data. TypeScript's types are made from these.

use eight::Move;
use eight::large::{Board, Size};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A board.
#[derive(Serialize, Tsify)]
pub struct Grid {
    /// What the library prints for it, and reads back.
    text: String,
    size: Sides,
    /// In reading order, with 0 for the blank.
    tiles: Vec<u32>,
}

#[derive(Deserialize, Serialize, Tsify)]
pub struct Sides {
    pub rows: usize,
    pub columns: usize,
}

#[derive(Clone, Copy, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum GoalName {
    Usual,
    First,
    Snail,
}

/// Where a tile goes. The blank goes the other way.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// A tile slid, and the board after it.
#[derive(Serialize, Tsify)]
pub struct Step {
    tile: u32,
    direction: Direction,
    board: Grid,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Path {
    pub steps: Vec<Step>,
    /// No path has fewer moves than this.
    pub at_least: usize,
}

/// Why a board cannot reach its goal, and what would help.
#[derive(Serialize, Tsify)]
pub struct Obstacle {
    pub reason: String,
    pub swap: [u32; 2],
    pub cured: Grid,
    /// The named goals that it does reach.
    pub reaches: Vec<GoalName>,
}

impl From<&Board> for Grid {
    fn from(board: &Board) -> Self {
        let size: Size = board.size();
        Self {
            text: board.to_string(),
            size: Sides {
                rows: size.rows(),
                columns: size.columns(),
            },
            tiles: board.tiles().collect(),
        }
    }
}

impl Step {
    /// The step in which the blank made this move, and left this board.
    pub fn new(tile: u32, blank_s_move: Move, board: &Board) -> Self {
        let direction = match blank_s_move {
            Move::Up => Direction::Down,
            Move::Down => Direction::Up,
            Move::Left => Direction::Right,
            Move::Right => Direction::Left,
        };
        Self {
            tile,
            direction,
            board: board.into(),
        }
    }
}
