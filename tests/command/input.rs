use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::run::{command, eight, piped, run};

const ANSWERS: &str = "ullddrurdllurdruldr\nr\n";

#[test]
fn every_accepted_form_gives_the_same_answers() {
    let clean = "2 3 4 1 5 x 7 6 8\n1 2 3 4 5 6 7 x 8\n";
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", clean.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(to_bytes)
            .collect()
    };
    let mut forms: Vec<Vec<u8>> = vec![
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [b"# caf\xe9 \xff\0\n", clean.as_bytes()].concat(),
    ];
    let mut texts = vec![
        format!("\u{feff}{clean}"),
        format!("Sample Input 1\n{clean}"),
        format!("\n範例輸入:\n\n{clean}\x1a"),
        clean.trim_end().into(),
        "234 15x 768\n1234567x8".into(),
        "2 3 4\n1 5 x\n7 6 8\n1 2 3 4 5 6\n7 x 8".into(),
        "[[2,3,4],[1,5,0],[7,6,8]] 1 2 3/4 5 6/7 x 8".into(),
    ];
    texts.extend(["\r\n", "\r", "\n\n \n", " ", " # 1 2 x\n"].map(|end| clean.replace('\n', end)));
    texts.extend(
        "\t\n\u{a0}\u{3000}\u{2009},;|()[{}\"'\x1a"
            .chars()
            .map(|gap| clean.replace(' ', &gap.to_string())),
    );
    texts.extend(["X", "0", ".", "_"].map(|blank| clean.replace('x', blank)));
    forms.extend(texts.into_iter().map(String::into_bytes));
    for form in forms {
        assert_eq!(
            eight("", &form).ok(),
            ANSWERS,
            "{:?}",
            String::from_utf8_lossy(&form)
        );
    }
    assert_eq!(
        eight(
            "--size 4x4",
            "01 02 03 04 05 06 07 08 09 10 11 12 13 14 00 15"
        )
        .ok(),
        "r\n"
    );
    for nothing in ["", "\n\n", "\u{feff}", "# no boards"] {
        assert_eq!(eight("", nothing).ok(), "");
    }
}

#[test]
fn every_refusal_names_the_line_and_the_cause_and_keeps_earlier_answers() {
    for (input, message) in [
        ("1 2 3 4 5 5 7 8 x", &["5 appears twice"][..]),
        ("1 2 3 4 5 6 7 x x", &["there are two blanks"]),
        (
            "1 2 3 4 5 6 7 x 9",
            &["9 is no tile of a 3x3 board; write the blank as `x` or `0`\n"],
        ),
        ("1 2 3 4 5", &["the board on this line has 5 of 9 tiles"]),
        ("1 2 3 4 5 6 7 8 o", &["`o` is no tile"]),
        ("1 2 3 4\n5 6 7 8", &["these are no whole rows of 3"]),
        (
            "1 2 3\n\n4 5 6\n",
            &["the board on this line has 6 of 9 tiles"],
        ),
        (
            "1 2 3\n4 5 6\n1 2 3 4 5 6 7 8 x",
            &["the board on this line has 6 of 9 tiles"],
        ),
        ("1 2 3 4 5 6 7 x\n8 1 2 3 4 5 6 7 8 x", &["8 of 9 tiles"]),
        ("1 2 3 4 5 6 7 8 x 1 2 3", &["12 tiles"]),
        ("12345678x 12345678o", &["`12345678o` is no tile"]),
        ("1 2/3 4 5 6/7 8 x", &["`/` stands inside a row"]),
        ("1 2 3 4 5 6 7 8 -2", &["`-2` is no tile"]),
        ("Sample Input 2\n12345678x", &["`Sample` is no tile"]),
    ] {
        let refusal = eight("", format!("1234567x8\n{input}"));
        refusal.fails(1, "r\n", &["standard input: line 2: "]);
        refusal.fails(1, "r\n", message);
    }
    for count in ["2", "12", "100", "123", "1000000"] {
        eight("", format!("{count}\n1 2 3 4 5 6 7 8 x\n12345678x\n")).fails(
            1,
            "",
            &["line 1 looks like a count of cases"],
        );
    }
    eight("", "[\n1,\n2\n],\n").fails(1, "", &["line 4: `]` stands inside a row"]);
    eight("", "123\n456\n78o").fails(1, "", &["line 3: `78o` is no tile"]);
    eight("", "Sample Input 1\n").fails(1, "", &["line 1: `Sample` is no tile"]);
    eight("", "board 1 2 3 4 5 6 7 8 x\n12345678x").fails(1, "", &["line 1: `board` is no tile"]);
}

#[test]
fn quoted_input_is_short_and_escaped() {
    let refusal = eight("", format!("1 \x1bc{}", "y".repeat(9999)));
    refusal.fails(1, "", &["`\\u{1b}cyyy"]);
    assert!(refusal.err.len() < 200);
}

#[test]
fn boards_that_other_solvers_got_wrong() {
    let input = "12345678x 21345678x 1234567x8 123456x78 12345x786 1234x8765";
    assert_eq!(eight("", input).ok(), "\nunsolvable\nr\nrr\nd\ndruldr\n");
    assert_eq!(eight("--print length", "123x45678").ok(), "15\n");
    assert_eq!(
        eight("--print length --goal 1238x4765", "7635x8241").ok(),
        "24\n"
    );
    assert_eq!(
        eight("--size 4x4", "1 2 3 4/5 6 7 8/9 10 11 x/13 14 15 12").ok(),
        "d\n"
    );
}

#[test]
fn each_file_is_an_input_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("show"), "1\n123456708").unwrap();
    fs::write(folder.path().join("bad.txt"), "1\n\n113456708").unwrap();
    let files = |names: &str| {
        run(
            command(&format!("--judge lightoj1139 {names}")).current_dir(&folder),
            "1\n123456780",
        )
    };
    assert_eq!(
        files("./show - ./show").ok(),
        "Case 1: 1\nCase 1: 0\nCase 1: 1\n"
    );
    files("./show bad.txt ./show").fails(1, "Case 1: 1\n", &["bad.txt: line 3: 1 appears twice"]);
    files("./show missing.txt").fails(1, "Case 1: 1\n", &["missing.txt: "]);
    files(".").fails(1, "", &["eight: .: "]);
}

#[test]
fn each_answer_comes_before_the_next_board_is_sent() {
    for (args, exchanges) in [
        (
            "",
            [
                ("1234567x8\n", "r"),
                ("12345x786\r", "d"),
                ("\n123\n456\nx78\n", "rr"),
            ],
        ),
        (
            "--judge lanqiao",
            [
                ("12345678.\n12345678.\n1234567.8\n", "0"),
                ("12345678.\n", "1"),
                ("123456.78 12345678.\n", "2"),
            ],
        ),
    ] {
        let mut child = command(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (board, answer) in exchanges {
            child
                .stdin
                .as_ref()
                .unwrap()
                .write_all(board.as_bytes())
                .unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn an_endless_line_is_refused_without_reading_the_rest() {
    let mut child = piped("");
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"1234567x8\n").unwrap();
    assert!((0..1000).any(|_| input.write_all(&[b' '; 1 << 14]).is_err()));
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stdout[..]),
        (Some(1), &b"r\n"[..])
    );
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("line 2: the line is past the limit of 1 MiB")
    );
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    for args in [
        "",
        "judges",
        "gen --count 9999999999",
        "show 12345678x",
        "export --lang c",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(run(command(args).stdout(writer), "12345678x").ok(), "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn any_other_failed_write_is_an_error() {
    for args in [
        "",
        "--help",
        "--version",
        "man",
        "judges",
        "gen",
        "show 12345678x",
        "export --lang c",
    ] {
        run(
            command(args).stdout(fs::File::create("/dev/full").unwrap()),
            "12345678x",
        )
        .fails(1, "", &["cannot write"]);
    }
}

#[test]
fn help_shows_an_example_that_is_true() {
    let help = eight("--help", "").ok();
    let (_, example) = help.split_once("$ echo '").unwrap();
    let (board, rest) = example.split_once("' | eight\n").unwrap();
    assert_eq!(
        eight("", board).ok().trim(),
        rest.lines().next().unwrap().trim()
    );
}
