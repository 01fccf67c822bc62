//! Numbers for sets of cells, and for orders of labels. Both count from 0 with no gaps.

use super::world::{Cells, MAX_CELLS, before, members};

/// Pascal's triangle.
static CHOOSE: [[u64; MAX_CELLS + 1]; MAX_CELLS + 1] = {
    let mut ways = [[0; MAX_CELLS + 1]; MAX_CELLS + 1];
    let mut index = 0;
    while index < (MAX_CELLS + 1) * (MAX_CELLS + 1) {
        let (n, k) = (index / (MAX_CELLS + 1), index % (MAX_CELLS + 1));
        ways[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => ways[n - 1][k - 1] + ways[n - 1][k],
        };
        index += 1;
    }
    ways
};

pub fn choose(n: usize, k: usize) -> u64 {
    CHOOSE[n][k]
}

/// The rank of a set among those of its size, in the combinatorial number system. The cells that are
/// `taken` do not count.
#[inline(always)]
pub fn set_rank(set: Cells, taken: Cells) -> usize {
    let mut rank = 0;
    for (index, cell) in members(set).enumerate() {
        rank += CHOOSE[cell - before(taken, cell)][index + 1];
    }
    rank as usize
}

/// The sets of `size` of some cells, by rank.
pub fn subsets(cells: Cells, size: usize) -> impl Iterator<Item = Cells> {
    let first =
        move |count: usize| -> Cells { members(cells).take(count).map(|cell| 1 << cell).sum() };
    let is_possible = size <= cells.count_ones() as usize;
    std::iter::successors(is_possible.then(|| first(size)), move |&set| {
        // The top of the lowest run goes up by one cell, and the rest of that run falls back.
        let lowest: Cells = 1 << members(set).next()?;
        let raised = (set | !cells).checked_add(lowest)? & cells;
        Some(raised | first(size - raised.count_ones() as usize))
    })
}

/// The Cantor rank of a multiset's order: how many of its orders come before it in a dictionary.
///
/// With all labels different, a place adds `smaller` times a factorial. Alike labels divide that
/// factorial, so `b a b` has rank 1, after `a b b`.
pub fn order_rank(labels: &[u8]) -> u32 {
    let mut rank = 0;
    // The orders of the labels from this place on.
    let mut orders = 1_u64;
    for (place, label) in labels.iter().enumerate().rev() {
        let rest = &labels[place..];
        let smaller = rest.iter().filter(|&other| other < label).count() as u64;
        let alike = rest.iter().filter(|&other| other == label).count() as u64;
        rank += orders * smaller / alike;
        orders = orders * rest.len() as u64 / alike;
    }
    rank as u32
}

/// Every order of some sorted labels, by rank, one after another.
pub fn all_orders(mut labels: Vec<u8>) -> Vec<u8> {
    let mut orders = labels.clone();
    while let Some(rise) = labels.windows(2).rposition(|pair| pair[0] < pair[1]) {
        labels[rise + 1..].reverse();
        let larger = labels[rise + 1..].partition_point(|&label| label <= labels[rise]);
        labels.swap(rise, rise + 1 + larger);
        orders.extend(&labels);
    }
    orders
}
