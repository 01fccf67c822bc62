//! Every shortest path of a puzzle, and their number.

use std::iter::FusedIterator;
use std::ops::ControlFlow;

use super::any_size::first_path;
use super::questions::{Solver, looks_up};
use crate::puzzle::instance::Puzzle;
use crate::puzzle::large;
use crate::puzzle::moves::Move;
use crate::puzzle::path::Moves;
use crate::watch::{Progress, Stopped, Watch, unwatched};

impl Solver {
    /// The number of shortest paths: 1 for a solved puzzle, 0 for an unsolvable one. With a table,
    /// each board's number is worked out once and then read in O(1). A search lists the paths.
    #[inline(always)]
    pub fn count(&self, puzzle: impl Into<Puzzle>) -> u64 {
        let puzzle = puzzle.into();
        if looks_up(self, puzzle.size()) {
            self.tables.count(puzzle)
        } else {
            self.all(puzzle).count() as u64
        }
    }

    /// Every shortest path, in the solver's order. Each is found when it is asked for, in O(path
    /// length).
    ///
    /// ```
    /// let solver = eight::Solver::new();
    /// let board: eight::Board = "x 3/2 1".parse()?;
    /// let paths: Vec<String> = solver.all(board).map(|path| path.to_string()).collect();
    /// assert_eq!(paths, ["druldr", "rdlurd"]);
    /// assert_eq!(solver.count(board), 2);
    /// # Ok::<(), eight::BoardError>(())
    /// ```
    pub fn all(&self, puzzle: impl Into<Puzzle>) -> ShortestPaths<'_> {
        ShortestPaths {
            solver: self,
            puzzle: Some(puzzle.into()),
            previous: None,
        }
    }

    /// The moves that start a shortest path, on any size, in the solver's order. A solved or an
    /// unsolvable puzzle has none.
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    /// use eight::{Board, Move, Solver};
    ///
    /// let best = Solver::new().best_moves("x 3/2 1".parse::<Board>()?, |_| Continue(()))?;
    /// assert_eq!(best, [Move::Down, Move::Right]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `watch` stops it.
    pub fn best_moves(
        &self,
        puzzle: impl Into<large::Puzzle>,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Vec<Move>, Stopped> {
        let puzzle = puzzle.into();
        let watch = &mut Watch::new(&mut watch);
        let path = next_path(self, &puzzle, None, watch)?.unwrap_or_default();
        let Some(first) = path.iter().next() else {
            return Ok(Vec::new());
        };
        let mut best = vec![first];
        // No earlier letter starts a shortest path, or that path would have come first.
        for &step in &self.order.moves()[self.order.place(first) + 1..] {
            let mut next = puzzle.start().clone();
            if next.make(step).is_some()
                && first_path(self, &next, puzzle.goal(), path.len() - 1, watch)?.is_some()
            {
                best.push(step);
            }
        }
        Ok(best)
    }
}

/// The shortest path that follows `previous` in the solver's order, or without one the first.
pub fn next_path(
    solver: &Solver,
    puzzle: &large::Puzzle,
    previous: Option<&Moves>,
    watch: &mut Watch<'_>,
) -> Result<Option<Moves>, Stopped> {
    let Some(previous) = previous else {
        return first_path(solver, puzzle.start(), puzzle.goal(), usize::MAX, watch);
    };
    // The length is known, so the bounds of the searches from forks are not reported.
    watch.progress.at_least = previous.len();
    let deadline = watch.deadline;
    let next = Watch::until(
        || watch.should_stop(),
        |watch| {
            watch.deadline = deadline;
            branch_off(solver, puzzle.goal(), previous, watch)
        },
    );
    next.map_err(|_| Stopped {
        at_least: previous.len(),
    })
}

/// Backs up from the goal to the last fork where a later letter also leads there in time.
fn branch_off(
    solver: &Solver,
    goal: &large::Board,
    previous: &Moves,
    watch: &mut Watch<'_>,
) -> Result<Option<Moves>, Stopped> {
    let mut path = previous.clone();
    let mut fork = goal.clone();
    while let Some(taken) = path.pop() {
        fork.make(taken.opposite());
        let undoing = path.iter().next_back().map(|step| step.opposite());
        let moves_left = previous.len() - path.len() - 1;
        for &step in &solver.order.moves()[solver.order.place(taken) + 1..] {
            if Some(step) == undoing {
                continue;
            }
            let Some(_tile) = fork.make(step) else {
                continue;
            };
            // Searches that are each too short to ask the watch can together take long.
            if !goal.size().has_table() {
                watch.poll()?;
            }
            if let Some(rest) = first_path(solver, &fork, goal, moves_left, watch)? {
                path.push(step);
                path.extend(rest);
                return Ok(Some(path));
            }
            fork.make(step.opposite());
        }
    }
    Ok(None)
}

/// The iterator that [`Solver::all`] returns.
#[derive(Clone, Debug)]
#[must_use = "no path is found until one is asked for"]
pub struct ShortestPaths<'a> {
    solver: &'a Solver,
    /// `None` after the last path.
    puzzle: Option<Puzzle>,
    previous: Option<Moves>,
}

impl Iterator for ShortestPaths<'_> {
    type Item = Moves;

    fn next(&mut self) -> Option<Moves> {
        let puzzle = self.puzzle?.into();
        let previous = self.previous.as_ref();
        self.previous = unwatched(|watch| next_path(self.solver, &puzzle, previous, watch));
        if self.previous.is_none() {
            self.puzzle = None;
        }
        self.previous.clone()
    }
}

impl FusedIterator for ShortestPaths<'_> {}
