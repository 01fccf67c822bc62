//! `eight stress`: runs a program on ever larger inputs, and shrinks the first on which it is wrong.

mod deck;
mod outcome;
mod pace;
mod report;
mod runner;
mod shrink;
mod supervisor;
mod trial;

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::StressArgs;
use crate::failure::Failure;
use crate::problem::Problem;
use crate::progress::TICK;
use deck::Deck;
use pace::Pace;
use runner::Runner;
use shrink::{Finding, Shrinker};
use trial::{Tester, cannot_run};

const UNKNOWN_TIME_LIMIT: Duration = Duration::from_secs(10);
/// Shrinking gets a budget of its own: as long as the first, and at least this.
const LEAST_SHRINKING_TIME: Duration = Duration::from_secs(30);

pub fn run(args: &StressArgs) -> Result<(), Failure> {
    if args.supervise {
        return supervisor::serve(&args.command);
    }
    let until = Instant::now() + args.budget;
    let problem = Problem::to_write(&args.problem)?;
    let solver = problem.solver();
    let mut deck = Deck::new(&problem, &solver)?;

    let style = ProgressStyle::with_template("{spinner} [{bar:30}] {elapsed} {msg}")
        .expect("the template is valid");
    let bar = ProgressBar::new(1000)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(TICK);
    let on_signal = bar.downgrade();
    let clear_bar = move || {
        on_signal
            .upgrade()
            .iter()
            .for_each(ProgressBar::finish_and_clear)
    };
    let mut tester = Tester {
        problem: &problem,
        solver: &solver,
        shortest: args.shortest,
        limit: args
            .time_limit
            .or(problem.judge.limits.map(|limits| limits.time))
            .unwrap_or(UNKNOWN_TIME_LIMIT),
        program: args.command[0].display().to_string(),
        runner: Runner::start(&args.command, clear_bar).map_err(cannot_run)?,
    };

    let mut pace = Pace::default();
    let finding = hunt(&mut tester, &mut deck, &mut pace, args.budget, until, &bar)?;
    bar.finish_and_clear();
    let Some(finding) = finding else {
        return crate::print(&report::success(&tester, &deck, &pace));
    };
    match crate::print(&report::failure(&tester, &deck, &pace, &finding)?) {
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ => Err(Failure::FaultFound),
    }
}

fn hunt(
    tester: &mut Tester<'_>,
    deck: &mut Deck<'_>,
    pace: &mut Pace,
    budget: Duration,
    until: Instant,
    bar: &ProgressBar,
) -> Result<Option<Finding>, Failure> {
    let time_left = || until.saturating_duration_since(Instant::now());
    let mut count = 1;
    while pace.runs == 0 || !time_left().is_zero() {
        let cases = deck.deal(count.min(deck.largest_run), until);
        if cases.is_empty() {
            break;
        }
        let covered = deck
            .total
            .map_or(0.0, |total| pace.covered as f64 / total as f64);
        bar.set_position((1000.0 * covered.max(1.0 - time_left().div_duration_f64(budget))) as u64);
        bar.set_message(format!("{} passed, running {}", pace.covered, cases.len()));

        let trial = tester.run(cases.clone(), tester.limit)?;
        if trial.passed() {
            count = pace.record(&trial, tester.load(&trial), time_left());
            continue;
        }
        bar.set_message("shrinking a failing input");
        let shrinking_until = Instant::now() + budget.max(LEAST_SHRINKING_TIME);
        if let Some(finding) = Shrinker::new(tester, pace, trial, shrinking_until).shrink()? {
            return Ok(Some(finding));
        }
        (pace.too_many, count) = (Some(cases.len()), cases.len() / 2);
        deck.put_back(&cases);
    }
    Ok(None)
}
