//! Paths of every kind. A quick one needs the learned weights.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};

use eight::large::Effort;
use eight::rules::{self, Cost};
use eight::{Order, Solver};
use js_sys::Function;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::questions::{puzzle, watcher};
use crate::shapes::Sides;

static BY_ORDER: Mutex<BTreeMap<Order, Solver>> = Mutex::new(BTreeMap::new());
static OTHER_RULES: LazyLock<Mutex<rules::Solver>> = LazyLock::new(Mutex::default);

/// A puzzle, and the kind of path that is wanted.
#[derive(Deserialize, Tsify)]
pub struct Question {
    board: String,
    /// Only a board of labels can have none.
    goal: Option<String>,
    /// Of a board of labels that is not text.
    sides: Option<Sides>,
    labels: bool,
    order: String,
    cost: String,
    quick: Option<u8>,
}

/// The path as text, unless there is none.
#[wasm_bindgen]
pub fn solve(
    question: Ts<Question>,
    #[wasm_bindgen(unchecked_param_type = "(atLeast: number) => boolean")] goes_on: &Function,
) -> Result<Option<String>, JsError> {
    let question = question.to_rust()?;
    let order: Order = question.order.parse()?;
    let cost: Cost = question.cost.parse()?;
    let effort = |level: u8| {
        Effort::new(level).ok_or_else(|| JsError::new("quick is an effort from 1 to 9"))
    };
    let effort = question.quick.map(effort).transpose()?;
    let watch = watcher(goes_on);
    if !question.labels && cost == Cost::Moves {
        let puzzle = puzzle(&question.board, &question.goal.unwrap_or_default())?;
        let mut solvers = BY_ORDER.lock()?;
        let solver = solvers
            .entry(order)
            .or_insert_with(|| Solver::with_order(order));
        let path = match effort {
            Some(effort) => solver
                .solve_quick(puzzle, effort, watch)?
                .map(|quick| quick.path),
            None => solver.solve_large(puzzle, watch)?,
        };
        return Ok(path.map(|path| path.to_string()));
    }
    if order != Order::default() {
        return Err(JsError::new(
            "with labels or a cost, any cheapest path may come, so there is no order",
        ));
    }
    let blank = (!question.labels).then_some("x");
    let sides = question.sides.map(|sides| [sides.rows, sides.columns]);
    let start = rules::Board::read(&question.board, sides, blank)?;
    let goal = match question.goal {
        Some(goal) => rules::Board::read(&goal, Some(start.size()), blank)?,
        None => start.sorted(),
    };
    let puzzle = rules::Puzzle::new(start, goal, cost)?;
    let solution = OTHER_RULES.lock()?.solve(&puzzle, effort, watch)?;
    Ok(solution.map(|solution| puzzle.spell(&solution.steps)))
}
