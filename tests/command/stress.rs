//! Each program in `tests/solutions` starts with the flags to try it under, and the verdict that it
//! must get.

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
        ("0.5", None, Some(4)),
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
fn a_right_program_passes_on_a_busy_machine() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("steady.c");
    let header = in_project("tests/solutions/solver.h");
    fs::write(
        &source,
        format!(
            "#include {header:?}\nint main(void) {{ work(0.1); while (read_board()) answer(); }}"
        ),
    )
    .unwrap();
    let program = build(&source, folder.path());
    let is_done = std::sync::atomic::AtomicBool::new(false);
    let report = std::thread::scope(|scope| {
        for _ in 0..5 * std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_done.load(std::sync::atomic::Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let report = stress(
            "--judge poj1077 --time-limit 0.2 --budget 1",
            &[program.to_str().unwrap()],
        );
        is_done.store(true, std::sync::atomic::Ordering::Relaxed);
        report
    });
    assert!(
        report.status == 0 && report.out.starts_with("Passed: ") && report.out.contains("%)"),
        "{report:?}"
    );
}

#[test]
fn the_checker_s_own_search_is_not_charged_to_the_program() {
    // The program looks its answers up, so it takes no time; the checker has to search for them.
    let folder = tempfile::tempdir().unwrap();
    let (hard, answer) = (
        "13 6 8 12 15 14 x 10 11 7 4 5 9 1 3 2",
        folder.path().join("answer"),
    );
    fs::write(folder.path().join("own.txt"), hard).unwrap();
    fs::write(&answer, eight("", hard).ok()).unwrap();
    let script = format!(
        "input=$(cat); if [ \"$input\" = '{hard}' ]; then cat answer; else echo \"$input\" | \"$0\"; fi"
    );
    let mut stress = command(
        "stress --size 4x4 --shortest --time-limit 0.1 --budget 0.01 --input own.txt -- sh -c",
    );
    let report = run(stress.args([&script, EIGHT]).current_dir(&folder), "").ok();
    assert!(report.starts_with("Passed: your 1 case and "), "{report}");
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
            command(&format!("stress --as-argument {flags} -- sh -c"))
                .args([script, EIGHT])
                .current_dir(&folder),
            "",
        )
    };
    let report = stress("--input own.txt");
    assert!(
        report.status == 4
            && report.out.contains("status: 7")
            && report.out.contains("passed 0 of"),
        "{report:?}"
    );
    assert!(stress("--size 2x2").ok().starts_with("Passed: all 24"));
    stress("--input missing.txt").fails(1, "", &["missing.txt"]);
}

#[test]
fn a_seed_picks_the_boards() {
    let first_long_board = |seed: u32| {
        let report = stress(
            &format!("--size 4x4 --seed {seed} --otherwise -"),
            &[EIGHT, "--size", "4x4", "--otherwise", "-", "--within", "30"],
        );
        report.out.lines().nth(3).unwrap().to_owned()
    };
    assert_eq!(first_long_board(1), first_long_board(1));
    assert_ne!(first_long_board(1), first_long_board(2));
}

#[test]
fn large_boards_and_varying_sizes_are_tried() {
    assert!(
        stress(
            "--size 6x6 --budget 0.5",
            &[EIGHT, "--size", "6x6", "--quick=1"]
        )
        .ok()
        .starts_with("Passed: ")
    );
    let odd_widths_only = "{ n = 0; for (i = 1; i <= NF; i++) word[++words] = $i } END { for (at = 1; word[at] > 0; at += 2 + cells) { \
        cells = word[at] * word[at + 1]; if (cells > 9999) { print \"YES\"; continue } sum = 0; \
        for (a = 0; a < cells; a++) for (b = a + 1; b < cells; b++) sum += word[at + 2 + b] > 0 && word[at + 2 + a] + 0 > word[at + 2 + b] + 0; \
        print sum % 2 ? \"NO\" : \"YES\" } }";
    let report = stress(
        "--each sides --blank 0 --answer YES --otherwise NO",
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
    let outer = "trap '' HUP; echo $$ > id; exec \"$0\" stress --size 2x2 -- sh -c \"$1\" \"$0\"";
    let report = run(
        Command::new("sh")
            .args(["-c", outer, EIGHT, inner])
            .current_dir(&folder),
        "",
    )
    .ok();
    assert!(report.starts_with("Passed: all 24 boards"), "{report}");
}
