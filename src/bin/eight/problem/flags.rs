//! The flags of a description. Doc comments here are the text of `--help`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use eight::Order;
use eight::large::Size;

use super::judges::{self, JUDGES, Judge};
use super::notation::NotationFlags;
use super::{Each, Layout};

const PUZZLE: &str = "The puzzle";
pub const INPUT: &str = "The input";
pub const OUTPUT: &str = "The output";
const VERDICT: &str = "The verdict";

#[derive(Args, Clone, Default)]
#[group(skip)]
pub struct ProblemFlags {
    /// A judge's problem; `eight judges` lists them
    #[arg(long, value_name = "NAME", value_parser = judge_names(), ignore_case = true, hide_possible_values = true)]
    pub judge: Option<&'static Judge>,
    /// Print the path, length, count, all or json
    #[arg(
        long,
        value_name = "WHAT",
        conflicts_with = "answer",
        hide_possible_values = true
    )]
    pub print: Option<Print>,
    #[command(flatten)]
    pub puzzle: PuzzleFlags,

    /// How many cases there are. `one` binds only gen, validate and stress [default: to-end]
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

    /// Text with {case}, {length}, {path}, {count}, {board}, {goal} and {boards}. The escapes are
    /// {{, }}, \n, \t and \\ [default: {path}]
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true, help_heading = OUTPUT, hide_short_help = true)]
    pub answer: Option<String>,
    /// The answer for a board with no path [default: unsolvable]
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

    /// Which paths are right [default: any]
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
    #[arg(long, value_name = "RxC", help_heading = PUZZLE)]
    pub size: Option<Size>,
    /// A board, `first` or `snail` [default: the blank last]
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true, help_heading = PUZZLE)]
    pub goal: Option<String>,
    /// Of several shortest paths, the first in this order of the blank's letters [default: udlr]
    #[arg(long, value_name = "LETTERS", help_heading = PUZZLE, hide_short_help = true)]
    pub order: Option<Order>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Print {
    Path,
    Length,
    Count,
    All,
    Json,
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

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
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
    let names = JUDGES
        .iter()
        .map(|judge| PossibleValue::new(judge.name).aliases(judge.alias));
    PossibleValuesParser::new(names).try_map(|name| judges::find(&name).ok_or("no such judge"))
}

/// A parser for the values of a table, each with its name and its help.
pub fn one_of<T: Clone + Send + Sync + 'static>(
    values: impl IntoIterator<Item = (&'static str, &'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<_> = values.into_iter().collect();
    let names = PossibleValuesParser::new(
        values
            .iter()
            .map(|&(name, help, _)| PossibleValue::new(name).help(help)),
    );
    names.try_map(move |name| {
        values
            .iter()
            .find(|value| value.0 == name)
            .map(|value| value.2.clone())
            .ok_or("no such value")
    })
}

fn each() -> impl TypedValueParser<Value = Each> {
    one_of([
        ("board", "A board", Each::Board),
        ("pair", "A start and its goal", Each::Pair),
        ("side", "A side n and a board", Each::Side),
        ("sides", "Rows, columns and a board", Each::Sides),
    ])
}

impl ProblemFlags {
    /// These flags, with the judge's wherever they leave something open.
    pub fn over(self, judge: Self) -> Self {
        let has_own_answer = self.print.is_some();
        Self {
            judge: self.judge,
            print: self.print,
            puzzle: PuzzleFlags {
                size: self
                    .puzzle
                    .size
                    .or(judge.puzzle.size.filter(|_| !self.puzzle.names_a_board())),
                goal: self
                    .puzzle
                    .goal
                    .or(judge.puzzle.goal.filter(|_| self.each != Some(Each::Pair))),
                order: self.puzzle.order.or(judge.puzzle.order),
            },
            cases: self.cases.or(judge.cases),
            each: self.each.or(judge.each),
            layout: self.layout.or(judge.layout),
            blank: self.blank.or(judge.blank),
            spaced: self.spaced || judge.spaced,
            answer: self.answer.or(judge.answer.filter(|_| !has_own_answer)),
            otherwise: self
                .otherwise
                .or(judge.otherwise.filter(|_| !has_own_answer)),
            within: self.within.or(judge.within),
            between: self.between.or(judge.between),
            notation: self.notation.over(judge.notation),
            accept: self.accept.or(judge.accept),
            shortest: self.shortest,
        }
    }
}

impl PuzzleFlags {
    /// Whether the goal is a board that shows its own size.
    fn names_a_board(&self) -> bool {
        self.goal
            .as_ref()
            .is_some_and(|goal| goal.parse::<eight::large::Board>().is_ok())
    }
}
