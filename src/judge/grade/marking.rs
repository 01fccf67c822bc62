//! Builds every submission, and then makes every run. Both stages are spread over the cores.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use indicatif::ProgressBar;

use super::command::Commands;
use super::mark::Mark;
use super::submission::{Submission, copy_folder};
use crate::judge::problem::Problem;
use crate::judge::stress::{Allowed, Job, Launch, Outcome, Runner, Scratch, Trial};
use crate::judge::timed::TimedSolver;
use crate::parallel::{Threads, lock};
use crate::watch::{Watch, unwatched};

/// The first argument of a process that confines itself.
pub const CONFINE: &str = "--confine";
pub const BUILD_TIME: Duration = Duration::from_secs(60);

pub struct Marking<'a> {
    pub problem: &'a Problem,
    pub timed: &'a TimedSolver,
    pub commands: &'a Commands,
    /// `None` if nothing is confined.
    pub readable: Option<Vec<PathBuf>>,
    /// Those that are free.
    pub runners: Mutex<Vec<Runner>>,
    pub bar: &'a ProgressBar,
}

struct Build<'a> {
    submission: &'a Submission,
    /// The copy as the build left it, or else what it gets for every mark.
    folder: Result<Scratch, Mark>,
}

impl Marking<'_> {
    /// Each submission's mark for each job. It fails only through a fault of the machine.
    pub fn mark(&self, class: &[Submission], jobs: &[Job]) -> io::Result<Vec<Vec<Mark>>> {
        self.bar.set_length((class.len() * (1 + jobs.len())) as u64);
        self.bar.set_message("building");
        let builds = self.spread(class.iter().collect(), Self::build)?;
        self.bar.set_message("marking");
        let runs = builds
            .iter()
            .flat_map(|build| jobs.iter().map(move |job| (build, job)));
        let marks = self.spread(runs.collect(), Self::run)?;
        Ok(marks.chunks(jobs.len()).map(Vec::from).collect())
    }

    fn build<'s>(&self, runner: &mut Runner, submission: &'s Submission) -> io::Result<Build<'s>> {
        let copy = Scratch::within(&runner.folder)?;
        let outcome = match (submission.copy_into(copy.path()), &self.commands.build) {
            (Err(error), _) => not_copied(error)?,
            (Ok(()), None) => Outcome::default(),
            (Ok(()), Some(command)) => {
                let command = self.confined(copy.path(), command.clone())?;
                runner.run(&Launch::within(copy.path(), command, BUILD_TIME), &[])?
            }
        };
        let failure = Mark::of_build(&outcome, self.readable.is_some());
        let folder = failure.map_or(Ok(copy), Err);
        Ok(Build { submission, folder })
    }

    /// A run has a copy of its own, so nothing that it leaves behind can cost a later mark.
    fn run(&self, runner: &mut Runner, (build, job): (&Build<'_>, &Job)) -> io::Result<Mark> {
        let built = match &build.folder {
            Ok(folder) => folder.path(),
            Err(mark) => return Ok(mark.clone()),
        };
        let copy = Scratch::within(&runner.folder)?;
        let copied = copy_folder(built, copy.path());
        let command = self.commands.run_in(copy.path(), build.submission);
        let allowed = Allowed::new(self.problem, &command);
        let command = self.confined(built, command)?;
        let mut launch = Launch::within(copy.path(), command, allowed.time);
        launch.calling = self.problem.calling.clone();
        let outcome = match copied {
            Ok(()) => runner.run(&launch, &job.input(self.problem))?,
            Err(error) => not_copied(error)?,
        };
        let trial = Trial::judged(self.problem, self.timed, &allowed, job.clone(), outcome);
        if let Some(fault) = trial.unjudged() {
            return Err(io::Error::other(fault.reason.clone()));
        }
        let mut mark = Mark::of_run(self.problem, &allowed, trial, self.readable.is_some());
        // The student knows their files, but not this folder.
        mark.report = mark.report.replace(&*copy.path().to_string_lossy(), ".");
        Ok(mark)
    }

    /// The folder of the build stays readable, since a build may write its path into the program.
    fn confined(&self, built: &Path, run: Vec<OsString>) -> io::Result<Vec<OsString>> {
        let Some(readable) = &self.readable else {
            return Ok(run);
        };
        let eight = std::env::current_exe()?;
        let mut words: Vec<OsString> = vec![eight.into(), CONFINE.into()];
        words.extend(readable.iter().map(OsString::from));
        words.extend([built.into(), "--".into()]);
        words.extend(run);
        Ok(words)
    }

    /// Does each task with a runner that is free. The results come in order.
    fn spread<T: Send, R: Send>(
        &self,
        tasks: Vec<T>,
        work: fn(&Self, &mut Runner, T) -> io::Result<R>,
    ) -> io::Result<Vec<R>> {
        let threads = Threads(lock(&self.runners).len());
        let do_one = |task: T, _: &mut Watch<'_>| {
            let mut runner = lock(&self.runners).pop().expect("each thread has one");
            let result = work(self, &mut runner, task);
            lock(&self.runners).push(runner);
            self.bar.inc(1);
            result
        };
        let results = unwatched(|watch| threads.map(tasks, watch, do_one));
        results.into_iter().collect()
    }
}

fn not_copied(error: io::Error) -> io::Result<Outcome> {
    match error.kind() {
        // A full disk is no fault of the student's.
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Err(error),
        _ => Ok(Outcome::not_started(format!(
            "the files were not copied: {error}"
        ))),
    }
}
