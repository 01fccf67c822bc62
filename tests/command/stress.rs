//! `stress` on real processes. The schedule, the shrinking and all that depends on time are tested
//! on a fake clock, beside their source; here a limit is either out of reach or sure to be passed.
//!
//! Each program in `tests/solutions` starts with the flags to try it under, and the verdict that it
//! must get.

#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
#[cfg(target_os = "linux")]
use std::{process::Stdio, time::Duration};

use crate::formats::JUDGES;
use crate::run::{EIGHT, Run, bash, command, compile, eight, in_project, run};

fn build(source: &Path, folder: &Path) -> PathBuf {
    let program = folder.join(source.file_stem().unwrap());
    compile("cc -O2", source, &program);
    program
}

fn stress(flags: &str, program: &[&str]) -> Run {
    let mut stress = command(&format!("stress --time-limit 600 {flags} --"));
    run(stress.args(program), "")
}

fn solutions_get_their_verdicts(kind: &str, budget: &str, status: i32) {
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
            command(&format!(
                "stress --time-limit 600 --budget {budget} {flags} --"
            ))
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
    };
    for source in &sources {
        try_one(source);
    }
}

#[test]
fn wrong_solutions_are_caught() {
    solutions_get_their_verdicts("wrong", "600", 4);
}

#[test]
fn right_solutions_pass() {
    solutions_get_their_verdicts("right", "0.2", 0);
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
    let report = stress("--goal x12/345 --budget 600", &[EIGHT, "--goal", "x12/345"]).ok();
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
        assert!(right.contains("Passed: "), "{judge}: {right}");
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
fn the_command_is_run_directly_and_must_start() {
    stress("", &["./no-such-program"]).fails(2, "", &["cannot start `./no-such-program`"]);
    stress("", &["echo r; echo d"]).fails(2, "", &["cannot start"]);
    assert!(
        stress("", &["echo", "$(id) *"])
            .out
            .contains("Your output:\n$(id) *\n")
    );
    eight("stress", "").fails(2, "", &["COMMAND"]);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("b.py"), "print()").unwrap();
    for name in ["b.py", "./b.py"] {
        run(
            command(&format!("stress -- {name}")).current_dir(&folder),
            "",
        )
        .fails(2, "", &["name its interpreter", &format!("python3 {name}")]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_program_and_all_that_it_started_are_ended() {
    let folder = tempfile::tempdir().unwrap();
    let script =
        "sleep 600 & echo $! >> pids; setsid sleep 600 & echo $! >> pids; echo $$ >> pids; wait";
    let wait_until = |done: &dyn Fn() -> bool| {
        while !done() {
            std::thread::sleep(Duration::from_millis(10));
        }
    };
    let pids = || fs::read_to_string(folder.path().join("pids")).unwrap_or_default();
    let all_gone = || {
        pids()
            .lines()
            .all(|pid| !Path::new("/proc").join(pid).exists())
    };
    for (limit, signal, status) in [
        ("0.5", None, Some(4)),
        ("600", Some("INT"), Some(130)),
        ("600", Some("KILL"), None),
    ] {
        fs::write(folder.path().join("pids"), "").unwrap();
        // A shell's background job inherits an ignored SIGINT, which `stress` respects.
        let mut stress = Command::new("env")
            .args([
                "--default-signal=INT",
                EIGHT,
                "stress",
                "--time-limit",
                limit,
            ])
            .args(["--", "sh", "-c"])
            .arg(script)
            .current_dir(&folder)
            .env("TMPDIR", folder.path())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_until(&|| pids().lines().count() >= 3);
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

#[test]
fn own_inputs_come_first_and_can_be_named_to_the_program() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("own.txt"),
        "\u{feff}# mine\r\n867 254 3x1\r\n",
    )
    .unwrap();
    let script = "grep -q '^8 6 7 2 5 4 3 x 1$' \"$1\" && exit 7; exec \"$0\" \"$1\" </dev/null";
    let stress = |flags: &str| {
        run(
            command(&format!(
                "stress --budget 600 --as-argument {flags} -- sh -c"
            ))
            .args([script, EIGHT])
            .current_dir(&folder),
            "",
        )
    };
    let report = stress("--input own.txt");
    assert!(
        report.status == 4
            && report.out.contains("status: 7")
            && report.out.contains("answered rightly: 0."),
        "{report:?}"
    );
    assert!(stress("--size 2x2").ok().starts_with("Passed: all 24"));
    stress("--input missing.txt").fails(1, "", &["missing.txt"]);
}

#[test]
fn large_boards_and_varying_sizes_are_tried() {
    assert!(
        stress(
            "--size 6x6 --budget 0.5",
            &[EIGHT, "--size", "6x6", "--quick=1"]
        )
        .ok()
        .contains("Passed: ")
    );
    let odd_widths_only = "{ n = 0; for (i = 1; i <= NF; i++) word[++words] = $i } END { for (at = 1; word[at] > 0; at += 2 + cells) { \
        cells = word[at] * word[at + 1]; if (cells > 9999) { print \"YES\"; continue } sum = 0; \
        for (a = 0; a < cells; a++) for (b = a + 1; b < cells; b++) sum += word[at + 2 + b] > 0 && word[at + 2 + a] + 0 > word[at + 2 + b] + 0; \
        print sum % 2 ? \"NO\" : \"YES\" } }";
    let report = stress(
        "--each sides --blank 0 --answer YES --otherwise NO --budget 600",
        &["awk", odd_widths_only],
    );
    assert!(
        report.status == 4 && report.out.starts_with("Wrong answer on 1 board"),
        "{report:?}"
    );
}

#[test]
fn a_hang_up_that_is_ignored_stays_ignored() {
    let folder = tempfile::tempdir().unwrap();
    // The program's grandparent is `stress`, whose id the outer shell leaves in a file.
    let inner = "kill -HUP $(cat id); exec \"$0\" --size 2x2";
    let outer = "trap '' HUP; echo $$ > id; exec \"$0\" stress --size 2x2 --budget 600 -- sh -c \"$1\" \"$0\"";
    let report = run(
        Command::new("sh")
            .args(["-c", outer, EIGHT, inner])
            .current_dir(&folder),
        "",
    )
    .ok();
    assert!(report.starts_with("Passed: all 24 boards"), "{report}");
}

#[test]
fn a_solved_board_that_gets_no_line_is_caught() {
    let report = stress(
        "--judge hdu1043",
        &["sh", "-c", "\"$0\" | grep .; true", EIGHT],
    );
    assert!(
        report.status == 4 && report.out.contains("which is solved"),
        "{report:?}"
    );
}

#[test]
fn an_own_case_that_the_statement_rules_out_is_refused_by_its_line() {
    let own = tempfile::NamedTempFile::new().unwrap();
    let flags = format!("--input {}", own.path().display());
    for (text, promise, parts) in [
        (
            "1234567x8\n\n21345678x\n1234567x8\n",
            "--solvable",
            ["line 3: case 2", "only solvable"],
        ),
        (
            "1234567x8\n21345678x\n",
            "--length 9",
            ["line 1: case 1", "at least 9"],
        ),
        (
            "# mine\n213804765",
            "--judge P1379",
            ["line 2: case 1", "only solvable"],
        ),
        ("# mine\n", "", ["no case"; 2]),
    ] {
        fs::write(&own, text).unwrap();
        stress(&format!("{flags} {promise}"), &["echo", "r"]).fails(2, "", &parts);
    }
}

#[test]
fn a_program_must_keep_the_time_limit_on_any_input_that_it_is_owed() {
    let folder = tempfile::tempdir().unwrap();
    let program = build(&in_project("tests/solutions/slow.c"), folder.path());
    let six = "eight gen --count 6 --solvable > six.txt";
    for (problem, flags, cost, headline) in [
        ("", "--input six.txt --budget 0", "0.12", "on 6 boards\n"),
        (
            "--judge lightoj1139",
            "--budget 0.01",
            "0.00016",
            "on 1000 boards\n",
        ),
    ] {
        let slowly = format!("'{} {cost} | eight {problem}'", program.display());
        let line = format!(
            "{six}; TMPDIR=. eight stress {problem} {flags} --time-limit 0.5 -- sh -c {slowly}"
        );
        let report = bash(&line, folder.path());
        let headline = format!("Time limit exceeded {headline}");
        assert!(
            report.status == 4 && report.out.starts_with(&headline),
            "{report:?}"
        );
    }
}

#[test]
fn a_program_over_the_memory_limit_fails_though_its_answers_are_right() {
    let over = after_shell(":", "--judge poj1077 --budget 0.2", "greedy.c");
    assert!(
        over.status == 4
            && over.out.starts_with("Memory limit exceeded on 1 board\n")
            && over.out.contains(
                "the answers were right, but the program took more than the judge's 64 MB"
            ),
        "{over:?}"
    );
    after_shell(":", "--cases one --budget 0.01", "greedy.c").ok();
}

#[test]
fn a_crash_leaves_no_core_and_the_temporary_folder_is_private() {
    let folder = tempfile::tempdir().unwrap();
    let program = "'echo core $(ulimit -c) $(ls -ld eight-runs-* | cut -c-10) >&2; kill -ABRT $$'";
    let line = format!("ulimit -c hard; TMPDIR=$PWD eight stress -- sh -c {program}");
    let report = bash(&line, folder.path());
    assert!(report.out.contains("core 0 drwx------\n"), "{report:?}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_crash_report_keeps_the_start_and_the_end_of_the_errors() {
    for count in [10, 11, 5000] {
        let report = stress("", &["sh", "-c", &format!("seq {count} >&2; exit 1")]).out;
        let end = format!("\n{}\n{}\n{count}\n\n", count - 2, count - 1);
        assert!(
            report.contains("Your errors:\n1\n2\n3\n") && report.contains(&end),
            "{report}"
        );
        assert_eq!(report.contains("\n7\n...\n"), count > 10);
    }
    let late = "(seq 20; echo Exception in thread; seq 20) >&2; exit 1";
    assert!(
        stress("", &["sh", "-c", late])
            .out
            .contains("Your errors:\nException in thread\n1\n")
    );
    let folder = tempfile::tempdir().unwrap();
    let source = "#include <string.h>\nint main(int count, char **words) {\n  char out[3];\n  \
                  strcpy(out, words[count - 1]);\n  return out[0];\n}";
    fs::write(folder.path().join("a.c"), source).unwrap();
    let line = "cc -g -fsanitize=address,undefined a.c && eight stress --time-limit 600 -- ./a.out";
    let report = bash(line, folder.path()).out;
    assert!(
        report.contains("stack-buffer-overflow") && report.contains("a.c:4"),
        "{report}"
    );
}

#[test]
fn a_report_states_the_judge_s_limits() {
    let folder = tempfile::tempdir().unwrap();
    for (judge, limits) in [
        ("boj1525", "for Java: 3 s and 256 MB"),
        ("lightoj1139", ": 2 s and 32 MB"),
    ] {
        let line = format!("eight stress --judge {judge} --time-limit 600 -- true java");
        let report = bash(&line, folder.path()).out;
        assert!(report.contains(limits), "{report}");
    }
}

#[test]
fn bad_usage_is_refused_before_anything_runs() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, cause) in [
        ("--ignore (", "--ignore"),
        ("--budget 0", "there are none"),
        ("--budget=-1", "seconds, or 0"),
        ("--length 40", "the most is 31"),
        ("--output-file ../out", "no folder"),
        ("--input-file /tmp/in", "no folder"),
        ("--input-file a --output-file ./a", "the same file"),
        ("--as-argument=text", "file, board"),
    ] {
        let mut stress = command(&format!("stress {flags} -- touch ran"));
        run(stress.current_dir(&folder), "").fails(2, "", &[cause]);
    }
    assert!(!folder.path().join("ran").exists());
}

/// `stress` on a C program, from a shell that has first done this.
fn after_shell(setting: &str, flags: &str, source: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let program = build(&in_project("tests/solutions").join(source), folder.path());
    let script = format!("{setting}; exec \"$0\" stress --time-limit 600 {flags} -- \"$1\"");
    run(
        Command::new("bash")
            .args(["-c", &script, EIGHT])
            .arg(program),
        "",
    )
}

#[test]
fn an_ignored_sigchld_loses_no_exit_status() {
    let right = after_shell("trap '' CHLD", "--budget 0.01", "right/untidy.c");
    assert!(right.ok().contains("Passed: "));
    let wrong = after_shell("trap '' CHLD", "", "wrong/unsolvable_crashes.c");
    assert!(wrong.out.contains("SIGABRT"), "{wrong:?}");
}

#[test]
fn a_stack_that_cannot_be_raised_is_named() {
    let deep = after_shell("ulimit -s 4096", "", "right/deep_recursion.c");
    assert!(
        deep.status == 4 && deep.out.contains("could not be raised above 4 MB"),
        "{deep:?}"
    );
    let other = after_shell("ulimit -s 4096", "", "wrong/unsolvable_crashes.c");
    assert!(
        other.status == 4 && !other.out.contains("stack"),
        "{other:?}"
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes 2 GiB of memory; .ci/full runs it"]
fn a_program_that_takes_ever_more_memory_is_ended() {
    let report = after_shell(":", "", "hoards.c");
    assert!(
        report.out.starts_with("Memory limit exceeded on 1 board"),
        "{report:?}"
    );
}
