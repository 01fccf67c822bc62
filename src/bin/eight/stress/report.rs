//! What `stress` found, on one screen.

use std::io::{self, Write};
use std::time::Duration;

use eight::internal::Watch;

use super::deck::Deck;
use super::outcome::{Ending, MAX_OUTPUT};
use super::pace::Pace;
use super::shrink::Finding;
use super::trial::Tester;
use crate::answer::Answerer;
use crate::check::Kind;
use crate::failure::Failure;
use crate::words::counted;

const INPUT_LINES: usize = 13;
const OUTPUT_LINES: usize = 6;
const ERROR_LINES: usize = 3;
const LINE_WIDTH: usize = 100;
const MEGABYTE: f64 = (1 << 20) as f64;

pub fn success(tester: &Tester<'_>, deck: &Deck<'_>, pace: &Pace) -> String {
    let mut report = format!(
        "Passed: {} in {}.\n",
        coverage(deck, pace),
        counted(pace.runs, "run")
    );
    if let Some(fitting) = pace
        .fitting(tester.limit)
        .filter(|&fitting| fitting < deck.largest_run)
    {
        let (boards, limit) = (counted(fitting, "board"), seconds(tester.limit));
        report +=
            &format!("Warning: the program is slow. About {boards} fit in the limit of {limit}.\n");
    }
    let limits = tester.problem.judge.limits;
    if let Some(limits) = limits.filter(|limits| pace.peak_memory > limits.megabytes << 20) {
        report += &format!(
            "Warning: the program is over the memory limit of {} MB.\n",
            limits.megabytes
        );
    }
    report + &usage(tester, "Longest run", pace.slowest, pace.peak_memory)
}

pub fn failure(
    tester: &Tester<'_>,
    deck: &Deck<'_>,
    pace: &Pace,
    finding: &Finding,
) -> Result<String, Failure> {
    let trial = &finding.trial;
    let together = if trial.cases.len() > 1 {
        ", though one by one these boards take far less"
    } else {
        ""
    };
    let (verdict, reason) = match (&trial.outcome.ending, &trial.rejection) {
        (_, Some((_, fault))) if fault.kind == Kind::Format => {
            ("Wrong output format", fault.reason.clone())
        }
        (_, Some((_, fault))) => ("Wrong answer", fault.reason.clone()),
        (Ending::Crashed(status), _) => ("Crash", format!("the program ended with {status}")),
        (Ending::Flooded, _) => (
            "Endless output",
            format!("the program wrote over {} MiB{together}", MAX_OUTPUT >> 20),
        ),
        _ => (
            "Time limit exceeded",
            format!(
                "the program was still running after {}{together}",
                seconds(tester.limit)
            ),
        ),
    };
    let extent = match trial.cases.len() {
        1 => "1 board".into(),
        count if finding.cut_short => {
            format!("{count} boards; time ran out before they could be made fewer")
        }
        count => {
            format!("{count} boards, of which none can be dropped. Is state reset between cases?")
        }
    };
    let mut right = Vec::new();
    let keep = |answers: &[u8]| right.write_all(answers).map_err(Failure::Output);
    Answerer::new(tester.problem, tester.solver, None, Watch::NONE, keep).answer(&trial.cases)?;

    let mut report = format!(
        "{verdict} on {extent}\n\n{}",
        input_section(&tester.input(&trial.cases)).map_err(Failure::Output)?
    );
    report += &section("Your output", &trial.output, OUTPUT_LINES);
    if !trial.errors.is_empty() {
        let lines: Vec<&[u8]> = trial
            .errors
            .split_inclusive(|&byte| byte == b'\n')
            .collect();
        report += &section(
            "Your last errors",
            &lines[lines.len().saturating_sub(ERROR_LINES)..].concat(),
            ERROR_LINES,
        );
    }
    report += &section("A right answer", &right, OUTPUT_LINES);
    report += &format!(
        "Reason: {reason}\nBefore this it passed {}.\n",
        coverage(deck, pace)
    );
    Ok(report
        + &usage(
            tester,
            "This run",
            trial.outcome.time,
            trial.outcome.peak_memory,
        ))
}

fn coverage(deck: &Deck<'_>, pace: &Pace) -> String {
    match deck.total {
        Some(total) if total == pace.covered => format!("all {total} boards"),
        Some(total) => format!("{} of {total} boards", pace.covered),
        None => format!(
            "{} (edge cases, then seeded random ones)",
            counted(pace.covered, "board")
        ),
    }
}

fn seconds(time: Duration) -> String {
    format!("{} s", time.as_millis() as f64 / 1000.0)
}

fn usage(tester: &Tester<'_>, label: &str, time: Duration, peak_memory: u64) -> String {
    let limits = match tester.problem.judge.limits {
        Some(limits) => format!(
            "The judge's limits: {} and {} MB.",
            seconds(limits.time),
            limits.megabytes
        ),
        None if tester.problem.named => "The judge's limits are not known.".into(),
        None => "Give `--judge` to see a judge's limits.".into(),
    };
    format!(
        "{label}: {}. Peak memory: {:.1} MB. {limits}\n",
        seconds(time),
        peak_memory as f64 / MEGABYTE
    )
}

/// The input as it is, ready to paste; or in a file, if it would not fit on the screen.
fn input_section(input: &[u8]) -> io::Result<String> {
    let text = String::from_utf8_lossy(input);
    if text.lines().count() <= INPUT_LINES {
        return Ok(format!("Input:\n{text}\n"));
    }
    let (mut file, path) = tempfile::Builder::new()
        .prefix("eight-failing-")
        .suffix(".txt")
        .tempfile()?
        .keep()?;
    file.write_all(input)?;
    Ok(section(
        &format!("Input, saved whole in {}", path.display()),
        input,
        OUTPUT_LINES,
    ))
}

/// The first lines of a stream, with nothing in them that a terminal would act on.
fn section(title: &str, stream: &[u8], most_lines: usize) -> String {
    let text = String::from_utf8_lossy(stream);
    let shown = |line: &str| {
        let escape = |letter: char| {
            if letter.is_control() {
                letter.escape_debug().to_string()
            } else {
                letter.into()
            }
        };
        let start: String = line.chars().take(LINE_WIDTH).map(escape).collect();
        start
            + if line.chars().nth(LINE_WIDTH).is_some() {
                "...\n"
            } else {
                "\n"
            }
    };
    let body = match &*text {
        "" => "(nothing)\n".into(),
        "\n" => "(an empty line)\n".into(),
        _ => text
            .lines()
            .take(most_lines)
            .map(shown)
            .chain(text.lines().nth(most_lines).map(|_| "...\n".into()))
            .collect::<String>(),
    };
    format!("{title}:\n{body}\n")
}
