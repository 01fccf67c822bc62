//! The question: a cheapest path, or a good one.

use std::ops::ControlFlow;

use super::beam::beam;
use super::board::Step;
use super::engine::Engine;
use super::puzzle::{Cost, Puzzle};
use super::search::search;
use super::tree::Tree;
use super::world::{Tiles, World};
use crate::parallel::Threads;
use crate::puzzle::path::Moves;
use crate::quick::{Effort, Quick, QuickError};
use crate::solver::first_path;
use crate::watch::{Progress, Watch, stop_if};

/// A beam takes about so many bytes, and weighs about so many nodes, for each board of its width.
const BYTES_A_WIDTH: usize = 1 << 16;
const NODES_A_WIDTH: u64 = 1 << 8;

/// A path, and what is proved of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The moves, one by one.
    pub steps: Vec<Step>,
    /// What they cost.
    pub cost: usize,
    /// No path costs less. For a cheapest path, it is the cost.
    pub at_least: usize,
}

impl Solution {
    /// The directions alone, which with one blank say it all.
    pub fn moves(&self) -> Moves {
        self.steps.iter().map(|step| step.direction).collect()
    }
}

/// Solves puzzles, and keeps the tables of the last goal for the next call.
pub struct Solver {
    ordinary: crate::Solver,
    mebibytes: usize,
    threads: Threads,
    /// For the puzzle's own cost, and for a beam by moves under another.
    engines: [Option<Engine>; 2],
}

impl Solver {
    /// Its tables take at most so many MiB, which changes no cheapest path. `threads` is as for
    /// [`crate::Solver::with_threads`].
    pub fn new(mebibytes: usize, threads: usize) -> Self {
        let ordinary = crate::Solver::new().with_memory(mebibytes);
        Self {
            ordinary: ordinary.with_threads(threads),
            mebibytes,
            threads: Threads(threads),
            engines: [None, None],
        }
    }

    /// A cheapest path, always the same one. With an effort for `quick`, a good one if none comes
    /// soon. `None` if there is proved to be no path.
    ///
    /// The listener is told the [`Progress`] often, with `at_least` as a cost. Without a proof, the
    /// search of an unsolvable puzzle goes on until it says `Break`.
    ///
    /// # Errors
    ///
    /// If the listener stops the search, or as [`crate::Solver::solve_quick`] has them.
    pub fn solve(
        &mut self,
        puzzle: &Puzzle,
        quick: Option<Effort>,
        mut listener: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<Solution>, QuickError> {
        self.find(puzzle, quick, &mut Watch::new(&mut listener))
    }

    /// Each round tries for a proof and then for any path, with twice the work of the last.
    pub(crate) fn find(
        &mut self,
        puzzle: &Puzzle,
        quick: Option<Effort>,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Solution>, QuickError> {
        let solution = |steps: Vec<Step>, bound: usize| {
            let cost = puzzle.cost_of(&steps);
            let at_least = bound.min(cost);
            Solution {
                steps,
                cost,
                at_least,
            }
        };
        let mut nodes: u64 = quick.map_or(u64::MAX, |effort| 1 << (14 + effort.level()));
        loop {
            if puzzle.ordinary.is_none() || puzzle.cost() != Cost::Moves {
                let (engine, start) = self.engine(puzzle, puzzle.cost());
                if let Some(found) = search(engine, start, nodes, watch)? {
                    return Ok(found.map(|steps| solution(steps, usize::MAX)));
                }
            }
            let bound = watch.progress.at_least;
            // The fewest moves guide a beam far better than another cost does.
            if let Some(ordinary) = &puzzle.ordinary {
                let (start, goal) = (ordinary.start(), ordinary.goal());
                let Some(effort) = quick else {
                    let path = first_path(&self.ordinary, start, goal, usize::MAX, watch)?;
                    return Ok(path.map(|path| solution(puzzle.start().steps(&path), usize::MAX)));
                };
                let listener = |_| stop_if(watch.should_stop());
                let found = self.ordinary.solve_quick(ordinary, effort, listener)?;
                let Some(Quick { path, at_least, .. }) = found else {
                    return Ok(None);
                };
                let by_moves = puzzle.cost() == Cost::Moves;
                let bound = if by_moves { at_least } else { bound };
                return Ok(Some(solution(puzzle.start().steps(&path), bound)));
            }
            let widest = (self.mebibytes.saturating_mul(1 << 20) / BYTES_A_WIDTH).max(64);
            let width = (nodes / NODES_A_WIDTH).min(widest as u64);
            let (engine, start) = self.engine(puzzle, Cost::Moves);
            engine.grow_if_due(watch)?;
            let Some(tree) = Tree::new(engine, start, 64 * width) else {
                return Ok(None);
            };
            if let Some(steps) = beam(tree, width as usize, watch)? {
                return Ok(Some(solution(steps, bound)));
            }
            nodes = nodes.saturating_mul(2);
        }
    }

    fn engine(&mut self, puzzle: &Puzzle, cost: Cost) -> (&mut Engine, Tiles) {
        let (world, start) = World::of(puzzle, cost);
        let kept = &mut self.engines[usize::from(cost != puzzle.cost())];
        kept.take_if(|engine| engine.world != world);
        let bytes = self.mebibytes as f64 * f64::from(1 << 20);
        let engine = kept.get_or_insert_with(|| Engine::new(world, bytes, self.threads));
        (engine, start)
    }
}

impl Default for Solver {
    /// With 256 MiB, and every core.
    fn default() -> Self {
        Self::new(256, 0)
    }
}
