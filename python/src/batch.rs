//! The questions about an array of boards.

use std::fmt::Display;

use eight::Stopped;
use eight::large::{Board, Puzzle, Size};
use numpy::{
    Element, PyArray1, PyArray2, PyArray3, PyArrayDyn, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;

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

/// `None` if the array has another type. A fault is that of the first bad board.
fn read_as<T>(array: &Value<'_>, size: Size) -> Option<PyResult<Vec<Board>>>
where
    T: Element + Copy + Display + TryInto<u32> + Sync,
{
    let array = array.cast::<PyArrayDyn<T>>().ok()?.readonly();
    let rows = array.as_slice().ok()?.chunks(size.cells());
    let mut boards: Vec<Board> = Vec::with_capacity(rows.len());
    let mut tiles = vec![0; size.cells()];
    for (index, row) in rows.enumerate() {
        for (tile, &number) in tiles.iter_mut().zip(row) {
            let Ok(number) = number.try_into() else {
                return Some(Err(invalid(format!("row {index}: {number} is no tile"))));
            };
            *tile = number;
        }
        match Board::new(size, &tiles) {
            Ok(board) => boards.push(board),
            Err(cause) => return Some(Err(invalid(format!("row {index}: {cause}")))),
        }
    }
    Some(Ok(boards))
}

fn read(value: &Value<'_>) -> PyResult<(Vec<Board>, Size)> {
    let numpy = value.py().import("numpy")?;
    let array = numpy.call_method1("asarray", (value,))?;
    let native = array
        .getattr("dtype")?
        .call_method1("newbyteorder", ("=",))?;
    // It is copied only if it is strided, unaligned or in the other byte order.
    let array = numpy.call_method1("require", (array, &native, "CA"))?;
    let size = boards::size(match *array.cast::<PyUntypedArray>()?.shape() {
        [_, rows, columns] => [rows, columns],
        [_, cells] => boards::square(cells)?,
        ref shape => {
            return Err(invalid(format!(
                "a batch is (n, rows, columns) or (n, cells), not {shape:?}"
            )));
        }
    })?;
    let signed = [
        read_as::<i64>,
        read_as::<i32>,
        read_as::<i16>,
        read_as::<i8>,
    ];
    let unsigned = [
        read_as::<u64>,
        read_as::<u32>,
        read_as::<u16>,
        read_as::<u8>,
    ];
    let boards = signed
        .iter()
        .chain(&unsigned)
        .find_map(|read| read(&array, size));
    let boards = boards
        .ok_or_else(|| PyTypeError::new_err(format!("a batch holds integers, not {native}")))?;
    Ok((boards?, size))
}

/// Asks one question of every board.
fn answers<T: Clone + Default + Send>(
    value: &Value<'_>,
    goal: Option<&Value<'_>>,
    ask: impl Fn(Puzzle, Listener<'_>) -> Result<T, Stopped> + Sync,
) -> PyResult<Vec<T>> {
    let (boards, size) = read(value)?;
    let goal = boards::goal(goal, size)?;
    let mut answers = vec![T::default(); boards.len()];
    let tasks = boards
        .chunks(stint(size))
        .zip(answers.chunks_mut(stint(size)));
    spread(value.py(), tasks.collect(), |(boards, answers), watch| {
        for (board, answer) in boards.iter().zip(answers) {
            let puzzle = Puzzle::new(board.clone(), goal.clone());
            *answer = ask(puzzle.expect("the goal has the boards' size"), watch)?;
        }
        Ok(())
    })?;
    Ok(answers)
}

/// The least number of moves for each board, with -1 for an unsolvable one.
#[pyfunction]
#[pyo3(signature = (boards, *, goal=None))]
pub fn distances<'py>(
    boards: &Value<'py>,
    goal: Option<&Value<'_>>,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let solver = solvers::usual();
    let distances = answers(boards, goal, |puzzle, watch| {
        let distance = match puzzle
            .small()
            .filter(|small| small.size().cells() <= TABLE_CELLS)
        {
            Some(small) => solver.distance(small),
            None => solver.solve_large(puzzle, watch)?.map(|path| path.len()),
        };
        Ok(distance.map_or(-1, |distance| distance as i64))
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
    let best = answers(boards, goal, |puzzle, watch| {
        let best = solver.best_moves(puzzle, watch)?;
        Ok(eight::Move::ALL.map(|step| best.contains(&step)))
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
