//! `eight export`: a judge's row picks the parts of a program and their constants, and they are joined in order.

use eight::internal::has_table;
use eight::{Move, Size};

use crate::args::{ExportArgs, Language};
use crate::failure::Failure;
use crate::judge::Wording;
use crate::problem::Problem;

/// One piece of a program, in the common subset of C89 and C++98, and in Rust 1.41.
struct Part {
    c: &'static str,
    rust: &'static str,
}

macro_rules! part {
    ($name:literal) => {
        Part {
            c: include_str!(concat!("templates/c/", $name, ".c")),
            rust: include_str!(concat!("templates/rust/", $name, ".rs")),
        }
    };
}

enum Value {
    Text(String),
    Number(usize),
    Steps([i8; 4]),
    Tiles(Vec<u8>),
}

const TABLE_METHOD: &str = "\
Method: one breadth-first search backward from the goal, over all 9!/2 boards
indexed by Cantor rank, stores a parent pointer and a move letter for each.
Cost: 181,440 boards a search, then time in proportion to the path for a case.";
const SEARCH_METHOD: &str = "\
Method: IDA*, a depth-first search under a growing bound on the path's length,
pruned by Manhattan distance and linear conflicts.
Cost: almost no memory, and time that grows exponentially with the path.";

pub fn run(args: &ExportArgs) -> Result<(), Failure> {
    let judge = args.judge;
    let no_program = || {
        Failure::Usage(format!(
            "{} takes no whole program, so there is none to export",
            judge.name
        ))
    };
    let problem = Problem::of(judge);
    let (constants, parts) = design(&problem)
        .filter(|_| judge.takes_programs)
        .ok_or_else(no_program)?;

    let method = if has_table(judge.size) {
        TABLE_METHOD
    } else {
        SEARCH_METHOD
    };
    let heading = format!(
        "{}: the {}-puzzle.\n{method}",
        judge.title,
        judge.size.cells() - 1
    );
    let text = |part: &Part| {
        if args.lang == Language::Rust {
            part.rust
        } else {
            part.c
        }
        .to_owned()
    };
    let mut sections = vec![
        match args.lang {
            Language::Rust => format!("// {}\n", heading.replace('\n', "\n// ")),
            Language::C | Language::Cpp => format!("/* {}\n */\n", heading.replace('\n', "\n * ")),
        },
        text(&part!("prelude")),
        constants
            .iter()
            .map(|(name, value)| declaration(name, value, args.lang))
            .collect(),
    ];
    sections.extend(parts.iter().map(text));
    crate::print(&sections.join("\n"))
}

type Constants = Vec<(&'static str, Value)>;

fn design(problem: &Problem) -> Option<(Constants, Vec<Part>)> {
    let (judge, order) = (problem.judge, problem.order.moves());
    let text = |text: &str| Value::Text(text.into());
    let (answer, wording, capitals) = match judge.wording {
        Wording::Path {
            capitals,
            unsolvable,
            spaced,
        } => {
            let part = if spaced {
                part!("print_spaced_path")
            } else {
                part!("print_path")
            };
            (part, vec![("UNSOLVABLE", text(unsolvable))], capitals)
        }
        Wording::Length {
            unsolvable,
            numbered,
        } => {
            let part = if numbered {
                part!("print_numbered_length")
            } else {
                part!("print_length")
            };
            (part, vec![("UNSOLVABLE", text(unsolvable))], false)
        }
        Wording::Within { moves, yes, no } => {
            let constants = vec![
                ("MOST_MOVES", Value::Number(moves)),
                ("WITHIN", text(yes)),
                ("BEYOND", text(no)),
            ];
            (part!("print_within"), constants, false)
        }
        Wording::LengthAndPath => (part!("print_length_and_path"), Vec::new(), false),
        Wording::Farthest => (part!("print_farthest"), Vec::new(), true),
        Wording::Steps => return None,
    };

    let letters = problem.order.to_string();
    let steps = |back: Move| {
        Value::Steps(order.map(|step| i8::from(step == back.opposite()) - i8::from(step == back)))
    };
    let mut constants = vec![
        (
            "LETTERS",
            Value::Text(if capitals {
                letters.to_uppercase()
            } else {
                letters
            }),
        ),
        ("ROW_STEP", steps(Move::Up)),
        ("COLUMN_STEP", steps(Move::Left)),
    ];
    constants.extend(wording);

    let mut parts = Vec::new();
    if judge.framing.counted || judge.size == Size::FIFTEEN {
        parts.push(part!("read_number"));
    }
    if judge.size == Size::FIFTEEN {
        parts.push(part!("search"));
    } else {
        parts.extend([part!("read_board"), part!("table")]);
        if !matches!(judge.wording, Wording::Farthest) {
            parts.push(part!("look_up"));
            if judge.framing.paired {
                parts.push(part!("any_goal"));
            } else {
                constants.push(("GOAL", Value::Tiles(problem.goal.tiles().collect())));
                parts.push(part!("one_goal"));
            }
        }
    }
    parts.extend([
        answer,
        if judge.framing.counted {
            part!("main_counted")
        } else {
            part!("main_to_end")
        },
    ]);
    Some((constants, parts))
}

fn declaration(name: &str, value: &Value, language: Language) -> String {
    let c_array = |list: String| {
        format!(
            "static const int {name}[] = {};\n",
            list.replace('[', "{").replace(']', "}")
        )
    };
    match (value, language) {
        (Value::Text(text), Language::Rust) => format!("const {name}: &str = {text:?};\n"),
        (Value::Number(number), Language::Rust) => format!("const {name}: usize = {number};\n"),
        (Value::Steps(steps), Language::Rust) => format!("const {name}: [isize; 4] = {steps:?};\n"),
        (Value::Tiles(tiles), Language::Rust) => format!("const {name}: Board = {tiles:?};\n"),
        (Value::Text(text), _) => format!("static const char {name}[] = {text:?};\n"),
        (Value::Number(number), _) => format!("static const int {name} = {number};\n"),
        (Value::Steps(steps), _) => c_array(format!("{steps:?}")),
        (Value::Tiles(tiles), _) => c_array(format!("{tiles:?}")),
    }
}
