//! The builds in `dist/`, each as its users get it. `.ci/dist` makes them, and then runs this.

#![cfg(target_os = "linux")]

#[path = "../command/run.rs"]
#[allow(dead_code)]
mod run;

mod linux;
mod windows;

use std::fs;
use std::process::Command;

use run::{assert_same, in_project, run};

/// Holds a build to the answers in `fixtures/`.
fn answers_every_fixture(eight: impl Fn() -> Command) {
    let entries = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    let mut inputs = 0;
    for judge in entries(in_project("fixtures")) {
        for path in entries(judge.path()).map(|file| file.path()) {
            if path.extension().unwrap() != "in" {
                continue;
            }
            let input = fs::read(&path).unwrap();
            let found = run(eight().arg("--judge").arg(judge.file_name()), input).ok();
            let right = fs::read_to_string(path.with_extension("out")).unwrap();
            assert_same(&found, &right, path.to_str().unwrap());
            inputs += 1;
        }
    }
    assert!(inputs >= 19, "{inputs}");
}

fn has_notices(program: &std::path::Path) {
    let bytes = fs::read(program).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    assert!(text.contains("\n- bitvec ") && text.contains("Permission is hereby granted"));
}
