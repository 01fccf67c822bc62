//! Takes an input's cases through the checker, up to the first fault or with a score for each.

use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use serde_json::json;

use super::ambiguity::require_several_readable;
use super::checker::Checker;
use super::fault::{Fault, Kind};
use super::scorer::{Mark, Scorer};
use crate::judge::failure::Failure;
use crate::judge::input::{Choice, Input, ReadingFlags, for_each_labelled};
use crate::judge::problem::Problem;
use crate::judge::source;
use crate::judge::timed::TimedSolver;
use crate::large::Puzzle;

/// The number of cases, or the output's first fault.
pub type Verdict = Result<u64, Fault>;

/// Has a checker judge the next answer.
type Check<'a> = &'a dyn Fn(&mut Checker<'_>) -> Result<(), Fault>;

pub struct Judging<'a> {
    pub problem: &'a Problem,
    pub output: &'a Path,
    /// The jury's output. It is judged too, so that no order of the two accepts a wrong one.
    pub answer: Option<&'a Path>,
    pub prints_scores: bool,
}

impl Judging<'_> {
    pub fn run(&self, input: &Path, reading: &ReadingFlags) -> Result<Verdict, Failure> {
        let timed = TimedSolver::new(self.problem.solver());
        let missing = self.missing_output();
        let output: Box<dyn Read> = match missing {
            Some(_) => Box::new(io::empty()),
            None => source::open(self.output)?,
        };
        let checker = Checker::new(self.problem, &timed, output);
        let mut scorer = Scorer::new(checker);
        let mut jury = match self.answer.filter(|path| !is_missing(path)) {
            Some(path) => Some(Checker::new(self.problem, &timed, source::open(path)?)),
            None => None,
        };
        let mut scores = BufWriter::new(io::stdout().lock());
        let mut printed: io::Result<()> = Ok(());
        let mut first_fault = missing.clone();
        let mut count = 0_u64;

        // The input and the answer are read to their ends after a fault too, because what is wrong
        // with them is never the contestant's fault.
        let mut judge = |check: Check<'_>, numbered: Option<&Puzzle>| {
            count += 1;
            if let Some(jury) = &mut jury {
                check(jury).map_err(|fault| self.blame_answer(&fault))?;
            }
            if let (true, Some(case)) = (self.prints_scores, numbered) {
                let mut score = scorer.score(case);
                score.fault = missing.clone().or(score.fault);
                if printed.is_ok() {
                    printed = writeln!(scores, "{}", as_json(&score));
                }
                first_fault = first_fault.take().or(score.fault);
            } else if first_fault.is_none() {
                first_fault = check(&mut scorer.checker).err();
            }
            Ok(())
        };
        if self.problem.labels.is_some() {
            let take = &mut |case| judge(&|checker| checker.check_labelled(&case), None);
            for_each_labelled(input, self.problem, reading, take)?;
        } else {
            let input = Input::open(input, self.problem, Choice::Any(reading))?;
            input.for_each_case(|case| judge(&|checker| checker.check(&case), Some(&case)))?;
        }

        if count == 0 {
            return Err(Failure::Input("the input holds no case".into()));
        }
        if let Some(jury) = &mut jury {
            jury.finish().map_err(|fault| self.blame_answer(&fault))?;
        }
        // A reader of the scores that has gone changes no verdict.
        match printed
            .and_then(|()| scores.flush())
            .map_err(Failure::Output)
        {
            Err(failure) if !failure.is_closed_pipe() => return Err(failure),
            _ => {}
        }
        let verdict = first_fault.map_or_else(|| scorer.checker.finish(), Err);
        // Even a problem of one case is given several, and then the fault may be in the reading.
        if verdict.is_err() && count > 1 {
            require_several_readable(self.problem)?;
        }
        Ok(verdict)
    }

    fn missing_output(&self) -> Option<Fault> {
        let path = self.output;
        is_missing(path)
            .then(|| Fault::format(format!("there is no output file {}", path.display())))
    }

    fn blame_answer(&self, Fault { kind, reason }: &Fault) -> Failure {
        const SWAPPED: &str = "Are the files swapped? `--protocol` sets their order";
        let name = self.answer.map(source::name).unwrap_or_default();
        Failure::Input(match kind {
            Kind::Unjudged => reason.clone(),
            Kind::Answer | Kind::Format => {
                format!("the jury's answer, {name}, is wrong: {reason}. {SWAPPED}")
            }
        })
    }
}

fn is_missing(path: &Path) -> bool {
    !source::is_standard(path) && matches!(path.try_exists(), Ok(false))
}

fn as_json(score: &Mark) -> String {
    let fault = score.fault.as_ref();
    let verdict = match fault.map(|fault| fault.kind) {
        None => Some("accepted"),
        Some(Kind::Answer) => Some("wrong-answer"),
        Some(Kind::Format) => Some("wrong-format"),
        Some(Kind::Unjudged) => None,
    };
    format!(
        r#"{{"case":{},"verdict":{},"length":{},"shortest":{},"reason":{}}}"#,
        score.number,
        json!(verdict),
        json!(score.length),
        json!(score.shortest),
        json!(fault.map(|fault| &fault.reason)),
    )
}
