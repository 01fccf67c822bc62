//! What a game asks. None of it needs the learned weights.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use eight::large::{Board, Puzzle, Size};
use eight::{Progress, Solver};
use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use crate::shapes::{GoalName, Grid, Sides, Step};

/// One solver serves every search, so that it builds each pattern database once.
pub static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

pub fn puzzle(board: &str, goal: &str) -> Result<Puzzle, JsError> {
    Ok(Puzzle::new(board.parse()?, goal.parse()?)?)
}

pub fn size(sides: &Ts<Sides>) -> Result<Size, JsError> {
    let Sides { rows, columns } = sides.to_rust()?;
    Ok(Size::new(rows, columns)?)
}

/// A search goes on while the function says so. It is told what the board needs at least.
pub fn watcher(goes_on: &Function) -> impl FnMut(Progress) -> ControlFlow<()> {
    |progress: Progress| match goes_on.call1(&JsValue::NULL, &progress.at_least.into()) {
        Ok(answer) if answer.is_truthy() => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    }
}

pub fn board_named(name: GoalName, size: Size) -> Board {
    match name {
        GoalName::Usual => Board::solved(size),
        GoalName::First => Board::blank_first(size),
        GoalName::Snail => Board::snail(size),
    }
}

/// A goal by its name.
#[wasm_bindgen(js_name = namedGoal)]
pub fn named_goal(name: Ts<GoalName>, sides: Ts<Sides>) -> Result<Ts<Grid>, JsError> {
    Grid::of(&board_named(name.to_rust()?, size(&sides)?))
}

/// A board from its text, which must have the size if one is given.
#[wasm_bindgen]
pub fn parse(text: &str, sides: Option<Ts<Sides>>) -> Result<Ts<Grid>, JsError> {
    Grid::of(&match sides {
        Some(sides) => Board::parse_with_size(text, size(&sides)?)?,
        None => text.parse()?,
    })
}

/// A board from its tiles, in reading order.
#[wasm_bindgen(js_name = fromTiles)]
pub fn from_tiles(tiles: &[u32], sides: Ts<Sides>) -> Result<Ts<Grid>, JsError> {
    Grid::of(&Board::new(size(&sides)?, tiles)?)
}

/// The board that the blank's moves lead to.
#[wasm_bindgen]
pub fn apply(board: &str, path: &str) -> Result<Ts<Grid>, JsError> {
    Grid::of(&board.parse::<Board>()?.apply(&path.parse()?)?)
}

/// Whether a board can reach a goal.
#[wasm_bindgen(js_name = isSolvable)]
pub fn is_solvable(board: &str, goal: &str) -> Result<bool, JsError> {
    Ok(puzzle(board, goal)?.is_solvable())
}

/// The steps of a shortest path, unless there is none.
#[wasm_bindgen]
pub fn shortest(
    board: &str,
    goal: &str,
    #[wasm_bindgen(unchecked_param_type = "(atLeast: number) => boolean")] goes_on: &Function,
) -> Result<Option<Vec<Ts<Step>>>, JsError> {
    let puzzle = puzzle(board, goal)?;
    let path = SOLVER.solve_large(&puzzle, watcher(goes_on))?;
    path.map(|path| Step::along(puzzle.start(), &path))
        .transpose()
}

/// A random board that reaches the goal, in exactly so many moves if they are given.
#[wasm_bindgen]
pub fn shuffle(goal: &str, moves: Option<usize>, seed: u64) -> Result<Ts<Grid>, JsError> {
    let shuffler = SOLVER.shuffler(goal.parse()?, moves)?;
    Grid::of(&shuffler.draw(seed, |_| ControlFlow::Continue(()))?)
}
