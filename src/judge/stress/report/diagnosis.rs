//! What a failure shows beyond the checker's word, and the causes that its evidence fits.

use super::figures::{MEGABYTE, unknown_allowance};
use crate::judge::problem::Field;
use crate::judge::stress::campaign::Campaign;
use crate::judge::stress::job::{Job, Origin};
use crate::judge::stress::machine::{Ending, LARGE_STACK};
use crate::judge::stress::shrink::Finding;
use crate::judge::stress::trial::{NEAR_MISS, Trial, reject};
use crate::judge::verdict::Kind;
use crate::large::Puzzle;

/// A failure of more cases is not searched for one that was left out.
const FEW_CASES: usize = 32;

fn is_solved(case: &Puzzle) -> bool {
    case.start() == case.goal()
}

/// What happened, if the program gave no answer to a case. The checker cannot tell that from a
/// wrong answer, since it takes the next one for it.
pub fn left_out(campaign: &Campaign<'_>, trial: &Trial) -> Option<String> {
    let cases = &trial.job.cases;
    let output = trial.outcome.output.as_ref()?;
    if trial.rejection.is_none() || cases.len() > FEW_CASES {
        return None;
    }
    if output.is_empty() && cases.len() == 1 {
        let board = if is_solved(&cases[0]) {
            " for this solved board"
        } else {
            ""
        };
        return Some(format!("the program printed nothing{board}"));
    }
    let is_right_without = |&index: &usize| {
        let others = [&cases[..index], &cases[index + 1..]].concat();
        let others = Job::new(trial.job.origin, others);
        !others.cases.is_empty()
            && reject(campaign.problem, &campaign.timed, &others, output).is_none()
    };
    let index = (0..cases.len()).rev().find(is_right_without)?;
    let earlier = &cases[..index];
    let twin = earlier.iter().position(|case| *case == cases[index]);
    let which = match (earlier.last(), twin) {
        _ if is_solved(&cases[index]) => ", which is solved and needs an answer too".into(),
        (_, Some(twin)) => format!(", which repeats case {}", twin + 1),
        (Some(last), _) if is_solved(last) => ", which follows a solved board".into(),
        (Some(last), _) if !last.is_solvable() => ", which follows an unsolvable board".into(),
        _ if index == 1 && cases.len() == 2 => ": it answered only the first board".into(),
        _ => String::new(),
    };
    Some(format!(
        "the program gave no answer to case {}{which}",
        index + 1
    ))
}

/// `is_left_out` says that a case was found to have no answer.
pub fn guesses(campaign: &Campaign<'_>, finding: &Finding, is_left_out: bool) -> Vec<String> {
    let trial = &finding.trial;
    let near_miss = campaign.allowed.time.mul_f64(NEAR_MISS);
    let mut guesses: Vec<String> = Vec::new();
    if finding.unsteady.is_some() {
        guesses.push(why_unsteady(campaign));
    } else if trial.job.spaced.is_some() && !trial.is_right() {
        guesses.push(spacing(trial));
    } else if is_left_out {
        guesses.extend(why_silent(campaign, trial));
    } else if finding.is_minimal {
        guesses.extend(why_together(campaign, trial));
    }
    if trial.is_right() && trial.is_late && trial.outcome.charge() <= near_miss {
        guesses.push("The program is near the limit, so a judge may pass or fail it.".into());
    }
    if trial.is_late && trial.overran() && trial.job.spaced.is_none() {
        guesses.extend(unknown_allowance(campaign));
    }
    guesses.extend(low_stack(trial));
    guesses
}

fn spacing(trial: &Trial) -> String {
    let model = match trial.job.origin {
        Origin::Own => "your file",
        Origin::Edge | Origin::Drawn => "the statement's sample",
    };
    format!(
        "This input has the white space of {model}. With single spaces and plain line ends, it passes."
    )
}

fn why_unsteady(campaign: &Campaign<'_>) -> String {
    let mut guess = "Look for memory that is read before it is set, or for randomness.".to_owned();
    if campaign.machine.cores() > 1 && campaign.problem.calling.output_file.is_none() {
        guess += " If runs share a file, give `--output-file` or `--threads 1`.";
    }
    guess
}

/// Only a program that has never printed anything may be writing elsewhere.
fn why_silent(campaign: &Campaign<'_>, trial: &Trial) -> Option<String> {
    const FILES: &str = "If it uses files, as with a `freopen` left in, `--input-file` and `--output-file` name them.";
    let is_silent =
        trial.outcome.output.as_ref().is_some_and(Vec::is_empty) && !campaign.record.has_printed;
    let has_moves = !trial.job.cases.iter().any(is_solved);
    let has_no_file = campaign.problem.calling.output_file.is_none();
    (is_silent && has_moves && has_no_file).then(|| FILES.into())
}

/// For cases that fail only together.
fn why_together(campaign: &Campaign<'_>, trial: &Trial) -> Option<String> {
    const EMPTY_PATH: &str = "A solved board's path is empty, but still takes its line.";
    const STATE: &str =
        "The boards are answered rightly one at a time. Is state reset between cases?";
    let cases = &trial.job.cases;
    let is_later_case_spoilt = match &trial.rejection {
        Some((number, _)) if *number < cases.len() && is_solved(&cases[number - 1]) => {
            let has_path = campaign.problem.answer.has_any(&[Field::Path]);
            return has_path.then(|| EMPTY_PATH.into());
        }
        Some((number, fault)) => *number > 1 && fault.kind == Kind::Answer,
        None => cases.len() == 2,
    };
    is_later_case_spoilt.then(|| STATE.into())
}

const WINDOWS_STACK_OVERFLOW: &str = "0xc00000fd";
const LINKED_STACK: &str = "The stack overflowed. Windows fixes its size when the program is linked, \
    and most judges give more: with GCC, add `-Wl,--stack=268435456`.";

fn low_stack(trial: &Trial) -> Option<String> {
    let Ending::Crashed(status) = &trial.outcome.ending else {
        return None;
    };
    if status.contains(WINDOWS_STACK_OVERFLOW) {
        return Some(LINKED_STACK.into());
    }
    // Rust catches the signal, and says so.
    let errors = String::from_utf8_lossy(&trial.outcome.errors[1]);
    let may_have_overflowed = status.contains("SIGSEGV") || errors.contains("stack overflow");
    let megabytes = trial.outcome.stack as f64 / MEGABYTE as f64;
    (may_have_overflowed && trial.outcome.stack < LARGE_STACK).then(|| {
        format!("The stack could not be raised above {megabytes} MB, this shell's hard limit. Most judges give more.")
    })
}
