//! Python 3.6 or PyPy, with the standard library only.

use super::language::{Language, Statements, hexadecimal};

pub const PYTHON: Language = Language {
    name: "python",
    dialect: "Python 3.6 or PyPy, with the standard library only",
    files: &[
        include_str!("input.py"),
        include_str!("table.py"),
        include_str!("search.py"),
        include_str!("output.py"),
        include_str!("main.py"),
    ],
    comment: ["# ", "# ", ""],
    string: ("b\"", hexadecimal),
    gap: 2,
    statements: Statements {
        text: "put({})",
        case: "put_number(number)",
        length: "put_number(len(path))",
        path: "put_path(start, path)",
        count: "put_number(count_paths(solver, start, len(path)))",
        board: "put_board(start)",
        goal: "put_board(solver.goal)",
        boards: "put_boards(start, path)",
    },
    heavy_warning: Some(
        "in Python, a search above nine cells, a very large board or many goals can take seconds, and so pass a judge's time limit; PyPy is faster",
    ),
};
