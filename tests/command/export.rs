//! Compiles and runs the exported text itself.

use std::fs;
use std::process::Command;
use std::sync::OnceLock;

use crate::formats::{self, JUDGES};
use crate::run::{assert_same, compile, eight, run};

const STRICT: &str = "-pedantic-errors -Wall -Wextra -Werror";
const NO_PROGRAM: [&str; 2] = ["leetcode773", "princeton"];

/// A judge's widest input, and the command's output for it.
fn widest(index: usize) -> &'static (String, String) {
    static PAIRS: [OnceLock<(String, String)>; JUDGES.len()] = [const { OnceLock::new() }; JUDGES.len()];
    PAIRS[index].get_or_init(|| {
        let judge = JUDGES[index];
        let cases = if formats::is_paired(judge) {
            formats::sample(judge, 5000)
        } else {
            formats::widest_cases(judge)
        };
        let input = formats::input(judge, &cases);
        let output = eight(&format!("--judge {judge}"), &input).ok();
        (input, output)
    })
}

fn programs_print_the_command_s_bytes(language: &str, extension: &str, compiler: &str) {
    let folder = tempfile::tempdir().unwrap();
    for (index, judge) in JUDGES.into_iter().enumerate().filter(|(_, judge)| !NO_PROGRAM.contains(judge)) {
        let text = eight(&format!("export --judge {judge} --lang {language}"), "").ok();
        assert!(text.is_ascii() && text.len() <= 12_000, "{judge}: {} bytes", text.len());
        let (source, program) =
            (folder.path().join(format!("{judge}.{extension}")), folder.path().join(judge));
        fs::write(&source, text).unwrap();
        compile(compiler, &source, &program);
        let answer = |input: &str| run(&mut Command::new(&program), input).ok();

        let (input, right) = widest(index);
        assert_same(&answer(input), right, judge);
        let clean = formats::input(judge, &formats::sample(judge, 12));
        let untidy = format!(" {}", clean.trim_end().replace(' ', "  ").replace('\n', " \r\n"));
        assert_eq!(answer(&untidy), eight(&format!("--judge {judge}"), clean).ok(), "{judge}");
        assert_eq!(answer(""), "");
    }
}

#[test]
fn c89() {
    programs_print_the_command_s_bytes("c", "c", &format!("cc -O2 -std=c89 {STRICT}"));
}

#[test]
fn rust_2021() {
    programs_print_the_command_s_bytes("rust", "rs", "rustc -O --edition 2021 -D warnings");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn rust_2015_with_overflow_checks() {
    programs_print_the_command_s_bytes(
        "rust",
        "rs",
        "rustc -O --edition 2015 -C overflow-checks -D warnings",
    );
}

#[test]
#[ignore = "needs a C++ compiler; .ci/run runs it"]
fn cpp98() {
    programs_print_the_command_s_bytes("cpp", "cpp", &format!("c++ -O2 -std=c++98 {STRICT}"));
}

#[test]
#[ignore = "needs a C++ compiler; .ci/run runs it"]
fn cpp17() {
    programs_print_the_command_s_bytes("cpp", "cpp", &format!("c++ -O2 -std=c++17 {STRICT}"));
}

#[test]
#[ignore = "needs the sanitizers; .ci/run runs it"]
fn c_under_sanitizers() {
    programs_print_the_command_s_bytes(
        "c",
        "c",
        "cc -O1 -fsanitize=address,undefined -fno-sanitize-recover=all",
    );
}

#[test]
fn the_default_is_hdu_and_some_judges_take_no_program() {
    let program = eight("export --lang c", "").ok();
    let heading = program.lines().take(4).collect::<String>();
    assert!(["HDU 1043", "Method:", "Cost:"].iter().all(|part| heading.contains(part)), "{heading}");
    for judge in NO_PROGRAM {
        eight(&format!("export --judge {judge} --lang c"), "").fails(2, "", &["takes no whole program"]);
    }
}
