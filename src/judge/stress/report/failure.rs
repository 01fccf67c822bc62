//! The report of a fault: the input, both outputs, what happened, and only then what may be why.

use super::diagnosis::{guesses, left_out};
use super::figures::{MEGABYTE, usage};
use super::streams::{OUTPUT_LINES, error_section, input_section, section};
use crate::judge::answer::{Answerer, Options};
use crate::judge::failure::Failure;
use crate::judge::stress::allowed::Allowed;
use crate::judge::stress::campaign::Campaign;
use crate::judge::stress::machine::{Ending, MAX_MEMORY, MAX_OUTPUT};
use crate::judge::stress::scope::needs_search;
use crate::judge::stress::shrink::{Finding, Reproduced};
use crate::judge::stress::trial::Trial;
use crate::judge::verdict::Kind;
use crate::judge::words::{counted, seconds};
use crate::large::{Effort, Puzzle};

pub fn failure(campaign: &Campaign<'_>, finding: &Finding) -> Result<String, Failure> {
    let trial = &finding.trial;
    let mut report = format!("{} on {}\n\n", verdict(trial), extent(finding));
    report += &input_section(&trial.job.input(campaign.problem)).map_err(Failure::Output)?;
    if let Some(output) = &trial.outcome.output {
        report += &section("Your output", output, OUTPUT_LINES);
    }
    report += &error_section(&trial.outcome.errors);
    // A right answer can be out of reach, and the fault stands without one.
    if let Ok(right) = right_answers(campaign, &trial.job.cases) {
        report += &section("A right answer", &right, OUTPUT_LINES);
    }
    let left_out = left_out(campaign, trial);
    let reason = left_out
        .clone()
        .unwrap_or_else(|| reason(&campaign.allowed, finding));
    report += &format!("Reason: {reason}\n");
    for guess in guesses(campaign, finding, left_out.is_some()) {
        report += &format!("{guess}\n");
    }
    report += &format!(
        "Boards that were tried before this, and answered rightly: {}.\n",
        campaign.record.own + campaign.record.covered()
    );
    report += &usage(
        campaign,
        "This run",
        trial.outcome.cpu,
        trial.outcome.peak_memory,
    );
    Ok(report)
}

fn verdict(trial: &Trial) -> &'static str {
    match (&trial.rejection, &trial.outcome.ending) {
        (Some((_, fault)), _) if fault.kind == Kind::Format => "Wrong output format",
        (Some(_), _) => "Wrong answer",
        (None, Ending::Crashed(_)) => "Crash",
        (None, Ending::Flooded) => "Endless output",
        (None, Ending::OutOfMemory) => "Memory limit exceeded",
        (None, _) if trial.passed() => "Memory limit exceeded",
        (None, _) => "Time limit exceeded",
    }
}

fn extent(finding: &Finding) -> String {
    let count = finding.trial.job.cases.len();
    let boards = counted(count, "board");
    match finding.unsteady {
        Some(Reproduced { failed, runs }) => {
            format!(
                "{boards}, but it is not repeatable: {failed} of {runs} runs on this input failed"
            )
        }
        None if finding.is_minimal && count > 1 => {
            format!("{boards}, of which none can be dropped")
        }
        None => boards,
    }
}

pub fn reason(allowed: &Allowed, finding: &Finding) -> String {
    let trial = &finding.trial;
    if let Some((_, fault)) = &trial.rejection {
        return fault.reason.clone();
    }
    let outcome = &trial.outcome;
    let took = seconds(outcome.charge());
    let limit = seconds(allowed.time);
    let limit = format!("`--time-limit` changes the limit of {limit}");
    let together = match trial.job.cases.len() {
        2.. if finding.is_minimal => ", though one by one these boards take far less",
        _ => "",
    };
    match &outcome.ending {
        Ending::Crashed(status) => format!("the program ended with {status}"),
        Ending::NotStarted(cause) => format!("the program could not be started: {cause}"),
        Ending::Flooded => format!("the program wrote over {} MiB{together}", MAX_OUTPUT >> 20),
        Ending::OutOfMemory => {
            let most = MAX_MEMORY >> 30;
            format!("the program was ended with over {most} GiB of memory{together}")
        }
        Ending::Finished if trial.passed() => {
            let limit = allowed.memory() / MEGABYTE;
            format!("the answers were right, but the program took more than the judge's {limit} MB")
        }
        Ending::Finished => format!("the answer is right, but it took {took}; {limit}"),
        _ if outcome.is_idling() => {
            let idle = seconds(outcome.idle);
            format!("the program was still asleep or waiting after {idle}{together}")
        }
        _ => format!("the program was still running after {took} of CPU time{together}; {limit}"),
    }
}

/// The first few right answers.
fn right_answers(campaign: &Campaign<'_>, cases: &[Puzzle]) -> Result<Vec<u8>, Failure> {
    let mut right = Vec::new();
    let keep = &mut |answers: &[u8]| {
        right.extend_from_slice(answers);
        Ok(())
    };
    // On a large board a shortest path may be out of reach, so where any will do, it is a quick one.
    let takes_quick_path = cases[0].small().is_none() && !needs_search(campaign.problem);
    let quick = takes_quick_path.then_some(Effort::MIN);
    let options = Options {
        quick,
        ..Options::default()
    };
    let mut answerer = Answerer::new(campaign.problem, &campaign.timed, options, keep);
    for case in cases.iter().take(OUTPUT_LINES + 1) {
        answerer.answer_one(case)?;
    }
    answerer.writer.flush()?;
    Ok(right)
}
