//! What a language must say of itself, and the making of a program from its templates.

use super::plan::Plan;
use super::template::{chosen_lines, filled};
use crate::judge::problem::{Field, Piece, Template};

/// Old compilers limit the length of a string, so a long text is written in pieces.
const LONGEST_STRING: usize = 120;

pub struct Language {
    pub name: &'static str,
    pub alias: Option<&'static str>,
    pub dialect: &'static str,
    /// The templates, in the program's order.
    pub(super) files: &'static [&'static str],
    /// What opens a comment, starts each further line of it, and closes it.
    pub(super) comment: [&'static str; 3],
    /// What opens a string of bytes, and how a byte that cannot stand for itself is written in one.
    pub(super) string: (&'static str, fn(u8) -> String),
    /// Empty lines between two definitions.
    pub(super) gap: usize,
    pub(super) statements: Statements,
    /// Said when the program is heavy, if that may be too slow for a judge.
    pub heavy_warning: Option<&'static str>,
}

/// The statement for each kind of piece of an answer. `{}` stands for a string, or for a variable.
pub(super) struct Statements {
    pub(super) text: &'static str,
    pub(super) case: &'static str,
    pub(super) length: &'static str,
    pub(super) count: &'static str,
    pub(super) directions: &'static str,
    pub(super) tiles: &'static str,
    pub(super) board: &'static str,
    pub(super) boards: &'static str,
}

pub(super) fn octal(byte: u8) -> String {
    format!("\\{byte:03o}")
}

pub(super) fn hexadecimal(byte: u8) -> String {
    format!("\\x{byte:02x}")
}

impl Language {
    pub fn write(&self, plan: &Plan<'_>) -> String {
        let [open, middle, close] = self.comment;
        let heading = plan.heading().replace('\n', &format!("\n{middle}"));
        let mut program = format!("{open}{heading}{close}\n");
        // Lines that are left out would leave gaps of any size, so those are counted first.
        let mut empty_lines = 1;
        for file in self.files {
            for line in chosen_lines(file, |fact| plan.has(fact)) {
                if line.is_empty() {
                    empty_lines += 1;
                    continue;
                }
                program += &"\n".repeat(empty_lines.min(self.gap));
                program += &filled(line, |name| plan.value(name, self));
                program += "\n";
                empty_lines = 0;
            }
            empty_lines = self.gap;
        }
        program
    }

    pub(super) fn quote(&self, bytes: impl AsRef<[u8]>) -> String {
        let (open, escape) = self.string;
        let written = |&byte: &u8| match byte {
            b'\n' => "\\n".into(),
            b'"' | b'\\' => format!("\\{}", char::from(byte)),
            // Two question marks start a trigraph in C.
            b' '..=b'~' if byte != b'?' => char::from(byte).into(),
            _ => escape(byte),
        };
        format!(
            "{open}{}\"",
            String::from_iter(bytes.as_ref().iter().map(written))
        )
    }

    /// The statements that print an answer.
    pub(super) fn statements_for(
        &self,
        plan: &Plan<'_>,
        template: &Template,
        has_path: bool,
    ) -> String {
        let statements = &self.statements;
        let text = |text: &str| -> String {
            let statement = |bytes: &[u8]| statements.text.replacen("{}", &self.quote(bytes), 1);
            let pieces = text.as_bytes().chunks(LONGEST_STRING);
            pieces.map(statement).collect::<Vec<String>>().join("\n")
        };
        let statement = |piece: &Piece| match piece {
            Piece::Text(piece) => text(piece),
            Piece::Field(Field::Count) if !has_path => text("0"),
            Piece::Field(Field::Count) => statements.count.into(),
            Piece::Field(Field::Case) => statements.case.into(),
            Piece::Field(Field::Length | Field::Cost) => statements.length.into(),
            Piece::Field(Field::Path) if plan.has("tiles") => statements.tiles.into(),
            Piece::Field(Field::Path | Field::Paths) => statements.directions.into(),
            Piece::Field(Field::Board) => statements.board.replacen("{}", "start", 1),
            Piece::Field(Field::Goal) => statements.board.replacen("{}", plan.goal_name(), 1),
            Piece::Field(Field::Boards) => statements.boards.into(),
            Piece::Field(Field::Proved | Field::AtLeast) => {
                unreachable!("only a quick path has these")
            }
        };
        let lines: Vec<String> = template.0.iter().map(statement).collect();
        lines.join("\n")
    }
}
