//! `eight.exe`, under Wine.

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::run::{Run, compile, in_project, run};
use crate::{answers_every_fixture, has_notices};

const GCC: &str = "x86_64-w64-mingw32-gcc -O2";

/// A fresh Windows, and a folder to work in.
struct Wine {
    prefix: TempDir,
    folder: TempDir,
}

impl Wine {
    fn boot() -> Self {
        let wine = Self {
            prefix: tempfile::tempdir().unwrap(),
            folder: tempfile::tempdir().unwrap(),
        };
        // The server and its services stay, and must hold no pipe of a later command.
        for (program, flag) in [("wineserver", "-p"), ("wineboot", "-i")] {
            let mut command = wine.command(program);
            command
                .arg(flag)
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            assert!(command.status().unwrap().success());
        }
        let library = wine.in_drive("windows/system32/bcryptprimitives.dll");
        compile(
            &format!("{GCC} -shared"),
            in_project("tests/dist/bcryptprimitives.def"),
            &library,
        );
        wine
    }

    fn in_drive(&self, path: &str) -> PathBuf {
        self.prefix.path().join("drive_c").join(path)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).envs([
            ("WINEPREFIX", self.prefix.path().to_str().unwrap()),
            ("WINEDEBUG", "-all"),
            ("WINEDLLOVERRIDES", "mscoree,mshtml,winedbg.exe="),
            ("LC_ALL", "C.UTF-8"),
            ("USER", "someone"),
        ]);
        command
    }

    fn eight(&self, args: &str) -> Command {
        let mut command = self.command("wine");
        command
            .arg(in_project("dist/eight.exe"))
            .args(args.split_whitespace());
        command
    }

    fn compile(&self, source: &str, name: &str) {
        compile(GCC, in_project(source), &self.folder.path().join(name));
    }

    fn stress(&self, args: &str) -> Run {
        run(&mut self.eight(&format!("stress {args}")), "")
    }

    /// The folders that `stress` has in the user's temporary one.
    fn temporary_folders(&self) -> usize {
        let mut find = Command::new("find");
        find.arg(self.in_drive("")).args(["-name", "eight-runs-*"]);
        run(&mut find, "").ok().lines().count()
    }

    /// Each program under Wine is a process of Linux too.
    fn has_running(&self, name: &str) -> bool {
        let prefix = self.prefix.path().to_str().unwrap();
        fs::read_dir("/proc").unwrap().flatten().any(|process| {
            let read = |file| fs::read_to_string(process.path().join(file)).unwrap_or_default();
            read("comm").trim_end() == name && read("environ").contains(prefix)
        })
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for flag in ["-k", "-w"] {
            let _ = self.command("wineserver").arg(flag).status();
        }
    }
}

/// The bound only keeps a fault from hanging the tests.
#[track_caller]
fn wait_until(mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(120));
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[test]
fn it_answers_and_writes_files_in_utf_8() {
    let wine = Wine::boot();
    has_notices(&in_project("dist/eight.exe"));
    answers_every_fixture(|| wine.eight(""));
    let file = wine.folder.path().join("答案.txt");
    for (board, path) in [("1234x6758", "下右\n"), ("1234567x8", "右\n")] {
        run(&mut wine.eight("--words 上,下,左,右 -o 答案.txt"), board).ok();
        assert_eq!(fs::read_to_string(&file).unwrap(), path);
    }
    run(&mut wine.eight("-o 答案.txt"), "1234567x8\n1").fails(1, "", &["line 2"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "右\n");
    assert_eq!(fs::read_dir(&wine.folder).unwrap().count(), 1);
}

#[test]
fn stress_passes_a_right_program_and_fails_a_wrong_one() {
    let wine = Wine::boot();
    run(
        &mut wine.eight("export --judge hdu1043 --lang c -o right.c"),
        "",
    )
    .ok();
    wine.compile(
        wine.folder.path().join("right.c").to_str().unwrap(),
        "right.exe",
    );
    wine.compile("tests/solutions/wrong/reversed.c", "reversed.exe");
    // This is the status that Windows gives for a stack overflow. Wine does not give it.
    let overflows = wine.folder.path().join("deep.c");
    fs::write(&overflows, "int main(void) { return 0xC00000FD; }").unwrap();
    wine.compile(overflows.to_str().unwrap(), "deep.exe");

    let report = wine
        .stress("--judge hdu1043 --time-limit 60 --budget 1 -- ./right.exe")
        .ok();
    assert!(report.contains("Passed: "), "{report}");
    for (args, part) in [
        (
            "--judge hdu1043 -- .\\reversed.exe",
            "would be right reversed",
        ),
        ("--judge acwing179 -- .\\deep.exe", "--stack="),
    ] {
        let report = wine.stress(&format!("--time-limit 60 {args}"));
        assert!(
            report.status == 4 && report.out.contains(part),
            "{report:?}"
        );
    }
    wine.stress("-- right.exe")
        .fails(2, "", &["write `./right.exe`"]);
    assert_eq!(wine.temporary_folders(), 0);
}

#[test]
fn stress_ends_a_program_and_all_that_it_started() {
    let wine = Wine::boot();
    wine.compile("tests/dist/spawns.c", "spawns.exe");
    for (args, verdict) in [
        ("--time-limit 2 -- ./spawns.exe", "Time limit exceeded"),
        ("--time-limit 60 -- ./spawns.exe leave", "printed nothing"),
    ] {
        let mut stress = wine.eight(&format!("stress --cases one --threads 1 {args}"));
        let mut child = stress.stdout(Stdio::piped()).spawn().unwrap();
        wait_until(|| child.try_wait().unwrap().is_some());
        wait_until(|| !wine.has_running("spawns.exe"));
        let report = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        assert!(report.contains(verdict), "{report}");
    }
    assert_eq!(wine.temporary_folders(), 0);
}

#[test]
fn stress_counts_the_memory_behind_a_launcher() {
    let wine = Wine::boot();
    wine.compile("tests/dist/launches.c", "launches.exe");
    let report = wine.stress("--cases one --time-limit 600 -- ./launches.exe");
    let (_, peak) = report.out.split_once("Peak memory: ").unwrap();
    let megabytes: f64 = peak.split(' ').next().unwrap().parse().unwrap();
    assert!(megabytes >= 100.0, "{report:?}");
}

#[test]
fn ctrl_c_ends_the_program_and_leaves_no_folder() {
    let wine = Wine::boot();
    wine.compile("tests/dist/spawns.c", "spawns.exe");
    let mut stress = wine.eight("stress --time-limit 600 -- ./spawns.exe");
    let mut child = stress.process_group(0).spawn().unwrap();
    wait_until(|| wine.folder.path().join("started").exists());
    assert_eq!(wine.temporary_folders(), 1);
    assert!(wine.has_running("spawns.exe"));

    // A terminal sends it to the whole group, and Wine turns it into Ctrl-C.
    let interrupt = format!("kill -INT -- -{}", child.id());
    run(Command::new("bash").args(["-c", &interrupt]), "").ok();
    wait_until(|| child.try_wait().unwrap().is_some());
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(wine.temporary_folders(), 0);
    wait_until(|| !wine.has_running("spawns.exe"));
}
