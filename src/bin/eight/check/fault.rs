//! Why an output is rejected.

use eight::internal::excerpt;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Answer,
    Format,
    /// The checker itself failed.
    Unjudged,
}

pub struct Fault {
    pub kind: Kind,
    pub reason: String,
}

impl Fault {
    pub fn answer(reason: impl Into<String>) -> Self {
        Self {
            kind: Kind::Answer,
            reason: reason.into(),
        }
    }

    pub fn format(reason: impl Into<String>) -> Self {
        Self {
            kind: Kind::Format,
            reason: reason.into(),
        }
    }

    /// A line that does not have the form that `expected` describes.
    pub fn unexpected(line: &[u8], expected: &str) -> Self {
        let hint = if line.contains(&0) {
            "; the line holds a NUL byte"
        } else {
            ""
        };
        Self::format(format!("expected {expected}, not {}{hint}", quote(line)))
    }
}

/// A line of output, safe to print.
pub fn quote(line: &[u8]) -> String {
    match line {
        [] => "an empty line".into(),
        _ => format!("`{}`", excerpt(&String::from_utf8_lossy(line))),
    }
}
