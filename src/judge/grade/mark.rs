//! One mark, and what the student is told if it is lost.

use super::marking::BUILD_TIME;
use crate::judge::problem::Problem;
use crate::judge::stress::report::{error_section, reason, section};
use crate::judge::stress::{Allowed, Ending, Finding, Outcome, Trial};
use crate::judge::verdict::Kind;
use crate::judge::words::seconds;

pub const NO_BUILD: &str = "no-build";
/// As much of a stream as a report shows.
const SHOWN_LINES: usize = 40;
/// How C, Python and Java say that they were denied something.
const DENIALS: [&str; 3] = [
    "Permission denied",
    "Operation not permitted",
    "AccessDenied",
];
const CONFINED: &str = "The program was denied something. It may write only in its own folder, has \
    no network, and cannot run what it compiles. To let it read a file, the marker can add `--allow PATH`.\n";

#[derive(Clone)]
pub struct Mark {
    /// Its cell in the table.
    pub verdict: &'static str,
    /// Empty if it was earned.
    pub report: String,
}

impl Mark {
    const ACCEPTED: Self = Self {
        verdict: "accepted",
        report: String::new(),
    };

    pub fn is_earned(&self) -> bool {
        self.report.is_empty()
    }

    pub fn of_run(problem: &Problem, allowed: &Allowed, trial: Trial, is_confined: bool) -> Self {
        let outcome = &trial.outcome;
        let verdict = match (&trial.rejection, &outcome.ending) {
            (Some((_, fault)), _) if fault.kind == Kind::Format => "wrong-format",
            (Some(_), _) => "wrong-answer",
            (None, Ending::Crashed(_) | Ending::NotStarted(_) | Ending::Flooded) => "crash",
            (None, Ending::OutOfMemory) => "memory-limit",
            (None, _) if !trial.passed() => "time-limit",
            (None, _) if outcome.peak_memory > allowed.memory() => "memory-limit",
            (None, _) => return Self::ACCEPTED,
        };
        let input = section("Input", &trial.job.input(problem), SHOWN_LINES);
        let output = outcome
            .output
            .as_deref()
            .map(|output| section("Your output", output, SHOWN_LINES));
        let streams = output.unwrap_or_default() + &error_section(&outcome.errors);
        let advice = advice(outcome, is_confined);
        // Each case is the first of its own run, whatever its number in the table.
        let name = trial.job.name_only_case(problem);
        let place = name.map(|name| name + ": ").unwrap_or_default();
        let reason = reason(allowed, &Finding::of(trial));
        let reason = reason.strip_prefix(&place).unwrap_or(&reason);
        let report = format!("{input}{streams}Reason: {reason}\n{advice}");
        Self { verdict, report }
    }

    /// `None` if it went well.
    pub fn of_build(outcome: &Outcome, is_confined: bool) -> Option<Self> {
        let reason = match &outcome.ending {
            Ending::Finished => return None,
            Ending::Crashed(status) => format!("the build ended with {status}"),
            Ending::NotStarted(cause) => cause.clone(),
            Ending::TimedOut => format!("the build took over {}", seconds(BUILD_TIME)),
            Ending::OutOfMemory => "the build took too much memory".into(),
            Ending::Flooded => "the build wrote too much".into(),
        };
        let output = outcome.output.as_deref().unwrap_or_default();
        let printed = [&outcome.errors[0], output].concat();
        let printed = section("The build printed", &printed, SHOWN_LINES);
        let advice = advice(outcome, is_confined);
        Some(Self {
            verdict: NO_BUILD,
            report: format!("{printed}Reason: {reason}\n{advice}"),
        })
    }
}

fn advice(outcome: &Outcome, is_confined: bool) -> &'static str {
    let streams = outcome.errors.iter().chain(&outcome.output);
    let mut texts = streams.map(|stream| String::from_utf8_lossy(stream));
    let is_denied = texts.any(|text| DENIALS.iter().any(|denial| text.contains(denial)));
    if is_confined && is_denied {
        CONFINED
    } else {
        ""
    }
}
