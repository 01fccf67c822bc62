//! The question: a cheapest path, or a good one.

use std::ops::ControlFlow;

use super::beam::beam;
use super::board::Step;
use super::engine::Engine;
use super::numbered::numbered;
use super::puzzle::{Cost, Puzzle};
use super::search::search;
use super::tree::Tree;
use super::world::{Tiles, World};
use crate::parallel::Threads;
use crate::puzzle::large;
use crate::puzzle::path::Moves;
use crate::quick::{Effort, QuickError};
use crate::solver::first_path;
use crate::watch::{Progress, Stopped, Watch, stop_if};

/// What a beam with one blank takes, in bytes and in nodes, for each board of its width.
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
        let is_ordinary = puzzle.is_ordinary();
        let mut nodes: u64 = quick.map_or(u64::MAX, |effort| 1 << (14 + effort.level()));
        loop {
            if !is_ordinary || puzzle.cost() != Cost::Moves {
                let (engine, start) = self.engine(puzzle, puzzle.cost());
                if let Some(found) = search(engine, start, nodes, watch)? {
                    return Ok(found.map(|steps| solution(steps, usize::MAX)));
                }
            }
            let bound = watch.progress.at_least;
            if !is_ordinary && let Some(steps) = self.by_beam(puzzle, nodes, watch)? {
                return Ok(Some(solution(steps, bound)));
            }
            if let Some((ordinary, first)) = numbered(puzzle) {
                let Some((path, least)) = self.by_numbers(&ordinary, quick, watch)? else {
                    return Ok(None);
                };
                // Where the blank meets another, no tile slides.
                let mut board = puzzle.start().clone();
                let steps = first.into_iter().chain(board.steps(&path));
                let steps = steps.filter(|&step| board.make(step).is_some()).collect();
                let is_same = is_ordinary && puzzle.cost() == Cost::Moves;
                return Ok(Some(solution(steps, if is_same { least } else { bound })));
            }
            nodes = nodes.saturating_mul(2);
        }
    }

    /// The fewest moves guide a beam far better than another cost does.
    fn by_beam(
        &mut self,
        puzzle: &Puzzle,
        nodes: u64,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Vec<Step>>, Stopped> {
        let widest = (self.mebibytes.saturating_mul(1 << 20) / BYTES_A_WIDTH).max(64);
        let (engine, start) = self.engine(puzzle, Cost::Moves);
        let width = (nodes / NODES_A_WIDTH)
            .min(widest as u64)
            .div_ceil(engine.world.blanks() as u64);
        engine.grow_if_due(watch)?;
        let tree = Tree::new(engine, start, 64 * width);
        tree.map_or(Ok(None), |tree| beam(tree, width as usize, watch))
    }

    /// A path, and a length that none is under.
    fn by_numbers(
        &self,
        puzzle: &large::Puzzle,
        quick: Option<Effort>,
        watch: &mut Watch<'_>,
    ) -> Result<Option<(Moves, usize)>, QuickError> {
        let Some(effort) = quick else {
            let path = first_path(
                &self.ordinary,
                puzzle.start(),
                puzzle.goal(),
                usize::MAX,
                watch,
            )?;
            return Ok(path.map(|path| (path, usize::MAX)));
        };
        let listener = |_| stop_if(watch.should_stop());
        let found = self.ordinary.solve_quick(puzzle, effort, listener)?;
        Ok(found.map(|found| (found.path, found.at_least)))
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
