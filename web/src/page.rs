//! What only the page asks.

use std::ops::ControlFlow;

use eight::BoardError;
use eight::large::{Board, Effort, Puzzle, Size, Unsolvable};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::questions::{SOLVER, board_named, puzzle, size};
use crate::shapes::{GoalName, Grid, Sides, Step};

const LONGEST_SIDE: usize = 10;
/// Far more than a 10x10 board takes, even in a drawn box.
const MOST_BYTES: usize = 20_000;

const GOAL_NAMES: [GoalName; 3] = [GoalName::Usual, GoalName::First, GoalName::Snail];

/// A short path.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Path {
    /// The tiles to slide.
    tiles: Vec<u32>,
    /// No path has fewer moves than this.
    at_least: usize,
}

/// What would help a board that cannot reach its goal.
#[derive(Serialize, Tsify)]
pub struct Obstacle {
    swap: [u32; 2],
    cured: Grid,
    /// The named goals that it does reach.
    reaches: Vec<GoalName>,
}

/// Reads what a person typed. It may have any size, and the chosen one serves where it shows none.
#[wasm_bindgen]
pub fn read(text: &str, chosen: Option<Ts<Sides>>) -> Result<Ts<Grid>, JsError> {
    if text.len() > MOST_BYTES {
        return Err(JsError::new(
            "the text is too long to be a board of up to 10x10",
        ));
    }
    let board = match chosen {
        Some(chosen) => read_beside(text, size(&chosen)?)?,
        None => text.parse()?,
    };
    let size = board.size();
    if size.rows().max(size.columns()) > LONGEST_SIDE {
        return Err(JsError::new(&format!(
            "it is {size}, and this page goes up to 10x10"
        )));
    }
    Grid::of(&board)
}

fn read_beside(text: &str, chosen: Size) -> Result<Board, JsError> {
    match (text.parse::<Board>(), Board::parse_with_size(text, chosen)) {
        (Ok(shown), Ok(other)) if shown != other => {
            let shown = shown.size();
            Err(JsError::new(&format!(
                "it reads as {shown} and as {chosen}; choose the size {shown}, or put `/` after each row of the {chosen} board"
            )))
        }
        (Ok(board), _) | (_, Ok(board)) => Ok(board),
        // Either size may be the one that was meant, so both causes are given.
        (Err(own @ BoardError::Shape { .. }), Err(other)) if own != other => {
            Err(JsError::new(&format!("{own}. Read as {chosen}, {other}")))
        }
        (Err(fault), Err(_)) => Err(fault.into()),
    }
}

/// A quick path, for a board that has one.
#[wasm_bindgen]
pub fn quick(board: &str, goal: &str) -> Result<Ts<Path>, JsError> {
    let puzzle = puzzle(board, goal)?;
    let found = SOLVER.solve_quick(&puzzle, Effort::default(), |_| ControlFlow::Continue(()))?;
    let found = found.ok_or_else(|| JsError::new("the board cannot reach the goal"))?;
    let mut board = puzzle.start().clone();
    let tiles = found
        .path
        .iter()
        .filter_map(|step| board.make(step))
        .collect();
    let at_least = found.at_least;
    Ok(Path { tiles, at_least }.into_ts()?)
}

/// Slides tiles into the blank, up to the first that does not touch it.
#[wasm_bindgen]
pub fn slide(board: &str, tiles: &[u32]) -> Result<Vec<Ts<Step>>, JsError> {
    let start: Board = board.parse()?;
    let mut board = start.clone();
    let path = tiles.iter().map_while(|&tile| board.make_slide(tile));
    Step::along(&start, &path.collect())
}

/// What keeps a board from its goal, if anything does.
#[wasm_bindgen]
pub fn obstacle(board: &str, goal: &str) -> Result<Option<Ts<Obstacle>>, JsError> {
    let puzzle = puzzle(board, goal)?;
    let Some(why) = Unsolvable::of(&puzzle) else {
        return Ok(None);
    };
    let is_reached = |&name: &GoalName| {
        let goal = board_named(name, puzzle.size());
        Puzzle::new(puzzle.start().clone(), goal).is_ok_and(|other| other.is_solvable())
    };
    let obstacle = Obstacle {
        swap: why.swap,
        cured: Grid::from(&why.cured),
        reaches: GOAL_NAMES.into_iter().filter(is_reached).collect(),
    };
    Ok(Some(obstacle.into_ts()?))
}
