//! Picks the method for a puzzle, and keeps tables and databases once they are built.

mod per_goal;
mod searcher;
mod tables;

use searcher::Searcher;
use tables::Tables;

use crate::board::Board;
use crate::moves::{Moves, Order};
use crate::prebuilt;
use crate::puzzle::{Puzzle, named_after};
use crate::table::has_table;
use crate::watch::{Deadline, Stopped, Watch, unlimited};

/// What stands behind a `Solver`. Its searches can be watched and stopped.
pub struct Engine {
    pub(crate) order: Order,
    pub(crate) always_search: bool,
    tables: Tables,
    searcher: Searcher,
}

impl Engine {
    pub(crate) const fn new(order: Order) -> Self {
        Self {
            order,
            always_search: false,
            tables: Tables::new(order),
            searcher: Searcher::new(order),
        }
    }

    #[inline]
    fn looks_up(&self, puzzle: Puzzle) -> bool {
        !self.always_search && has_table(puzzle.size())
    }

    #[inline]
    fn has_prebuilt_distances(&self, puzzles: &[Puzzle]) -> bool {
        !self.always_search && puzzles.iter().all(|puzzle| puzzle.goal() == prebuilt::GOAL)
    }

    #[inline]
    fn has_prebuilt_paths(&self, puzzles: &[Puzzle]) -> bool {
        self.order == Order::UDLR && self.has_prebuilt_distances(puzzles)
    }

    /// The first shortest path.
    pub fn path(&self, puzzle: Puzzle, watch: Watch<'_>) -> Result<Option<Moves>, Stopped> {
        if self.looks_up(puzzle) {
            Ok(self.tables.path(puzzle))
        } else {
            self.searcher.path(puzzle, usize::MAX, watch)
        }
    }

    /// The first shortest path, if it has at most `at_most` moves.
    fn path_within(
        &self,
        puzzle: Puzzle,
        at_most: usize,
        watch: Watch<'_>,
    ) -> Result<Option<Moves>, Stopped> {
        if self.looks_up(puzzle) {
            Ok(self
                .distance(puzzle, at_most)
                .and_then(|_| self.tables.path(puzzle)))
        } else {
            self.searcher.path(puzzle, at_most, watch)
        }
    }

    /// The distance, if it is at most `at_most`.
    #[inline]
    pub(crate) fn distance(&self, puzzle: Puzzle, at_most: usize) -> Option<usize> {
        if self.looks_up(puzzle) {
            self.tables
                .distance(puzzle)
                .filter(|&distance| distance <= at_most)
        } else {
            unlimited(self.searcher.path(puzzle, at_most, Watch::NONE)).map(|path| path.len())
        }
    }

    /// Hands each puzzle and its first shortest path to `answer`, in order, until that fails or a search stops.
    #[inline]
    pub fn paths<E: From<Stopped>>(
        &self,
        puzzles: &[Puzzle],
        watch: Watch<'_>,
        mut answer: impl FnMut(Puzzle, Option<Moves>) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.has_prebuilt_paths(puzzles) {
            return prebuilt::look_up_each(
                puzzles,
                prebuilt::path_word,
                |puzzle, solvable, word| {
                    answer(puzzle, solvable.then(|| Moves::from_marked_word(word)))
                },
            );
        }
        puzzles
            .chunk_by(|&a, &b| self.looks_up(a) == self.looks_up(b))
            .try_for_each(|alike| {
                if self.looks_up(alike[0]) {
                    alike
                        .iter()
                        .try_for_each(|&puzzle| answer(puzzle, self.tables.path(puzzle)))
                } else {
                    self.searcher.paths(alike, watch, &mut answer)
                }
            })
    }

    /// As `paths`, for the lengths alone.
    #[inline]
    pub fn distances<E: From<Stopped>>(
        &self,
        puzzles: &[Puzzle],
        watch: Watch<'_>,
        mut answer: impl FnMut(Puzzle, Option<usize>) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.has_prebuilt_distances(puzzles) {
            let depth = |slot: usize| prebuilt::TABLE.depth(slot);
            prebuilt::look_up_each(puzzles, depth, |puzzle, solvable, depth| {
                answer(puzzle, solvable.then_some(depth))
            })
        } else if puzzles.iter().all(|&puzzle| self.looks_up(puzzle)) {
            puzzles
                .iter()
                .try_for_each(|&puzzle| answer(puzzle, self.tables.distance(puzzle)))
        } else {
            self.paths(puzzles, watch, |puzzle, path| {
                answer(puzzle, path.map(|path| path.len()))
            })
        }
    }

    /// Appends a line for each puzzle, its path or `unsolvable`, if the built-in table has them all.
    pub fn try_push_path_lines(&self, puzzles: &[Puzzle], out: &mut Vec<u8>) -> bool {
        let prebuilt = self.has_prebuilt_paths(puzzles);
        if prebuilt {
            prebuilt::push_path_lines(puzzles, out);
        }
        prebuilt
    }

    /// The most moves that any board needs to reach a goal whose size has a table.
    pub fn greatest_distance(&self, goal: Board) -> usize {
        self.tables.depths(goal).greatest_depth()
    }

    /// The boards at a distance from a goal whose size has a table, sorted by their tiles.
    pub fn boards_at(&self, goal: Board, distance: usize) -> Vec<Board> {
        let level = self.tables.depths(goal).level(distance);
        let mut boards: Vec<Board> = level.map(|board| named_after(board, goal)).collect();
        boards.sort_by(|a, b| a.tiles().cmp(b.tiles()));
        boards
    }

    /// The shortest path that follows `previous` in the letter order, or the first one.
    pub fn next_path(
        &self,
        puzzle: Puzzle,
        previous: Option<&Moves>,
        watch: Watch<'_>,
    ) -> Result<Option<Moves>, Stopped> {
        let Some(previous) = previous else {
            return self.path(puzzle, watch);
        };
        let deadline = Deadline::after(watch.limit);
        // Back up from the goal to the last fork where a later letter also leads there in time.
        let mut fork = puzzle.goal();
        for (made, taken) in previous.iter().enumerate().rev() {
            fork = fork
                .step(taken.opposite())
                .expect("a path can be walked back");
            let undo = previous
                .iter()
                .take(made)
                .next_back()
                .map(|step| step.opposite());
            for step in self
                .order
                .moves()
                .into_iter()
                .skip_while(|&step| step != taken)
                .skip(1)
            {
                let Some(board) = fork.step(step).filter(|_| Some(step) != undo) else {
                    continue;
                };
                let watch = Watch {
                    limit: deadline.time_left(),
                    report: &|_| {},
                };
                let rest =
                    self.path_within(puzzle.starting_at(board), previous.len() - made - 1, watch);
                if let Some(rest) = rest.map_err(|_| Stopped {
                    at_least: previous.len(),
                })? {
                    return Ok(Some(
                        previous
                            .iter()
                            .take(made)
                            .chain([step])
                            .chain(rest.iter())
                            .collect(),
                    ));
                }
            }
        }
        Ok(None)
    }
}
