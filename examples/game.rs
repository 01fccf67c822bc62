//! A terminal game: type a tile's number to slide it, `h` for a hint, `u` to undo, or `q` to quit.
//!
//! Run it with `cargo run --release --example game -- 4x4`.

use std::io::{self, Write};
use std::time::{Duration, Instant, SystemTime};

use eight::{Board, Size, Solver};

/// A player would rather hear that there is no hint than wait for one.
const PATIENCE: Duration = Duration::from_secs(2);

fn draw(board: Board) {
    for (cell, tile) in board.tiles().enumerate() {
        let name = if tile == 0 {
            ".".into()
        } else {
            tile.to_string()
        };
        let is_last = (cell + 1) % board.size().columns() == 0;
        print!("{name:>3}{}", if is_last { "\n" } else { "" });
    }
}

fn hint(solver: &Solver, board: Board) -> Option<String> {
    let path = solver
        .solve_before(board, Instant::now() + PATIENCE)
        .ok()??;
    let tile = board.step(path.iter().next()?)?.tile(board.blank());
    Some(format!("Slide {tile}; {} moves are left.", path.len()))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let size = std::env::args()
        .nth(1)
        .map_or(Ok(Size::EIGHT), |text| text.parse())?;
    let seed = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
    let (solver, mut history) = (Solver::new(), Vec::new());
    let (mut board, mut lines) = (Board::random(size, seed), io::stdin().lines());
    while !board.is_solved() {
        draw(board);
        print!("tile, h, u or q> ");
        io::stdout().flush()?;
        match lines.next().transpose()?.as_deref().map(str::trim) {
            None | Some("q") => return Ok(()),
            Some("h") => println!(
                "{}",
                hint(&solver, board)
                    .as_deref()
                    .unwrap_or("No hint yet; ask again.")
            ),
            Some("u") => board = history.pop().unwrap_or(board),
            Some(typed) => match typed.parse().ok().and_then(|tile| board.slide(tile)) {
                Some(next) => history.push(std::mem::replace(&mut board, next)),
                None => println!("That is no tile beside the blank."),
            },
        }
    }
    draw(board);
    println!("Solved in {} moves.", history.len());
    Ok(())
}
