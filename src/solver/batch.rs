//! Many puzzles at once: table lookups overlap, and searches share the cores.

use std::convert::Infallible;

use super::questions::{Solver, looks_up};
use crate::puzzle::board::Board;
use crate::puzzle::instance::{Puzzle, SizeMismatch};
use crate::puzzle::path::Moves;
use crate::table::PackedPath;

/// Puzzles of one size, as they lie in memory.
#[derive(Clone, Copy)]
pub enum Puzzles<'a> {
    /// Starts, and the goal that they share.
    ToGoal(&'a [Board], Board),
    /// Each is a start and its goal.
    Pairs(&'a [[Board; 2]]),
}

impl Puzzles<'_> {
    /// Each in turn.
    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Puzzle> + Clone {
        let count = match self {
            Self::ToGoal(starts, _) => starts.len(),
            Self::Pairs(pairs) => pairs.len(),
        };
        (0..count).map(move |index| match self {
            Self::ToGoal(starts, goal) => Puzzle::between(starts[index], goal),
            Self::Pairs(pairs) => Puzzle::between(pairs[index][0], pairs[index][1]),
        })
    }
}

impl Solver {
    /// The first shortest paths, if a table's cache has them sooner than `solve` would.
    pub(crate) fn packed_paths(&self, puzzles: Puzzles<'_>) -> Option<Vec<PackedPath>> {
        // One puzzle is a single query, and follows the parents.
        let second = puzzles.iter().nth(1)?;
        match puzzles {
            _ if !looks_up(self, second.size()) => None,
            Puzzles::ToGoal(starts, goal) => self.tables.packed_paths(starts, goal),
            Puzzles::Pairs(pairs) => self.tables.packed_paths_of_pairs(pairs),
        }
    }

    /// [`solve`](Self::solve) for each puzzle, in order. Table lookups overlap, and searches share
    /// the cores.
    ///
    /// ```
    /// let boards: [eight::Board; 2] = ["1234567x8".parse()?, "21345678x".parse()?];
    /// assert_eq!(eight::Solver::new().solve_batch(&boards), [Some("r".parse()?), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_batch(
        &self,
        puzzles: impl IntoIterator<Item = impl Into<Puzzle>>,
    ) -> Vec<Option<Moves>> {
        let puzzles: Vec<Puzzle> = puzzles.into_iter().map(Into::into).collect();
        let mut paths = Vec::with_capacity(puzzles.len());
        let table_size = |puzzle: &Puzzle| Some(puzzle.size()).filter(|&size| looks_up(self, size));
        for alike in puzzles.chunk_by(|a, b| table_size(a) == table_size(b)) {
            if table_size(&alike[0]).is_some() {
                self.look_up(alike, &mut paths);
                continue;
            }
            let keep = |found: Vec<Option<Moves>>| {
                paths.extend(found);
                Ok::<(), Infallible>(())
            };
            let Ok(()) = self
                .searcher
                .paths(alike.iter().copied(), usize::MAX, drop, keep);
        }
        paths
    }

    /// [`distance`](Self::distance) for each of many boards that share a goal, and so its size. Up to
    /// nine cells it is several times as fast.
    ///
    /// ```
    /// let boards: [eight::Board; 2] = ["1234567x8".parse()?, "21345678x".parse()?];
    /// let goal = eight::Board::solved(eight::Size::EIGHT);
    /// assert_eq!(eight::Solver::new().distances(&boards, goal)?, [Some(1), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a board has another size.
    pub fn distances(
        &self,
        starts: &[Board],
        goal: Board,
    ) -> Result<Vec<Option<usize>>, SizeMismatch> {
        for &start in starts {
            Puzzle::new(start, goal)?;
        }
        let puzzles = Puzzles::ToGoal(starts, goal);
        let length = |path: Option<Moves>| path.map(|path| path.len());
        Ok(match self.packed_paths(puzzles) {
            Some(packed) => packed
                .iter()
                .map(|path| path.length_code().checked_sub(1))
                .collect(),
            None => self
                .solve_batch(puzzles.iter())
                .into_iter()
                .map(length)
                .collect(),
        })
    }

    fn look_up(&self, puzzles: &[Puzzle], paths: &mut Vec<Option<Moves>>) {
        let goal = puzzles[0].goal();
        let packed = if puzzles.iter().all(|puzzle| puzzle.goal() == goal) {
            let starts: Vec<Board> = puzzles.iter().map(|puzzle| puzzle.start()).collect();
            self.packed_paths(Puzzles::ToGoal(&starts, goal))
        } else {
            let pair = |puzzle: &Puzzle| [puzzle.start(), puzzle.goal()];
            let pairs: Vec<[Board; 2]> = puzzles.iter().map(pair).collect();
            self.packed_paths(Puzzles::Pairs(&pairs))
        };
        match packed {
            Some(packed) => paths.extend(packed.iter().map(|path| path.moves())),
            None => paths.extend(puzzles.iter().map(|&puzzle| self.solve(puzzle))),
        }
    }
}
