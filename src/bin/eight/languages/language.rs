//! What a language must say of itself, and the joining of its parts into a program.

use super::plan::{Plan, Value};
use crate::problem::{Field, Piece, Template};

/// Old compilers limit the length of a string, so a long text is printed in pieces.
const LONGEST_STRING: usize = 120;

pub struct Language {
    pub name: &'static str,
    pub dialect: &'static str,
    /// The first file that has a part gives it.
    pub(super) files: &'static [&'static str],
    /// What opens a comment, starts each further line of it, and closes it.
    pub(super) comment: [&'static str; 3],
    /// What opens a string of bytes, and how a byte that cannot stand for itself is written in one.
    pub(super) string: (&'static str, fn(u8) -> String),
    /// Empty lines between two parts.
    pub(super) gap: usize,
    pub(super) statements: Statements,
    /// Said when the program is heavy, if that may be too slow for a judge.
    pub heavy_warning: Option<&'static str>,
}

/// The statement that prints each kind of piece. In `text`, `{}` stands for the string.
pub(super) struct Statements {
    pub(super) text: &'static str,
    pub(super) case: &'static str,
    pub(super) length: &'static str,
    pub(super) path: &'static str,
    pub(super) count: &'static str,
    pub(super) board: &'static str,
    pub(super) goal: &'static str,
    pub(super) boards: &'static str,
}

pub(super) fn octal(byte: u8) -> String {
    format!("\\{byte:03o}")
}

pub(super) fn hexadecimal(byte: u8) -> String {
    format!("\\x{byte:02x}")
}

/// The text of a line that is only a comment.
pub(super) fn directive(line: &str) -> Option<&str> {
    let line = line.trim();
    line.strip_prefix("// ").or_else(|| line.strip_prefix("# "))
}

impl Language {
    pub fn write(&self, plan: &Plan<'_>) -> String {
        let [open, middle, close] = self.comment;
        let mut program = format!(
            "{open}{}{close}\n",
            plan.heading.replace('\n', &format!("\n{middle}"))
        );
        for (index, name) in plan.parts.iter().enumerate() {
            let part = self
                .part(name)
                .unwrap_or_else(|| panic!("{} has no part `{name}`", self.name));
            if !part.is_empty() {
                program += &"\n".repeat(if index == 0 { 1 } else { self.gap });
                for line in part {
                    program += &self.fill(line, plan);
                }
            }
        }
        program
    }

    /// A part's lines, which may be none where the language has no need of it.
    pub(super) fn part(&self, name: &str) -> Option<Vec<&'static str>> {
        let started = |line: &str| Some(directive(line)?.strip_prefix("PART ")?.to_owned());
        let starts_this = |line: &str| started(line).as_deref() == Some(name);
        let file = self
            .files
            .iter()
            .find(|file| file.lines().any(starts_this))?;
        let after_start = file.lines().skip_while(|line| !starts_this(line)).skip(1);
        let mut part: Vec<&str> = after_start
            .take_while(|line| started(line).is_none())
            .collect();
        while part.last() == Some(&"") {
            part.pop();
        }
        Some(part)
    }

    /// A line with its values in place. What is put in is never looked at again, so text stays
    /// text.
    fn fill(&self, line: &str, plan: &Plan<'_>) -> String {
        let indent = &line[..line.len() - line.trim_start().len()];
        match directive(line) {
            Some("ANSWER") => return self.print(&plan.problem.answer, true, indent),
            Some("OTHERWISE") => return self.print(&plan.problem.otherwise, false, indent),
            _ => {}
        }
        let mut filled = String::new();
        let mut rest = line;
        while let Some((before, after)) = rest.split_once("__") {
            let named = after
                .split_once("__")
                .and_then(|(name, after)| Some((plan.value(name)?, after)));
            filled += before;
            if let Some((value, after_name)) = named {
                filled += &self.literal(&value);
                rest = after_name;
            } else {
                // Python has names of its own in that form.
                filled += "__";
                rest = after;
            }
        }
        filled + rest + "\n"
    }

    fn literal(&self, value: &Value) -> String {
        match value {
            Value::Code(code) => code.clone(),
            Value::Texts(texts) => texts
                .iter()
                .map(|text| self.quote(text.as_bytes()))
                .collect::<Vec<_>>()
                .join(", "),
        }
    }

    fn quote(&self, bytes: &[u8]) -> String {
        let (open, escape) = self.string;
        let written = |&byte: &u8| match byte {
            b'\n' => "\\n".into(),
            b'"' | b'\\' => format!("\\{}", char::from(byte)),
            // Two question marks start a trigraph in C.
            b' '..=b'~' if byte != b'?' => char::from(byte).into(),
            _ => escape(byte),
        };
        format!("{open}{}\"", bytes.iter().map(written).collect::<String>())
    }

    fn print(&self, template: &Template, has_path: bool, indent: &str) -> String {
        let statements = &self.statements;
        let text = |text: &str| -> Vec<String> {
            text.as_bytes()
                .chunks(LONGEST_STRING)
                .map(|bytes| statements.text.replacen("{}", &self.quote(bytes), 1))
                .collect()
        };
        let lines = template.0.iter().flat_map(|piece| match piece {
            Piece::Text(piece) => text(piece),
            Piece::Field(Field::Count) if !has_path => text("0"),
            Piece::Field(field) => vec![String::from(match field {
                Field::Case => statements.case,
                Field::Length => statements.length,
                Field::Path => statements.path,
                Field::Count => statements.count,
                Field::Board => statements.board,
                Field::Goal => statements.goal,
                Field::Boards => statements.boards,
                Field::Paths | Field::Proved | Field::AtLeast => {
                    unreachable!("a plan refuses these")
                }
            })],
        });
        lines.map(|line| format!("{indent}{line}\n")).collect()
    }
}
