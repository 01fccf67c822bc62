//! The number of shortest paths from a board: the sum over its neighbours that are nearer the goal.
//! Each board's is worked out when it is first needed, and kept.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use super::bfs::Table;
use super::rank::Ranker;
use crate::board::Board;

pub(super) struct Counter<'a> {
    pub(super) ranker: Ranker,
    pub(super) table: &'a Table,
    /// By slot, or 0 where it is not known yet. Threads that race store the same number.
    pub(super) known: &'a [AtomicU16],
}

impl Counter<'_> {
    #[inline(always)]
    pub(super) fn count(&self, board: Board) -> u16 {
        let slot = self.ranker.slot(board);
        // Solvability is a coin toss, so it is a factor here and not a branch. The one branch that
        // is left is taken only until the counts are known.
        let least = u16::from(slot.is_solvable);
        let known = least * self.known[slot.index].load(Relaxed);
        if known < least {
            return self.work_out(board, slot.index);
        }
        known
    }

    fn work_out(&self, board: Board, slot: usize) -> u16 {
        let depth = self.table.depth(slot);
        let is_nearer = |&next: &Board| self.table.depth(self.ranker.slot(next).index) < depth;
        let nearer = board.neighbours().filter(is_nearer);
        let count = match depth {
            0 => 1,
            _ => nearer.map(|next| self.count(next)).sum(),
        };
        self.known[slot].store(count, Relaxed);
        count
    }
}
