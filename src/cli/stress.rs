//! The flags of `stress`, and the setting up of its campaign.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::judge::failure::{Failure, refuse};
use crate::judge::input::ReadingFlags;
use crate::judge::output::print;
use crate::judge::problem::{CASES, PROGRAM, Problem, ProblemFlags, Purpose, Terms, seconds};
use crate::judge::stress::{
    Allowed, Campaign, Machine, Processes, Record, Schedule, own_jobs, report,
};
use crate::judge::timed::{TICK, TimedSolver};
use crate::judge::verdict::require_readable;
use crate::parallel::Threads;

const FAULT_FOUND: u8 = 4;

#[derive(Args)]
#[group(skip)]
pub struct Flags {
    /// The program and its arguments. No shell reads them
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    /// How long to look for a fault. With 0, only the cases of --input are tried
    #[arg(long, value_name = "SECONDS", value_parser = budget, default_value = "30", help_heading = CASES)]
    budget: Duration,
    /// Another seed tries other boards
    #[arg(long, value_name = "N", default_value = "0", help_heading = CASES)]
    seed: u64,
    /// An input of your own, tried first. It can be repeated
    #[arg(long, value_name = "FILE", help_heading = CASES)]
    input: Vec<PathBuf>,
    /// How many runs of one board may go on at once [default: RAYON_NUM_THREADS, or every core]
    #[arg(long, value_name = "N", hide_short_help = true, help_heading = PROGRAM)]
    threads: Option<NonZero<usize>>,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    problem: ProblemFlags,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Flags {
    pub fn problem(&self) -> Result<Problem, Failure> {
        running_problem(&self.problem, &self.terms)
    }
}

/// The problem of a command that runs programs.
pub fn running_problem(flags: &ProblemFlags, terms: &Terms) -> Result<Problem, Failure> {
    let problem = Problem::with_terms(flags, terms.clone(), Purpose::Running)?;
    let calling = &problem.calling;
    if calling.input_file.is_some() && calling.input_file == calling.output_file {
        return refuse("`--input-file` and `--output-file` name the same file");
    }
    require_readable(&problem)?;
    Ok(problem)
}

pub struct Report {
    pub has_fault: bool,
    pub text: String,
}

fn budget(text: &str) -> Result<Duration, &'static str> {
    if text.parse() == Ok(0.0) {
        return Ok(Duration::ZERO);
    }
    seconds(text).map_err(|_| "expected a number of seconds, or 0")
}

pub fn run(flags: &Flags) -> Result<ExitCode, Failure> {
    let problem = flags.problem()?;
    problem.refuse_labels("stress")?;
    let bar = progress_bar();
    let report = test(flags, &problem, &bar, |cores| {
        Processes::start(&flags.command, &problem.calling, cores, &bar)
    });
    bar.finish_and_clear();
    let report = report?;
    match print(report.text) {
        // A reader that has gone must not turn a fault into a pass.
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ if report.has_fault => Ok(ExitCode::from(FAULT_FOUND)),
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// The whole of `stress`, on the machine that `start` gives for some number of cores.
pub fn test<M: Machine>(
    flags: &Flags,
    problem: &Problem,
    bar: &ProgressBar,
    start: impl FnOnce(usize) -> Result<M, Failure>,
) -> Result<Report, Failure> {
    let threads = Threads(flags.threads.map_or(0, usize::from));
    let timed = TimedSolver::new(problem.solver().with_threads(threads.0));
    let mut own = Vec::new();
    for path in &flags.input {
        own.extend(bar.suspend(|| own_jobs(path, problem, &flags.reading, &timed))?);
    }
    let mut schedule = None;
    if !flags.budget.is_zero() {
        schedule = Some(Schedule::new(problem, &timed, flags.seed)?);
    } else if own.is_empty() {
        return refuse("`--budget 0` tries only the cases of `--input`, and there are none");
    }
    // A run of many cases is sized from the one before it, so only runs of one case go on together.
    let is_one_by_one = problem.most_cases() == Some(1);
    let machine = start(if is_one_by_one { threads.count() } else { 1 })?;
    let mut campaign = Campaign {
        problem,
        timed,
        allowed: Allowed::new(problem, &flags.command),
        machine: &machine,
        schedule,
        record: Record::default(),
        budget: flags.budget,
        bar: bar.clone(),
    };
    let finding = campaign.find_fault(own)?;
    let text = match &finding {
        Some(finding) => report::failure(&campaign, finding)?,
        None => report::success(&campaign)?,
    };
    let has_fault = finding.is_some();
    Ok(Report { has_fault, text })
}

pub fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} [{bar:30}] {elapsed} {msg}")
        .expect("the template is valid");
    let bar = ProgressBar::new(1000)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(TICK);
    bar
}
