//! The questions about an array of boards.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use eight::Stopped;
use eight::large::{Board, Puzzle, Size};
use numpy::{PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::arrays::{Rows, with_rows};
use crate::boards::{self, Value, invalid, whole};
use crate::single::{TABLE_CELLS, shuffling};
use crate::solvers;
use crate::waiting::{Listener, spread};

/// How many boards a thread takes at once.
const fn stint(size: Size) -> usize {
    if size.cells() <= TABLE_CELLS {
        1 << 12
    } else {
        1
    }
}

/// Asks one question of every board. A bad one is refused before any is searched.
fn answers<T: Clone + Default + Send>(
    py: Python<'_>,
    rows: &dyn Rows,
    goal: &Board,
    ask: impl Fn(Puzzle, Listener<'_>) -> Result<T, Stopped> + Sync,
) -> PyResult<Vec<T>> {
    let boards: PyResult<Vec<Board>> =
        py.detach(|| (0..rows.count()).map(|row| rows.board(row)).collect());
    let boards = boards?;
    let mut answers = vec![T::default(); boards.len()];
    let stint = stint(goal.size());
    let tasks = boards.chunks(stint).zip(answers.chunks_mut(stint));
    spread(py, tasks.collect(), |(boards, answers), watch| {
        for (board, answer) in boards.iter().zip(answers) {
            let puzzle = Puzzle::new(board.clone(), goal.clone());
            *answer = ask(puzzle.expect("the goal has the boards' size"), watch)?;
        }
        Ok(())
    })?;
    Ok(answers)
}

fn signed(distance: Option<usize>) -> i64 {
    distance.map_or(-1, |distance| distance as i64)
}

/// The distances of boards with a table. `None` if one is bad, which `answers` then names.
fn looked_up(py: Python<'_>, rows: &dyn Rows, goal: eight::Board) -> PyResult<Option<Vec<i64>>> {
    let solver = solvers::usual();
    let is_bad = AtomicBool::new(false);
    let mut distances = vec![0; rows.count()];
    let stint = stint(goal.size().into());
    let tasks = distances.chunks_mut(stint).zip((0..).step_by(stint));
    spread(py, tasks.collect(), |(distances, first), _| {
        let boards = rows.small(first..first + distances.len());
        let found = boards.and_then(|boards| solver.distances(&boards, goal).ok());
        is_bad.fetch_or(found.is_none(), Relaxed);
        for (distance, found) in distances.iter_mut().zip(found.unwrap_or_default()) {
            *distance = signed(found);
        }
        Ok(())
    })?;
    Ok((!is_bad.into_inner()).then_some(distances))
}

/// The least number of moves for each board, with -1 for an unsolvable one.
#[pyfunction]
#[pyo3(signature = (boards, *, goal=None))]
pub fn distances<'py>(
    boards: &Value<'py>,
    goal: Option<&Value<'_>>,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let solver = solvers::usual();
    let py = boards.py();
    let distances = with_rows(boards, &|rows, size| {
        let goal = boards::goal(goal, size)?;
        if let Some(small) = goal.small().filter(|_| size.cells() <= TABLE_CELLS)
            && let Some(distances) = looked_up(py, rows, small)?
        {
            return Ok(distances);
        }
        answers(py, rows, &goal, |puzzle, watch| {
            Ok(signed(
                solver.solve_large(puzzle, watch)?.map(|path| path.len()),
            ))
        })
    })?;
    Ok(PyArray1::from_vec(boards.py(), distances))
}

/// For each board, which of the blank's moves u, d, l and r start a shortest path.
#[pyfunction]
#[pyo3(signature = (boards, *, goal=None))]
pub fn best_moves<'py>(
    boards: &Value<'py>,
    goal: Option<&Value<'_>>,
) -> PyResult<Bound<'py, PyArray2<bool>>> {
    let solver = solvers::usual();
    let best = with_rows(boards, &|rows, size| {
        answers(
            boards.py(),
            rows,
            &boards::goal(goal, size)?,
            |puzzle, watch| {
                let best = solver.best_moves(puzzle, watch)?;
                Ok(eight::Move::ALL.map(|step| best.contains(&step)))
            },
        )
    })?;
    let shape = [best.len(), 4];
    PyArray1::from_vec(boards.py(), best.into_flattened()).reshape(shape)
}

/// `n` random boards that can be solved. With `moves`, each needs exactly so many.
#[pyfunction]
#[pyo3(signature = (size, n, *, moves=None, goal=None, seed=None))]
pub fn shuffles<'py>(
    size: [Value<'_>; 2],
    n: &Value<'py>,
    moves: Option<&Value<'_>>,
    goal: Option<&Value<'_>>,
    seed: Option<&Value<'_>>,
) -> PyResult<Bound<'py, PyArray3<i64>>> {
    /// Seeds this far apart keep the batches of near seeds from sharing boards.
    const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
    let (goal, moves, seed) = shuffling(size, moves, goal, seed)?;
    let size = goal.size();
    let count: usize = whole(n, "n")?;
    let solver = solvers::usual();
    let shuffler = solver.shuffler(goal, moves).map_err(invalid)?;
    let mut tiles: Vec<i64> = Vec::new();
    let length = count.saturating_mul(size.cells());
    tiles
        .try_reserve_exact(length)
        .map_err(|error| PyMemoryError::new_err(error.to_string()))?;
    tiles.resize(length, 0);
    let each = if moves.is_some() { stint(size) } else { 1 << 8 };
    let tasks = tiles
        .chunks_mut(each * size.cells())
        .zip((0_u64..).step_by(each));
    spread(n.py(), tasks.collect(), |(tiles, first), watch| {
        for (cells, index) in tiles.chunks_mut(size.cells()).zip(first..) {
            let board =
                shuffler.draw(seed.wrapping_add(index.wrapping_mul(STRIDE)), &mut *watch)?;
            for (cell, tile) in cells.iter_mut().zip(board.tiles()) {
                *cell = tile.into();
            }
        }
        Ok(())
    })?;
    PyArray1::from_vec(n.py(), tiles).reshape([count, size.rows(), size.columns()])
}
