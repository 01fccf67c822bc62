//! The flags of `check`, and where each calling convention wants the verdict.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, ValueEnum};

use super::destination::{require_apart, write_in_place};
use crate::judge::failure::{Failure, refuse};
use crate::judge::input::ReadingFlags;
use crate::judge::output::tell;
use crate::judge::problem::{Ignored, Problem, ProblemFlags, Purpose, Terms, VERDICT};
use crate::judge::source;
use crate::judge::verdict::{Judging, Kind, OWN_FAILURE, Protocol, Verdict, require_readable};
use crate::judge::words::{counted, xml_text};

#[derive(Args)]
#[group(skip)]
#[command(override_usage = "eight check [OPTIONS] INPUT OUTPUT [ANSWER [REPORT [-appes]]]")]
pub struct Flags {
    /// The protocol's arguments. ANSWER must be right too, if it exists; - is standard input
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
    answer: Option<&'a Path>,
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
        let call = |input, output, answer| Call {
            input,
            output,
            answer,
            report: None,
            score: None,
        };
        Some(match (self.protocol, &self.files[..]) {
            (Protocol::Testlib, [input, output]) => call(input, output, None),
            (Protocol::Testlib, [input, output, answer])
            | (Protocol::Hustoj, [input, answer, output]) => call(input, output, Some(answer)),
            (Protocol::Testlib, [input, output, answer, report]) => Call {
                report: Some(report.clone()),
                ..call(input, output, Some(answer))
            },
            // The output comes on standard input, so it cannot be swapped with the answer.
            (Protocol::Kattis, [input, _, feedback, ..]) => Call {
                report: Some(feedback.join("judgemessage.txt")),
                ..call(input, Path::new("-"), None)
            },
            (Protocol::Lemon, [input, output, answer, full, score, report]) => Call {
                report: Some(report.clone()),
                score: Some((full.to_str().filter(|full| is_score(full))?, score)),
                ..call(input, output, Some(answer))
            },
            _ => return None,
        })
    }
}

impl Call<'_> {
    /// Refuses to write over a file that is read, and to read standard input twice.
    fn require_distinct(&self, problem: Option<&Path>) -> Result<(), Failure> {
        let read = [Some(self.input), Some(self.output), self.answer, problem];
        let read = read.into_iter().flatten();
        if read
            .clone()
            .filter(|path| source::is_standard(path))
            .count()
            > 1
        {
            return refuse("only one of the files can be standard input");
        }
        let written = [self.report.as_deref(), self.score.map(|(_, path)| path)];
        for path in written.into_iter().flatten() {
            require_apart(path, read.clone())?;
        }
        Ok(())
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
    let (kind, message) = match judge(flags, &call) {
        Ok(Ok(cases)) => (None, counted(cases, "case")),
        Ok(Err(fault)) => (Some(fault.kind), fault.reason),
        Err(failure) => (Some(Kind::Unjudged), failure.to_string()),
    };
    if let Err(cause) = report(&call, kind, &message, flags.appes) {
        return own_failure(&cause);
    }
    ExitCode::from(flags.protocol.status(kind))
}

/// Puts the verdict where the protocol wants it.
fn report(call: &Call<'_>, kind: Option<Kind>, message: &str, is_xml: bool) -> Result<(), String> {
    let write = |path: &Path, line: &str| {
        write_in_place(path, &format!("{line}\n"))
            .map_err(|error| format!("{}: {error}", path.display()))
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
    // After a failure the arguments may be muddled, and REPORT may be someone's data.
    let is_spared = |path: &Path| kind == Some(Kind::Unjudged) && path.is_file();
    match call.report.as_deref().filter(|path| !is_spared(path)) {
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
fn judge(flags: &Flags, call: &Call<'_>) -> Result<Verdict, Failure> {
    call.require_distinct(flags.problem.file())?;
    let terms = Terms {
        ignored: flags.ignored.clone(),
        ..Terms::default()
    };
    let problem = Problem::with_terms(&flags.problem, terms, Purpose::Plain)?;
    require_readable(&problem)?;
    if flags.scores {
        problem.refuse_labels("check --scores")?;
    }
    let judging = Judging {
        problem: &problem,
        output: call.output,
        answer: call.answer,
        prints_scores: flags.scores,
    };
    judging.run(call.input, &flags.reading)
}
