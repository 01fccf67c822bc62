//! Python's values as boards, and back.

use std::fmt::Display;

use eight::large::{Board, Puzzle, Size};
use eight::rules;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

pub type Value<'py> = Bound<'py, PyAny>;

pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// A whole number in some range. Python's own error for one outside it would be an `OverflowError`.
pub fn whole<T: TryFrom<i128>>(value: &Value<'_>, name: &str) -> PyResult<T> {
    let number = value.extract::<i64>().map(i128::from);
    match number
        .or_else(|_| value.extract::<u64>().map(i128::from))
        .map(T::try_from)
    {
        Ok(Ok(number)) => Ok(number),
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => Err(PyTypeError::new_err(
            format!("{name} is a whole number, not {value:?}"),
        )),
        _ => Err(invalid(format!("{value} is out of range for {name}"))),
    }
}

/// The rows and the columns of a square with so many cells.
pub fn square(cells: usize) -> PyResult<[usize; 2]> {
    match cells.isqrt() {
        side if side * side == cells => Ok([side; 2]),
        _ => Err(invalid(format!(
            "{cells} cells make no square; give the board in rows"
        ))),
    }
}

pub fn size([rows, columns]: [usize; 2]) -> PyResult<Size> {
    Size::new(rows, columns).map_err(invalid)
}

/// `None` if it is no list, tuple or array.
fn items<'py>(value: &Value<'py>) -> PyResult<Option<Vec<Value<'py>>>> {
    Ok(if let Ok(list) = value.cast::<PyList>() {
        Some(list.iter().collect())
    } else if let Ok(tuple) = value.cast::<PyTuple>() {
        Some(tuple.iter().collect())
    } else if !value.is_instance_of::<pyo3::types::PyInt>() && value.hasattr("tolist")? {
        items(&value.call_method0("tolist")?)?
    } else {
        None
    })
}

/// The cells of nested lists, of a flat square list or of an array, with its rows and columns.
fn cells<'py>(value: &Value<'py>) -> PyResult<(Vec<Value<'py>>, [usize; 2])> {
    let no_board =
        || PyTypeError::new_err("a board is text, nested lists, a flat list or an array");
    let outer = items(value)?.ok_or_else(no_board)?;
    let Some(first) = outer.first().map(items).transpose()?.flatten() else {
        let sides = square(outer.len())?;
        return Ok((outer, sides));
    };
    let mut cells = Vec::new();
    for (index, row) in outer.iter().enumerate() {
        let row = items(row)?.ok_or_else(no_board)?;
        if row.len() != first.len() {
            return Err(invalid(format!(
                "row {index} has {} cells, and row 0 has {}",
                row.len(),
                first.len()
            )));
        }
        cells.extend(row);
    }
    Ok((cells, [outer.len(), first.len()]))
}

pub fn board(value: &Value<'_>) -> PyResult<Board> {
    if let Ok(text) = value.cast::<PyString>() {
        return text.to_cow()?.parse().map_err(invalid);
    }
    let (cells, sides) = cells(value)?;
    let mut tiles: Vec<u32> = Vec::with_capacity(cells.len());
    for cell in &cells {
        tiles.push(whole(cell, "a tile")?);
    }
    Board::new(size(sides)?, &tiles).map_err(invalid)
}

pub fn goal(value: Option<&Value<'_>>, size: Size) -> PyResult<Board> {
    let Some(value) = value else {
        return Ok(Board::solved(size));
    };
    let in_goal = |error: PyErr| {
        PyErr::from_type(
            error.get_type(value.py()),
            format!("the goal: {}", error.value(value.py())),
        )
    };
    let goal = match value
        .cast::<PyString>()
        .ok()
        .map(|text| text.to_cow())
        .transpose()?
        .as_deref()
    {
        Some("first") => Ok(Board::blank_first(size)),
        Some("snail") => Ok(Board::snail(size)),
        Some(text) => Board::parse_with_size(text, size).map_err(invalid),
        None => board(value),
    };
    match goal.map_err(in_goal)? {
        goal if goal.size() == size => Ok(goal),
        goal => Err(invalid(format!("the goal is {}, not {size}", goal.size()))),
    }
}

pub fn puzzle(start: &Value<'_>, wanted: Option<&Value<'_>>) -> PyResult<Puzzle> {
    let start = board(start)?;
    let goal = goal(wanted, start.size())?;
    Puzzle::new(start, goal).map_err(invalid)
}

/// `known` is the size of a text that shows none.
pub fn labelled(value: &Value<'_>, known: Option<[usize; 2]>) -> PyResult<rules::Board> {
    if let Ok(text) = value.cast::<PyString>() {
        return rules::Board::read(&text.to_cow()?, known, None).map_err(invalid);
    }
    let (cells, sides) = cells(value)?;
    let words = Vec::from_iter(cells.iter().map(Value::to_string));
    rules::Board::read(&words.join(" "), Some(sides), None).map_err(invalid)
}

pub fn rows(board: &Board) -> Vec<Vec<u32>> {
    let tiles: Vec<u32> = board.tiles().collect();
    tiles
        .chunks(board.size().columns())
        .map(Vec::from)
        .collect()
}
