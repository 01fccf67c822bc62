//! Rust 1.41, in any edition.

use super::language::{Language, Statements, hexadecimal};

pub const RUST: Language = Language {
    name: "rust",
    dialect: "Rust 1.41, in any edition",
    files: &[
        include_str!("input.rs"),
        include_str!("table.rs"),
        include_str!("search.rs"),
        include_str!("output.rs"),
        include_str!("main.rs"),
    ],
    comment: ["// ", "// ", ""],
    string: ("b\"", hexadecimal),
    gap: 1,
    statements: Statements {
        text: "put(out, {});",
        case: "put_number(out, number);",
        length: "put_number(out, path.len());",
        path: "put_path(out, &start, &path);",
        count: "put_number(out, count_paths(solver, &start, path.len()));",
        board: "put_board(out, &start);",
        goal: "put_board(out, &solver.goal);",
        boards: "put_boards(out, &start, &path);",
    },
    heavy_warning: None,
};
