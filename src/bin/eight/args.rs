//! The command line. Doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueEnum};
use eight::{Moves, Order, Size};

use crate::judge::{self, JUDGES, Judge};

const EXAMPLES: &str = "\
Examples:
  $ echo '2 3 4 1 5 x 7 6 8' | eight
  ullddrurdllurdruldr
  $ eight --judge npsc2007h input.txt
  $ eight show '1 2 3/4 x 8/7 6 5'
  $ eight stress --judge hdu1043 -- ./a.out";

/// Shortest solutions to sliding puzzles. For each board it prints a line: the moves of the blank
/// (u, d, l, r), or `unsolvable`.
#[derive(Parser)]
#[command(name = "eight", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: SolveArgs,
}

// Deferred, so that start-up does not pay for the flags of the subcommands that are not called.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Draw a board's solution, or replay a path
    Show(ShowArgs),
    /// List the judges and their formats
    Judges,
    /// Print a complete program to submit to a judge
    Export(ExportArgs),
    /// Judge a program's output, and say why it is wrong
    Check(CheckArgs),
    /// Print test input in a judge's format
    Gen(GenArgs),
    /// Run a program, and find the smallest input on which it is wrong
    Stress(StressArgs),
}

#[derive(clap::Args)]
pub struct ProblemArgs {
    /// Use this judge's input and output; `eight judges` lists them
    #[arg(long, value_name = "NAME", value_parser = judges(), ignore_case = true, hide_possible_values = true)]
    pub judge: Option<&'static Judge>,
    /// Rows by columns, each 2, 3 or 4 [default: the goal's size, or 3x3]
    #[arg(long, value_name = "RxC")]
    pub size: Option<Size>,
    /// The board to reach [default: the tiles in order, the blank last]
    #[arg(long, value_name = "BOARD", conflicts_with = "judge")]
    pub goal: Option<String>,
}

#[derive(clap::Args)]
pub struct SolveArgs {
    /// Files of boards; standard input if there is none, or for -
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub problem: ProblemArgs,
    /// Of several shortest paths, give the first in this order [default: udlr]
    #[arg(long, value_name = "LETTERS", conflicts_with = "judge")]
    pub order: Option<Order>,
    /// What to print for each board [default: path]
    #[arg(long, value_name = "WHAT", conflicts_with = "judge")]
    pub print: Option<Print>,
    /// How to find the answers, which are the same either way [default: the table up to nine cells]
    #[arg(long)]
    pub method: Option<Method>,
    /// End with status 3 if one board's search takes longer
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Print {
    Path,
    Length,
    Count,
    All,
    Json,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Method {
    Table,
    Search,
}

#[derive(clap::Args)]
pub struct ShowArgs {
    /// The board, such as '2 3 4 1 5 x 7 6 8' or '4 1 2/5 x 3'
    #[arg(required = true)]
    pub board: Vec<String>,
    /// Rows by columns [default: the board's size]
    #[arg(long, value_name = "RxC")]
    pub size: Option<Size>,
    /// The board to reach [default: the tiles in order, the blank last]
    #[arg(long, value_name = "BOARD")]
    pub goal: Option<String>,
    /// Of several shortest paths, draw the first in this order
    #[arg(long, value_name = "LETTERS", default_value = "udlr")]
    pub order: Order,
    /// Replay this path instead
    #[arg(long, value_name = "PATH")]
    pub moves: Option<Moves>,
    /// Print one SVG picture
    #[arg(long)]
    pub svg: bool,
}

#[derive(clap::Args)]
pub struct ExportArgs {
    /// The judge; `eight judges` lists them
    #[arg(long, value_name = "NAME", value_parser = judges(), ignore_case = true, hide_possible_values = true)]
    #[arg(default_value = "hdu1043")]
    pub judge: &'static Judge,
    /// The program's language
    #[arg(long)]
    pub lang: Language,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Language {
    C,
    Cpp,
    Rust,
}

#[derive(clap::Args)]
#[command(override_usage = "eight check [OPTIONS] INPUT OUTPUT [ANSWER [REPORT]]
       eight check [OPTIONS] --protocol kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT")]
pub struct CheckArgs {
    /// The protocol's files. ANSWER is not read; - is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub problem: ProblemArgs,
    /// Demand a shortest path, even where the judge takes any
    #[arg(long)]
    pub shortest: bool,
    /// The calling convention: arguments, exit statuses and where the message goes
    #[arg(long, default_value = "testlib")]
    pub protocol: Protocol,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Protocol {
    Testlib,
    Kattis,
}

#[derive(clap::Args)]
pub struct GenArgs {
    #[command(flatten)]
    pub problem: ProblemArgs,
    /// How many random cases; they may repeat
    #[arg(long, value_name = "N", default_value = "1")]
    pub count: u64,
    /// Every board once, in ASCII order
    #[arg(long, conflicts_with = "count")]
    pub all: bool,
    /// The same arguments and seed give the same bytes, in every release
    #[arg(long, value_name = "N", default_value = "0")]
    pub seed: u64,
    /// Only solvable boards
    #[arg(long, group = "kind")]
    pub solvable: bool,
    /// Only unsolvable boards
    #[arg(long, group = "kind")]
    pub unsolvable: bool,
    /// Only boards that need exactly N moves; above nine cells, at most 50
    #[arg(long, value_name = "N", group = "kind")]
    pub length: Option<usize>,
}

#[derive(clap::Args)]
pub struct StressArgs {
    #[command(flatten)]
    pub problem: ProblemArgs,
    /// Demand a shortest path, even where the judge takes any
    #[arg(long)]
    pub shortest: bool,
    /// The time for one run [default: the judge's, or 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// How long to look for a fault
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "30")]
    pub budget: Duration,
    /// Be the process that `stress` starts to run the program
    #[arg(long, hide = true)]
    pub supervise: bool,
    /// The program and its arguments. No shell reads them
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

fn judges() -> impl TypedValueParser<Value = &'static Judge> {
    let names = JUDGES
        .iter()
        .map(|judge| PossibleValue::new(judge.name).aliases(judge.alias));
    PossibleValuesParser::new(names).try_map(|name| judge::find(&name).ok_or("no such judge"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    // Longer than anything runs, and short enough that no sum with it overflows.
    const FOREVER: f64 = 1e9;
    let seconds = text
        .parse()
        .ok()
        .filter(|&seconds: &f64| seconds > 0.0 && seconds.is_finite());
    seconds
        .map(|seconds| Duration::from_secs_f64(seconds.min(FOREVER)))
        .ok_or("expected a number of seconds above 0")
}
