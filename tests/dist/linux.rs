use std::fs;
use std::path::Path;
use std::process::Command;

use crate::run::{compile, in_project, run};
use crate::{answers_every_fixture, has_notices};

/// `stress` starts a second copy of its own program, so it must find that wherever it is installed.
fn stress_finds_a_fault(mut eight: Command, folder: &Path) {
    let program = folder.join("reversed");
    compile(
        "cc -O2",
        in_project("tests/solutions/wrong/reversed.c"),
        &program,
    );
    let report = run(eight.args(["stress", "--"]).arg(program), "");
    assert_eq!(report.status, 4, "{report:?}");
    assert!(report.out.contains("would be right reversed"), "{report:?}");
}

#[test]
fn the_static_binary_needs_no_library() {
    let binary = in_project("dist/eight");
    let headers = run(Command::new("readelf").arg("-ld").arg(&binary), "").ok();
    assert!(headers.contains("LOAD"), "{headers}");
    assert!(
        !headers.contains("INTERP") && !headers.contains("NEEDED"),
        "{headers}"
    );
    has_notices(&binary);
    answers_every_fixture(|| Command::new(&binary));
    stress_finds_a_fault(Command::new(&binary), tempfile::tempdir().unwrap().path());
}

#[test]
fn the_wheel_installs_where_there_is_no_rust() {
    let files = fs::read_dir(in_project("dist")).unwrap();
    let mut paths = files.map(|file| file.unwrap().path());
    let is_wheel = |path: &Path| path.extension().is_some_and(|end| end == "whl");
    let wheel = paths.find(|path| is_wheel(path)).unwrap();
    let folder = tempfile::tempdir().unwrap();
    run(
        Command::new("python3")
            .args(["-m", "venv"])
            .arg(folder.path()),
        "",
    )
    .ok();

    // Nothing but the new environment is on the PATH.
    let installed = |program: &str| {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", folder.path().join("bin"));
        command
    };
    let install = run(
        installed("pip")
            .args(["install", "--no-index", "--no-deps"])
            .arg(wheel),
        "",
    );
    assert_eq!(install.status, 0, "{install:?}");
    let ask = "import eight, importlib.metadata as m; print(eight.solve('12/x3')); \
               print(m.distribution('eight-solver').read_text('licenses/NOTICES.txt'))";
    let answer = run(installed("python").args(["-c", ask]), "").ok();
    assert!(answer.starts_with("r\n") && answer.contains("\n- pyo3 "));
    answers_every_fixture(|| installed("eight"));
    stress_finds_a_fault(installed("eight"), folder.path());
}
