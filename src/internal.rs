//! What only the `eight` command needs: whole batches at once, and the reader's other formats.
//! Any release may change it.

use std::ops::ControlFlow;

pub use crate::path::{MarkedPath, four_moves};
pub use crate::random::{Random, longest_walk};
pub use crate::read::{
    Batch, Doubt, Each, Format, FramingError, Note, Reader, excerpt, is_blank_word, parse_board,
};
pub use crate::search::{Event, nodes_under_groups};
use crate::{Board, Moves, Progress, Puzzle, Solver, Stopped, large};

/// The path of each start. All have the goal's size, which has a table.
#[inline]
pub fn look_up(solver: &Solver, starts: &[Board], goal: Board, paths: &mut [MarkedPath]) {
    solver.tables.look_up(starts, goal, paths);
}

/// The same for pairs of a start and its goal.
pub fn look_up_pairs(solver: &Solver, pairs: &[[Board; 2]], paths: &mut [MarkedPath]) {
    solver.tables.look_up_pairs(pairs, paths);
}

/// As `look_up`, for the numbers of shortest paths.
pub fn look_up_counts(solver: &Solver, starts: &[Board], goal: Board, counts: &mut [u64]) {
    solver.tables.count(starts, goal, counts);
}

/// Searches for each puzzle's path of at most `at_most` moves, until `report` breaks.
pub fn search_each(
    solver: &Solver,
    puzzles: &[Puzzle],
    at_most: usize,
    report: &mut dyn FnMut(Event) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    solver.searcher.paths(puzzles, at_most, report)
}

/// The shortest path of at most `at_most` moves that follows `previous` in order, or the first.
pub fn next_path(
    solver: &Solver,
    puzzle: &large::Puzzle,
    at_most: usize,
    previous: Option<&Moves>,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Option<Moves>, Stopped> {
    solver.next_path(puzzle, at_most, previous, watch)
}

/// The number of threads that a solver uses.
pub fn threads(solver: &Solver) -> usize {
    solver.searcher.threads.count()
}
