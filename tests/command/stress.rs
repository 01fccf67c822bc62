//! Each program in `tests/solutions` starts with the flags to try it under, and the verdict that it must get.

#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::formats::JUDGES;
use crate::run::{EIGHT, Run, command, compile, eight, in_project, run};

fn build(source: &Path, folder: &Path) -> PathBuf {
    let program = folder.join(source.file_stem().unwrap());
    compile("cc -O2", source, &program);
    program
}

fn stress(flags: &str, program: &[&str]) -> Run {
    run(command(&format!("stress {flags} --")).args(program), "")
}

fn solutions_get_their_verdicts(kind: &str, status: i32) {
    let folder = tempfile::tempdir().unwrap();
    let sources: Vec<PathBuf> = fs::read_dir(in_project("tests/solutions").join(kind))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(sources.len() >= 4);
    let try_one = |source: &Path| {
        let text = fs::read_to_string(source).unwrap();
        let field =
            |name: &'static str| text.lines().filter_map(move |line| line.strip_prefix(name));
        let program = build(source, folder.path());
        let flags = field("// stress ").next().unwrap();
        let report = run(
            command(&format!("stress {flags} --"))
                .arg(program)
                .env("TMPDIR", folder.path()),
            "",
        );
        assert_eq!(
            (report.status, &*report.err),
            (status, ""),
            "{source:?}: {}",
            report.out
        );
        assert!(field("// says: ").count() > 0 && report.out.lines().count() <= 40);
        for part in field("// says: ") {
            assert!(
                report.out.contains(&part.replace("\\n", "\n")),
                "{source:?} lacks `{part}`:\n{}",
                report.out
            );
        }
        assert_eq!(
            report.out.contains("Warning"),
            text.contains("says: Warning"),
            "{source:?}: {}",
            report.out
        );
    };
    // Most of the time goes in waiting for limits to pass.
    std::thread::scope(|scope| {
        for chunk in sources.chunks(sources.len().div_ceil(4)) {
            scope.spawn(|| chunk.iter().for_each(|source| try_one(source)));
        }
    });
}

#[test]
fn wrong_solutions_are_caught() {
    solutions_get_their_verdicts("wrong", 4);
}

#[test]
fn right_solutions_pass() {
    solutions_get_their_verdicts("right", 0);
}

#[test]
fn other_shortest_paths_pass_on_every_board() {
    let report = stress(
        "--judge hdu1043 --shortest --budget 600",
        &[EIGHT, "--order", "rldu"],
    )
    .ok();
    assert!(
        report.starts_with("Passed: all 362880 boards") && report.contains("limits: 5 s and 32 MB"),
        "{report}"
    );
    let report = stress("--goal x12/345", &[EIGHT, "--goal", "x12/345"]).ok();
    assert!(report.starts_with("Passed: all 720 boards"), "{report}");
}

#[test]
fn every_judge_passes_a_right_program_and_fails_a_silent_one() {
    for judge in JUDGES {
        let right = stress(
            &format!("--judge {judge} --budget 0.1"),
            &[EIGHT, "--judge", judge],
        )
        .ok();
        assert!(right.starts_with("Passed: "), "{judge}: {right}");
        let silent = stress(&format!("--judge {judge}"), &["true"]);
        assert!(
            silent.status == 4 && silent.out.starts_with("Wrong output format on 1 board\n"),
            "{judge}: {silent:?}"
        );
        let (input, rest) = silent
            .out
            .split_once("Input:\n")
            .unwrap()
            .1
            .split_once("\nYour output:")
            .unwrap();
        let answer = eight(&format!("--judge {judge}"), input).ok();
        assert!(
            rest.contains(&format!(
                "A right answer:\n{}",
                answer.lines().next().unwrap()
            )),
            "{judge}: {silent:?}"
        );
    }
}

#[test]
fn a_judge_s_largest_count_is_respected() {
    let at_most = |lines: usize, judge: &str| {
        format!(
            "input=$(cat); [ $(echo \"$input\" | wc -l) -le {lines} ] && echo \"$input\" | \"$0\" --judge {judge}"
        )
    };
    for (judge, lines) in [("leetcode773", 1), ("lightoj1139", 4001)] {
        assert!(
            stress(
                &format!("--judge {judge} --budget 0.7"),
                &["sh", "-c", &at_most(lines, judge), EIGHT]
            )
            .ok()
            .starts_with("Passed")
        );
    }
}

#[test]
fn the_command_is_run_directly_and_must_start() {
    stress("", &["./no-such-program"]).fails(2, "", &["cannot start `./no-such-program`"]);
    stress("", &["echo r; echo d"]).fails(2, "", &["cannot start"]);
    assert!(
        stress("", &["echo", "$(id) *"])
            .out
            .contains("Your output:\n$(id) *\n")
    );
    eight("stress", "").fails(2, "", &["COMMAND"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_program_and_all_that_it_started_are_ended() {
    let folder = tempfile::tempdir().unwrap();
    let script =
        "sleep 600 & echo $! >> pids; setsid sleep 600 & echo $! >> pids; echo $$ >> pids; wait";
    let wait_until = |done: &dyn Fn() -> bool| {
        assert!((0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            done()
        }));
    };
    let pids = || fs::read_to_string(folder.path().join("pids")).unwrap_or_default();
    let all_gone = || {
        pids()
            .lines()
            .all(|pid| !Path::new("/proc").join(pid).exists())
    };
    for (limit, signal, status) in [
        ("1", None, Some(4)),
        ("600", Some("INT"), Some(130)),
        ("600", Some("KILL"), None),
    ] {
        fs::write(folder.path().join("pids"), "").unwrap();
        let mut stress = command(&format!("stress --time-limit {limit} -- sh -c"));
        let mut stress = stress
            .arg(script)
            .current_dir(&folder)
            .env("TMPDIR", folder.path())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_until(&|| pids().lines().count() == 3);
        if let Some(signal) = signal {
            run(
                Command::new("sh").args(["-c", &format!("kill -{signal} {}", stress.id())]),
                "",
            )
            .ok();
        }
        assert_eq!(stress.wait().unwrap().code(), status);
        assert!(status.is_none() || all_gone());
        wait_until(&|| all_gone() && fs::read_dir(&folder).unwrap().count() == 1);
    }
}
