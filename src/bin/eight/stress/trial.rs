//! One run of the program on some cases, and its verdict.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::time::Duration;

use eight::{Puzzle, Solver};

use super::outcome::{Ending, MAX_OUTPUT, Outcome};
use super::runner::Runner;
use super::supervisor::{ERRORS, OUTPUT};
use crate::check::{Checker, Fault, Kind};
use crate::failure::Failure;
use crate::input;
use crate::problem::Problem;

/// As much of a stream as a report can show.
const KEPT_BYTES: u64 = 1 << 12;

pub struct Trial {
    pub cases: Vec<Puzzle>,
    pub outcome: Outcome,
    /// What the checker found in a run that finished, with the number of the case.
    pub rejection: Option<(usize, Fault)>,
    /// The start of standard output and the end of standard error.
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.outcome.ending == Ending::Finished && self.rejection.is_none()
    }

    /// Whether it ran out of time or of room, which a right program also does when given too much.
    pub fn overran(&self) -> bool {
        matches!(self.outcome.ending, Ending::TimedOut | Ending::Flooded)
    }
}

pub struct Tester<'a> {
    pub problem: &'a Problem,
    pub solver: &'a Solver,
    pub shortest: bool,
    pub limit: Duration,
    pub program: String,
    pub runner: Runner,
}

pub fn cannot_run(error: io::Error) -> Failure {
    Failure::Input(format!("cannot run the program: {error}"))
}

impl Tester<'_> {
    pub fn input(&self, cases: &[Puzzle]) -> Vec<u8> {
        let mut input = Vec::new();
        self.problem.push_count(&mut input, cases.len() as u64);
        cases
            .iter()
            .for_each(|&case| self.problem.push_case(&mut input, case));
        input
    }

    pub fn run(&mut self, cases: Vec<Puzzle>, limit: Duration) -> Result<Trial, Failure> {
        let outcome = self
            .runner
            .run(&self.input(&cases), limit)
            .map_err(cannot_run)?;
        let rejection = match &outcome.ending {
            Ending::NotStarted(cause) => {
                return Err(Failure::Usage(format!(
                    "cannot start `{}`: {cause}",
                    self.program
                )));
            }
            Ending::Finished => self.check(&cases)?,
            _ => None,
        };
        let (output, errors) = self.kept_streams().map_err(cannot_run)?;
        Ok(Trial {
            cases,
            outcome,
            rejection,
            output,
            errors,
        })
    }

    fn check(&self, cases: &[Puzzle]) -> Result<Option<(usize, Fault)>, Failure> {
        let output = input::open(&self.runner.folder.join(OUTPUT))?;
        let mut checker = Checker::new(self.problem, self.solver, self.shortest, output);
        match checker.check(cases).and_then(|()| checker.finish()) {
            Ok(_) => Ok(None),
            Err(fault) if fault.kind == Kind::Unjudged => Err(Failure::Input(fault.reason)),
            Err(fault) => Ok(Some((checker.number as usize, fault))),
        }
    }

    fn kept_streams(&self) -> io::Result<(Vec<u8>, Vec<u8>)> {
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        File::open(self.runner.folder.join(OUTPUT))?
            .take(KEPT_BYTES)
            .read_to_end(&mut output)?;
        let mut file = File::open(self.runner.folder.join(ERRORS))?;
        file.seek(SeekFrom::Start(
            file.metadata()?.len().saturating_sub(KEPT_BYTES),
        ))?;
        file.take(KEPT_BYTES).read_to_end(&mut errors)?;
        Ok((output, errors))
    }

    /// The share that a run used of its time or of its room, whichever is larger.
    pub fn load(&self, trial: &Trial) -> f64 {
        trial
            .outcome
            .time
            .div_duration_f64(self.limit)
            .max(trial.outcome.bytes as f64 / MAX_OUTPUT as f64)
    }
}
