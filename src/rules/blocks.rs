//! The parity test, for any walls (Wilson, 1974).
//!
//! A block is a part of the board that no single cell cuts in two. With one blank, which goes home
//! first, each block keeps its own tiles. In a ring they can only go round. In any other block, as
//! on a whole rectangle, they can be put in just the orders of even parity.

use super::world::{ANY, APART, BLANK, Tiles, World, holding, members};

/// Whether this test proves that a start cannot reach the goal.
pub fn is_hopeless(world: &World, mut tiles: Tiles) -> bool {
    if world.blanks() > 1 || world.homes(ANY) != 0 {
        return false;
    }
    let home = world.homes(BLANK).trailing_zeros() as usize;
    let mut blank = holding(&tiles, |label| label == BLANK).trailing_zeros() as usize;
    let far = world.distances_from(home);
    if members(world.open).any(|cell| far[cell] == APART && tiles[cell] != world.goal[cell]) {
        return true;
    }
    while let Some(nearer) = world.around(blank).find(|&next| far[next] < far[blank]) {
        tiles.swap(blank, nearer);
        blank = nearer;
    }
    let mut blocks: Vec<Vec<usize>> = Vec::new();
    find_blocks(world, home, &mut Vec::new(), &mut blocks);
    let is_fine = |block: &Vec<usize>| can_be_ordered(world, &tiles, block);
    !blocks.iter().all(is_fine)
}

/// A block's first cell is the one by which the blank comes in, and its tile belongs to another.
fn can_be_ordered(world: &World, tiles: &Tiles, block: &[usize]) -> bool {
    let own = &block[1..];
    let mut found: Vec<u8> = own.iter().map(|&cell| tiles[cell]).collect();
    let wanted: Vec<u8> = own.iter().map(|&cell| world.goal[cell]).collect();
    let within = |cell: usize| world.around(cell).filter(|next| block.contains(next));
    if block.iter().all(|&cell| within(cell).count() <= 2) {
        let two_rounds = found.repeat(2);
        return two_rounds.windows(own.len()).any(|turned| turned == wanted);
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
/// Returns the lowest place in the stack that an edge from this cell, or from one below it, leads to.
fn find_blocks(
    world: &World,
    cell: usize,
    stack: &mut Vec<usize>,
    blocks: &mut Vec<Vec<usize>>,
) -> usize {
    let place = stack.len();
    stack.push(cell);
    let mut lowest = place;
    for next in world.around(cell) {
        if let Some(earlier) = stack.iter().position(|&other| other == next) {
            lowest = lowest.min(earlier);
        } else if !blocks.concat().contains(&next) {
            let height = stack.len();
            let reached = find_blocks(world, next, stack, blocks);
            lowest = lowest.min(reached);
            if reached >= place {
                blocks.push([vec![cell], stack.split_off(height)].concat());
            }
        }
    }
    lowest
}
