//! The two questions: a cheapest path, and a good one.

use std::ops::ControlFlow;

use super::beam::beam;
use super::board::Step;
use super::puzzle::{Cost, Puzzle};
use super::search::Engine;
use super::world::{Tiles, World};
use crate::parallel::Threads;
use crate::puzzle::path::Moves;
use crate::quick::{Effort, QuickError};
use crate::solver::first_path;
use crate::watch::{Progress, Stopped, Watch, stop_if};

/// A beam's history takes about so many bytes for each board of its width.
const BYTES_A_WIDTH: usize = 1 << 15;
const MAX_NODES: u64 = 1 << 40;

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
///
/// A listener is told the [`Progress`] every few milliseconds, with `at_least` as a cost. A search
/// goes on until it says `Break`, which for an unsolvable puzzle without a proof is for ever.
pub struct Solver {
    ordinary: crate::Solver,
    mebibytes: usize,
    threads: Threads,
    /// For the puzzle's own cost, and for a beam by moves under another.
    engines: [Option<Engine>; 2],
}

impl Solver {
    /// Its tables take at most 256 MiB.
    pub const fn new() -> Self {
        Self {
            ordinary: crate::Solver::new(),
            mebibytes: 256,
            threads: Threads(0),
            engines: [None, None],
        }
    }

    /// Sets what the tables may take. No cheapest path depends on it.
    pub fn with_memory(mut self, mebibytes: usize) -> Self {
        self.ordinary = self.ordinary.with_memory(mebibytes);
        self.mebibytes = mebibytes;
        self
    }

    /// Sets how many threads may work, as [`crate::Solver::with_threads`] does.
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.ordinary = self.ordinary.with_threads(threads);
        self.threads = Threads(threads);
        self
    }

    /// A cheapest path, always the same one. `None` if there is proved to be none.
    ///
    /// # Errors
    ///
    /// If the listener stops the search. The puzzle may then be solvable or not.
    pub fn solve(
        &mut self,
        puzzle: &Puzzle,
        mut listener: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<Solution>, Stopped> {
        self.cheapest(puzzle, &mut Watch::new(&mut listener))
    }

    pub(crate) fn cheapest(
        &mut self,
        puzzle: &Puzzle,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Solution>, Stopped> {
        if let (Some(ordinary), Cost::Moves) = (&puzzle.ordinary, puzzle.cost()) {
            let path = first_path(
                &self.ordinary,
                ordinary.start(),
                ordinary.goal(),
                usize::MAX,
                watch,
            )?;
            return Ok(path.map(|path| solution(puzzle, puzzle.start().steps(&path), path.len())));
        }
        let (engine, start) = self.engine(puzzle, puzzle.cost());
        let found = engine.search(start, u64::MAX, watch)?.flatten();
        Ok(found.map(|steps| cheapest(puzzle, steps)))
    }

    /// A cheapest path if one comes soon, and otherwise a good one. More effort takes longer.
    ///
    /// # Errors
    ///
    /// If the listener stops the search, or as [`crate::Solver::solve_quick`] has them.
    pub fn solve_quick(
        &mut self,
        puzzle: &Puzzle,
        effort: Effort,
        mut listener: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<Solution>, QuickError> {
        self.quick(puzzle, effort, &mut Watch::new(&mut listener))
    }

    /// Each round tries for a proof and then for any path, with twice the work of the last.
    pub(crate) fn quick(
        &mut self,
        puzzle: &Puzzle,
        effort: Effort,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Solution>, QuickError> {
        let mut nodes = 1_u64 << (15 + effort.level());
        loop {
            if puzzle.ordinary.is_none() || puzzle.cost() != Cost::Moves {
                let (engine, start) = self.engine(puzzle, puzzle.cost());
                if let Some(found) = engine.search(start, nodes, watch)? {
                    return Ok(found.map(|steps| cheapest(puzzle, steps)));
                }
            }
            let at_least = watch.progress.at_least;
            // The fewest moves guide a beam far better than another cost does.
            if let Some(ordinary) = &puzzle.ordinary {
                let quick = self
                    .ordinary
                    .solve_quick(ordinary, effort, |_| stop_if(watch.should_stop()))?;
                return Ok(quick.map(|quick| {
                    let by_moves = if puzzle.cost() == Cost::Slides {
                        0
                    } else {
                        quick.at_least
                    };
                    solution(
                        puzzle,
                        puzzle.start().steps(&quick.path),
                        at_least.max(by_moves),
                    )
                }));
            }
            let widest = self.mebibytes.saturating_mul(1 << 20) / BYTES_A_WIDTH;
            let width = ((nodes >> 9) as usize).min(widest.max(1 << 6));
            let (engine, start) = self.engine(puzzle, Cost::Moves);
            engine.weighed += nodes;
            if let Some(steps) = beam(engine, start, width, watch)? {
                return Ok(Some(solution(puzzle, steps, at_least)));
            }
            nodes = MAX_NODES.min(2 * nodes);
        }
    }

    fn engine(&mut self, puzzle: &Puzzle, cost: Cost) -> (&mut Engine, Tiles) {
        let (world, start) = World::of(puzzle, cost);
        let kept = &mut self.engines[usize::from(cost != puzzle.cost())];
        kept.take_if(|engine| engine.world != world);
        let bytes = self.mebibytes as f64 * f64::from(1 << 20);
        (
            kept.get_or_insert_with(|| Engine::new(world, bytes, self.threads)),
            start,
        )
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

fn cheapest(puzzle: &Puzzle, steps: Vec<Step>) -> Solution {
    let cost = puzzle.cost_of(&steps);
    solution(puzzle, steps, cost)
}

fn solution(puzzle: &Puzzle, steps: Vec<Step>, at_least: usize) -> Solution {
    let cost = puzzle.cost_of(&steps);
    Solution {
        steps,
        cost,
        at_least,
    }
}
