use std::process::Command;

use crate::run::{EIGHT, eight, run};

const COMMANDS: [&str; 12] = [
    "",
    "solve",
    "show",
    "stress",
    "check",
    "grade",
    "gen",
    "validate",
    "export",
    "judges",
    "completions",
    "man",
];

#[test]
fn short_help_fits_a_screen_and_long_help_groups_the_description() {
    let short = eight("-h", "").ok();
    assert!(
        short.lines().count() <= 24 && short.lines().all(|line| line.len() <= 80),
        "{short}"
    );
    let long = eight("--help", "").ok();
    let places = [
        "Examples:",
        "Usage:",
        "The problem:",
        "--problem",
        "The puzzle:",
        "--order",
        "The input:",
        "--cases",
        "The output:",
        "--answer <",
        "The verdict:",
        "--accept",
        "The search:",
        "--threads",
    ]
    .map(|part| long.find(part).unwrap());
    assert!(places.is_sorted(), "{long}");
}

#[test]
fn completions_and_the_manual_know_every_command() {
    for shell in ["bash", "zsh", "fish"] {
        let script = eight(&format!("completions {shell}"), "").ok();
        assert!(
            ["hdu3567", "poj2893", "validate", "as-argument"]
                .iter()
                .all(|word| script.contains(word)),
            "{shell}"
        );
    }
    assert!(
        eight("completions powershell", "")
            .ok()
            .contains("--distinct")
    );
    let page = eight("man", "").ok();
    assert!(
        [".TH eight 1", "EIGHT STRESS", "budget", "notation"]
            .iter()
            .all(|part| page.contains(part)),
        "{page}"
    );
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    for (typed, meant) in [
        ("stres --budget 1 -- true", "stress"),
        ("chek in out", "check"),
        ("genn", "gen"),
    ] {
        eight(typed, "").fails(2, "", &[&format!("did you mean `eight {meant}`")]);
    }
    eight("zzzzzz", "").fails(1, "", &["zzzzzz: "]);
}

#[test]
fn judges_and_languages_are_known_as_people_write_them() {
    let export = |judge: &str, language: &str| {
        let flags = ["export", "--judge", judge, "--lang", language];
        run(Command::new(EIGHT).args(flags), "").out
    };
    for (written, meant) in [
        (["P1379", "c++"], ["luogu1379", "cpp"]),
        (["Luogu P1379", "C++"], ["luogu1379", "cpp"]),
        (["HDU-1043", "C"], ["hdu1043", "c"]),
        (["UVa 652", "py"], ["uva652", "python"]),
        (["alds1-13-b", "rs"], ["alds1_13_b", "rust"]),
    ] {
        let program = export(meant[0], meant[1]);
        assert!(!program.is_empty());
        assert_eq!(export(written[0], written[1]), program, "{written:?}");
    }
    // A number alone could be any site's.
    eight("--judge 1043", "").fails(2, "", &["invalid value '1043'", "hdu1043"]);
    eight("export --lang c#", "").fails(2, "", &["invalid value 'c#'"]);
}

#[test]
fn completions_offer_no_hidden_flag() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = eight(&format!("completions {shell}"), "").ok();
        assert!(script.contains("all-boards"), "{shell}");
        for hidden in [
            "supervise",
            "--confine",
            "testset",
            "--appes",
            "-l appes",
            "testCase",
        ] {
            assert!(!script.contains(hidden), "{shell} offers {hidden}");
        }
    }
}

#[test]
fn the_manual_explains_every_flag_and_cites_no_other_page() {
    let page = eight("man", "").ok().replace("\\-", "-");
    assert!(!page.contains("(1)"), "{page}");
    for entry in page.split(".TP\n").skip(1) {
        let mut lines = entry.lines();
        let (name, text) = (lines.next().unwrap(), lines.next().unwrap());
        assert!(
            text.len() > 4 && !text.starts_with('.'),
            "{name} has no text"
        );
    }
    for command in COMMANDS {
        let help = eight(&format!("{command} --help"), "").ok();
        let flags = help
            .lines()
            .filter_map(|line| line.strip_prefix("      --"));
        for flag in flags.map(|line| line.split([' ', '[']).next().unwrap()) {
            assert!(page.contains(&format!("\\fB--{flag}\\fR")), "{flag}");
        }
    }
}

#[test]
#[cfg(unix)]
fn every_help_starts_with_examples_that_work() {
    use crate::run::{bash, compile, in_project, make_class};
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input.txt"), "1 2 3 4 x 5 7 8 6\n").unwrap();
    std::fs::write(folder.path().join("output.txt"), "rd\n").unwrap();
    let wrong = in_project("tests/solutions/wrong/reversed.c");
    compile("cc -O2", wrong, &folder.path().join("a.out"));
    make_class(folder.path());
    for command in COMMANDS {
        let help = eight(&format!("{command} --help"), "").ok();
        let second_paragraph = help.split("\n\n").nth(1).unwrap();
        let examples = second_paragraph.strip_prefix("Examples:").expect(command);
        for example in examples.split("\n  $ ").skip(1) {
            let (line, shown) = example.split_once("\n  ").unwrap_or((example, ""));
            let ran = bash(line, folder.path());
            let status = if line.contains("stress") { 4 } else { 0 };
            assert_eq!(ran.status, status, "{line}: {}", ran.out);
            assert!(shown.is_empty() || ran.out.trim_end() == shown, "{line}");
        }
    }
}
