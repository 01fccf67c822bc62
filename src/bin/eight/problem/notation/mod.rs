//! How a path is written. Each kind of notation has a file, which both writes and reads it.

mod directions;
mod numbers;
mod runs;

use std::sync::OnceLock;

use clap::Args;
use eight::large::Board;
use eight::{Move, Moves};

use super::flags::{OUTPUT, one_of};
use super::template::parse_text;
use crate::failure::{Failure, refuse};

const KINDS: [&Kind; 4] = [
    &directions::BLANK,
    &directions::TILE,
    &numbers::NUMBER,
    &runs::RUNS,
];

/// The parts that every exported language must have.
#[cfg(test)]
pub fn notation_parts() -> [&'static str; KINDS.len()] {
    KINDS.map(|kind| kind.part)
}

/// Gives the step at the start of some text, with its length in bytes.
type ReadStep = fn(&Notation, &[u8]) -> Option<(usize, Step)>;

pub struct Kind {
    pub name: &'static str,
    help: &'static str,
    /// The words for up, down, left and right, where steps are directions.
    default_words: Option<&'static str>,
    /// Whether a direction is the tile's, and so the opposite of the blank's.
    pub follows_tile: bool,
    /// Whether a step can end in digits.
    pub has_numbers: bool,
    write: fn(&Notation, &mut Vec<u8>, &Board, &Moves),
    read: ReadStep,
    /// The part of an exported program that writes it.
    pub part: &'static str,
}

/// A step as it is written.
#[derive(Clone, Copy)]
pub enum Step {
    /// The blank's move, and how often it is made.
    Moves(Move, u64),
    Tile(u32),
}

impl Step {
    pub const fn moves(self) -> u64 {
        match self {
            Self::Moves(_, repeats) => repeats,
            Self::Tile(_) => 1,
        }
    }
}

#[derive(Args, Clone, Default)]
#[group(skip)]
pub struct NotationFlags {
    /// What a step of a path names [default: blank]
    #[arg(long, value_parser = one_of(KINDS.map(|kind| (kind.name, kind.help, kind))), help_heading = OUTPUT, hide_short_help = true)]
    notation: Option<&'static Kind>,
    /// How the four directions are spelt [default: u,d,l,r]
    #[arg(long, value_name = "UP,DOWN,LEFT,RIGHT", allow_hyphen_values = true, help_heading = OUTPUT, hide_short_help = true)]
    words: Option<String>,
    /// Written between steps [default: nothing for single letters and runs, else a space]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = OUTPUT, hide_short_help = true)]
    join: Option<String>,
}

impl NotationFlags {
    /// These flags, with the judge's wherever they leave something open.
    pub fn over(self, judge: Self) -> Self {
        let has_words = self
            .notation
            .is_none_or(|kind| kind.default_words.is_some());
        Self {
            notation: self.notation.or(judge.notation),
            words: self.words.or(judge.words.filter(|_| has_words)),
            join: self.join.or(judge.join),
        }
    }
}

pub struct Notation {
    pub kind: &'static Kind,
    /// By the blank's move. They are empty where steps are not directions.
    pub words: [String; 4],
    pub join: String,
    quads: OnceLock<directions::Quads>,
    by_letter: OnceLock<Option<[Option<Move>; 256]>>,
}

impl Notation {
    pub fn new(flags: &NotationFlags) -> Result<Self, Failure> {
        let kind = flags.notation.unwrap_or(KINDS[0]);
        let mut words = match (&flags.words, kind.default_words) {
            (Some(_), None) => {
                return refuse(format!(
                    "`--notation {}` has no directions for `--words` to spell",
                    kind.name
                ));
            }
            (None, None) => Default::default(),
            (given, Some(default)) => parse_words(given.as_deref().unwrap_or(default))?,
        };
        let is_compact = kind.default_words.is_some()
            && (kind.has_numbers || words.iter().all(|word| word.chars().count() == 1));
        let join = parse_text(
            flags
                .join
                .as_deref()
                .unwrap_or(if is_compact { "" } else { " " }),
        );
        if kind.follows_tile {
            words = Move::ALL.map(|step| words[step.opposite() as usize].clone());
        }
        let join = join.map_err(|cause| Failure::Usage(format!("--join: {cause}")))?;
        Ok(Self {
            kind,
            words,
            join,
            quads: OnceLock::new(),
            by_letter: OnceLock::new(),
        })
    }

    /// The same notation, with its text as `escape` writes it.
    pub fn escaped(&self, escape: impl Fn(&str) -> String) -> Self {
        let words = self.words.each_ref().map(|word| escape(word));
        Self {
            kind: self.kind,
            words,
            join: escape(&self.join),
            quads: OnceLock::new(),
            by_letter: OnceLock::new(),
        }
    }

    pub const fn has_directions(&self) -> bool {
        self.kind.default_words.is_some()
    }

    /// The byte for each of the blank's moves, if a path is just those.
    pub fn letters(&self) -> Option<[u8; 4]> {
        self.letters_of_words()
            .filter(|_| !self.kind.has_numbers && self.join.is_empty())
    }

    /// The inverse of `letters`.
    pub fn by_letter(&self) -> Option<&[Option<Move>; 256]> {
        let invert = |letters: [u8; 4]| {
            std::array::from_fn(|byte| {
                Move::ALL
                    .into_iter()
                    .find(|&step| usize::from(letters[step as usize]) == byte)
            })
        };
        self.by_letter
            .get_or_init(|| self.letters().map(invert))
            .as_ref()
    }

    fn letters_of_words(&self) -> Option<[u8; 4]> {
        self.words
            .iter()
            .all(|word| word.len() == 1)
            .then(|| self.words.each_ref().map(|word| word.as_bytes()[0]))
    }

    /// Appends a path that stays on the board.
    #[inline]
    pub fn push(&self, out: &mut Vec<u8>, start: &Board, path: &Moves) {
        (self.kind.write)(self, out, start, path);
    }

    pub fn spell(&self, start: &Board, path: &Moves) -> String {
        let mut out = Vec::new();
        self.push(&mut out, start, path);
        String::from_utf8_lossy(&out).into()
    }

    /// The step at the start of `text`, with its length in bytes.
    #[inline]
    pub fn read(&self, text: &[u8]) -> Option<(usize, Step)> {
        (self.kind.read)(self, text)
    }

    /// The most bytes that a step can take.
    pub fn longest_step(&self) -> usize {
        self.words.iter().map(String::len).max().unwrap_or(0) + 20
    }

    /// What a path is made of, for a message.
    pub fn describe(&self) -> String {
        let word = |step: Move| {
            &self.words[if self.kind.follows_tile {
                step.opposite()
            } else {
                step
            } as usize]
        };
        let [up, down, left, right] = Move::ALL.map(word);
        let steps = if self.has_directions() {
            format!("{up}, {down}, {left} and {right}")
        } else {
            "tile numbers".into()
        };
        if self.join.is_empty() {
            steps
        } else {
            format!("{steps}, joined by `{}`", self.join.escape_debug())
        }
    }
}

fn parse_words(list: &str) -> Result<[String; 4], Failure> {
    let words: Vec<String> = list.split(',').map(|word| word.trim().into()).collect();
    let Ok(words) = <[String; 4]>::try_from(words) else {
        return refuse("`--words` takes four words with commas between them: UP,DOWN,LEFT,RIGHT");
    };
    for (index, word) in words.iter().enumerate() {
        if word.is_empty() || word.contains(char::is_control) {
            return refuse(format!(
                "word {} of `--words` is empty or holds a control character",
                index + 1
            ));
        }
        if words[..index].contains(word) {
            return refuse(format!("`--words` spells two directions `{word}`"));
        }
    }
    Ok(words)
}

/// The number at the start of `text`, of at most `most_digits` and with no leading zero.
fn leading_number(text: &[u8], most_digits: usize) -> Option<(usize, u64)> {
    let digits = text
        .iter()
        .take(most_digits)
        .take_while(|byte| byte.is_ascii_digit())
        .count();
    let value = text[..digits]
        .iter()
        .fold(0, |value, digit| value * 10 + u64::from(digit - b'0'));
    (digits > 0 && text[0] != b'0').then_some((digits, value))
}
