//! The flags of a description. Doc comments here are the text of `--help`.

use std::path::Path;

use clap::builder::{PathBufValueParser, PossibleValue, TypedValueParser};
use clap::{Args, ValueEnum};

use super::file::FlagFile;
use super::help::{INPUT, OUTPUT, PROBLEM, PUZZLE, VERDICT, named, one_of};
use super::judges::{JUDGES, Judge};
use super::layout::Layout;
use super::notation::NotationFlags;
use super::printed::Print;
use crate::judge::failure::{Failure, refuse};
use crate::large::Size;
use crate::puzzle::size::parse_sides;
use crate::read::Each;
use crate::rules::Cost;
use crate::{Order, SizeError};

#[derive(Args, Clone, Default)]
#[group(skip)]
pub struct ProblemFlags {
    /// A judge's problem; `eight judges` lists them
    #[arg(long, value_name = "NAME", value_parser = judge_names(), hide_possible_values = true, help_heading = PROBLEM)]
    pub judge: Option<&'static Judge>,
    /// Flags from a file, quoted as for a POSIX shell. Flags beside it override it
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(FlagFile::read), help_heading = PROBLEM)]
    pub problem: Option<FlagFile>,
    #[command(flatten)]
    pub puzzle: PuzzleFlags,

    /// How many cases there are. With `one`, gen and stress write a single case and validate
    /// demands that; solving still reads as many as it is given [default: to-end]
    #[arg(long, value_name = "HOW", help_heading = INPUT, hide_short_help = true)]
    pub cases: Option<Cases>,
    /// What a case consists of. A side of 0 ends the input [default: board]
    #[arg(long, value_name = "WHAT", value_parser = each(), help_heading = INPUT, hide_short_help = true)]
    pub each: Option<Each>,
    /// How boards are written. Every layout is always read [default: line]
    #[arg(long, help_heading = INPUT, hide_short_help = true)]
    pub layout: Option<Layout>,
    /// How the blank is written. It is also read, even `#` [default: x]
    #[arg(long, value_name = "WORD", allow_hyphen_values = true, help_heading = INPUT, hide_short_help = true)]
    pub blank: Option<String>,
    /// An empty line is written before each case
    #[arg(long, help_heading = INPUT, hide_short_help = true)]
    pub spaced: bool,

    /// Print the path, length, cost, count, all or json
    #[arg(
        long,
        value_name = "WHAT",
        conflicts_with = "answer",
        hide_possible_values = true,
        help_heading = OUTPUT
    )]
    pub print: Option<Print>,
    /// Text with {case}, {length}, {path}, {cost}, {count}, {board}, {goal} and {boards}. The
    /// escapes are {{, }}, \n, \t and \\ [default: {path}]
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true, help_heading = OUTPUT, hide_short_help = true)]
    pub answer: Option<String>,
    /// The answer for a board with no path [default: unsolvable, or with --within: no path within N]
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true, help_heading = OUTPUT, hide_short_help = true)]
    pub otherwise: Option<String>,
    /// A path of more than N moves counts as none
    #[arg(long, value_name = "N", help_heading = OUTPUT, hide_short_help = true)]
    pub within: Option<usize>,
    /// Written between two answers, after the first one's line end
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = OUTPUT, hide_short_help = true)]
    pub between: Option<String>,
    #[command(flatten)]
    pub notation: NotationFlags,

    /// Which paths are right [default: shortest if the answer states a length, else any]
    #[arg(long, value_name = "RULE", help_heading = VERDICT, hide_short_help = true)]
    pub accept: Option<Accept>,
    /// Demand a shortest path, even where any would do
    #[arg(long, help_heading = VERDICT, hide_short_help = true)]
    pub shortest: bool,
}

#[derive(Args, Clone, Default)]
#[group(skip)]
pub struct PuzzleFlags {
    /// Rows by columns [default: the first board's size]
    #[arg(long, value_name = "RxC", value_parser = sides, help_heading = PUZZLE)]
    pub size: Option<[usize; 2]>,
    /// A board, `first` or `snail` [default: the blank last]
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true, help_heading = PUZZLE)]
    pub goal: Option<String>,
    /// Of several shortest paths, the first in this order of the blank's letters [default: udlr]
    #[arg(long, value_name = "LETTERS", help_heading = PUZZLE, hide_short_help = true)]
    pub order: Option<Order>,
    /// Tiles are any words, and may repeat. `=` is a wall, and in a goal `?` is anything
    #[arg(long, help_heading = PUZZLE, hide_short_help = true)]
    pub labels: bool,
    /// What a path costs. The answer is a cheapest one [default: moves]
    #[arg(long, value_name = "WHAT", help_heading = PUZZLE, hide_short_help = true)]
    pub cost: Option<Cost>,
}

/// A side of 1 is for `--labels` alone.
fn sides(text: &str) -> Result<[usize; 2], SizeError> {
    let (rows, columns) = parse_sides(text)?;
    match Size::new(rows, columns) {
        Err(error) if rows.min(columns) != 1 => Err(error),
        _ => Ok([rows, columns]),
    }
}

impl PuzzleFlags {
    /// That of an ordinary board.
    pub fn size(&self) -> Result<Option<Size>, Failure> {
        let size = self.size.map(|[rows, columns]| Size::new(rows, columns));
        size.transpose()
            .or_else(|error| refuse(format!("--size: {error}")))
    }
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Cases {
    /// Up to the end of the input
    #[default]
    ToEnd,
    /// Their number comes first
    Counted,
    /// Just one
    One,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Accept {
    /// Any path to the goal
    #[default]
    Any,
    /// Any shortest path
    Shortest,
    /// The first shortest path in the order
    First,
}

pub fn judge_names() -> impl TypedValueParser<Value = &'static Judge> {
    one_of(JUDGES.iter().map(|judge| {
        let names = PossibleValue::new(judge.name).alias(judge.title);
        (names.aliases(judge.alias), judge)
    }))
}

fn each() -> impl TypedValueParser<Value = Each> {
    one_of([
        (named("board", "A board"), Each::Board),
        (named("pair", "A start and its goal"), Each::Pair),
        (named("side", "A side n and a board"), Each::Side),
        (named("sides", "Rows, columns and a board"), Each::Sides),
    ])
}

impl ProblemFlags {
    /// The file of `--problem`.
    pub fn file(&self) -> Option<&Path> {
        self.problem.as_ref().map(|file| file.path.as_path())
    }
}
