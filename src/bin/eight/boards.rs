//! Boards made from other boards.

use eight::{Board, Move, Moves};

/// The boards one move away, in the order `udlr`. The bytes of `gen` depend on that order.
pub fn neighbours(board: Board) -> impl Iterator<Item = Board> {
    Move::ALL
        .into_iter()
        .filter_map(move |step| board.step(step))
}

/// The start and each board after it, for as long as the path stays on the board.
pub fn along(start: Board, path: &Moves) -> impl Iterator<Item = Board> {
    let mut steps = path.iter();
    std::iter::successors(Some(start), move |board| board.step(steps.next()?))
}

/// The board with two of its tiles swapped.
pub fn swapped(board: Board, [a, b]: [u8; 2]) -> Board {
    let swap = |tile: u8| {
        if tile == a || tile == b {
            a + b - tile
        } else {
            tile
        }
    };
    Board::new(board.size(), &board.tiles().map(swap).collect::<Vec<u8>>())
        .expect("a swap leaves a board")
}
