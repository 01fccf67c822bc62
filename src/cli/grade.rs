//! The flags of `grade`, and the mistakes in them that are refused before anything runs.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::num::NonZero;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::destination::{Destination, require_apart};
use super::stress::{progress_bar, running_problem};
use crate::judge::failure::{Failure, refuse, refuse_if};
use crate::judge::grade::marking::Marking;
use crate::judge::grade::{self, Commands, Submission, sheet};
use crate::judge::input::{ReadingFlags, for_each_labelled};
use crate::judge::problem::{CASES, OUTPUT, PROGRAM, Problem, ProblemFlags, Terms};
use crate::judge::stress::{Job, Origin, Runner, needs_search, own_jobs};
use crate::judge::timed::{TimedSolver, is_always_in_reach};
use crate::large::Puzzle;
use crate::parallel::Threads;
use crate::rules::Cost;

#[derive(Args)]
#[group(skip)]
pub struct Flags {
    /// A student's folder, or one file. It is copied, and never written
    #[arg(value_name = "SUBMISSION", required = true)]
    submissions: Vec<PathBuf>,
    /// What to run in each copy. No shell reads it. Without it, a file is run itself
    #[arg(last = true)]
    command: Vec<OsString>,
    /// A file of cases, each worth one mark. It can be repeated
    #[arg(long, value_name = "FILE", required = true, help_heading = CASES)]
    input: Vec<PathBuf>,
    /// A shell command that is run once in each copy first
    #[arg(long, value_name = "COMMAND", help_heading = PROGRAM)]
    build: Option<String>,
    /// Something more that submissions may read, such as a library. It can be repeated
    #[arg(long, value_name = "PATH", help_heading = PROGRAM)]
    allow: Vec<PathBuf>,
    /// Run submissions with all your rights
    #[arg(long, help_heading = PROGRAM)]
    unconfined: bool,
    /// How many runs may go on at once [default: RAYON_NUM_THREADS, or every core]
    #[arg(long, value_name = "N", hide_short_help = true, help_heading = PROGRAM)]
    threads: Option<NonZero<usize>>,
    /// How the marks are written
    #[arg(long, default_value = "csv", help_heading = OUTPUT)]
    format: Format,
    /// A folder for a text file for each submission, which says why marks were lost
    #[arg(long, value_name = "DIR", help_heading = OUTPUT)]
    reports: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    problem: ProblemFlags,
    #[command(flatten)]
    reading: ReadingFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A table, with a row for each submission
    Csv,
    /// results.json, for one submission
    Gradescope,
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let problem = running_problem(&flags.problem, &flags.terms)?;
    let class = Submission::all(&flags.submissions)?;
    if flags.format == Format::Gradescope && class.len() > 1 {
        return refuse("`--format gradescope` takes one submission");
    }
    let commands = Commands::new(flags.build.as_deref(), &flags.command, &class)?;
    let threads = Threads(flags.threads.map_or(0, usize::from));
    let mut timed = TimedSolver::new(problem.solver().with_threads(threads.0));
    timed.known = Some(Default::default());
    let (titles, jobs) = jobs(flags, &problem, &timed)?;
    // Every case has been found in reach, and a busy machine must not change that.
    timed.limit = Some(Duration::MAX);
    let allowed = flags.allowed(&commands)?;
    let reports = flags.reports(&class)?;

    let mut marks = Vec::new();
    flags.destination.write(flags.inputs(), |sink| {
        let fail = |error| Failure::Input(format!("cannot mark the submissions: {error}"));
        let bar = progress_bar();
        let runners = Runner::start_all(threads.count(), &bar).map_err(fail)?;
        // `eight` itself would answer every case.
        let mut hidden: Vec<PathBuf> = vec![env::current_exe().map_err(fail)?];
        hidden.extend(flags.inputs().chain(flags.outputs()).map(PathBuf::from));
        hidden.extend(runners.iter().map(|runner| runner.folder.clone()));
        // A student's link must not hide its target from the others.
        let students = class.iter().map(|one| one.path.clone());
        hidden.extend(students.filter(|path| !path.is_symlink()));
        let marking = Marking {
            problem: &problem,
            timed: &timed,
            commands: &commands,
            readable: allowed.map(|paths| grade::apart_from(&paths, &hidden)),
            runners: runners.into(),
            bar: &bar,
        };
        marks = marking.mark(&class, &jobs).map_err(fail)?;
        bar.finish_and_clear();
        // The table is not lost if a report cannot be written.
        sink(&match flags.format {
            Format::Csv => sheet::table(&titles, &class, &marks).map_err(Failure::Output)?,
            Format::Gradescope => sheet::gradescope(&titles, &marks[0]).into(),
        })
    })?;
    for (path, marks) in reports.iter().zip(&marks) {
        fs::write(path, sheet::report(&titles, marks)).map_err(Failure::in_file(path))?;
    }
    Ok(())
}

/// The runs that each submission gets, and their titles.
fn jobs(
    flags: &Flags,
    problem: &Problem,
    timed: &TimedSolver,
) -> Result<(Vec<String>, Vec<Job>), Failure> {
    let mut all = Job::new(Origin::Own, Vec::new());
    for path in &flags.input {
        if problem.labels.is_none() {
            let jobs = own_jobs(path, problem, &flags.reading, timed)?;
            all.cases
                .extend(jobs.iter().flat_map(Job::new_cases).cloned());
            continue;
        }
        for_each_labelled(path, problem, &flags.reading, &mut |case| {
            all.labelled.push(case);
            Ok(())
        })?;
    }
    let mut jobs: Vec<Job> = Vec::new();
    for (number, case) in (1..).zip(&all.cases) {
        require_reach(problem, timed, case)
            .map_err(|failure| failure.at(&problem.name_case(number, case)))?;
        jobs.push(Job::new(Origin::Own, vec![case.clone()]));
    }
    for (number, case) in (1..).zip(&all.labelled) {
        let spelling = problem.notation.gap_between_cells(case.start());
        let found = spelling.and_then(|_| timed.cost(case, needs_search(problem)));
        found.map_err(|failure| failure.at(&problem.name_labelled(number, case)))?;
        let labelled = vec![case.clone()];
        jobs.push(Job {
            labelled,
            ..Job::new(Origin::Own, Vec::new())
        });
    }
    if jobs.is_empty() {
        return refuse("there is no case");
    }
    let mut titles = Vec::from_iter((1..=jobs.len()).map(|number| format!("case {number}")));
    if problem.most_cases() != Some(1) {
        refuse_if(problem.bars_count(jobs.len() as u64))?;
        titles.push("together".into());
        jobs.push(all);
    }
    Ok((titles, jobs))
}

/// Fails if an answer to the case could not be judged in time.
fn require_reach(problem: &Problem, timed: &TimedSolver, case: &Puzzle) -> Result<(), Failure> {
    if problem.cost != Cost::Moves {
        timed.cost(&problem.priced(case)?, needs_search(problem))?;
    } else if needs_search(problem) && !is_always_in_reach(case.size()) {
        timed.length(case, problem.at_most())?;
    }
    Ok(())
}

impl Flags {
    fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.input
            .iter()
            .map(PathBuf::as_path)
            .chain(self.problem.file())
    }

    fn outputs(&self) -> impl Iterator<Item = &Path> {
        self.destination
            .file()
            .into_iter()
            .chain(self.reports.as_deref())
    }

    /// What submissions may read. `None` if they are not confined.
    fn allowed(&self, commands: &Commands) -> Result<Option<Vec<PathBuf>>, Failure> {
        const CURE: &str = "run `grade` with `--unconfined` in a container or a virtual machine";
        if self.unconfined {
            return Ok(None);
        }
        #[cfg(target_os = "linux")]
        let support = grade::require_confinement();
        #[cfg(not(target_os = "linux"))]
        let support: Result<(), &str> = Err("that takes Linux");
        if let Err(cause) = support {
            return refuse(format!(
                "this system cannot confine submissions: {cause}; {CURE}"
            ));
        }
        let mut paths = grade::installed(&commands.programs);
        for path in &self.allow {
            paths.push(path.canonicalize().map_err(Failure::in_file(path))?);
        }
        Ok(Some(paths))
    }

    /// The file of each report, in a folder that now exists. Nothing may be written over an input.
    fn reports(&self, class: &[Submission]) -> Result<Vec<PathBuf>, Failure> {
        let mut files: Vec<PathBuf> = Vec::new();
        if let Some(folder) = &self.reports {
            let file = |one: &Submission| {
                folder.join([one.name.as_os_str(), ".txt".as_ref()].join(OsStr::new("")))
            };
            files.extend(class.iter().map(file));
        }
        let scratch = env::temp_dir();
        for written in self
            .outputs()
            .chain(files.iter().map(PathBuf::as_path))
            .chain([&*scratch])
        {
            require_apart(written, self.inputs())?;
            let written = path::absolute(written).map_err(Failure::in_file(written))?;
            let real = written
                .ancestors()
                .find_map(|path| path.canonicalize().ok())
                .unwrap_or_default();
            if let Some(owner) = class.iter().find(|one| real.starts_with(&one.path)) {
                return refuse(format!(
                    "{} is not written, since it is part of the submission {}",
                    written.display(),
                    owner.name.display()
                ));
            }
        }
        for folder in files.iter().filter_map(|file| file.parent()) {
            fs::create_dir_all(folder).map_err(Failure::in_file(folder))?;
        }
        Ok(files)
    }
}
