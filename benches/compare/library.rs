//! The library's single queries, in this process and on every 3x3 board.

use std::hint::black_box;
use std::time::Instant;

use eight::{Board, Size, Solver, cantor};

use crate::Result;
use crate::race::{at_least, median};
use crate::workshop::Workshop;

const ROUNDS: usize = 9;
const BOARDS: u64 = 362_880;

type Query = fn(&Solver, Board) -> u64;

const QUERIES: [(&str, Query); 4] = [
    ("count", |solver, board| solver.count(board)),
    ("all, counted", |solver, board| {
        solver.all(board).count() as u64
    }),
    ("distance", |solver, board| {
        solver.distance(board).unwrap_or(0) as u64
    }),
    ("solve", |solver, board| {
        solver.solve(board).map_or(0, |path| path.len() as u64)
    }),
];

pub fn queries(_: &Workshop) -> Result {
    let mut boards = Vec::new();
    for index in 0..BOARDS {
        // This stride visits every rank once, in an order that no cache foresees.
        let rank = index * 100_003 % BOARDS;
        boards.push(Board::new(Size::EIGHT, &cantor::unrank(rank, 9)?)?);
    }
    let solver = Solver::new();
    let mut times = QUERIES.map(|_| Vec::new());
    let mut sums = QUERIES.map(|_| 0);
    for _ in 0..ROUNDS {
        for (index, (_, query)) in QUERIES.iter().enumerate() {
            let started = Instant::now();
            let answers = boards.iter().map(|&board| query(&solver, black_box(board)));
            sums[index] = answers.sum();
            times[index].push(started.elapsed().as_secs_f64());
        }
    }
    if sums[0] != sums[1] || sums[2] != sums[3] {
        return Err("the queries disagree".into());
    }
    println!("\nA query of the library, over every 3x3 board (median of {ROUNDS})");
    let seconds = times.map(median);
    for ((name, _), seconds) in QUERIES.iter().zip(seconds) {
        println!("  {name:<16}{:>9.1} ns", seconds * 1e9 / BOARDS as f64);
    }
    at_least("speed of count over listing", seconds[1] / seconds[0], 20.0);
    Ok(())
}
