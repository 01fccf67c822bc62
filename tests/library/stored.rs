//! The `serde` text of every type that has one. Users have stored it, so it may never change.

use std::fmt::Debug;

use eight::{Board, Move, Moves, Order, Puzzle, Size, large};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::model::Random;

#[track_caller]
fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, text: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), text);
    assert_eq!(serde_json::from_str::<T>(text).unwrap(), value);
}

#[test]
fn every_type_keeps_its_text() {
    let size = Size::new(2, 3).unwrap();
    let board = Board::new(size, &[4, 1, 2, 5, 0, 3]).unwrap();
    assert_stored_as(size, r#""2x3""#);
    assert_stored_as(board, r#""4 1 2/5 x 3""#);
    assert_stored_as(Puzzle::from(board), r#"["4 1 2/5 x 3","1 2 3/4 5 x"]"#);

    let size = large::Size::new(2, 6).unwrap();
    let board = large::Board::new(size, &[11, 1, 2, 3, 4, 5, 6, 7, 0, 8, 9, 10]).unwrap();
    assert_stored_as(size, r#""2x6""#);
    assert_stored_as(board.clone(), r#""11 1 2 3 4 5/6 7 x 8 9 10""#);
    assert_stored_as(
        large::Puzzle::from(board),
        r#"["11 1 2 3 4 5/6 7 x 8 9 10","1 2 3 4 5 6/7 8 9 10 11 x"]"#,
    );

    let moves = [Move::Down, Move::Left, Move::Right, Move::Up];
    assert_stored_as(moves, r#"["d","l","r","u"]"#);
    assert_stored_as(Order::try_from(moves).unwrap(), r#""dlru""#);
    assert_stored_as(Moves::from_iter(moves), r#""dlru""#);
    assert_stored_as(Moves::new(), r#""""#);
}

#[test]
fn a_stored_board_of_any_shape_opens_whole() {
    let mut random = Random::new(15);
    for rows in 2..=12 {
        for columns in 2..=12 {
            let tiles: Vec<u32> = random
                .board(rows * columns)
                .into_iter()
                .map(u32::from)
                .collect();
            let word = |&tile: &u32| {
                if tile == 0 {
                    "x".into()
                } else {
                    tile.to_string()
                }
            };
            let row = |row: &[u32]| row.iter().map(word).collect::<Vec<String>>().join(" ");
            let text = tiles.chunks(columns).map(row).collect::<Vec<_>>().join("/");
            let board = large::Board::new(large::Size::new(rows, columns).unwrap(), &tiles);
            assert_stored_as(board.unwrap(), &format!("\"{text}\""));
        }
    }
}

#[test]
fn text_is_checked_on_the_way_in() {
    assert!(serde_json::from_str::<Board>(r#""1 1/x 3""#).is_err());
    assert!(serde_json::from_str::<Size>(r#""2x9""#).is_err());
    assert!(serde_json::from_str::<Moves>(r#""ulx""#).is_err());
    assert!(serde_json::from_str::<Order>(r#""dlrr""#).is_err());
    assert!(serde_json::from_str::<Puzzle>(r#"["1 2/x 3","1 2 3/4 5 x"]"#).is_err());
}
