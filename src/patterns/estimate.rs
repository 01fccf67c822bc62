//! The sum of a partition's databases, for a board and for its transpose, whichever is larger.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::database::Database;
use super::layouts::{members, place};
use crate::board::Board;
use crate::cantor;
use crate::puzzle::home;
use crate::search::{Estimate, Slide};
use crate::size::{MAX_CELLS, Size};

const MAX_GROUPS: usize = 4;

pub(crate) struct Patterns {
    views: [View; 2],
}

/// A way to look at the board, straight or transposed, and the databases for what is seen.
pub(super) struct View {
    /// Where each cell is seen.
    cells: [u8; MAX_CELLS],
    /// The tile whose home is seen at each cell.
    owners: [u8; MAX_CELLS],
    /// Each tile's index into `databases`.
    groups: [u8; MAX_CELLS],
    databases: Vec<Arc<Database>>,
}

#[derive(Clone, Copy, Default)]
struct Group {
    set: u16,
    rank: u16,
    distance: u32,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Sum {
    groups: [Group; MAX_GROUPS],
    total: usize,
}

/// A slide's effect on a `Sum`.
struct Change {
    index: usize,
    group: Group,
    total: usize,
}

impl View {
    pub(super) fn new(
        size: Size,
        goal_blank: usize,
        see: impl Fn(usize) -> usize,
        databases: Vec<Arc<Database>>,
    ) -> Self {
        let mut view = Self {
            cells: [0; MAX_CELLS],
            owners: [0; MAX_CELLS],
            groups: [0; MAX_CELLS],
            databases,
        };
        (0..size.cells()).for_each(|cell| view.cells[cell] = see(cell) as u8);
        for tile in 1..size.cells() {
            let home = see(home(tile, goal_blank));
            let group = view
                .databases
                .iter()
                .position(|database| database.homes >> home & 1 == 1);
            view.groups[tile] = group.expect("the groups cover the board") as u8;
            view.owners[home] = tile as u8;
        }
        view
    }

    fn start(&self, board: Board) -> Sum {
        let positions = board
            .positions()
            .map(|cell| usize::from(self.cells[usize::from(cell)]));
        let mut sum = Sum::default();
        for (group, database) in sum.groups.iter_mut().zip(&self.databases) {
            let cells =
                || members(database.homes).map(|home| positions[usize::from(self.owners[home])]);
            let set = cells().fold(0, |set, cell| set | 1 << cell);
            let mut reading = [0; MAX_CELLS];
            (0..)
                .zip(cells())
                .for_each(|(item, cell)| reading[usize::from(place(set as u16, cell))] = item);
            let rank = cantor::rank(&reading[..database.layouts.tiles])
                .expect("each tile has its own place");
            let distance = database.distance(
                set,
                database.layouts.layout(set as u16, positions[0]).into(),
                rank as usize,
            );
            *group = Group {
                set: set as u16,
                rank: rank as u16,
                distance: distance as u32,
            };
            sum.total += distance;
        }
        sum
    }

    #[inline(always)]
    fn change(&self, sum: &Sum, slide: Slide) -> Change {
        let [from, to] =
            [slide.from, slide.to].map(|cell| usize::from(self.cells[cell]) % MAX_CELLS);
        let index = usize::from(self.groups[slide.tile]) % MAX_GROUPS;
        let (old, database) = (sum.groups[index], &*self.databases[index]);
        let set = old.set ^ 1 << from ^ 1 << to;
        let edge = database.layouts.slide(old.set, from, to);
        let rank = database.layouts.rank_after(edge, old.rank);
        let distance =
            database.next_distance(old.distance as usize, edge.layout.into(), rank.into());
        let total = sum.total + distance - old.distance as usize;
        Change {
            index,
            group: Group {
                set,
                rank,
                distance: distance as u32,
            },
            total,
        }
    }
}

impl Sum {
    /// Makes the change, and leaves in it the one that undoes it.
    #[inline(always)]
    fn exchange(&mut self, change: &mut Change) {
        std::mem::swap(&mut self.groups[change.index], &mut change.group);
        std::mem::swap(&mut self.total, &mut change.total);
    }
}

impl Patterns {
    pub(super) const fn new(views: [View; 2]) -> Self {
        Self { views }
    }
}

impl Estimate for Patterns {
    type State = [Sum; 2];

    fn start(&self, board: Board) -> ([Sum; 2], usize) {
        let sums = self.views.each_ref().map(|view| view.start(board));
        (sums, sums[0].total.max(sums[1].total))
    }

    #[inline(always)]
    fn slide<R>(
        &self,
        sums: &mut [Sum; 2],
        slide: Slide,
        allowed: usize,
        then: impl FnOnce(&mut [Sum; 2]) -> ControlFlow<R>,
    ) -> ControlFlow<R> {
        let mut straight = self.views[0].change(&sums[0], slide);
        if straight.total > allowed {
            return Continue(());
        }
        let mut transposed = self.views[1].change(&sums[1], slide);
        if transposed.total > allowed {
            return Continue(());
        }
        sums[0].exchange(&mut straight);
        sums[1].exchange(&mut transposed);
        let flow = then(sums);
        sums[0].exchange(&mut straight);
        sums[1].exchange(&mut transposed);
        flow
    }
}
