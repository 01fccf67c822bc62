//! Course assignments, under `stress` and `check` with no wrapper. Each program in `tests/assignments` is right, and
//! wrong once it is compiled with `-DWRONG`.

#![cfg(unix)]

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::run::{EIGHT, Run, compile, in_project, run};

/// A folder with `right`, `wrong`, and the problem's file.
struct Class(TempDir);

impl Class {
    fn new(assignment: &str, problem: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let source = in_project(&format!("tests/assignments/{assignment}.c"));
        compile("cc -O2", &source, &folder.path().join("right"));
        compile("cc -O2 -DWRONG", &source, &folder.path().join("wrong"));
        let class = Self(folder);
        class.write("problem.txt", problem);
        class
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Runs a shell's line there, in which `stress` and `check` know the problem.
    fn shell(&self, line: &str) -> Run {
        let script = format!(
            r#"home=$PWD
            stress() {{ "$0" stress --problem "$home/problem.txt" --time-limit 600 "$@"; }}
            check() {{ "$0" check --problem problem.txt "$@"; }}
            {line}"#
        );
        run(
            Command::new("sh")
                .args(["-c", &script, EIGHT])
                .current_dir(&self.0),
            "",
        )
    }

    #[track_caller]
    fn passes(&self, line: &str, part: &str) {
        let report = self.shell(line).ok();
        assert!(report.contains(part), "{report}");
    }

    #[track_caller]
    fn fails(&self, line: &str, part: &str) {
        let report = self.shell(line);
        assert!(
            report.status == 4 && report.out.contains(part),
            "{report:?}"
        );
    }
}

#[test]
fn a_board_as_an_argument_and_the_answer_in_a_file() {
    let class = Class::new(
        "argument",
        r#"--layout commas --blank 0 --goal first --solvable --shortest
           --words "'Up','Down','Left','Right'" --join ', '
           --answer 'path_to_goal: [{path}]\ncost_of_path: {length}'
           --as-argument=board --output-file output.txt
           --ignore '^(nodes_expanded|running_time):.*'"#,
    );
    class.write("output.txt", "mine");
    class.passes(
        "stress --length 0..8 --budget 600 --threads 4 -- ./right ast",
        "all 268 boards",
    );
    class.passes("stress --budget 0.2 -- ./right ast", "Passed: ");
    class.fails("stress -- ./wrong ast", "name the tile's move");
    class.fails("stress -- true", "left no file `output.txt`");
    class.fails("stress -- mkdir output.txt", "left no file `output.txt`");
    class.fails("stress -- sh -c 'yes > output.txt'", "Endless output");
    assert_eq!(class.read("output.txt"), "mine");
}

#[test]
fn a_prompt_before_the_answer_and_statistics_after_it() {
    let class = Class::new(
        "prompt",
        "--cases one --answer '{length} moves' --otherwise 'No solution'",
    );
    let ignore = "--ignore '^Enter the board: ' --ignore '^(Nodes|Time): .*'";
    class.passes(
        &format!("stress {ignore} --budget 0.2 -- ./right"),
        "Passed: ",
    );
    class.fails(
        &format!("stress {ignore} -- ./wrong"),
        "2 moves where 1 suffice",
    );
    class.fails("stress -- ./right", "not `Enter the board: 1 moves`");
}

#[test]
fn the_input_in_a_file_and_every_board_as_a_list() {
    let class = Class::new(
        "lists",
        "--cases one --layout list --blank 0 --answer {boards} --input-file input.txt",
    );
    class.write("input.txt", "mine");
    class.passes("stress --budget 0.2 -- ./right", "Passed: ");
    class.fails("stress -- ./wrong", "not the start");
    // Nothing comes on standard input.
    class.fails("stress -- cat", "printed nothing");
    assert_eq!(class.read("input.txt"), "mine");
}

#[test]
fn a_relative_command_is_found_from_a_run_s_own_folder() {
    let class = Class::new(
        "lists",
        "--cases one --layout list --blank 0 --answer {boards} --input-file input.txt",
    );
    class.write("run.sh", "exec ./right");
    class.shell("mkdir below; cp right below/copy").ok();
    for line in [
        "stress --budget 0.01 -- below/copy",
        "stress --budget 0.01 -- sh run.sh",
        "stress --budget 0.01 -- sh -c 'exec ./right'",
        "cd below; stress --budget 0.01 -- ../right",
        "cd below; stress --budget 0.01 -- env ../right",
        "stress --budget 0.01 --as-argument -- sh -c 'cmp input.txt \"$0\" && ./right'",
    ] {
        class.passes(line, "Passed: ");
    }
    assert!(!class.0.path().join("input.txt").exists());
}

#[test]
fn only_solvable_boards_of_a_few_moves() {
    let class = Class::new("promised", "");
    let promise = "--solvable --length 0..12 --budget 600";
    class.passes(&format!("stress {promise} -- ./right"), "all 1850 boards");
    class.fails(&format!("stress {promise} -- ./wrong"), "Crash on 1 board");
    class.fails("stress -- ./right", "Input:\n2 1 3 4 5 6 7 8 x\n");
}

#[test]
fn the_teacher_s_own_cases_with_partial_credit() {
    let class = Class::new(
        "numbered",
        "--cases counted --answer 'Puzzle {case}: {length} {path}' --otherwise 'Puzzle {case}: impossible'",
    );
    class.write(
        "cases.txt",
        "3\n1 2 3 4 5 6 7 x 8\n1 2 3 4 5 6 7 8 x\n2 1 3 4 5 6 7 8 x\n",
    );
    class.passes(
        "stress --input cases.txt --budget 0 -- ./right",
        "Passed: your 3 cases in 1 run.",
    );
    class.fails(
        "stress --input cases.txt --budget 0 -- ./wrong",
        "the board is solvable",
    );
    for (program, status, marks) in [("right", 0, 3), ("wrong", 1, 2)] {
        let scored = class.shell(&format!(
            "./{program} < cases.txt | check --scores cases.txt -"
        ));
        assert_eq!(
            (scored.status, scored.out.matches("accepted").count()),
            (status, marks)
        );
    }
}
