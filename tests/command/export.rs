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
    static PAIRS: [OnceLock<(String, String)>; JUDGES.len()] =
        [const { OnceLock::new() }; JUDGES.len()];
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

/// Tries the judges in `thoroughly` on their widest input, and those in `briefly` on a few cases.
fn programs_print_the_command_s_bytes(
    language: &str,
    compiler: &str,
    thoroughly: &[&str],
    briefly: &[&str],
) {
    let extension = if language == "rust" { "rs" } else { language };
    let chosen = |judge: &&str| {
        (thoroughly.contains(judge) || briefly.contains(judge)) && !NO_PROGRAM.contains(judge)
    };
    let folder = tempfile::tempdir().unwrap();
    for (index, judge) in JUDGES
        .into_iter()
        .enumerate()
        .filter(|(_, judge)| chosen(judge))
    {
        let text = eight(&format!("export --judge {judge} --lang {language}"), "").ok();
        assert!(
            text.is_ascii() && text.len() <= 12_000,
            "{judge}: {} bytes",
            text.len()
        );
        let (source, program) = (
            folder.path().join(format!("{judge}.{extension}")),
            folder.path().join(judge),
        );
        fs::write(&source, text).unwrap();
        compile(compiler, &source, &program);
        let answer = |input: &str| run(&mut Command::new(&program), input).ok();

        if thoroughly.contains(&judge) {
            let (input, right) = widest(index);
            assert_same(&answer(input), right, judge);
        }
        let clean = formats::input(judge, &formats::sample(judge, 12));
        let untidy = format!(
            " {}",
            clean.trim_end().replace(' ', "  ").replace('\n', " \r\n")
        );
        assert_eq!(
            answer(&untidy),
            eight(&format!("--judge {judge}"), clean).ok(),
            "{judge}"
        );
        assert_eq!(answer(""), "");
    }
}

#[test]
fn c89() {
    programs_print_the_command_s_bytes(
        "c",
        &format!("cc -O2 -std=c89 {STRICT}"),
        &["hdu1043"],
        &JUDGES,
    );
}

#[test]
fn rust_2021() {
    let compiler = "rustc -O --edition 2021 -D warnings";
    programs_print_the_command_s_bytes("rust", compiler, &["hdu1043"], &["hdu3567", "uva10181"]);
}

#[test]
#[ignore = "slow, and needs a C++ compiler and the sanitizers; .ci/run runs it"]
fn every_c_and_cpp_dialect_on_every_board() {
    for (language, compiler) in [
        ("c", format!("cc -O2 -std=c89 {STRICT}")),
        (
            "c",
            "cc -O1 -fsanitize=address,undefined -fno-sanitize-recover=all".into(),
        ),
        ("cpp", format!("c++ -O2 -std=c++98 {STRICT}")),
        ("cpp", format!("c++ -O2 -std=c++17 {STRICT}")),
    ] {
        programs_print_the_command_s_bytes(language, &compiler, &JUDGES, &[]);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn both_rust_editions_on_every_board() {
    for flags in ["--edition 2015 -C overflow-checks", "--edition 2021"] {
        programs_print_the_command_s_bytes(
            "rust",
            &format!("rustc -O -D warnings {flags}"),
            &JUDGES,
            &[],
        );
    }
}

#[test]
fn the_default_is_hdu_and_some_judges_take_no_program() {
    let program = eight("export --lang c", "").ok();
    let heading = program.lines().take(4).collect::<String>();
    assert!(
        ["HDU 1043", "Method:", "Cost:"]
            .iter()
            .all(|part| heading.contains(part)),
        "{heading}"
    );
    for judge in NO_PROGRAM {
        eight(&format!("export --judge {judge} --lang c"), "").fails(
            2,
            "",
            &["takes no whole program"],
        );
    }
}
