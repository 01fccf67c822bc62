//! A* with Manhattan distance from the `pathfinding` crate, for solvable 3x3 boards.

type Board = [u8; 9];

fn apart(a: usize, b: usize) -> u64 {
    ((a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)) as u64
}

fn manhattan(board: &Board) -> u64 {
    let tiles = board.iter().enumerate().filter(|&(_, &tile)| tile != 0);
    tiles
        .map(|(cell, &tile)| apart(cell, usize::from(tile) - 1))
        .sum()
}

fn successors(&board: &Board) -> impl Iterator<Item = (Board, u64)> + use<> {
    let blank = board.iter().position(|&tile| tile == 0).expect("a blank");
    (0..9)
        .filter(move |&cell| apart(cell, blank) == 1)
        .map(move |cell| {
            let mut next = board;
            next.swap(cell, blank);
            (next, 1)
        })
}

fn main() -> std::io::Result<()> {
    eight_peers::answer_each(|tiles| {
        let start: Board = std::array::from_fn(|cell| tiles[cell] as u8);
        let is_goal = |board: &Board| *board == [1, 2, 3, 4, 5, 6, 7, 8, 0];
        pathfinding::prelude::astar(&start, successors, manhattan, is_goal)
            .map(|(_, length)| length)
    })
}
