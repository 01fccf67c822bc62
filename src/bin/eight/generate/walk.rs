//! A board at an exact distance, for the sizes that have no table to pick one from.

use eight::{Board, Solver};

use super::dice::Dice;
use crate::boards::neighbours;
use crate::problem::{after, puzzle};

/// Any goal on these sizes has boards this far away, and they can be found in seconds.
pub const MAX_LENGTH: usize = 50;
/// A stint is as long as the distance still missing, plus fewer moves than this.
const EXTRA_MOVES: usize = 16;
const ODDS_AGAINST_GOING_BACK: u64 = 32;

/// Wanders away from the goal in stints, solving after each, until it is far enough.
pub fn board_at(solver: &Solver, goal: Board, length: usize, dice: &mut Dice) -> Board {
    let (mut board, mut distance) = (goal, 0);
    loop {
        let next = wander(board, length - distance + dice.index(EXTRA_MOVES), dice);
        let path = solver
            .solve(puzzle(next, goal))
            .expect("a walk can be undone");
        if let Some(excess) = path.len().checked_sub(length) {
            return after(puzzle(next, goal), &path, excess).start();
        }
        // A rare step back leads out of a dead end.
        if path.len() >= distance
            || (path.len() + 2 >= distance && dice.below(ODDS_AGAINST_GOING_BACK) == 0)
        {
            (board, distance) = (next, path.len());
        }
    }
}

/// Makes random moves, none undoing the last.
fn wander(mut board: Board, moves: usize, dice: &mut Dice) -> Board {
    let mut before = board;
    for _ in 0..moves {
        let onward: Vec<Board> = neighbours(board).filter(|&next| next != before).collect();
        (before, board) = (board, onward[dice.index(onward.len())]);
    }
    board
}
