//! Runs the `console` examples of the README and the docs, so that they cannot go stale.
//!
//! A page's examples share a folder, which starts with a wrong solution as `a.out`, and a right and
//! a wrong one in `class`. A file that is first shown with `cat` is made so. In what a command
//! must print, a line that ends in `...` stands for any lines that start as it does. A command must
//! succeed, unless it is shown to print an error or a verdict against something.

#![cfg(unix)]

use std::fs;
use std::path::PathBuf;

use crate::run::{bash, compile, in_project, make_class};

fn matches(expected: &[&str], found: &[&str]) -> bool {
    match expected.split_first() {
        None => found.is_empty(),
        Some((line, rest)) => match line.strip_suffix("...") {
            Some(start) => {
                found.first().is_some_and(|first| first.starts_with(start))
                    && (1..=found.len()).any(|count| matches(rest, &found[count..]))
            }
            None => found.first() == Some(line) && matches(rest, &found[1..]),
        },
    }
}

/// The exit statuses that go with what a command prints.
fn statuses(printed: &str) -> &'static [i32] {
    let has = |start: &str| printed.lines().any(|line| line.starts_with(start));
    match () {
        () if has("eight: ") && !has("eight: note: ") => &[1, 2],
        () if has("wrong answer ") => &[1],
        () if has("FAIL ") => &[3],
        () if has("Wrong answer ") => &[4],
        () => &[0],
    }
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(in_project("docs")).unwrap();
    let files = docs.map(|entry| entry.unwrap().path());
    let files = files.chain(["README.md", "CHANGELOG.md"].map(in_project));
    files
        .filter(|page| page.extension().unwrap() == "md")
        .collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        let is_dropped = |letter: char| !letter.is_alphanumeric() && !" -".contains(letter);
        words.replace(is_dropped, "").replace(' ', "-")
    };
    let mut links = 0;
    for page in pages() {
        for rest in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let link = rest.split(')').next().unwrap();
            let (name, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = match name {
                "" => page.clone(),
                _ => page.with_file_name(name),
            };
            assert!(target.exists(), "{page:?}: {link}");
            if !wanted.is_empty() {
                let text = fs::read_to_string(target).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(
                    headings.any(|heading| anchor(heading) == wanted),
                    "{page:?}: {link}"
                );
            }
            links += 1;
        }
    }
    assert!(links >= 50, "{links}");
}

#[test]
fn every_console_example_prints_what_it_shows() {
    let mut commands = 0;
    for page in pages() {
        let (text, folder) = (
            fs::read_to_string(&page).unwrap(),
            tempfile::tempdir().unwrap(),
        );
        if text.contains("./a.out") {
            compile(
                "cc -O2",
                in_project("tests/solutions/wrong/reversed.c"),
                &folder.path().join("a.out"),
            );
        }
        make_class(folder.path());
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let example = example.replace("\\\n", "");
            let (command, expected) = example.split_once('\n').unwrap_or((&example, ""));
            let shown = command
                .strip_prefix("cat ")
                .map(|name| folder.path().join(name));
            if let Some(file) = shown.filter(|file| !file.exists()) {
                fs::write(file, format!("{expected}\n")).unwrap();
            }
            let ran = bash(&format!("set -o pipefail; {command}"), folder.path());
            let found = &ran.out;
            assert!(
                statuses(expected).contains(&ran.status),
                "{page:?}: `{command}`: {ran:?}"
            );
            assert!(
                matches(
                    &expected.lines().collect::<Vec<_>>(),
                    &found.lines().collect::<Vec<_>>()
                ),
                "{page:?}: `{command}` printed:\n{found}"
            );
            commands += 1;
        }
    }
    assert!(commands >= 15, "{commands}");
}
