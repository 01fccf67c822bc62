//! The teacher's two commands. A mistake in them would cost every student every mark, so it is
//! refused.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::submission::Submission;
use crate::judge::failure::{Failure, refuse};

pub struct Commands {
    /// A shell, with the line for it.
    pub build: Option<Vec<OsString>>,
    /// Its program's path is absolute, or else within a submission. Empty where files run themselves.
    run: Vec<OsString>,
    /// The programs of this machine that the two start with.
    pub programs: Vec<PathBuf>,
}

impl Commands {
    pub fn new(
        build: Option<&str>,
        run: &[OsString],
        class: &[Submission],
    ) -> Result<Self, Failure> {
        let mut commands = Self {
            build: None,
            run: run.to_vec(),
            programs: Vec::new(),
        };
        if let Some(line) = build {
            let shell = find(Path::new("sh"))?;
            commands.programs.extend(first_program(&shell, line)?);
            commands.build = Some(vec![shell.into(), "-c".into(), line.into()]);
        }
        match run.first().map(Path::new) {
            None => {
                if let Some(folder) = class.iter().find(|one| one.file_name().is_none()) {
                    return refuse(format!(
                        "{} is a folder, so name the command to run in it, as in `-- python3 main.py`",
                        folder.name.display()
                    ));
                }
            }
            Some(program) if program.is_absolute() || program.parent() == Some(Path::new("")) => {
                let found = find(program)?;
                commands.run[0] = found.clone().into();
                commands.programs.push(found);
            }
            Some(program) if build.is_some() || class.iter().any(|one| one.has(program)) => {}
            Some(program) => {
                return refuse(format!(
                    "no submission has `{}`; add `--build`, or give the absolute path of a program of yours",
                    program.display()
                ));
            }
        }
        Ok(commands)
    }

    /// The command for the copy of a submission in this folder.
    pub fn run_in(&self, folder: &Path, submission: &Submission) -> Vec<OsString> {
        let mut command = self.run.clone();
        if command.is_empty() {
            command.extend(submission.file_name().map(OsString::from));
        }
        command[0] = folder.join(&command[0]).into();
        command
    }
}

fn find(program: &Path) -> Result<PathBuf, Failure> {
    which::which(program).or_else(|_| {
        let program = program.display();
        refuse(format!(
            "there is no program `{program}`; a submission's own file starts with `./`"
        ))
    })
}

/// The program that a shell's line starts with, unless that is the shell's own or the student's.
fn first_program(shell: &Path, line: &str) -> Result<Option<PathBuf>, Failure> {
    let ask = |args: [&str; 3]| Command::new(shell).args(args).output();
    let parsed = ask(["-n", "-c", line]).map_err(Failure::in_file(shell))?;
    if !parsed.status.success() {
        let cause = String::from_utf8_lossy(&parsed.stderr);
        return refuse(format!("--build: {}", cause.trim_end()));
    }
    let word = line.split_whitespace().next().unwrap_or_default();
    let is_plain = word
        .chars()
        .all(|letter| letter.is_alphanumeric() || "+-._/".contains(letter));
    let is_student_s = word.contains('/') && !word.starts_with('/');
    if !is_plain || is_student_s {
        return Ok(None);
    }
    let known = ask(["-c", "command -v -- \"$0\"", word]);
    if !known.is_ok_and(|known| known.status.success()) {
        return refuse(format!("--build: there is no program `{word}`"));
    }
    Ok(which::which(word).ok())
}
