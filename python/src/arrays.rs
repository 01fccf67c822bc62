//! NumPy's arrays as rows of boards.

use std::fmt::Display;
use std::ops::Range;

use eight::large::{Board, Size};
use numpy::{Element, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::boards::{self, Value, invalid};

/// Gives the boards in a range of rows. `small` is for sizes with a table, and is far faster.
pub trait Rows: Sync {
    fn count(&self) -> usize;
    fn small(&self, rows: Range<usize>) -> Option<Vec<eight::Board>>;
    fn board(&self, row: usize) -> PyResult<Board>;
}

struct Typed<'a, T>(&'a [T], Size);

impl<T: Copy + Display + TryInto<u32> + TryInto<u8> + Sync> Rows for Typed<'_, T> {
    fn count(&self) -> usize {
        self.0.len() / self.1.cells()
    }

    fn small(&self, rows: Range<usize>) -> Option<Vec<eight::Board>> {
        let size = eight::Size::try_from(self.1).ok()?;
        let numbers = &self.0[rows.start * size.cells()..rows.end * size.cells()];
        // No small board has this tile, so a number that does not fit is still refused.
        let tiles = numbers
            .iter()
            .map(|&number| number.try_into().unwrap_or(u8::MAX));
        let tiles: Vec<u8> = tiles.collect();
        let mut boards = Vec::with_capacity(rows.len());
        for tiles in tiles.chunks(size.cells()) {
            boards.push(eight::Board::new(size, tiles).ok()?);
        }
        Some(boards)
    }

    fn board(&self, row: usize) -> PyResult<Board> {
        let numbers = &self.0[row * self.1.cells()..][..self.1.cells()];
        let tile = |&number: &T| {
            number
                .try_into()
                .map_err(|_| invalid(format!("row {row}: {number} is no tile")))
        };
        let tiles: Vec<u32> = numbers.iter().map(tile).collect::<PyResult<_>>()?;
        Board::new(self.1, &tiles).map_err(|cause| invalid(format!("row {row}: {cause}")))
    }
}

type Work<'a, R> = &'a dyn Fn(&dyn Rows, Size) -> PyResult<R>;

/// `None` if the array has another type.
fn as_typed<T: Element, R>(array: &Value<'_>, size: Size, work: Work<'_, R>) -> Option<PyResult<R>>
where
    for<'a> Typed<'a, T>: Rows,
{
    let array = array.cast::<PyArrayDyn<T>>().ok()?.readonly();
    Some(work(&Typed(array.as_slice().ok()?, size), size))
}

/// Hands `work` the rows of an array of any integer type, and their size.
pub fn with_rows<R>(value: &Value<'_>, work: Work<'_, R>) -> PyResult<R> {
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
        as_typed::<i64, R>,
        as_typed::<i32, R>,
        as_typed::<i16, R>,
        as_typed::<i8, R>,
    ];
    let unsigned = [
        as_typed::<u64, R>,
        as_typed::<u32, R>,
        as_typed::<u16, R>,
        as_typed::<u8, R>,
    ];
    let done = signed
        .iter()
        .chain(&unsigned)
        .find_map(|read| read(&array, size, work));
    done.ok_or_else(|| PyTypeError::new_err(format!("a batch holds integers, not {native}")))?
}
