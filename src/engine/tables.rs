//! Answers from a table: the built-in one where it serves, else one that is built on first use.

use super::per_goal::PerGoal;
use crate::board::Board;
use crate::moves::{Moves, Order};
use crate::prebuilt;
use crate::puzzle::Puzzle;
use crate::table::Table;

pub(super) struct Tables {
    order: Order,
    built: PerGoal<Table>,
}

impl Tables {
    pub(super) const fn new(order: Order) -> Self {
        Self {
            order,
            built: PerGoal::new(),
        }
    }

    /// A table with the right depths, which no order changes.
    pub(super) fn depths(&self, goal: Board) -> &Table {
        if (goal.size(), goal.blank()) == (prebuilt::GOAL.size(), prebuilt::GOAL.blank()) {
            &prebuilt::TABLE
        } else {
            self.build_once(goal)
        }
    }

    fn build_once(&self, goal: Board) -> &Table {
        self.built
            .get(goal, || Table::build(goal.size(), goal.blank(), self.order))
    }

    #[inline]
    pub(super) fn distance(&self, puzzle: Puzzle) -> Option<usize> {
        if puzzle.goal() == prebuilt::GOAL {
            let (slot, solvable) = prebuilt::locate(puzzle.start());
            solvable.then_some(prebuilt::TABLE.depth(slot))
        } else {
            self.depths(puzzle.goal()).distance(puzzle.renamed_start())
        }
    }

    pub(super) fn path(&self, puzzle: Puzzle) -> Option<Moves> {
        let goal = puzzle.goal();
        match self.order {
            Order::UDLR if goal == prebuilt::GOAL => {
                let (slot, solvable) = prebuilt::locate(puzzle.start());
                solvable.then(|| Moves::from_marked_word(prebuilt::path_word(slot)))
            }
            Order::UDLR => self.depths(goal).path(puzzle.renamed_start()),
            _ => self.build_once(goal).path(puzzle.renamed_start()),
        }
    }
}
