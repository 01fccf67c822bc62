//! A puzzle with no walls as an ordinary one, by giving each tile one place to end in.
//!
//! Where the labels all differ, it is the same puzzle. Otherwise it asks for more, and its other
//! blanks count as tiles, so its paths are longer. But the ordinary solver always finds one.

use std::collections::{BTreeMap, VecDeque};

use super::board::{Cell, Step};
use super::puzzle::Puzzle;
use crate::puzzle::large::{self, Board};
use crate::puzzle::moves::Move;

/// It comes with a step to make first, if any. It is unsolvable only if the puzzle itself is.
pub fn numbered(puzzle: &Puzzle) -> Option<(large::Puzzle, Option<Step>)> {
    let size = puzzle.plain_size()?;
    let (start, goal) = (puzzle.start().cells(), puzzle.goal().cells());
    let mut homes: BTreeMap<&Cell, VecDeque<usize>> = BTreeMap::new();
    for (place, cell) in goal.iter().enumerate() {
        homes.entry(cell).or_default().push_back(place);
    }
    let mut take = |cell: &Cell| homes.get_mut(cell)?.pop_front();
    let end = |cell: &Cell| take(cell).or_else(|| take(&Cell::Any));
    let mut ends: Vec<usize> = start.iter().map(end).collect::<Option<_>>()?;
    let blank = puzzle.start().blanks().next()?;
    let hole = ends[blank];
    let mut numbers = Vec::from_iter(1..size.cells() as u32);
    numbers.insert(hole, 0);
    let with = |ends: &[usize]| {
        let tiles = Vec::from_iter(ends.iter().map(|&end| numbers[end]));
        let [start, goal] = [&tiles, &numbers].map(|tiles| Board::new(size, tiles).ok());
        large::Puzzle::new(start?, goal?).ok()
    };
    let unchanged = with(&ends)?;
    if unchanged.is_solvable() || puzzle.is_ordinary() {
        return Some((unchanged, None));
    }
    // One swap mends the parity: of two tiles that could end in each other's place, or else of
    // another blank and a tile that slides into it.
    let cells = || (0..ends.len()).filter(|&cell| cell != blank);
    let is_free = |cell: usize| goal[ends[cell]] == Cell::Any;
    let are_twins =
        |&[a, b]: &[usize; 2]| a != b && (start[a] == start[b] || is_free(a) && is_free(b));
    let twins = cells()
        .flat_map(|a| cells().map(move |b| [a, b]))
        .find(are_twins);
    let mut steps = cells().flat_map(|cell| Move::ALL.map(|direction| Step { cell, direction }));
    let slid = |step: Step| Some(([step.cell, puzzle.start().clone().make(step)?], Some(step)));
    let ([a, b], first) = twins
        .map(|pair| (pair, None))
        .or_else(|| steps.find_map(slid))?;
    ends.swap(a, b);
    Some((with(&ends)?, first))
}
