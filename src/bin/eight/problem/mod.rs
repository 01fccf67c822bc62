//! A problem is a description. It drives solving, `check`, `gen`, `validate`, `stress` and
//! `export`. A judge is a named description with its statement's bounds, and flags change a
//! description.

mod cases;
mod flags;
mod goal;
pub mod judges;
mod layout;
mod needs;
mod notation;
mod template;

pub use cases::{after, case, swapped};
pub use eight::internal::Each;
use eight::large::Size;
use eight::{Order, Solver};
use flags::Print;
pub use flags::{Accept, Cases, INPUT, ProblemFlags, PuzzleFlags, judge_names, one_of};
pub use goal::Goal;
use judges::{Judge, Statement, UNBOUNDED};
pub use layout::{EIGHT_DIGITS, Layout, Style, eight_digits, push_number};
pub use needs::Detail;
use needs::Needs;
#[cfg(test)]
pub use notation::notation_parts;
pub use notation::{Notation, NotationFlags, Step};
pub use template::{Field, Piece, Template};

use crate::failure::{Failure, refuse};

pub struct Problem {
    /// The flags that the user gave.
    pub flags: ProblemFlags,
    pub judge: Option<&'static Judge>,
    pub statement: Statement,
    /// Where it is given. Otherwise the input shows it, and what the command writes is 3x3.
    pub size: Option<Size>,
    pub goal: Goal,
    pub order: Order,
    pub cases: Cases,
    pub each: Each,
    pub spaced: bool,
    /// How boards are written in the input, and in the output.
    pub written: Style,
    pub shown: Style,
    pub answer: Template,
    pub otherwise: Template,
    pub within: Option<usize>,
    pub between: String,
    pub notation: Notation,
    pub accept: Accept,
    pub needs: Needs,
}

fn json_string(text: &str) -> String {
    let escaped = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        '\0'..' ' => format!("\\u{:04x}", u32::from(character)),
        _ => character.into(),
    };
    text.chars().map(escaped).collect()
}

/// The answer and the otherwise that `--print` stands for.
fn printed(print: Print, is_quick: bool) -> [Template; 2] {
    let json = |length: &str, path: &str, [proved, at_least]: [&str; 2]| {
        let proof = if is_quick {
            format!(r#","shortest":{proved},"at_least":{at_least}"#)
        } else {
            String::new()
        };
        [
            r#"{{"board":"{board}","length":"#,
            length,
            r#","path":"#,
            path,
            &proof,
            "}}",
        ]
        .concat()
    };
    let sources = match print {
        Print::Path => ["{path}", "unsolvable"].map(String::from),
        Print::Length => ["{length}", "unsolvable"].map(String::from),
        Print::Count => ["{count}", "0"].map(String::from),
        Print::All => ["{paths}", "unsolvable"].map(String::from),
        Print::Json => [
            json("{length}", r#""{path}""#, ["{proved}", "{at_least}"]),
            json("null", "null", ["null"; 2]),
        ],
    };
    sources.map(|source| Template::built_in(&source))
}

impl Problem {
    /// Fails if the description makes no sense.
    pub fn new(flags: &ProblemFlags) -> Result<Self, Failure> {
        Self::answered(flags, false)
    }

    /// The same, where `is_quick` says that its paths will not be proved shortest.
    pub fn answered(own: &ProblemFlags, is_quick: bool) -> Result<Self, Failure> {
        let judges_flags = own.judge.map(Judge::description).unwrap_or_default();
        let judges_size = judges_flags.puzzle.size;
        let flags = own.clone().over(judges_flags);
        let mut statement = own.judge.map_or(UNBOUNDED, |judge| judge.statement);
        let each = flags.each.unwrap_or_default();

        let written = Style {
            layout: flags.layout.unwrap_or_default(),
            blank: flags.blank.unwrap_or_else(|| "x".into()),
        };
        let goal = Goal::parse(
            flags.puzzle.goal.as_deref(),
            flags.puzzle.size,
            Some(&written.blank),
        )?;
        let is_fixed = own.judge.is_some() && each.sides() == 0;
        let size = flags
            .puzzle
            .size
            .or(goal.size())
            .or(is_fixed.then(|| eight::Size::EIGHT.into()));
        if size != judges_size {
            statement.most_moves = None;
            statement.longest_path = None;
        }

        let usage =
            |flag: &'static str| move |cause: String| Failure::Usage(format!("{flag}: {cause}"));
        let [answer, otherwise] = printed(flags.print.unwrap_or(Print::Path), is_quick);
        let answer = flags
            .answer
            .map_or(Ok(answer), |source| Template::parse(&source))
            .map_err(usage("--answer"))?;
        let otherwise = flags
            .otherwise
            .map_or(Ok(otherwise), |source| Template::parse(&source))
            .map_err(usage("--otherwise"))?;
        let between =
            template::parse_text(&flags.between.unwrap_or_default()).map_err(usage("--between"))?;
        let mut notation = Notation::new(&flags.notation)?;
        let mut shown = Style {
            layout: statement.shown_layout.unwrap_or(written.layout),
            ..written.clone()
        };
        if flags.print == Some(Print::Json) {
            shown = Style {
                layout: Layout::Slashed,
                blank: "x".into(),
            };
            notation = notation.escaped(json_string);
        }

        let least = if flags.shortest {
            Accept::Shortest
        } else {
            Accept::Any
        };
        let problem = Self {
            flags: own.clone(),
            judge: own.judge,
            statement,
            size,
            goal,
            order: flags.puzzle.order.unwrap_or_default(),
            cases: flags.cases.unwrap_or_default(),
            each,
            spaced: flags.spaced,
            needs: Needs::new(&answer, flags.within.is_some(), statement.asks_farthest),
            written,
            shown,
            answer,
            otherwise,
            within: flags.within,
            between,
            notation,
            accept: flags.accept.unwrap_or_default().max(least),
        };
        problem.nonsense().map_or(Ok(problem), refuse)
    }

    fn nonsense(&self) -> Option<String> {
        let blank = &self.written.blank;
        let size = self.size_to_write();
        let needs_path =
            |field: &Field| matches!(field, Field::Length | Field::Path | Field::Boards);
        let first_about_path = self
            .answer
            .fields()
            .find(|field| needs_path(field) || matches!(field, Field::Goal | Field::Count));
        let is_farthest_possible = size.has_table()
            && self.each == Each::Board
            && self.goal == Goal::Usual
            && self.within.is_none()
            && first_about_path == Some(Field::Goal);
        Some(
            if let Some(field) = self.otherwise.fields().find(needs_path) {
                format!("--otherwise: a board with no path has no {}", field.name())
            } else if !eight::internal::is_blank_word(blank) {
                format!(
                    "`--blank` takes one word with no separator in it, not `{}`",
                    blank.escape_debug()
                )
            } else if self.written.layout == Layout::Packed && blank.chars().count() > 1 {
                format!("`--layout packed` needs a blank of one character, not `{blank}`")
            } else if let Some(clash) = self.written.clash(size) {
                clash
            } else if self.each == Each::Pair && self.goal != Goal::Usual {
                "with `--each pair` each case brings its own goal, so `--goal` has no use".into()
            } else if self.each == Each::Side && size.rows() != size.columns() {
                format!(
                    "a case with one side takes square boards, not {size}; `--each sides` takes any"
                )
            } else if self.needs.farthest && !is_farthest_possible {
                "this judge asks for a farthest board: that takes single boards of at most nine cells, no `--goal` or `--within`, \
             and an answer that starts from {goal}".into()
            } else {
                return None;
            },
        )
    }

    /// The size that every board of the input must have, if that is known beforehand.
    pub fn size_to_read(&self) -> Option<Size> {
        if self.each.sides() > 0 {
            self.goal.size()
        } else {
            self.size
        }
    }

    pub fn size_to_write(&self) -> Size {
        self.size.unwrap_or_else(|| eight::Size::EIGHT.into())
    }

    /// The answer for a board with a path, or for one without.
    #[inline]
    pub const fn template(&self, has_path: bool) -> &Template {
        if has_path {
            &self.answer
        } else {
            &self.otherwise
        }
    }

    /// Whether an answer can hold one of these fields, with a path or without.
    pub fn writes(&self, fields: &[Field]) -> bool {
        self.answer.has_any(fields) || self.otherwise.has_any(fields)
    }

    /// The most moves that count as a path.
    pub fn at_most(&self) -> usize {
        self.within.unwrap_or(usize::MAX)
    }

    pub const fn solver(&self) -> Solver {
        Solver::with_order(self.order)
    }

    /// What the bounds come from, for a message.
    pub fn name(&self) -> &'static str {
        self.judge.map_or("this problem", |judge| judge.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_judge_s_row_makes_sense_and_can_be_checked() {
        for judge in judges::JUDGES {
            let problem = Problem::new(&ProblemFlags {
                judge: Some(judge),
                ..ProblemFlags::default()
            })
            .unwrap();
            crate::verdict::require_readable(&problem).unwrap();
        }
    }
}
