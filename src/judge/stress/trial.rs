//! One run of the program on some cases, and its verdict.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use super::allowed::Allowed;
use super::campaign::Campaign;
use super::job::Job;
use super::machine::{Ending, LARGE_STACK, Outcome, Request};
use crate::judge::failure::Failure;
use crate::judge::problem::Problem;
use crate::judge::source::decoded;
use crate::judge::timed::TimedSolver;
use crate::judge::verdict::{Checker, Fault, Kind};
use crate::parallel::lock;

/// A run of one case is let go this far past the limit, to tell a near miss from a hang.
pub const NEAR_MISS: f64 = 1.25;

#[derive(Clone)]
pub struct Trial {
    pub job: Job,
    pub outcome: Outcome,
    /// It was charged more than the time limit, whatever limit it ran under.
    pub is_late: bool,
    /// What the checker found in a run that finished, with the number of the case.
    pub rejection: Option<(usize, Fault)>,
}

impl Trial {
    pub fn judged(
        problem: &Problem,
        timed: &TimedSolver,
        allowed: &Allowed,
        job: Job,
        outcome: Outcome,
    ) -> Self {
        let rejection = match &outcome.output {
            _ if outcome.ending != Ending::Finished => None,
            Some(output) => reject(problem, timed, &job, output),
            None => Some((1, no_output_file(problem))),
        };
        Self {
            job,
            is_late: outcome.charge() > allowed.time,
            outcome,
            rejection,
        }
    }

    pub fn is_right(&self) -> bool {
        self.outcome.ending == Ending::Finished && self.rejection.is_none()
    }

    pub fn passed(&self) -> bool {
        self.is_right() && !self.is_late
    }

    /// Whether it crashed, or gave an answer that the judge would reject.
    pub fn is_wrong(&self) -> bool {
        let is_rejected = self.rejection.is_some() && self.unjudged().is_none();
        is_rejected || matches!(self.outcome.ending, Ending::Crashed(_))
    }

    /// Whether it only ran out of time or of room, which a right program also does when given too
    /// much.
    pub fn overran(&self) -> bool {
        !self.passed() && !self.is_wrong() && self.unjudged().is_none()
    }

    /// Why the checker could not tell, if so.
    pub fn unjudged(&self) -> Option<&Fault> {
        let (_, fault) = self.rejection.as_ref()?;
        (fault.kind == Kind::Unjudged).then_some(fault)
    }
}

impl Campaign<'_> {
    /// Runs the program with nothing else running.
    pub(super) fn run(&self, job: Job, limit: Duration) -> Result<Trial, Failure> {
        self.run_on(0, job, limit, LARGE_STACK)
    }

    /// Makes runs on every core, until one fails or the time is up. They come in the jobs' order.
    pub(super) fn run_until_failure(
        &self,
        jobs: impl Iterator<Item = Job> + Send,
        until: Duration,
    ) -> Result<Vec<Trial>, Failure> {
        let jobs = Mutex::new(jobs.enumerate());
        let next = || lock(&jobs).next();
        let has_failed = AtomicBool::new(false);
        let (sender, trials) = mpsc::channel();
        let work = |core: usize| {
            while !has_failed.load(Relaxed)
                && self.machine.elapsed() < until
                && let Some((place, job)) = next()
            {
                let leeway = if job.cases.len() == 1 { NEAR_MISS } else { 1.0 };
                let trial = self.run_on(core, job, self.allowed.time.mul_f64(leeway), LARGE_STACK);
                has_failed.fetch_or(!trial.as_ref().is_ok_and(Trial::passed), Relaxed);
                sender.send((place, trial)).expect("the receiver stays");
            }
        };
        std::thread::scope(|scope| {
            for core in 0..self.machine.cores() {
                scope.spawn(move || work(core));
            }
        });
        let mut trials = Vec::from_iter(trials.try_iter());
        trials.sort_by_key(|&(place, _)| place);
        trials.into_iter().map(|(_, trial)| trial).collect()
    }

    pub(super) fn run_on(
        &self,
        core: usize,
        job: Job,
        limit: Duration,
        stack: u64,
    ) -> Result<Trial, Failure> {
        let input = job.input(self.problem);
        let outcome = self.machine.run(core, &input, Request { limit, stack })?;
        Ok(Trial::judged(
            self.problem,
            &self.timed,
            &self.allowed,
            job,
            outcome,
        ))
    }
}

/// The first fault in an output, with the number of its case.
pub fn reject(
    problem: &Problem,
    timed: &TimedSolver,
    job: &Job,
    output: &[u8],
) -> Option<(usize, Fault)> {
    let mut checker = Checker::new(problem, timed, decoded(output));
    let numbered = job.cases.iter().try_for_each(|case| checker.check(case));
    let labelled = job
        .labelled
        .iter()
        .try_for_each(|case| checker.check_labelled(case));
    let verdict = numbered.and(labelled);
    let fault = verdict.and_then(|()| checker.finish()).err()?;
    Some((checker.number as usize, fault))
}

fn no_output_file(problem: &Problem) -> Fault {
    let name = problem.calling.output_file.as_deref();
    let name = name.unwrap_or("output");
    Fault::format(format!(
        "the program left no file `{name}` in the folder that it was started in"
    ))
}
