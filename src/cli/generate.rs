//! The flags of `gen`, and the printing of its cases.

use clap::Args;

use super::destination::{Destination, Sink};
use crate::Solver;
use crate::judge::cases::{Kind, Seen, Source};
use crate::judge::failure::{Failure, refuse, refuse_if};
use crate::judge::problem::{CASES, Problem, ProblemFlags, Promise, Purpose};
use crate::judge::words::counted;
use crate::large::Puzzle;
use crate::puzzle::random::Random;

#[derive(Args)]
#[group(skip)]
pub struct Flags {
    /// How many random cases
    #[arg(long, value_name = "N", default_value = "1", help_heading = CASES)]
    count: u64,
    /// Every board once, in ASCII order
    #[arg(long, conflicts_with = "count", help_heading = CASES)]
    all: bool,
    /// No case twice
    #[arg(long, help_heading = CASES)]
    distinct: bool,
    /// The same arguments and seed give the same bytes, in every release
    #[arg(long, value_name = "N", default_value = "0", help_heading = CASES)]
    seed: u64,
    #[command(flatten)]
    promise: Promise,
    /// Only unsolvable boards
    #[arg(long, conflicts_with_all = ["solvable", "length"], help_heading = CASES)]
    unsolvable: bool,
    #[command(flatten)]
    problem: ProblemFlags,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    flags
        .destination
        .write(flags.problem.file(), |sink| generate(flags, sink))
}

fn generate(flags: &Flags, sink: Sink<'_>) -> Result<(), Failure> {
    let problem = Problem::with_terms(&flags.problem, flags.promise.terms(), Purpose::Plain)?;
    problem.refuse_labels("gen")?;
    let solver = problem.solver();
    let kind = if flags.unsolvable {
        Kind::Unsolvable
    } else {
        Kind::promised(&problem.promise)
    };
    let mut source = Source::new(&problem, &solver, problem.size_to_write(), kind)?;
    if flags.all {
        let cases = source.every(&solver)?;
        return write(
            sink,
            &problem,
            cases.len() as u64,
            cases.into_iter().map(Ok),
        );
    }
    refuse_if(problem.bars_count(flags.count))?;
    let mut random = Random::new(flags.seed);
    if !flags.distinct {
        let cases = (0..flags.count).map(|_| Ok(source.draw(&solver, &mut random)));
        return write(sink, &problem, flags.count, cases);
    }
    if let Some(most) = source.most_distinct(flags.count)
        && most < flags.count
    {
        let most = counted(most, "distinct case");
        let wanted = flags.count;
        return refuse(format!("there are only {most} of that kind, not {wanted}"));
    }
    let mut seen = Seen::default();
    let cases = (0..flags.count).map(|_| draw_new(&source, &solver, &mut random, &mut seen));
    write(sink, &problem, flags.count, cases)
}

/// Where boards come from walks, their number is only estimated, so the draws can run dry.
fn draw_new(
    source: &Source<'_>,
    solver: &Solver,
    random: &mut Random,
    seen: &mut Seen,
) -> Result<Puzzle, Failure> {
    // The more cases have been seen, the more often a draw repeats one.
    let tries = 1_000 + 100 * seen.len();
    for _ in 0..tries {
        let case = source.draw(solver, random);
        let is_new = seen.insert(&case);
        if is_new {
            return Ok(case);
        }
    }
    let found = counted(seen.len(), "distinct case");
    refuse(format!("only {found} of that kind could be found"))
}

fn write(
    sink: Sink<'_>,
    problem: &Problem,
    count: u64,
    cases: impl Iterator<Item = Result<Puzzle, Failure>>,
) -> Result<(), Failure> {
    refuse_if(problem.bars_count(count))?;
    let mut out = Vec::new();
    problem.push_opening(&mut out, count);
    for case in cases {
        problem.push_case(&mut out, &case?);
        if out.len() >= 1 << 13 {
            sink(&out)?;
            out.clear();
        }
    }
    problem.push_closing(&mut out);
    sink(&out)
}
