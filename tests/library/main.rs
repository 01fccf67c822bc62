//! The library, through its public API, against the naive model.

#[path = "../model/mod.rs"]
mod model;

mod cantor;
mod game;
mod large;
mod notation;
mod pieces;
mod quick;
mod reader;
mod rules;
mod search;
#[cfg(feature = "serde")]
mod stored;
mod tables;
mod threads;

use eight::{Board, Moves, Puzzle, Size};

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn board(size: Size, tiles: &[u8]) -> Board {
    Board::new(size, tiles).unwrap()
}

fn puzzle(size: Size, start: &[u8], goal: &[u8]) -> Puzzle {
    Puzzle::new(board(size, start), board(size, goal)).unwrap()
}

fn letters(path: Option<Moves>) -> Option<String> {
    path.map(|path| path.to_string())
}

const SIZES: [&str; 9] = [
    "2x2", "2x3", "3x2", "2x4", "4x2", "3x3", "3x4", "4x3", "4x4",
];
