//! Answers a table's board and a search's, with no input or output, for a target that has neither.
//! `.ci/run` builds it for `wasm32-unknown-unknown` and runs it; a wrong answer traps.

use std::ops::ControlFlow::Continue;

use eight::{Board, Size, Solver, large};

fn main() {
    // Threads are asked for, so that the library has to go on without them.
    let solver = Solver::new().with_threads(4);
    let boards = [Size::EIGHT, Size::FIFTEEN, Size::FIFTEEN].map(|size| Board::random(size, 2));
    for (board, path) in boards.iter().zip(solver.solve_batch(boards)) {
        assert!(path.is_some_and(|path| board.apply(&path).is_ok_and(Board::is_solved)));
    }
    let board = large::Size::new(6, 6)
        .map(|size| large::Board::random(size, 2))
        .expect("6x6 is a size");
    let quick = solver.solve_quick(&board, large::Effort::MIN, |_| Continue(()));
    assert!(
        matches!(quick, Ok(Some(quick)) if board.apply(&quick.path).is_ok_and(|end| end.is_solved()))
    );
}
