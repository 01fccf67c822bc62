//! What explains an unsolvable board. `homes` gives, for each cell, where its tile belongs.

use eight::large::Board;

/// The pairs of tiles that read in the wrong order, in O(cells log cells).
pub fn inversions(board: &Board, homes: &[u32]) -> u64 {
    let mut later_homes = Counts(vec![0; homes.len() + 1]);
    let mut inversions = 0;
    for (cell, &home) in homes.iter().enumerate().rev() {
        if cell != board.blank() {
            inversions += later_homes.below(home as usize);
            later_homes.add(home as usize);
        }
    }
    inversions
}

/// A Fenwick tree (1994). Node `n` counts the numbers just below `n`, in a stretch as long as the
/// lowest set bit of `n`.
struct Counts(Vec<u32>);

const fn lowest_bit(node: usize) -> usize {
    node & node.wrapping_neg()
}

impl Counts {
    fn add(&mut self, number: usize) {
        let mut node = number + 1;
        while node < self.0.len() {
            self.0[node] += 1;
            node += lowest_bit(node);
        }
    }

    fn below(&self, number: usize) -> u64 {
        let mut count = 0;
        let mut node = number;
        while node > 0 {
            count += u64::from(self.0[node]);
            node -= lowest_bit(node);
        }
        count
    }
}

/// Any swap of two tiles cures a board. One that sends both home, or else one, is the likeliest
/// slip.
pub fn likeliest_swap(board: &Board, homes: &[u32]) -> [u32; 2] {
    let swap_home = |cell: usize| {
        let home = homes[cell] as usize;
        let tile = board.tile(cell);
        let occupant = board.tile(home);
        if tile == 0 || occupant == 0 || home == cell {
            return None;
        }
        let leaves_one_out = homes[home] as usize != cell;
        Some((leaves_one_out, [tile.min(occupant), tile.max(occupant)]))
    };
    let best = (0..homes.len()).filter_map(swap_home).min();
    best.map_or([1, 2], |(_, pair)| pair)
}
