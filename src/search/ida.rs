//! IDA* (Korf, 1985): depth-bounded searches, each two moves deeper than the last.
//!
//! Time grows exponentially with the path's length, and memory does not grow at all. The letters
//! are tried in order, so any admissible heuristic gives the same path as a table. The heuristic
//! can therefore change between iterations, and threads can share one, without changing a byte.

use super::automaton::Exits;
use super::dfs::{Heuristic, Iteration, Outcome};
use crate::board::Board;
use crate::moves::{Moves, Order};
use crate::parallel::{ShouldStop, Threads};
use crate::puzzle::{Puzzle, home};

/// About how many times as many nodes an iteration takes as the one before it.
const GROWTH: u64 = 7;
/// An iteration of this many nodes is worth sharing among threads.
const SHARED_NODES: u64 = 50_000;
/// Jobs are this small so that every core is busy to the end, and no smaller since each has a
/// start-up.
const NODES_PER_JOB: u64 = 4_000;
const MOST_JOBS: u64 = 2_000;

/// A search between two iterations.
pub(crate) struct Search {
    pub(crate) puzzle: Puzzle,
    order: Order,
    /// Every shorter length has been ruled out.
    pub(crate) at_least: usize,
    at_most: usize,
    /// The nodes that the next iteration is expected to take.
    pub(crate) forecast: u64,
    /// Once known: the path, or that there is none within `at_most`.
    pub(crate) answer: Option<Option<Moves>>,
}

impl Search {
    pub(crate) fn new(puzzle: Puzzle, order: Order, at_most: usize) -> Self {
        let answer = match puzzle.is_solvable() {
            false => Some(None),
            true => (puzzle.start() == puzzle.goal()).then(|| Some(Moves::new())),
        };
        Self {
            puzzle,
            order,
            at_least: 0,
            at_most,
            forecast: 0,
            answer,
        }
    }

    /// Runs one iteration, unless it is stopped, and returns the nodes that it took.
    pub(crate) fn deepen<H: Heuristic>(
        &mut self,
        heuristic: &H,
        automaton: &[Exits],
        threads: Threads,
        should_stop: &mut dyn FnMut(usize) -> bool,
    ) -> u64 {
        let board = self.puzzle.renamed_start();
        let start @ (_, bound) = heuristic.start(board);
        self.at_least = self.at_least.max(bound);
        if self.at_least > self.at_most {
            self.answer = Some(None);
            return 0;
        }
        let length = self.at_least;
        let should_stop: ShouldStop<'_> = &mut || should_stop(length);
        if should_stop() {
            return 0;
        }
        let iteration = Iteration {
            heuristic,
            automaton,
            board,
            length,
        };
        let (outcome, nodes) = if self.forecast < SHARED_NODES {
            iteration.run(start, should_stop)
        } else {
            let jobs = if threads.count() > 1 {
                (self.forecast / NODES_PER_JOB).min(MOST_JOBS) as usize
            } else {
                0
            };
            let mirrored = is_own_mirror_image(board, self.puzzle.goal().blank());
            iteration.run_shared(
                start,
                mirrored.then_some(self.order),
                (threads, jobs),
                should_stop,
            )
        };
        match outcome {
            Outcome::Found(path) => self.answer = Some(Some(path)),
            // Each move changes the colour of the blank's cell, so all paths have one parity.
            Outcome::Exhausted => (self.at_least, self.forecast) = (length + 2, nodes * GROWTH),
            Outcome::Stopped => {}
        }
        nodes
    }
}

/// Whether swapping rows with columns, in the board and in the goal, leaves the puzzle as it is.
/// Each path then has a twin, with `u` for `l` and `d` for `r`.
fn is_own_mirror_image(board: Board, goal_blank: usize) -> bool {
    let size = board.size();
    let home_of = |cell: usize| match board.tile(cell) {
        0 => goal_blank,
        tile => home(tile.into(), goal_blank),
    };
    let mirror = |cell: usize| size.transpose(cell);
    size.rows() == size.columns()
        && mirror(goal_blank) == goal_blank
        && (0..size.cells()).all(|cell| home_of(mirror(cell)) == mirror(home_of(cell)))
}
