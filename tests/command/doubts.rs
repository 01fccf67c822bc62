//! Warnings and notes: each comes once, and changes neither the answers nor the status.

use crate::run::{command, eight, run};

#[test]
fn what_may_not_have_been_meant_is_answered_with_one_word() {
    for (given, text, answers, word) in [
        (
            "",
            "12345678x\n#13425678\n1234567x8\n#13425678",
            "\nr\n",
            "line 2: this looks like a board",
        ),
        (
            "",
            "# [2, 1, 3, x].\n1 2 x 3",
            "r\n",
            "line 1: this looks like a board",
        ),
        (
            "",
            "1-2-3-4-5-6-7-x-8\n#-1-2-4-3-5-6-7-8",
            "r\n",
            "line 2: this looks like a board",
        ),
        (
            "",
            "1 2 3 4 5 6 7 0 8\n#N/A\n#REF!",
            "r\n",
            "line 2: `#N/A` is a spreadsheet's",
        ),
        (
            "",
            "Sample: 1\n1234567x8",
            "r\n",
            "line 1: `Sample: 1` was skipped",
        ),
        (
            "",
            "1,2,3,4,5,6,7,8,",
            "\n",
            "line 1: the empty place at the end",
        ),
        (
            "--each side",
            "2\n1 2\nx 3\n0\n2\n1 2\n3 x",
            "r\n",
            "line 5: a side of 0",
        ),
        (
            "",
            "Start:\n1234567x8\nEnd:\n12345678x",
            "r\n\n",
            "`--each pair`",
        ),
        (
            "",
            "初始状态：\n1234567x8\n目标状态：\n12345678x",
            "r\n\n",
            "`--each pair`",
        ),
        (
            "",
            "Anfang: 1 2 x 3\nZiel: 1 2 3 x",
            "r\n\n",
            "`--each pair`",
        ),
        (
            "--print length",
            "0,1,2,3,4,5,6,7,8\n1,2,3,4,5,6,7,0,8",
            "22\n1\n",
            "`--header`",
        ),
        (
            "--print length",
            "0\t1\t2\t3\n1\t2\t0\t3",
            "unsolvable\n1\n",
            "`--header`",
        ),
    ] {
        let first = eight(given, text);
        first.fails(0, answers, &[word]);
        assert_eq!(first.err.lines().count(), 1, "{first:?}");
        for flags in first.suggestions() {
            assert!(run(command(given).args(flags), text).ok().lines().count() == 1);
        }
    }
}

#[test]
fn clean_input_gets_no_word() {
    let unsolvable = "2 1 3 4 5 6 7 8 x\n".repeat(9000);
    let labelled: String = (1..200)
        .map(|number| format!("Case {number}: 1234567x8\n"))
        .collect();
    for (given, text) in [
        ("", &*format!("{unsolvable}1234567x8\n{unsolvable}")),
        ("", &unsolvable[..4 * 18]),
        ("--judge hdu1043", &unsolvable),
        ("--goal 12345678x", &unsolvable),
        ("--each pair", &"21345678x 12345678x\n".repeat(9)),
        ("--within 0", &"1234567x8\n".repeat(9000)),
        ("", &labelled),
        ("", "0 1 2 3 4 5 6 7 8\n1 2 3 4 5 6 7 0 8"),
        ("", "0,1,2\n3,4,5\n6,7,8"),
        ("", "# made 2023-01-04\n1234567x8 # 1 move"),
    ] {
        assert_ne!(eight(given, text).ok(), "");
    }
}

#[test]
fn a_note_names_the_goals_that_every_board_reaches() {
    let korf = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3\n";
    for (text, count, flag) in [
        (korf, 100, "--goal first"),
        ("2 8 3 1 6 4 7 0 5\n", 5, "--goal snail"),
        ("3\n1 2 3\n0 8 4\n7 6 5\n", 9000, "--goal snail"),
    ] {
        let first = eight("", text.repeat(count));
        first.fails(0, &"unsolvable\n".repeat(count), &["the blank last", flag]);
        assert_eq!(first.err.lines().count(), 1);
        for flags in first.suggestions() {
            let again = run(command("--answer yes").args(flags), text.repeat(count));
            assert_eq!(again.ok(), "yes\n".repeat(count));
        }
    }
}

#[test]
fn a_checker_s_verdict_comes_before_any_warning() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in"), "#13425678\n1234567x8").unwrap();
    let verdict = run(command("check in -").current_dir(&folder), "r\n");
    assert!(
        verdict.err.starts_with("ok 1 case\neight: warning: "),
        "{verdict:?}"
    );
}
