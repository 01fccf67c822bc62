//! The flags of `check`, and where each calling convention wants the verdict.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, ValueEnum};

use super::judging::{Judging, Verdict};
use crate::failure::{Failure, refuse};
use crate::input::{Choice, Input, ReadingFlags};
use crate::output::tell;
use crate::problem::{Ignored, Problem, ProblemFlags, VERDICT};
use crate::source;
use crate::verdict::{Kind, OWN_FAILURE, Protocol, require_readable};
use crate::words::{counted, xml_text};

#[derive(Args)]
#[group(skip)]
#[command(override_usage = "eight check [OPTIONS] INPUT OUTPUT [ANSWER [REPORT [-appes]]]")]
pub struct Flags {
    /// The protocol's arguments. ANSWER is not read; - is standard input
    #[arg(value_name = "FILE", allow_negative_numbers = true)]
    files: Vec<PathBuf>,
    /// The calling convention: arguments, exit statuses and where the message goes
    #[arg(long, default_value = "testlib", help_heading = VERDICT)]
    protocol: Protocol,
    /// Print a line of JSON for every case, going on past faulty ones
    #[arg(long, help_heading = VERDICT)]
    scores: bool,
    #[command(flatten)]
    ignored: Ignored,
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
    for arg in args {
        if arg.eq_ignore_ascii_case("-appes") {
            *arg = "--appes".into();
        }
    }
}

pub fn own_failure(message: &str) -> ExitCode {
    tell(&format!("FAIL {message}"));
    ExitCode::from(OWN_FAILURE)
}

impl Flags {
    /// Whether the protocol has all its arguments, and ignores whatever follows them.
    pub fn takes_any_words(&self) -> bool {
        self.protocol == Protocol::Kattis && self.call().is_some()
    }

    /// `None` if the arguments are not the protocol's.
    fn call(&self) -> Option<Call<'_>> {
        let call = |input, output| Call {
            input,
            output,
            report: None,
            score: None,
        };
        Some(match (self.protocol, &self.files[..]) {
            (Protocol::Testlib, [input, output] | [input, output, _])
            | (Protocol::Hustoj, [input, _, output]) => call(input, output),
            (Protocol::Testlib, [input, output, _, report]) => Call {
                report: Some(report.clone()),
                ..call(input, output)
            },
            (Protocol::Kattis, [input, _, feedback, ..]) => Call {
                report: Some(feedback.join("judgemessage.txt")),
                ..call(input, Path::new("-"))
            },
            (Protocol::Lemon, [input, output, _, full, score, report]) => Call {
                report: Some(report.clone()),
                score: Some((full.to_str().filter(|full| is_score(full))?, score)),
                ..call(input, output)
            },
            _ => return None,
        })
    }
}

fn is_score(text: &str) -> bool {
    text.parse()
        .is_ok_and(|score: f64| score.is_finite() && score >= 0.0)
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
    if let Err(cause) = report(&call, kind, &message, flags.appes) {
        return own_failure(&cause);
    }
    // Judging systems take the first line for the verdict, so these come after it.
    for note in &notes {
        tell(note);
    }
    ExitCode::from(flags.protocol.status(kind))
}

/// Puts the verdict where the protocol wants it.
fn report(call: &Call<'_>, kind: Option<Kind>, message: &str, is_xml: bool) -> Result<(), String> {
    let write = |path: &Path, line: &str| {
        fs::write(path, format!("{line}\n")).map_err(|error| format!("{}: {error}", path.display()))
    };
    match (call.score, kind) {
        (None, _) | (_, Some(Kind::Unjudged)) => {}
        (Some((full, path)), None) => write(path, full)?,
        (Some((_, path)), Some(_)) => write(path, "0")?,
    }
    // These are testlib's words, in a message and in XML.
    let (prefix, outcome) = match kind {
        None => ("ok", "accepted"),
        Some(Kind::Answer) => ("wrong answer", "wrong-answer"),
        Some(Kind::Format) => ("wrong output format", "presentation-error"),
        Some(Kind::Unjudged) => ("FAIL", "fail"),
    };
    match &call.report {
        None => tell(&format!("{prefix} {message}")),
        Some(path) if is_xml => {
            let text = xml_text(message);
            write(
                path,
                &format!("<result outcome = \"{outcome}\">{text}</result>"),
            )?;
        }
        Some(path) => write(path, message)?,
    }
    Ok(())
}

/// The number of cases, or the output's first fault.
fn judge(flags: &Flags, call: &Call<'_>, notes: &mut Vec<String>) -> Result<Verdict, Failure> {
    if source::is_standard(call.input) && source::is_standard(call.output) {
        return refuse("INPUT and OUTPUT cannot both be standard input");
    }
    let problem = Problem::new(&flags.problem)?;
    require_readable(&problem)?;
    let input = Input::open(call.input, &problem, Choice::Any(&flags.reading))?;
    let judging = Judging {
        problem: &problem,
        ignored: flags.ignored.over(&problem.filed.ignored),
        output: call.output,
        prints_scores: flags.scores,
    };
    judging.run(input, notes)
}
