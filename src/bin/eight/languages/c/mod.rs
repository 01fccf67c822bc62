//! The common subset of C89 and C++98.

use super::language::{Language, Statements, octal};

pub const C: Language = Language {
    name: "c",
    dialect: "The common subset of C89 and C++98",
    files: &[
        include_str!("input.c"),
        include_str!("table.c"),
        include_str!("search.c"),
        include_str!("output.c"),
        include_str!("main.c"),
    ],
    comment: ["/* ", " * ", "\n */"],
    string: ("\"", octal),
    gap: 1,
    statements: Statements {
        text: "put({});",
        case: "put_number(number);",
        length: "put_number(length);",
        path: "put_path(path, length);",
        count: "put_number(count_paths(start, length));",
        board: "put_board(start);",
        goal: "put_board(goal);",
        boards: "put_boards(path, length);",
    },
    heavy_warning: None,
};
