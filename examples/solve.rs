//! Solves a board, replays the path, and asks a few more questions about it.
//!
//! Run it with `cargo run --example solve -- "8 6 7 2 5 4 3 x 1"`.

use eight::{Board, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut board: Board = std::env::args()
        .nth(1)
        .as_deref()
        .unwrap_or("2 3 4 1 5 x 7 6 8")
        .parse()?;
    let solver = Solver::new();
    let Some(path) = solver.solve(board) else {
        println!("{board} is unsolvable");
        return Ok(());
    };
    println!(
        "{path}: {} moves, the first of {} shortest paths",
        path.len(),
        solver.count(board)
    );
    println!("  {board}");
    for step in path.iter() {
        board = board.step(step).ok_or("a solution stays on the board")?;
        println!("{step} {board}");
    }
    Ok(())
}
