//! `--output`.

use std::fs;
use std::path::Path;

use crate::run::{Run, command, eight, run};

fn in_folder(folder: &Path, args: &str, input: &str) -> Run {
    run(command(args).current_dir(folder), input)
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name();
    let mut names: Vec<_> = entries
        .map(|entry| name(entry).into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn the_file_holds_what_would_have_been_printed() {
    let folder = tempfile::tempdir().unwrap();
    for args in [
        "--words 上,下,左,右",
        "solve 1234567x8",
        "show 1234x6758",
        "show --svg 1234x6758",
        "gen --count 5000",
        "export --lang c",
        "export --checker",
    ] {
        let input = "1234x6758\n21345678x\n";
        let printed = eight(args, input).ok();
        for flag in ["-o out", "--output=out"] {
            assert_eq!(
                in_folder(folder.path(), &format!("{args} {flag}"), input).ok(),
                ""
            );
            assert_eq!(
                fs::read_to_string(folder.path().join("out")).unwrap(),
                printed,
                "{args}"
            );
        }
        assert_eq!(
            in_folder(folder.path(), &format!("{args} -o -"), input).ok(),
            printed
        );
    }
    assert_eq!(names(folder.path()), ["out"]);
}

#[test]
fn a_failed_run_leaves_the_folder_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old"), "kept").unwrap();
    let many_then_a_fault = "1234567x8\n".repeat(100_000) + "1234557x8\n";
    for (args, status) in [
        ("solve", 1),
        ("show 12345678", 2),
        ("gen --size 2x2 --distinct --count 25", 2),
        ("export --judge princeton --lang c", 2),
    ] {
        for name in ["old", "new"] {
            let failed = in_folder(
                folder.path(),
                &format!("{args} -o {name}"),
                &many_then_a_fault,
            );
            failed.fails(status, "", &[&format!("nothing was written to {name}")]);
        }
    }
    in_folder(folder.path(), "gen -o missing/out", "").fails(1, "", &["missing/out: "]);
    in_folder(folder.path(), "gen -o .", "").fails(1, "", &["cannot write the output: .: "]);
    assert_eq!(names(folder.path()), ["old"]);
    assert_eq!(
        fs::read_to_string(folder.path().join("old")).unwrap(),
        "kept"
    );
}

#[test]
fn a_file_is_read_before_it_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("both"), "1234567x8\n").unwrap();
    in_folder(folder.path(), "both -o both", "").ok();
    assert_eq!(
        fs::read_to_string(folder.path().join("both")).unwrap(),
        "r\n"
    );
}

#[test]
#[cfg(unix)]
fn links_pipes_and_permissions_are_kept() {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let mode = |name: &str| at(name).metadata().unwrap().permissions().mode() & 0o777;
    let write = |name: &str| in_folder(folder.path(), &format!("1234567x8 -o {name}"), "").ok();

    fs::write(at("usual"), "").unwrap();
    write("new");
    assert_eq!(mode("new"), mode("usual"));

    fs::set_permissions(at("usual"), fs::Permissions::from_mode(0o751)).unwrap();
    symlink("usual", at("link")).unwrap();
    write("link");
    assert!(at("link").is_symlink());
    assert_eq!(fs::read_to_string(at("usual")).unwrap(), "r\n");
    assert_eq!(mode("usual"), 0o751);

    run(std::process::Command::new("mkfifo").arg(at("pipe")), "").ok();
    let pipe = at("pipe");
    let reader = std::thread::spawn(|| fs::read_to_string(pipe).unwrap());
    write("pipe");
    assert!(at("pipe").metadata().unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), "r\n");
}

#[test]
#[cfg(unix)]
fn a_run_that_is_killed_leaves_nothing() {
    use std::io::Write;
    let folder = tempfile::tempdir().unwrap();
    let mut solver = command("-o out");
    solver
        .current_dir(&folder)
        .stdin(std::process::Stdio::piped());
    let mut child = solver.spawn().unwrap();
    // This is more than a pipe holds, so the run is under way once it has been taken.
    let boards = "1234567x8\n".repeat(100_000);
    child
        .stdin
        .as_ref()
        .unwrap()
        .write_all(boards.as_bytes())
        .unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(names(folder.path()).is_empty());
}
