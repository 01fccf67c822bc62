//! `--labels` and `--cost` in each command. The library's tests hold the engine to a naive model.

#[path = "../model/rules.rs"]
mod naive;

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::model::Random;
use crate::run::{EIGHT, Run, run};
use naive::Rules;

/// The flags are quoted as for a shell.
fn eight(flags: &str, input: &str) -> Run {
    run(
        Command::new(EIGHT).args(shlex::split(flags).unwrap()),
        input,
    )
}

fn check(flags: &str, input: &str, output: &str) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, input).unwrap();
    eight(
        &format!("check {flags} {} -", file.path().display()),
        output,
    )
}

/// Each step's cell and way, with one blank or several.
fn steps(rules: &Rules, path: &str) -> Vec<(usize, usize)> {
    let way = |letter: char| "udlr".find(letter).unwrap();
    if path.starts_with(|first: char| first.is_ascii_digit()) {
        let step = |word: &str| {
            let (cell, letter) = word.split_at(word.len() - 1);
            (
                cell.parse::<usize>().unwrap() - 1,
                way(letter.parse().unwrap()),
            )
        };
        return path.split(' ').map(step).collect();
    }
    let mut cell = rules.start.iter().position(|&tile| tile == b'_').unwrap();
    let step = |way: usize| {
        let from = cell;
        cell = [
            cell.wrapping_sub(rules.columns),
            cell + rules.columns,
            cell.wrapping_sub(1),
            cell + 1,
        ][way];
        (from, way)
    };
    path.chars().map(way).map(step).collect()
}

#[test]
fn answers_are_the_model_s_and_check_accepts_them() {
    let mut random = Random::new(33);
    let mut drawn =
        Vec::from_iter((0..900).map(|_| Rules::random(8, &mut |bound| random.below(bound))));
    drawn.retain(|rules| rules.start.len() > rules.columns);
    for cost in ["moves", "tile", "slides"] {
        let cases = Vec::from_iter(drawn.iter().filter(|rules| rules.cost == cost));
        let pair = |rules: &&Rules| {
            format!(
                "{}\n{}\n",
                rules.text(&rules.start),
                rules.text(&rules.goal)
            )
        };
        let input: String = cases.iter().map(pair).collect();
        let flags = format!("--labels --each pair --cost {cost} --print json");
        let output = eight(&flags, &input).ok();
        assert_eq!(output.lines().count(), cases.len());
        for (rules, line) in cases.iter().zip(output.lines()) {
            let answer: Value = serde_json::from_str(line).unwrap();
            let least = rules.least();
            assert_eq!(
                answer["cost"].as_u64().map(|cost| cost as usize),
                least,
                "{line}"
            );
            let path = answer["path"].as_str();
            assert_eq!(
                path.and_then(|path| rules.price(steps(rules, path))),
                least,
                "{line}"
            );
        }
        check(&flags, &input, &output).fails(0, "", &[&format!("ok {} cases", cases.len())]);
    }
}

#[test]
fn every_way_to_write_a_board_reads_alike() {
    for (flags, text) in [
        ("", "aa_/bba\n"),
        ("", "\u{feff}a a 0\r\nb b a\r\n\r\n"),
        ("", "a,a,.\rb,b,a"),
        ("", "[[a, a, _], [b, b, a]]"),
        ("--goal aaa/bb_", "[['a', 'a', 0], ['b', 'b', 'a']]"),
        ("--goal aaa/bb_", "\"a\",\"a\",\"_\"\n\"b\",\"b\",\"a\"\n"),
        ("", "e\u{301} e\u{301} _/z z e\u{301}"),
        ("--size 2x3", "aa_bba"),
        ("--size 2x3", "\n a\ta _ b b a \n"),
        ("--goal aaa/bb_", "a a _ b b a"),
        ("--blank x", "00x/110\n"),
        ("--cases counted", "1\naa_\nbba"),
        ("--each pair", "aa_\nbba\n\naaa\nbb_\n"),
        ("", "天天_/海海天\n"),
        ("aa_/bba", ""),
        ("a a _ / b b a", ""),
    ] {
        assert_eq!(
            eight(&format!("--labels {flags}"), text).ok(),
            "d\n",
            "{flags} {text:?}"
        );
    }
    assert_eq!(
        eight("--labels", "aa_\nbba\n\naaa\nb_b\na_/bb\n").ok(),
        "d\nr\nd\n"
    );
    assert_eq!(eight("--labels --size 1x4 _abc", "").ok(), "rrr\n");
    assert_eq!(eight("--labels --size 3x1", "10\n_\n11\n").ok(), "d\n");
}

#[test]
fn a_fault_names_its_place_and_keeps_the_earlier_answers() {
    for (flags, text, out, parts) in [
        (
            "",
            "a_/bb\nab/c\n",
            "d\n",
            &["line 2", "row 2 has 1 cell, not 2"][..],
        ),
        (
            "--goal ab/b_",
            "a_/bb\na_/bc\n",
            "d\n",
            &["line 2", "2 of `b`", "`c` to spare"],
        ),
        (
            "--goal a=/b_",
            "a_/=b\n",
            "",
            &["row 1, column 2 is a wall"],
        ),
        ("--goal ab/b_", "a b _\n", "", &["3 cells", "2x2"]),
        ("", "1 2/x 3\n", "", &["no blank", "`--blank`"]),
        (
            "",
            "1 1 2 2 3 3 4 _ 4\n",
            "",
            &["`--size 3x3` or `--size 1x9`"],
        ),
        (
            "",
            "11223344_\n1122334_4\n",
            "",
            &["`--size 3x3` or `--size 2x9`"],
        ),
        ("--cases counted", "2\na_/bb\n", "d\n", &["the count is 2"]),
        ("--each pair", "a_/bb\n", "", &["no goal"]),
        ("", "a;_\nb;b\n", "", &["`;` is no label"]),
        ("--size 2x2", "sky;_\nb;b\n", "", &["`;` is no label"]),
        ("", "e\u{301}_/be\u{301}\n", "", &["is no label", "spaces"]),
        ("--cost tile", "a_/11\n", "", &["`a` is no number"]),
        (
            "--size 7x6",
            &format!("{}_", "a".repeat(41)),
            "",
            &["42 cells", "36"],
        ),
    ] {
        eight(&format!("--labels {flags}"), text).fails(1, out, parts);
    }
    for board in [
        "1 1 2/3 4 5/6 7 x",
        "1 2 3/4 5 6/7 x x",
        "1 2 3/4 A 6/7 8 x",
    ] {
        eight("", board).fails(1, "", &["--labels allows"]);
    }
    for typed in ["RATE/YOUR/MIND/PLA_", "'a b/x c'", "--goal '1 2/? ?'"] {
        eight(typed, "").fails(2, "", &["--labels allows"]);
    }
    eight("test/data", "").fails(1, "", &["test/data"]);
    let large = eight("gen --size 7x7", "").ok();
    eight("--cost slides", &large).fails(2, "", &["49 cells"]);
}

#[test]
fn an_ordinary_puzzle_under_other_names_has_any_size() {
    let mut words = Vec::from_iter((100..199).map(|number| format!("t{number}")));
    words.insert(97, "_".into());
    assert_eq!(
        eight("--labels --size 10x10", &words.join(" ")).ok(),
        "rr\n"
    );
    assert_eq!(
        eight("--labels --quick", "bcd/ae_/gfh").ok(),
        eight("--quick", "234/15x/768").ok()
    );
}

#[test]
fn what_cannot_serve_these_rules_says_why() {
    for (flags, cause) in [
        ("--cost tile --print count", "no count"),
        ("--labels --print all", "no count"),
        ("--labels --within 3", "`--within`"),
        ("--cost slides --order dlru", "`--order`"),
        ("--cost slides --judge hdu1043", "its own rules"),
        ("--labels --method search", "`--method`"),
        ("--labels --notation number", "alike"),
        ("--labels --answer {boards}", "{boards}"),
        ("--labels --take 1..4", "`--take`"),
        ("--labels --goal snail", "write the goal out"),
        ("--labels --each pair --goal a_", "its own goal"),
        ("--labels --notation runs a_/_b", "several blanks"),
        ("--size 1x4", "--size"),
        ("export --cost tile --lang c", "usual rules"),
        ("export --labels --checker", "usual rules"),
        ("gen --labels", "no `--labels`"),
        ("validate --labels", "no `--labels`"),
        ("stress --labels -- true", "no `--labels`"),
        (
            "stress --cost tile --print length -- true",
            "beside its {path}",
        ),
        (
            "stress --cost tile --print cost --otherwise 0 -- true",
            "unambiguously",
        ),
    ] {
        eight(flags, "").fails(2, "", &[cause]);
    }
    assert_eq!(eight("--print cost", "1234567x8").ok(), "1\n");
}

#[test]
fn check_says_what_is_wrong() {
    let (two, tile) = (
        "--labels --shortest",
        "--cost tile --answer '{cost} {path}'",
    );
    for (flags, input, output, status, reason) in [
        (two, "_a/_b", "1r 3r 4u 2l 1d 3u", 1, "no tile into a blank"),
        (two, "_a/b_", "1r 2l 1r 2d", 1, "move 4, `2d`"),
        (two, "a_/_b", "2d", 0, "ok"),
        (
            two,
            "a_/_b",
            "2l 1r 2d",
            1,
            "has 3 moves, and the least is 1",
        ),
        (two, "a_/_b", "3r", 1, "the path ends on a _/b _"),
        (two, "a_/_b", "d", 2, "expected"),
        (two, "a_/_b", "unsolvable", 1, "is solvable"),
        (two, "a_/bb", "d\nd", 2, "extra output"),
        (two, "ba/c_", "unsolvable", 0, "ok"),
        (two, "ba/c_", "u", 1, "ends on"),
        (two, "ab/c_\na_/cb", "\nd", 0, "ok"),
        ("--labels", "a_/bb", "dud", 0, "ok"),
        ("--labels --print length", "a_/bb", "2", 1, "needs 1 move"),
        (
            "--labels --answer YES --otherwise NO",
            "ba/c_",
            "YES",
            1,
            "is unsolvable",
        ),
        (
            "--labels --answer '{case}: {length} {path}'",
            "a_/bb",
            "2: 1 d",
            1,
            "numbered 2",
        ),
        (
            "--labels --answer '{length} {path}'",
            "a_/bb",
            "2 d",
            1,
            "{length} is 1",
        ),
        ("--labels --notation runs", "_ab/ddc", "L2 U", 0, "ok"),
        (
            "--labels --ignore '^> '",
            "ab/c_\na_/cb",
            "> \n> d",
            0,
            "ok",
        ),
        ("--labels --scores", "a_/bb", "d", 3, "no `--labels`"),
        (tile, "1234567x8", "8 r", 0, "ok"),
        (tile, "1234567x8", "7 r", 1, "its path has a cost of 8"),
        (tile, "1234567x8", "18 udr", 1, "the least is 8"),
        (
            &format!("{tile} --accept any"),
            "1234567x8",
            "18 udr",
            0,
            "ok",
        ),
        (
            "--cost slides --print cost",
            "123456x78",
            "2",
            1,
            "needs a cost of 1",
        ),
        (
            "--cost slides --print cost",
            "21345678x",
            "2",
            1,
            "unsolvable",
        ),
    ] {
        let ran = check(flags, input, output);
        assert!(
            ran.status == status && ran.err.contains(reason),
            "{input} {output}: {ran:?}"
        );
    }
}

#[test]
fn stress_tells_cheapest_from_shortest() {
    let stress = |own: &str| {
        eight(
            &format!(
                "stress --size 2x3 --cost tile --shortest --budget 600 --time-limit 600 -- {EIGHT} {own}"
            ),
            "",
        )
    };
    assert!(
        stress("--size 2x3 --cost tile")
            .ok()
            .starts_with("Passed: all 720 boards")
    );
    let report = stress("--size 2x3");
    assert!(
        report.status == 4 && report.out.contains("and the least is"),
        "{report:?}"
    );
    let cases = eight("gen --cost tile --count 3", "").ok();
    eight("validate --cost tile", &cases).ok();
}

#[test]
fn a_search_that_gives_up_says_so() {
    let hard = "qwert/yuiop/asdfg/hjklz/xcv__\n";
    let input = format!("{hard}a_/bb\n");
    eight("--labels --time-limit 0.05", &input).fails(3, "", &["case 1", "at least", "`--quick`"]);
    let ran = eight(
        "--labels --cost slides --time-limit 2 --keep-going --memory 4 --stats",
        &input,
    );
    assert!(
        ran.status == 3 && ran.out.starts_with("at least ") && ran.out.ends_with("\nd\n"),
        "{ran:?}"
    );
    assert!(ran.err.contains(r#"{"case":1,"length":null,"nodes":"#));
    let quick = eight("--labels --quick=1 --time-limit 600 --print json", hard).ok();
    let answer: Value = serde_json::from_str(&quick).unwrap();
    assert_eq!(answer["shortest"], false);
    check("--labels", hard, answer["path"].as_str().unwrap()).fails(0, "", &["ok"]);
}

#[test]
fn labels_stay_text_in_json_and_in_pictures() {
    let board = r#"'<b> "\/_ &'"#;
    let line = eight(&format!("--labels --print json {board}"), "").ok();
    assert_eq!(
        serde_json::from_str::<Value>(&line).unwrap()["board"],
        r#"<b> "\/_ &"#
    );
    let picture = eight(&format!("show --labels --svg {board}"), "").ok();
    assert!(
        picture.contains(">&lt;b&gt;<") && picture.contains(">&amp;<") && !picture.contains("<b>")
    );
}

#[test]
fn show_draws_and_replays() {
    for (flags, parts) in [
        ("--labels a=/_b", &["r (1 move)", " a  =", "[b] ."][..]),
        (
            "--labels a_/_b --moves '2D, 4l'",
            &["1: 2d", "move 2, `4l`"],
        ),
        ("--labels ba/c_", &["unsolvable", "goal a b/c _"]),
        ("--labels --blank x --start-only 0x/11", &[" 0  .\n 1  1\n"]),
        ("--cost tile 1234567x8", &["r (1 move, cost 8)"]),
        (
            "--cost slides 123456x78 --moves rrl",
            &["(3 moves, cost 2)"],
        ),
    ] {
        let drawing = eight(&format!("show {flags}"), "").ok();
        assert!(parts.iter().all(|part| drawing.contains(part)), "{drawing}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn grade_takes_both_flags() {
    let desk = crate::grade::Desk::new();
    desk.write("labels.txt", "10/22\n12/02\n");
    desk.script(
        "a",
        "while read a b c d; do [ $b = 0 ] && echo 2 d || echo 2 r; done",
    );
    desk.script("b", "while read a b c d; do echo 2 d; done");
    let flags = "--labels --cost tile --answer '{cost} {path}' --input labels.txt class/*";
    assert_eq!(
        desk.rows(flags),
        [
            "a,3,3,accepted,accepted,accepted",
            "b,1,3,accepted,wrong-answer,wrong-answer"
        ]
    );
    desk.reports("b", &["Input:\n1 2 0 2\n", "Reason: move 1, `d`"]);
}
