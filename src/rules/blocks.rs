//! The parity test, for any walls (Wilson, 1974).
//!
//! A block is a part of the board that no single cell cuts in two. With one blank, which goes home
//! first, each block keeps its own tiles. In a ring they can only go round. In any other block, as
//! on a whole rectangle, they can be put in just the orders of even parity.

use super::world::{ANY, APART, BLANK, Tiles, World};

/// Whether this test proves that a start cannot reach the goal.
pub fn is_hopeless(world: &World, mut tiles: Tiles) -> bool {
    let blank_in = |tiles: &[u8]| tiles.iter().position(|&label| label == BLANK);
    let is_testable = world.counts[usize::from(BLANK)] == 1 && !world.goal.contains(&ANY);
    let (true, Some(mut blank), Some(home)) =
        (is_testable, blank_in(&tiles), blank_in(&world.goal))
    else {
        return false;
    };
    let distances = world.distances_from(home);
    if (0..world.cells()).any(|cell| distances[cell] == APART && tiles[cell] != world.goal[cell]) {
        return true;
    }
    while let Some(nearer) = world
        .around(blank)
        .find(|&next| distances[next] < distances[blank])
    {
        tiles.swap(blank, nearer);
        blank = nearer;
    }
    let mut search = BlockSearch {
        world,
        stack: Vec::new(),
        depths: vec![0; world.cells()],
        blocks: Vec::new(),
    };
    search.visit(home, 1);
    search
        .blocks
        .iter()
        .any(|block| !can_be_ordered(world, &tiles, block))
}

/// A block's last cell is the one by which the blank comes in, and its tile belongs to another.
fn can_be_ordered(world: &World, tiles: &Tiles, block: &[usize]) -> bool {
    let own = &block[..block.len() - 1];
    let mut found: Vec<u8> = own.iter().map(|&cell| tiles[cell]).collect();
    let wanted: Vec<u8> = own.iter().map(|&cell| world.goal[cell]).collect();
    let degree = |&cell: &usize| {
        world
            .around(cell)
            .filter(|next| block.contains(next))
            .count()
    };
    if block.iter().all(|cell| degree(cell) <= 2) {
        return found
            .repeat(2)
            .windows(own.len())
            .any(|turned| turned == wanted);
    }
    let mut swaps = 0;
    for (place, label) in wanted.iter().enumerate() {
        let Some(offset) = found[place..].iter().position(|other| other == label) else {
            return false;
        };
        found.swap(place, place + offset);
        swaps += usize::from(offset > 0);
    }
    // To swap two alike tiles changes the parity, and nothing else.
    let has_twins = (1..own.len()).any(|place| wanted[..place].contains(&wanted[place]));
    swaps % 2 == 0 || has_twins
}

/// Hopcroft and Tarjan's depth-first search. It gives a ring's cells in their order round it.
struct BlockSearch<'a> {
    world: &'a World,
    stack: Vec<usize>,
    /// Zero for a cell that has not been visited.
    depths: Vec<usize>,
    blocks: Vec<Vec<usize>>,
}

impl BlockSearch<'_> {
    /// Returns the least depth that an edge from this cell, or from one below it, leads to.
    fn visit(&mut self, cell: usize, depth: usize) -> usize {
        self.depths[cell] = depth;
        self.stack.push(cell);
        let mut lowest = depth;
        for next in self.world.around(cell) {
            if self.depths[next] != 0 {
                lowest = lowest.min(self.depths[next]);
                continue;
            }
            let height = self.stack.len();
            let reached = self.visit(next, depth + 1);
            lowest = lowest.min(reached);
            if reached >= depth {
                let mut block = self.stack.split_off(height);
                block.push(cell);
                self.blocks.push(block);
            }
        }
        lowest
    }
}
