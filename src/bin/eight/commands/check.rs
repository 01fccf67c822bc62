//! `eight check`: a special judge, under one of four calling conventions.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, ValueEnum};

use crate::failure::{Failure, refuse};
use crate::input::{self, Choice, Input, ReadingFlags};
use crate::output::tell;
use crate::problem::{Problem, ProblemFlags};
use crate::timed::TimedSolver;
use crate::verdict::{Checker, Fault, Kind, require_readable};
use crate::words::{counted, xml_text};

/// testlib's status for a failure of the checker. To Kattis, any status but 42 and 43 means that.
const OWN_FAILURE: u8 = 3;

#[derive(Args)]
#[group(skip)]
#[command(override_usage = "eight check [OPTIONS] INPUT OUTPUT [ANSWER [REPORT [-appes]]]")]
pub struct Flags {
    /// The protocol's arguments. ANSWER is not read; - is standard input
    #[arg(value_name = "FILE", allow_negative_numbers = true)]
    files: Vec<PathBuf>,
    /// The calling convention: arguments, exit statuses and where the message goes
    #[arg(long, default_value = "testlib")]
    protocol: Protocol,
    #[command(flatten)]
    problem: ProblemFlags,
    #[command(flatten)]
    reading: ReadingFlags,
    /// testlib's `-appes`: REPORT is XML
    #[arg(long, hide = true)]
    appes: bool,
    /// Polygon adds these two.
    #[arg(long, hide = true)]
    testset: Option<String>,
    #[arg(long, hide = true)]
    group: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Protocol {
    /// INPUT OUTPUT [ANSWER [REPORT [-appes]]]
    Testlib,
    /// INPUT ANSWER FEEDBACK_DIR [WORDS]... < OUTPUT
    Kattis,
    /// INPUT ANSWER OUTPUT
    Hustoj,
    /// INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE
    Lemon,
}

/// What a protocol's arguments name.
struct Call<'a> {
    input: &'a Path,
    output: &'a Path,
    report: Option<PathBuf>,
    /// The full score, and the file for the score.
    score: Option<(&'a str, &'a Path)>,
}

/// testlib's flag has one hyphen, which would read as five short flags.
pub fn respell(args: &mut [OsString]) {
    args.iter_mut()
        .filter(|arg| arg.eq_ignore_ascii_case("-appes"))
        .for_each(|arg| *arg = "--appes".into());
}

pub fn own_failure(message: &str) -> ExitCode {
    tell(&format!("FAIL {message}"));
    ExitCode::from(OWN_FAILURE)
}

impl Flags {
    fn call(&self) -> Option<Call<'_>> {
        let is_score = |text: &&str| {
            text.parse()
                .is_ok_and(|score: f64| score.is_finite() && score >= 0.0)
        };
        let (input, output, report, score): (_, &Path, _, _) =
            match (self.protocol, &self.files[..]) {
                (Protocol::Testlib, [input, output] | [input, output, _]) => {
                    (input, output, None, None)
                }
                (Protocol::Testlib, [input, output, _, report]) => {
                    (input, output, Some(report.clone()), None)
                }
                (Protocol::Kattis, [input, _, feedback, ..]) => (
                    input,
                    Path::new("-"),
                    Some(feedback.join("judgemessage.txt")),
                    None,
                ),
                (Protocol::Hustoj, [input, _, output]) => (input, output, None, None),
                (Protocol::Lemon, [input, output, _, full, score, report]) => (
                    input,
                    output,
                    Some(report.clone()),
                    Some((full.to_str().filter(is_score)?, score.as_path())),
                ),
                _ => return None,
            };
        Some(Call {
            input,
            output,
            report,
            score,
        })
    }
}

pub fn run(flags: &Flags) -> ExitCode {
    let Some(call) = flags.call() else {
        let usage = flags
            .protocol
            .to_possible_value()
            .and_then(|value| value.get_help().cloned());
        return own_failure(&format!("the arguments are {}", usage.unwrap_or_default()));
    };
    let mut notes: Vec<String> = Vec::new();
    let (kind, message) = match judge(flags, &call, &mut notes) {
        Ok(Ok(cases)) => (None, counted(cases, "case")),
        Ok(Err(fault)) => (Some(fault.kind), fault.reason),
        Err(failure) => (Some(Kind::Unjudged), failure.to_string()),
    };
    // The statuses are by protocol.
    let (prefix, outcome, statuses) = match kind {
        None => ("ok", "accepted", [0, 42, 0, 0]),
        Some(Kind::Answer) => ("wrong answer", "wrong-answer", [1, 43, 1, 0]),
        Some(Kind::Format) => ("wrong output format", "presentation-error", [2, 43, 1, 0]),
        Some(Kind::Unjudged) => ("FAIL", "fail", [OWN_FAILURE; 4]),
    };
    let report = match flags.appes {
        true => format!(
            "<result outcome = \"{outcome}\">{}</result>\n",
            xml_text(&message)
        ),
        false => format!("{message}\n"),
    };
    let score = call.score.filter(|_| kind != Some(Kind::Unjudged));
    let score = score.map(|(full, path)| {
        (
            path,
            format!("{}\n", if kind.is_none() { full } else { "0" }),
        )
    });
    for (path, text) in score
        .into_iter()
        .chain(call.report.as_deref().map(|path| (path, report)))
    {
        if let Err(error) = fs::write(path, text) {
            return own_failure(&format!("{}: {error}", path.display()));
        }
    }
    if call.report.is_none() {
        tell(&format!("{prefix} {message}"));
    }
    // Judging systems take the first line for the verdict.
    notes.iter().for_each(|note| tell(note));
    ExitCode::from(statuses[flags.protocol as usize])
}

/// The number of cases, or the output's first fault.
fn judge(
    flags: &Flags,
    call: &Call<'_>,
    notes: &mut Vec<String>,
) -> Result<Result<u64, Fault>, Failure> {
    if input::is_standard(call.input) && input::is_standard(call.output) {
        return refuse("INPUT and OUTPUT cannot both be standard input");
    }
    let problem = Problem::new(&flags.problem)?;
    require_readable(&problem)?;
    let timed = TimedSolver::new(problem.solver());
    let input = Input::open(call.input, &problem, Choice::Any(&flags.reading))?;
    let is_missing =
        !input::is_standard(call.output) && matches!(call.output.try_exists(), Ok(false));
    let mut checker = match is_missing {
        true => Err(Fault::format(format!(
            "there is no output file {}",
            call.output.display()
        ))),
        false => Ok(Checker::new(&problem, &timed, input::open(call.output)?)),
    };
    // The input is read to its end after a fault too, because bad input is never the contestant's
    // fault.
    let keep = |note: &str| notes.push(note.into());
    input.for_each_case(keep, |case| {
        if let Ok(Err(fault)) = checker.as_mut().map(|checker| checker.check(&case)) {
            checker = Err(fault);
        }
        Ok(())
    })?;
    Ok(checker.and_then(|mut checker| checker.finish()))
}
