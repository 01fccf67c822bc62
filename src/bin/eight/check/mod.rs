//! `eight check`: a special judge, under the testlib or the Kattis protocol.

mod fault;
mod lines;
mod paths;
mod rules;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub use fault::{Fault, Kind};
pub use rules::Checker;

use crate::args::{CheckArgs, Protocol};
use crate::failure::Failure;
use crate::input;
use crate::problem::Problem;
use crate::words::counted;

/// testlib's status for a failure of the checker. To Kattis, any status but 42 and 43 means that.
const OWN_FAILURE: u8 = 3;

pub fn bad_usage(error: &clap::Error) -> ExitCode {
    own_failure(error.to_string().trim_end())
}

fn own_failure(message: &str) -> ExitCode {
    crate::tell(&format!("FAIL {message}"));
    ExitCode::from(OWN_FAILURE)
}

pub fn run(args: &CheckArgs) -> ExitCode {
    let standard_input = PathBuf::from("-");
    let (input, output, report) = match (args.protocol, &args.files[..]) {
        (Protocol::Testlib, [input, output] | [input, output, _]) => (input, output, None),
        (Protocol::Testlib, [input, output, _, report]) => (input, output, Some(report.clone())),
        (Protocol::Kattis, [input, _, feedback]) => (
            input,
            &standard_input,
            Some(feedback.join("judgemessage.txt")),
        ),
        (Protocol::Testlib, _) => {
            return own_failure("the arguments are INPUT OUTPUT [ANSWER [REPORT]]");
        }
        (Protocol::Kattis, _) => {
            return own_failure("the arguments are INPUT ANSWER FEEDBACK_DIR < OUTPUT");
        }
    };
    let (kind, message) = match judge(args, input, output) {
        Ok(Ok(cases)) => (None, counted(cases, "case")),
        Ok(Err(fault)) => (Some(fault.kind), fault.reason),
        Err(failure) => (Some(Kind::Unjudged), failure.to_string()),
    };
    let (prefix, testlib, kattis) = match kind {
        None => ("ok", 0, 42),
        Some(Kind::Answer) => ("wrong answer", 1, 43),
        Some(Kind::Format) => ("wrong output format", 2, 43),
        Some(Kind::Unjudged) => ("FAIL", OWN_FAILURE, OWN_FAILURE),
    };
    match report {
        None => crate::tell(&format!("{prefix} {message}")),
        Some(path) => {
            if let Err(error) = fs::write(&path, format!("{message}\n")) {
                return own_failure(&format!("{}: {error}", path.display()));
            }
        }
    }
    ExitCode::from(if args.protocol == Protocol::Kattis {
        kattis
    } else {
        testlib
    })
}

/// The number of cases, or the output's first fault.
fn judge(args: &CheckArgs, input: &Path, output: &Path) -> Result<Result<u64, Fault>, Failure> {
    if input::is_standard(input) && input::is_standard(output) {
        return Err(Failure::Usage(
            "INPUT and OUTPUT cannot both be standard input".into(),
        ));
    }
    let problem = Problem::to_read(&args.problem)?;
    let solver = problem.solver();
    let mut checker = Checker::new(&problem, &solver, args.shortest, input::open(output)?);
    let mut verdict = Ok(());
    // The input is read to its end after a fault too, because bad input is never the contestant's fault.
    input::for_each_batch(input, &problem, |cases| {
        if verdict.is_ok() {
            verdict = checker.check(cases);
        }
        Ok(())
    })?;
    Ok(verdict.and_then(|()| checker.finish()))
}
