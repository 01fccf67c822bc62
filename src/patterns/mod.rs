//! Additive pattern databases for the sizes that have no table, built only once searches have earned them.

mod database;
mod estimate;
mod layouts;
mod plan;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, TryLockError};
use std::time::Duration;

use estimate::Patterns;
use plan::Construction;

use crate::parallel;
use crate::size::Size;

/// Ever stronger estimates for one size and one cell of the goal's blank.
pub(crate) struct Ladder {
    /// The nodes that all searches for this goal have visited.
    spent: AtomicU64,
    rungs: Vec<Rung>,
}

pub(crate) struct Rung {
    cost: u64,
    construction: Mutex<Construction>,
    patterns: OnceLock<Patterns>,
}

impl Ladder {
    pub(crate) fn new(size: Size, goal_blank: usize) -> Self {
        let plans = plan::plans(size).iter().zip(plan::plans(size.transposed()));
        let rungs = plans.map(|(straight, transposed)| Rung {
            cost: straight.cost,
            construction: Construction::new(size, goal_blank, [straight.groups, transposed.groups])
                .into(),
            patterns: OnceLock::new(),
        });
        Self {
            spent: AtomicU64::new(0),
            rungs: rungs.collect(),
        }
    }

    /// The strongest estimate that is built, and the rung above it.
    pub(crate) fn standing(&self) -> (Option<&Patterns>, Option<&Rung>) {
        let built = || self.rungs.iter().map_while(|rung| rung.patterns.get());
        (built().last(), self.rungs.get(built().count()))
    }

    /// Counts nodes, and says whether searches have now cost as much as `next` would.
    pub(crate) fn spend(&self, nodes: u64, next: Option<&Rung>) -> bool {
        next.is_some_and(|next| self.spent.fetch_add(nodes, Relaxed) + nodes >= next.cost)
    }
}

impl Rung {
    /// Builds until done or `expired`. The work so far is kept for the next caller.
    pub(crate) fn build(&self, expired: &(dyn Fn() -> bool + Sync)) {
        let wanted = || self.patterns.get().is_none() && !expired();
        while wanted() {
            let attempt = self.construction.try_lock();
            if matches!(attempt, Err(TryLockError::WouldBlock)) {
                // Another thread is building. Blocking on the lock would ignore this caller's deadline.
                std::thread::sleep(Duration::from_millis(1));
                continue;
            }
            let mut construction = attempt.expect("no builder has panicked");
            let construction = &mut *construction;
            parallel::isolated(|| {
                while wanted() {
                    if let Some(patterns) = construction.advance() {
                        self.patterns.get_or_init(|| patterns);
                    }
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Search, Wide};
    use crate::{Board, Order, Puzzle, Solver, cantor};

    #[test]
    fn pattern_search_forced_onto_3x3_matches_the_table() {
        let board = |rank| Board::new(Size::EIGHT, &cantor::unrank(rank, 9).unwrap()).unwrap();
        let usual = (Board::solved(Size::EIGHT), "udlr", 1);
        let others = (0..362_880)
            .step_by(9_973)
            .map(|rank| (board(rank), "rdlu", 997));
        for (goal, order, stride) in others.chain([usual]) {
            let order: Order = order.parse().unwrap();
            let mut construction = Construction::new(Size::EIGHT, goal.blank(), ["aaa aab bbb"; 2]);
            let patterns = std::iter::repeat_with(|| construction.advance())
                .flatten()
                .next()
                .unwrap();
            let table = Solver::with_order(order);
            for start in (0..362_880).step_by(stride).map(board) {
                let puzzle = Puzzle::new(start, goal).unwrap();
                let mut search = Search::new(puzzle, order, 31);
                if search.answer.is_none() {
                    search.deepen(&patterns, Wide::Alone, &|_| false);
                }
                assert_eq!(search.answer, Some(table.solve(puzzle)), "{puzzle:?}");
            }
        }
    }
}
