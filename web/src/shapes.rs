//! The library's answers as plain data. TypeScript's types are made from these.

use eight::large::{Board, Size};
use eight::{Move, Moves};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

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
    /// The blank's move.
    #[tsify(type = "'u' | 'd' | 'l' | 'r'")]
    letter: char,
    board: Grid,
}

impl Grid {
    pub(crate) fn of(board: &Board) -> Result<Ts<Self>, JsError> {
        Ok(Self::from(board).into_ts()?)
    }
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
    /// The steps of a path that stays on the board.
    pub fn along(start: &Board, path: &Moves) -> Result<Vec<Ts<Self>>, JsError> {
        let mut board = start.clone();
        let step = |made: Move| Some(Self::new(board.make(made)?, made, &board).into_ts());
        Ok(path.iter().filter_map(step).collect::<Result<_, _>>()?)
    }

    /// The step in which the blank made this move, and left this board.
    fn new(tile: u32, blank_s_move: Move, board: &Board) -> Self {
        let direction = match blank_s_move {
            Move::Up => Direction::Down,
            Move::Down => Direction::Up,
            Move::Left => Direction::Right,
            Move::Right => Direction::Left,
        };
        Self {
            tile,
            direction,
            letter: blank_s_move.letter(),
            board: board.into(),
        }
    }
}
