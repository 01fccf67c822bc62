//! What an assignment says beside its description. Only some commands take these flags, but a
//! problem's file may hold them all. Doc comments here are the text of `--help`.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use clap::{Args, ValueEnum};
use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use super::help::{CASES, PROGRAM, VERDICT, seconds};

#[derive(Args, Clone, Default)]
#[group(skip)]
pub struct Terms {
    #[command(flatten)]
    pub promise: Promise,
    #[command(flatten)]
    pub ignored: Ignored,
    #[command(flatten)]
    pub calling: Calling,
}

// Which boards a statement promises.
#[derive(Args, Clone, Default)]
#[group(skip)]
pub struct Promise {
    /// Only solvable boards
    #[arg(long, help_heading = CASES)]
    pub solvable: bool,
    /// Only boards that need exactly N moves, or from A to B
    #[arg(long, value_name = "N|A..B", value_parser = lengths, help_heading = CASES)]
    pub length: Option<RangeInclusive<usize>>,
}

// What is no part of an output.
#[derive(Args, Clone, Default)]
#[group(skip)]
pub struct Ignored {
    /// Take what matches out of each line of the output. A line that this empties counts only where
    /// an empty line is due. It can be repeated
    #[arg(long = "ignore", value_name = "REGEX", value_parser = Regex::new, allow_hyphen_values = true, help_heading = VERDICT)]
    pub patterns: Option<Vec<Regex>>,
}

// How the program is run.
#[derive(Args, Clone, Default, Serialize, Deserialize)]
#[group(skip)]
pub struct Calling {
    /// The CPU time for one run [default: the judge's, or 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = PROGRAM)]
    pub time_limit: Option<Duration>,
    /// Add the input to COMMAND, as one more argument
    #[arg(long, value_name = "WHAT", help_heading = PROGRAM)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "file")]
    pub as_argument: Option<Argument>,
    /// The program reads a file of this name, not standard input
    #[arg(long, value_name = "NAME", value_parser = file_name, help_heading = PROGRAM)]
    pub input_file: Option<String>,
    /// The program writes a file of this name, not standard output
    #[arg(long, value_name = "NAME", value_parser = file_name, help_heading = PROGRAM)]
    pub output_file: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum, Serialize, Deserialize)]
pub enum Argument {
    /// The input file's name
    File,
    /// The text of one case
    Board,
}

impl Calling {
    pub fn named_files(&self) -> impl Iterator<Item = &String> {
        self.input_file.iter().chain(&self.output_file)
    }
}

impl Promise {
    /// The terms of a command that takes only these.
    pub fn terms(&self) -> Terms {
        Terms {
            promise: self.clone(),
            ..Terms::default()
        }
    }

    /// A board that needs some number of moves is solvable too.
    pub const fn is_of_solvable(&self) -> bool {
        self.solvable || self.length.is_some()
    }
}

fn lengths(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    match (least.parse(), most.parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("expected a number, or A..B with A at most B"),
    }
}

/// A name with a folder in it could lead out of the run's own.
fn file_name(text: &str) -> Result<String, &'static str> {
    let name = text.strip_prefix("./").unwrap_or(text);
    if Path::new(name).file_name() != Some(name.as_ref()) {
        return Err("expected a file's name, with no folder");
    }
    Ok(name.into())
}
