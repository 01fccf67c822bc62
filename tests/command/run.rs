//! Running programs, and asserting on what they did.

use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

pub const EIGHT: &str = env!("CARGO_BIN_EXE_eight");

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let output = command
        .stdin(file)
        .output()
        .unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// `eight` with arguments that are split at spaces.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(EIGHT);
    command.args(args.split_whitespace());
    command
}

/// `eight`, running, with a pipe for each of its three streams.
pub fn piped(args: &str) -> Child {
    command(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn eight(args: &str, input: impl AsRef<[u8]>) -> Run {
    run(&mut command(args), input)
}

/// A line of a shell that finds `eight`. Its two output streams are one, as on a terminal.
#[cfg(unix)]
pub fn bash(line: &str, folder: &Path) -> Run {
    let programs = Path::new(EIGHT).parent().unwrap().display();
    let path = format!("{programs}:{}", std::env::var("PATH").unwrap());
    let mut shell = Command::new("bash");
    shell.args(["-c", &format!("exec 2>&1; {line}")]);
    run(shell.env("PATH", path).current_dir(folder), "")
}

impl Run {
    /// The output of a run that must have succeeded in silence.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    /// The flags that its messages offer in backticks, each as the words that a shell makes of it.
    pub fn suggestions(&self) -> Vec<Vec<String>> {
        let quoted = self.err.split('`').skip(1).step_by(2);
        let is_flag = |text: &&str| {
            text.strip_prefix("--")
                .is_some_and(|name| name.starts_with(char::is_lowercase))
        };
        quoted
            .filter(is_flag)
            .map(|text| shlex::split(text).unwrap())
            .collect()
    }

    #[track_caller]
    pub fn fails(&self, status: i32, out: &str, message_parts: &[&str]) {
        assert_eq!(
            (self.status, self.out.as_str()),
            (status, out),
            "{}",
            self.err
        );
        for part in message_parts {
            assert!(self.err.contains(part), "`{part}` is not in: {}", self.err);
        }
    }
}

/// Compares long texts, and shows only the first line that differs.
#[track_caller]
pub fn assert_same(found: &str, right: &str, what: &str) {
    let difference = || {
        found
            .split('\n')
            .zip(right.split('\n'))
            .enumerate()
            .find(|(_, (a, b))| a != b)
    };
    assert!(
        found == right,
        "{what}: {} bytes for {}; {:?}",
        found.len(),
        right.len(),
        difference()
    );
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Compiles without a word from the compiler, which must be there.
pub fn compile(compiler_and_flags: &str, source: impl AsRef<OsStr>, program: &Path) {
    let mut words = compiler_and_flags.split_whitespace();
    run(
        Command::new(words.next().unwrap())
            .args(words)
            .arg(source)
            .arg("-o")
            .arg(program),
        "",
    )
    .ok();
}

/// The submissions that the manual marks: a right one as `class/101`, and a wrong one as `class/102`.
#[cfg(unix)]
pub fn make_class(folder: &Path) {
    let right = include_str!("../assignments/driver.py");
    let wrong = right.replace("IS_WRONG = False", "IS_WRONG = True");
    for (name, source) in [("class/101", right), ("class/102", &wrong)] {
        std::fs::create_dir_all(folder.join(name)).unwrap();
        std::fs::write(folder.join(name).join("driver.py"), source).unwrap();
    }
}
