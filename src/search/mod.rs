//! IDA*: depth-bounded searches that try the letters in order, each two moves deeper than the last.
//! Under any admissible estimate it finds the same path as a table.

mod conflicts;
mod dive;

use std::ops::ControlFlow::{Break, Continue};

pub(crate) use conflicts::Conflicts;
pub(crate) use dive::{Estimate, Slide};
use dive::{Exits, Halt, Interrupt, Iteration};

use crate::board::Board;
use crate::moves::{Moves, Order};
use crate::puzzle::Puzzle;

/// After an iteration of this many nodes, the next is worth sharing among threads.
const WIDE_NODES: u64 = 5_000;

/// A search that can be interrupted, and go on under another estimate.
pub(crate) struct Search {
    pub(crate) puzzle: Puzzle,
    board: Board,
    exits: Exits,
    /// Every shorter length has been ruled out.
    pub(crate) at_least: usize,
    at_most: usize,
    /// Whether the next iteration is a large one.
    pub(crate) wide: bool,
    /// Once known: the path, or that there is none within `at_most`.
    pub(crate) answer: Option<Option<Moves>>,
}

/// What a search does about large iterations.
#[derive(Clone, Copy)]
pub(crate) enum Wide<'a> {
    /// Runs them on this thread.
    Alone,
    /// Returns before the first.
    Postpone,
    /// Runs each on every core, after announcing its length.
    Split(&'a dyn Fn(usize)),
}

impl Search {
    pub(crate) fn new(puzzle: Puzzle, order: Order, at_most: usize) -> Self {
        let (board, exits) = (puzzle.renamed_start(), Exits::new(puzzle.size(), order));
        let answer = (!puzzle.is_solvable()).then_some(None);
        Self {
            puzzle,
            board,
            exits,
            at_least: 0,
            at_most,
            wide: false,
            answer,
        }
    }

    /// Deepens until there is an answer, or `wide` or `interrupt` says to return.
    pub(crate) fn deepen(
        &mut self,
        estimate: &impl Estimate,
        wide: Wide<'_>,
        interrupt: Interrupt<'_>,
    ) {
        let (state, bound) = estimate.start(self.board);
        self.at_least = self.at_least.max(bound);
        while self.at_least <= self.at_most {
            if self.at_least > 0 && interrupt(0) {
                return;
            }
            let iteration = Iteration {
                estimate,
                exits: &self.exits,
                board: self.board,
                length: self.at_least,
            };
            let (flow, nodes) = match wide {
                Wide::Postpone if self.wide => return,
                Wide::Split(announce) if self.wide => {
                    announce(self.at_least);
                    iteration.run_split(state, interrupt)
                }
                _ => iteration.run(state, interrupt),
            };
            self.wide |= nodes >= WIDE_NODES;
            match flow {
                Break(Halt::Found(path)) => return self.answer = Some(Some(path)),
                Break(Halt::Interrupted) => return,
                // Each move changes the colour of the blank's cell, so all paths have one parity.
                Continue(()) => self.at_least += 2,
            }
        }
        self.answer = Some(None);
    }
}
