//! The questions about one board.

use std::hash::{BuildHasher, RandomState};

use eight::large::{Board, Effort};
use eight::rules::{self, Cost};
use eight::{Moves, Order};
use pyo3::prelude::*;
use pyo3::types::PyBool;

use crate::boards::{self, Value, invalid, labelled, puzzle, whole};
use crate::solvers::{self, OTHER_RULES, lock};
use crate::waiting::{seconds, watched};

/// Up to so many cells an answer is a lookup, which takes less time than to let the GIL go.
pub const TABLE_CELLS: usize = 9;

fn effort(quick: Option<&Value<'_>>) -> PyResult<Option<Effort>> {
    let Some(quick) = quick else { return Ok(None) };
    if let Ok(is_quick) = quick.cast::<PyBool>() {
        return Ok(is_quick.is_true().then(Effort::default));
    }
    let effort = Effort::new(whole(quick, "quick")?);
    effort
        .map(Some)
        .ok_or_else(|| invalid("quick is an effort from 1 to 9"))
}

/// A shortest path as the blank's moves, such as "urd". None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, *, goal=None, order="udlr", cost="moves", labels=false, quick=None, time_limit=None))]
pub fn solve(
    board: &Value<'_>,
    goal: Option<&Value<'_>>,
    order: &str,
    cost: &str,
    labels: bool,
    quick: Option<&Value<'_>>,
    time_limit: Option<f64>,
) -> PyResult<Option<String>> {
    let order: Order = order.parse().map_err(invalid)?;
    let cost: Cost = cost.parse().map_err(invalid)?;
    let effort = effort(quick)?;
    if !labels && cost == Cost::Moves {
        let puzzle = puzzle(board, goal)?;
        let solver = solvers::with_order(order);
        let path = watched(board.py(), time_limit, |watch| match effort {
            Some(effort) => Ok(solver
                .solve_quick(puzzle, effort, watch)?
                .map(|quick| quick.path)),
            None => solver
                .solve_large(puzzle, watch)
                .map_err(eight::large::QuickError::from),
        })?;
        return Ok(path.map(|path| path.to_string()));
    }
    if order != Order::default() {
        return Err(invalid(
            "with labels or a cost, any cheapest path may come, so there is no order",
        ));
    }
    let (start, goal) = if labels {
        let start = labelled(board, None)?;
        let goal = goal
            .map(|goal| labelled(goal, Some(start.size())))
            .transpose()?;
        let goal = goal.unwrap_or_else(|| start.sorted());
        (start, goal)
    } else {
        let puzzle = puzzle(board, goal)?;
        (puzzle.start().into(), puzzle.goal().into())
    };
    let puzzle = rules::Puzzle::new(start, goal, cost).map_err(invalid)?;
    let mut solver = lock(&OTHER_RULES).take().unwrap_or_default();
    let found = watched(board.py(), time_limit, |watch| {
        solver.solve(&puzzle, effort, watch)
    });
    *lock(&OTHER_RULES) = Some(solver);
    Ok(found?.map(|solution| puzzle.spell(&solution.steps)))
}

/// The least number of moves. None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, *, goal=None, time_limit=None))]
pub fn distance(
    board: &Value<'_>,
    goal: Option<&Value<'_>>,
    time_limit: Option<f64>,
) -> PyResult<Option<usize>> {
    let puzzle = puzzle(board, goal)?;
    let solver = solvers::usual();
    if let Some(small) = puzzle
        .small()
        .filter(|small| small.size().cells() <= TABLE_CELLS)
    {
        seconds(time_limit)?;
        return Ok(solver.distance(small));
    }
    let path = watched(board.py(), time_limit, |watch| {
        solver.solve_large(puzzle, watch)
    })?;
    Ok(path.map(|path| path.len()))
}

/// Whether the board can reach the goal. It takes no search, on any size.
#[pyfunction]
#[pyo3(signature = (board, *, goal=None))]
pub fn is_solvable(board: &Value<'_>, goal: Option<&Value<'_>>) -> PyResult<bool> {
    Ok(puzzle(board, goal)?.is_solvable())
}

/// The board that a path leads to, as nested lists.
#[pyfunction]
pub fn apply(board: &Value<'_>, path: &str) -> PyResult<Vec<Vec<u32>>> {
    let path: Moves = path.parse().map_err(invalid)?;
    Ok(boards::rows(
        &boards::board(board)?.apply(&path).map_err(invalid)?,
    ))
}

/// What the arguments of a shuffle say: the goal, the distance and the seed.
pub fn shuffling(
    size: [Value<'_>; 2],
    moves: Option<&Value<'_>>,
    goal: Option<&Value<'_>>,
    seed: Option<&Value<'_>>,
) -> PyResult<(Board, Option<usize>, u64)> {
    let size = boards::size([whole(&size[0], "a side")?, whole(&size[1], "a side")?])?;
    let moves = moves.map(|moves| whole(moves, "moves")).transpose()?;
    let seed = seed.map(|seed| whole(seed, "a seed")).transpose()?;
    // A forked worker inherits its parent's random state, and must not draw the same boards.
    let fresh = || RandomState::new().hash_one((std::process::id(), std::time::Instant::now()));
    Ok((boards::goal(goal, size)?, moves, seed.unwrap_or_else(fresh)))
}

/// A random board that can be solved, as nested lists. With `moves`, it needs exactly so many.
#[pyfunction]
#[pyo3(signature = (size, *, moves=None, goal=None, seed=None))]
pub fn shuffle(
    py: Python<'_>,
    size: [Value<'_>; 2],
    moves: Option<&Value<'_>>,
    goal: Option<&Value<'_>>,
    seed: Option<&Value<'_>>,
) -> PyResult<Vec<Vec<u32>>> {
    let (goal, moves, seed) = shuffling(size, moves, goal, seed)?;
    let solver = solvers::usual();
    let shuffler = solver.shuffler(goal, moves).map_err(invalid)?;
    Ok(boards::rows(&watched(py, None, |watch| {
        shuffler.draw(seed, watch)
    })?))
}
