//! What a game needs.

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};

use eight::{Board, Move, Moves, Order, Size, Solver, large};

use crate::model::{self, Random};
use crate::{SIZES, board, size};

/// These boards are a promise to users.
#[test]
fn a_seed_s_boards_are_pinned() {
    assert_eq!(
        Board::random(Size::EIGHT, 1).to_string(),
        "8 6 5/3 4 2/7 1 x"
    );
    assert_eq!(
        Solver::new()
            .at_distance(Board::solved(Size::FIFTEEN), 20, 1)
            .unwrap()
            .to_string(),
        "5 6 x 4/2 3 1 7/10 11 12 8/9 13 14 15"
    );
}

#[test]
fn a_shuffle_is_uniform_over_the_solvable_boards() {
    let mut counts = HashMap::new();
    (0..12_000).for_each(|seed| *counts.entry(Board::random(size("2x2"), seed)).or_insert(0) += 1);
    assert!(
        counts.len() == 12
            && counts
                .iter()
                .all(|(board, count)| board.is_solvable() && (870..1130).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_board_at_a_distance_is_that_far_from_any_goal() {
    let (solver, mut random) = (Solver::new(), Random::new(60));
    for size in SIZES.map(size) {
        let goal = random.board(size.cells());
        for moves in [0, 1, 6] {
            let start: Vec<u8> = solver
                .at_distance(board(size, &goal), moves, 5)
                .unwrap()
                .tiles()
                .collect();
            assert_eq!(
                model::search(&start, &goal, size.columns(), "udlr", true)[0].len(),
                moves
            );
        }
        assert_eq!(solver.at_distance(board(size, &goal), 51, 5), None);
    }
}

#[test]
fn only_a_tile_beside_the_blank_slides_and_boards_sort_by_their_tiles() {
    let mut random = Random::new(61);
    for size in SIZES.map(size) {
        let mut all: Vec<Vec<u8>> = (0..30).map(|_| random.board(size.cells())).collect();
        for (tiles, tile) in all
            .iter()
            .flat_map(|tiles| (0..=17).map(move |tile| (tiles, tile)))
        {
            let mut moved = "udlr"
                .chars()
                .filter_map(|letter| model::step(tiles, size.columns(), letter));
            let right = moved
                .find(|next| next[model::blank(tiles)] == tile)
                .map(|next| board(size, &next));
            assert_eq!(board(size, tiles).slide(tile), right);
            assert_eq!(board(size, tiles).tile(1), tiles[1]);
        }
        let mut boards: Vec<Board> = all.iter().map(|tiles| board(size, tiles)).collect();
        all.sort();
        boards.sort();
        assert!(
            boards
                .iter()
                .map(|board| board.tiles().collect::<Vec<_>>())
                .eq(all)
        );
    }
}

#[test]
fn a_path_is_a_stack_that_can_be_looped_over() {
    let (mut random, mut path, mut plain) = (Random::new(62), Moves::new(), Vec::new());
    for round in 0..3000 {
        if random.below(10) < if round < 1500 { 7 } else { 3 } {
            plain.push(random.pick(&Move::ALL));
            path.push(plain[plain.len() - 1]);
        } else {
            assert_eq!(path.pop(), plain.pop());
        }
        assert_eq!(path, plain.iter().copied().collect());
        assert!(
            (&path).into_iter().eq(plain.iter().copied())
                && path
                    .inverse()
                    .inverse()
                    .into_iter()
                    .eq(plain.iter().copied())
        );
    }
    assert!(Order::try_from([Move::Up; 4]).is_err() && "".parse::<Move>().is_err());
}

#[test]
fn a_watcher_sees_a_rising_bound_and_can_stop_the_search() {
    let (board, solver, mut bounds) = (Board::random(Size::FIFTEEN, 2), Solver::new(), Vec::new());
    assert!(solver.solve_watched(board, |_| Break(())).is_err());
    let path = solver.solve_watched(board, |progress| {
        bounds.push(progress.at_least);
        Continue(())
    });
    assert!(
        bounds.is_sorted() && bounds.last() == Some(&path.unwrap().unwrap().len()),
        "{bounds:?}"
    );
}

#[test]
fn the_types_go_between_threads_and_the_errors_are_errors() {
    fn value<T: Send + Sync + Clone + std::fmt::Debug + Eq + Ord + std::hash::Hash>() {}
    fn error<T: Send + Sync + std::error::Error + 'static>() {}
    let _ = (
        value::<Board>,
        value::<Size>,
        value::<Move>,
        value::<Moves>,
        value::<Order>,
        value::<eight::Puzzle>,
    );
    let _ = (
        value::<large::Board>,
        value::<large::Size>,
        value::<large::Puzzle>,
        value::<large::Effort>,
    );
    let _ = (
        error::<eight::Stopped>,
        error::<large::QuickError>,
        error::<large::OffBoard>,
        error::<large::SizeMismatch>,
    );
    assert_eq!(
        std::thread::spawn(|| Solver::new().distance(Board::solved(Size::EIGHT)))
            .join()
            .unwrap(),
        Some(0)
    );
}
