//! The languages that `export` writes, a folder each. A plan names a program's parts and its
//! values, and the code here joins them without knowing the language.
//!
//! In a folder's source files, a comment `PART name` starts a part. In a part, `__NAME__` stands
//! for a value, and a comment `ANSWER` or `OTHERWISE` for the statements that print that template.

mod c;
mod cpp;
mod java;
mod plan;
mod python;
mod rust;

pub use plan::Plan;
use plan::Value;

use crate::problem::{Field, Piece, Template};

pub const LANGUAGES: [&Language; 5] = [&c::C, &cpp::CPP, &rust::RUST, &python::PYTHON, &java::JAVA];

/// Old compilers limit the length of a string, so a long text is printed in pieces.
const LONGEST_STRING: usize = 120;

pub struct Language {
    pub name: &'static str,
    pub dialect: &'static str,
    /// The first file that has a part gives it.
    files: &'static [&'static str],
    /// What opens a comment, starts each further line of it, and closes it.
    comment: [&'static str; 3],
    /// What opens a string of bytes, and how a byte that cannot stand for itself is written in one.
    string: (&'static str, fn(u8) -> String),
    /// Empty lines between two parts.
    gap: usize,
    statements: Statements,
    /// Said when the program is heavy, if that may be too slow for a judge.
    pub heavy_warning: Option<&'static str>,
}

/// The statement that prints each kind of piece. In `text`, `{}` stands for the string.
struct Statements {
    text: &'static str,
    case: &'static str,
    length: &'static str,
    path: &'static str,
    count: &'static str,
    board: &'static str,
    goal: &'static str,
    boards: &'static str,
}

fn octal(byte: u8) -> String {
    format!("\\{byte:03o}")
}

fn hexadecimal(byte: u8) -> String {
    format!("\\x{byte:02x}")
}

/// The text of a line that is only a comment.
fn directive(line: &str) -> Option<&str> {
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
                part.iter()
                    .for_each(|line| program += &self.fill(line, plan));
            }
        }
        program
    }

    /// A part's lines, which may be none where the language has no need of it.
    fn part(&self, name: &str) -> Option<Vec<&'static str>> {
        let started = |line: &str| Some(directive(line)?.strip_prefix("PART ")?.to_owned());
        let mut lines = self
            .files
            .iter()
            .flat_map(|file| file.lines().chain(["// PART none"]));
        lines.find(|line| started(line).as_deref() == Some(name))?;
        let mut part: Vec<&str> = lines.take_while(|line| started(line).is_none()).collect();
        while part.pop_if(|line| line.is_empty()).is_some() {}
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
            filled += &named
                .as_ref()
                .map_or("__".into(), |(value, _)| self.literal(value));
            rest = named.map_or(after, |(_, after)| after);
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

#[cfg(test)]
mod tests {
    use super::{LANGUAGES, directive};

    #[test]
    fn every_language_has_every_part_that_any_has() {
        let lines = LANGUAGES
            .iter()
            .flat_map(|language| language.files)
            .flat_map(|file| file.lines());
        let names = lines.filter_map(|line| directive(line)?.strip_prefix("PART "));
        for name in names.chain(crate::problem::notation_parts()) {
            for language in LANGUAGES {
                assert!(
                    language.part(name).is_some(),
                    "{} has no part `{name}`",
                    language.name
                );
            }
        }
    }
}
