//! Java 5.

use super::language::{Language, Statements, octal};

pub const JAVA: Language = Language {
    name: "java",
    dialect: "Java 5",
    files: &[
        include_str!("input.java"),
        include_str!("table.java"),
        include_str!("search.java"),
        include_str!("output.java"),
        include_str!("main.java"),
    ],
    comment: ["// ", "// ", ""],
    string: ("\"", octal),
    gap: 1,
    statements: Statements {
        text: "put({});",
        case: "putNumber(number);",
        length: "putNumber(length);",
        path: "putPath(path, length);",
        count: "putNumber(countPaths(start, length));",
        board: "putBoard(start);",
        goal: "putBoard(goal);",
        boards: "putBoards(path, length);",
    },
    heavy_warning: None,
};
