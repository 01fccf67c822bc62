//! `grade`: the marks, the reports, and what is refused. `confined` has what a submission can do.

#![cfg(target_os = "linux")]

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{Run, bash, compile, in_project};

/// A teacher's folder. `one.txt` has a case whose answer is `r`, and `two.txt` adds one with `d`.
pub struct Desk(pub TempDir);

/// Answers both, in any number.
pub const RIGHT: &str = r#"while read a b c d e f g; do [ $f = x ] && echo d || echo r; done"#;

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("one.txt", "1 2 3 4 5 6 7 x 8\n");
        desk.write("two.txt", "1 2 3 4 5 6 7 x 8\n1 2 3 4 5 x 7 8 6\n");
        fs::create_dir(desk.0.path().join("tmp")).unwrap();
        desk
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// A submission of one file, which like an upload has no right to be run.
    pub fn script(&self, name: &str, line: &str) {
        self.write(&format!("class/{name}"), &format!("#!/bin/sh\n{line}\n"));
    }

    pub fn compile(&self, assignment: &str, name: &str) {
        let source = in_project(&format!("tests/assignments/{assignment}.c"));
        compile("cc -O2", source, &self.0.path().join(name));
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// A shell's line, which must leave no temporary file.
    pub fn shell(&self, line: &str) -> Run {
        let ran = bash(&format!("export TMPDIR=$PWD/tmp; {line}"), self.0.path());
        assert_eq!(fs::read_dir(self.0.path().join("tmp")).unwrap().count(), 0);
        ran
    }

    /// The rows of the table, without its heading.
    #[track_caller]
    pub fn rows(&self, flags: &str) -> Vec<String> {
        let ran = self.shell(&format!("eight grade --reports reports {flags}"));
        assert_eq!(ran.status, 0, "{}", ran.out);
        ran.out.lines().skip(1).map(String::from).collect()
    }

    #[track_caller]
    pub fn reports(&self, name: &str, parts: &[&str]) {
        let report = self.read(&format!("reports/{name}.txt"));
        for part in parts {
            assert!(report.contains(part), "no `{part}` in:\n{report}");
        }
    }
}

#[test]
fn each_case_is_a_mark_of_its_own() {
    let desk = Desk::new();
    let on_first = |act: &str| format!("tee seen | ({RIGHT}); grep -q '7 x' seen && {act}; true");
    desk.script("a-right", RIGHT);
    desk.script("b-longer", &format!("({RIGHT}) | sed s/d/udd/"));
    desk.script("c-stray", &on_first("echo done"));
    desk.script("d-crash", &on_first("echo oops >&2 && exit 3"));
    desk.script("e-first", &format!("head -1 | ({RIGHT})"));
    desk.script(
        "f-keeps",
        &format!("test ! -e left && touch left && {RIGHT}"),
    );
    let table = desk.shell("eight grade --shortest --input two.txt --reports reports class/*");
    assert_eq!(
        table.ok(),
        "submission,marks,out_of,case 1,case 2,together\n\
         a-right,3,3,accepted,accepted,accepted\n\
         b-longer,1,3,accepted,wrong-answer,wrong-answer\n\
         c-stray,1,3,wrong-format,accepted,wrong-format\n\
         d-crash,1,3,crash,accepted,crash\n\
         e-first,2,3,accepted,accepted,wrong-format\n\
         f-keeps,3,3,accepted,accepted,accepted\n"
    );
    assert_eq!(desk.read("reports/a-right.txt"), "Marks: 3 of 3\n");
    let alone = "== case 2: wrong-answer\n\nInput:\n1 2 3 4 5 x 7 8 6\n\n\
                 Your output:\nudd\n\nReason: 3 moves where 1 suffice\n";
    desk.reports("b-longer", &[alone, "== together", "Reason: case 2, board"]);
    desk.reports("d-crash", &["Your errors:\noops\n", "exit status: 3"]);
    let rows = desk.rows("--cases one --input two.txt --input one.txt class/e-first");
    assert_eq!(rows, ["e-first,3,3,accepted,accepted,accepted"]);
}

#[test]
fn the_judge_s_memory_limit_holds() {
    let desk = Desk::new();
    let source = in_project("tests/solutions/greedy.c");
    compile("cc -O2", source, &desk.0.path().join("greedy"));
    let rows = desk.rows("--judge poj1077 --time-limit 600 --input one.txt greedy");
    assert_eq!(rows, ["greedy,0,1,memory-limit"]);
    desk.reports("greedy", &["the judge's 64 MB"]);
}

#[test]
fn a_build_runs_once_in_a_copy_and_may_fail() {
    let desk = Desk::new();
    let right = "#include <stdio.h>\nint main() { puts(\"r\"); }\n";
    desk.write("class/good/main.c", right);
    desk.write("class/bad/main.c", "int main() { return missing; }\n");
    desk.write("class/single.c", right);
    desk.shell("mkdir class/empty; ln -s good class/link; truncate -s 300M class/huge.c")
        .ok();
    let listing = "find class -printf '%p %s %T@ %m\\n' | sort";
    let before = desk.shell(listing).ok();
    for compiler in ["cc", "c++"] {
        let flags = format!("--input one.txt --build '{compiler} *.c' class/* -- ./a.out");
        assert_eq!(
            desk.rows(&flags),
            [
                "bad,0,2,no-build,no-build",
                "empty,0,2,no-build,no-build",
                "good,2,2,accepted,accepted",
                "huge.c,0,2,no-build,no-build",
                "link,0,2,no-build,no-build",
                "single.c,2,2,accepted,accepted",
            ]
        );
    }
    desk.reports("bad", &["main.c:1:", "the build ended with exit status: 1"]);
    desk.reports("huge.c", &["over 256 MiB"]);
    desk.reports("link", &["is a link"]);
    assert_eq!(desk.shell(listing).ok(), before);
}

#[test]
fn names_stay_text_and_tell_submissions_apart() {
    let desk = Desk::new();
    for name in ["=1+1", "+x", "-x", "@x", "a,\"b\"", "名 字"] {
        desk.script(name, "echo r");
    }
    let rows = desk.rows("--cases one --input one.txt class/*");
    let mut names = Vec::from_iter(rows.iter().map(|row| row.replace(",1,1,accepted", "")));
    names.sort();
    assert_eq!(
        names,
        [r#""a,""b""""#, "'+x", "'-x", "'=1+1", "'@x", "名 字"]
    );
    desk.reports("=1+1", &["Marks: 1 of 1"]);

    desk.script("1/main", "echo r");
    desk.script("2/main", "echo l");
    let rows = desk.rows("--cases one --input one.txt class/[12]/main");
    assert_eq!(rows, ["1/main,1,1,accepted", "2/main,0,1,wrong-answer"]);
    desk.reports("2/main", &["Marks: 0 of 1"]);
}

#[test]
fn gradescope_gets_a_test_for_each_mark() {
    let desk = Desk::new();
    desk.script("only", r#"echo r; echo '<b>"\' >&2"#);
    let ran = desk.shell("eight grade --cases one --input two.txt --format gradescope class/only");
    let results: Value = serde_json::from_str(&ran.ok()).unwrap();
    let tests = results["tests"].as_array().unwrap();
    let first = json!({"name": "case 1", "score": 1, "max_score": 1, "output": "accepted", "output_format": "text"});
    assert_eq!((tests.len(), &tests[0]), (2, &first));
    assert_eq!(tests[1]["score"], 0);
    let output = tests[1]["output"].as_str().unwrap();
    assert!(output.starts_with("wrong-answer\n") && output.contains("<b>\"\\\n"));
}

#[test]
fn a_teacher_s_mistake_is_refused_before_anything_runs() {
    let desk = Desk::new();
    let touch = format!("touch {}/ran", desk.0.path().display());
    desk.script("a", &touch);
    desk.script("folder/a", &touch);
    desk.script("../two", &touch);
    desk.write("bad.txt", "1 2 3 4 5 6 7 x 8\n1 2 3 4 5 6 7 7 x\n");
    desk.write("problem.txt", "--cases one");
    desk.shell("ln -s class/folder way").ok();
    for (flags, status, cause) in [
        ("--input bad.txt class/a", 1, "line 2"),
        ("--input none.txt class/a", 1, "none.txt"),
        ("--length 2 class/a", 2, "at least 2"),
        ("class/a class/none", 1, "class/none"),
        ("class/a ./class/a", 2, "twice"),
        ("class/*", 2, "folder is a folder"),
        ("class/* -- pyton3 a", 2, "no program `pyton3`"),
        ("class/* -- ./b", 2, "no submission has `./b`"),
        ("--build 'gxx a.c' class/a", 2, "no program `gxx`"),
        ("--build 'cc (' class/a", 2, "--build: "),
        ("--format gradescope class/a two", 2, "one submission"),
        ("class/a -o two.txt", 2, "same file as the input"),
        (
            "class/a --problem problem.txt -o problem.txt",
            2,
            "same file",
        ),
        ("class/a -o class/a", 2, "part of the submission a"),
        (
            "class/* -o way/marks.csv -- ./a",
            2,
            "part of the submission",
        ),
        ("class/* --reports class/folder/new -- ./a", 2, "part of"),
        ("two --reports .", 2, "same file as the input"),
        ("class/a -o none/marks.csv", 1, "none/marks.csv"),
        ("class/a --reports one.txt/x", 1, "one.txt/x"),
    ] {
        let ran = desk.shell(&format!("eight grade --unconfined --input two.txt {flags}"));
        assert!(
            ran.status == status && ran.out.contains(cause),
            "{flags}: {ran:?}"
        );
        assert!(!desk.0.path().join("ran").exists(), "{flags}");
    }
    let ran = desk.shell("eight grade --input two.txt --allow none class/a");
    assert!(ran.status == 1 && ran.out.contains("none: "), "{ran:?}");
    desk.rows("--unconfined --input two.txt --build 'cd . && true' class/a");
    assert!(desk.0.path().join("ran").exists());
}

#[test]
fn a_terminal_shows_the_progress() {
    let desk = Desk::new();
    desk.script("slow", "sleep 0.3; echo r");
    let line = "TERM=xterm script -qec 'eight grade --input one.txt class/slow' /dev/null";
    let shown = desk.shell(line).ok();
    assert!(
        shown.contains("marking") && shown.contains("slow,2,2"),
        "{shown}"
    );
}

/// Each case is searched once, and what is remembered must not depend on who came first.
#[test]
fn a_longer_path_fails_before_and_after_the_shortest() {
    let desk = Desk::new();
    desk.write("large.txt", "1 2 3 4/5 6 7 8/9 10 11 12/13 x 14 15\n");
    for (name, path) in [("a", "lrrr"), ("b", "rr"), ("c", "udrr")] {
        desk.script(name, &format!("echo {path}"));
    }
    for rules in ["", "--cost tile", "--cost slides --labels --blank x"] {
        let flags = format!("{rules} --accept shortest --cases one --input large.txt class/*");
        let rows = ["a,0,1,wrong-answer", "b,1,1,accepted", "c,0,1,wrong-answer"];
        assert_eq!(desk.rows(&flags), rows, "{rules}");
    }
}
