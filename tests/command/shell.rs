use std::process::Command;

use crate::run::{EIGHT, eight, run};

#[test]
fn short_help_fits_a_screen_and_long_help_groups_the_description() {
    let short = eight("-h", "").ok();
    assert!(
        short.lines().count() <= 24 && short.lines().all(|line| line.len() <= 80),
        "{short}"
    );
    let long = eight("--help", "").ok();
    let places = [
        "--judge",
        "The puzzle:",
        "--order",
        "The input:",
        "--cases",
        "The output:",
        "--answer <",
        "The verdict:",
        "--accept",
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
