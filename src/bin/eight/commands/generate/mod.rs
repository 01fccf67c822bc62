//! `eight gen`: test input. Its bytes are promised to stay the same in every release.

mod source;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use clap::Args;
pub use eight::internal::{Random, longest_walk};
use eight::large::Puzzle;
pub use source::{Kind, Source};

use crate::failure::{Failure, refuse};
use crate::output::print;
use crate::problem::{Problem, ProblemFlags};
use crate::words::counted;

const MOST_REPEATS: usize = 1_000;

#[derive(Args)]
#[group(skip)]
pub struct Flags {
    /// How many random cases
    #[arg(long, value_name = "N", default_value = "1")]
    count: u64,
    /// Every board once, in ASCII order
    #[arg(long, conflicts_with = "count")]
    all: bool,
    /// No case twice
    #[arg(long)]
    distinct: bool,
    /// The same arguments and seed give the same bytes, in every release
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// Only solvable boards
    #[arg(long, group = "kind")]
    solvable: bool,
    /// Only unsolvable boards
    #[arg(long, group = "kind")]
    unsolvable: bool,
    /// Only boards that need exactly N moves, or from A to B
    #[arg(long, value_name = "N|A..B", group = "kind", value_parser = lengths)]
    length: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    problem: ProblemFlags,
}

fn lengths(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let range = least
        .parse()
        .ok()
        .zip(most.parse().ok())
        .map(|(least, most)| least..=most);
    range
        .filter(|range| !range.is_empty())
        .ok_or("expected a number, or A..B with A at most B")
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let problem = Problem::new(&flags.problem)?;
    let solver = problem.solver();
    let kind = match &flags.length {
        Some(lengths) => Kind::Length(lengths.clone()),
        None if flags.solvable => Kind::Solvable,
        None if flags.unsolvable => Kind::Unsolvable,
        None => Kind::Any,
    };
    let mut source = Source::new(&problem, &solver, problem.size_to_write(), kind)?;
    if flags.all {
        let cases = source.every(&solver)?;
        return write(&problem, cases.len() as u64, cases.into_iter().map(Ok));
    }
    problem.bars_count(flags.count).map_or(Ok(()), refuse)?;
    if let Some(most) = flags
        .distinct
        .then(|| source.most_distinct(flags.count))
        .flatten()
        .filter(|&most| most < flags.count)
    {
        return refuse(format!(
            "there are only {} of that kind, not {}",
            counted(most, "distinct case"),
            flags.count
        ));
    }
    let mut random = Random::new(flags.seed);
    let mut seen = HashSet::new();
    let mut draw = || {
        // Where boards come from walks, their number is only estimated, so the draws can run dry.
        let tries = if flags.distinct {
            MOST_REPEATS + 100 * seen.len()
        } else {
            1
        };
        let mut draws = std::iter::repeat_with(|| source.draw(&solver, &mut random)).take(tries);
        let case = draws.find(|case| !flags.distinct || seen.insert(case.clone()));
        case.map_or_else(
            || {
                refuse(format!(
                    "only {} of that kind could be found",
                    counted(seen.len(), "distinct case")
                ))
            },
            Ok,
        )
    };
    write(&problem, flags.count, (0..flags.count).map(|_| draw()))
}

fn write(
    problem: &Problem,
    count: u64,
    cases: impl Iterator<Item = Result<Puzzle, Failure>>,
) -> Result<(), Failure> {
    problem.bars_count(count).map_or(Ok(()), refuse)?;
    let mut out = Vec::new();
    problem.push_opening(&mut out, count);
    for case in cases {
        problem.push_case(&mut out, &case?);
        if out.len() >= 1 << 13 {
            print(&out)?;
            out.clear();
        }
    }
    problem.push_closing(&mut out);
    print(&out)
}
