//! The flags of `validate`, and the bounds that each case must keep.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueEnum};

use crate::judge::cases::Tap;
use crate::judge::failure::{Failure, refuse, refuse_if};
use crate::judge::input::{Choice, Input};
use crate::judge::output::tell;
use crate::judge::problem::{Problem, ProblemFlags, Promise, Purpose, VERDICT};
use crate::judge::source;
use crate::judge::timed::TimedSolver;
use crate::large::Puzzle;

#[derive(Args)]
#[group(skip)]
pub struct Flags {
    /// The input; standard input if there is none, or for -
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// The exit statuses for a valid input and for any other
    #[arg(long, default_value = "testlib", help_heading = VERDICT)]
    protocol: Protocol,
    #[command(flatten)]
    promise: Promise,
    #[command(flatten)]
    problem: ProblemFlags,
    /// testlib's callers may add any of these.
    #[arg(long, hide = true)]
    #[arg(aliases = ["group", "testOverviewLogFileName", "testMarkupFileName"])]
    #[arg(aliases = ["testCase", "testCaseFileName"])]
    testset: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Protocol {
    /// 0 and 3
    Testlib,
    /// 42 and 43
    Kattis,
}

pub fn run(flags: &Flags) -> Result<ExitCode, Failure> {
    let problem = Problem::with_terms(&flags.problem, flags.promise.terms(), Purpose::Plain)?;
    problem.refuse_labels("validate")?;
    let name = source::name(&flags.file);
    let tap = Tap::new(source::open_raw(&flags.file)?);
    let outcome = validate(&problem, &name, &tap);
    if let Some(error) = &tap.comparison().error {
        return Err(Failure::Input(format!("{name}: {error}")));
    }
    let [valid, invalid] = if flags.protocol == Protocol::Kattis {
        [42, 43]
    } else {
        [0, 3]
    };
    let Err(fault) = outcome else {
        return Ok(ExitCode::from(valid));
    };
    tell(&format!("FAIL {fault}"));
    Ok(ExitCode::from(invalid))
}

fn validate(problem: &Problem, name: &str, tap: &Tap) -> Result<(), Failure> {
    let timed = TimedSolver::new(problem.solver());
    let mut count = 0;
    let input = Input::at_hand(Box::new(tap.clone()), name.into(), problem, Choice::None);
    input.for_each_case(|case| {
        count += 1;
        require_bounds(problem, &timed, &case)
            .map_err(|failure| failure.at(&problem.name_case(count, &case)))?;
        let comparison = &mut *tap.comparison();
        if count == 1 {
            // If the input has a count, the reader holds the cases to it.
            problem.push_opening(&mut comparison.right, first_number(&comparison.found));
        }
        problem.push_case(&mut comparison.right, &case);
        comparison.forget();
        Ok(())
    })?;
    if let Some(cause) = problem.bars_count(count) {
        return refuse(format!("{name}: {cause}"));
    }
    if count == 0 {
        return refuse(format!("{name}: there is no case"));
    }
    tap.read_past_cases();
    let mut comparison = tap.comparison();
    problem.push_closing(&mut comparison.right);
    let difference = comparison.first_difference();
    refuse_if(difference.map(|difference| format!("{name}: {difference}")))
}

fn first_number(text: &[u8]) -> u64 {
    let mut runs = text.split(|byte| !byte.is_ascii_digit());
    let digits = runs.find(|run| !run.is_empty()).unwrap_or_default();
    String::from_utf8_lossy(digits).parse().unwrap_or(0)
}

fn require_bounds(problem: &Problem, timed: &TimedSolver, case: &Puzzle) -> Result<(), Failure> {
    let size = case.size();
    let expected = if problem.each.sides() > 0 {
        problem.size
    } else {
        Some(problem.size_to_write())
    };
    if let Some(expected) = expected.filter(|&expected| expected != size) {
        return refuse(format!("it is {size}, not {expected}"));
    }
    refuse_if(problem.bars_case(case, timed)?)
}
