//! One start of a program: how it gets its input, and what counts as written by it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::judge::problem::{Argument, Calling};
use crate::judge::stress::machine::{LARGE_STACK, MAX_OUTPUT, Request};

/// The files in a supervisor's folder that are the program's three streams.
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
pub const ERRORS: &str = "errors";
/// Even an empty file or folder takes room.
const BLOCK: u64 = 4096;

#[derive(Serialize, Deserialize)]
pub struct Launch {
    pub command: Vec<OsString>,
    pub calling: Calling,
    /// Where it starts. Empty for the user's folder, if it uses no named file.
    pub current_dir: PathBuf,
    /// A file or a folder that counts as written, beside the two streams.
    pub watched: Option<PathBuf>,
    /// The most bytes that may be written.
    pub room: u64,
    pub request: Request,
}

impl Launch {
    /// A start in a folder that is the program's own, where all that it adds counts as written.
    pub fn within(folder: &Path, command: Vec<OsString>, limit: Duration) -> Self {
        Self {
            command,
            calling: Calling::default(),
            current_dir: folder.into(),
            watched: Some(folder.into()),
            room: size_of(folder).saturating_add(MAX_OUTPUT),
            request: Request {
                limit,
                stack: LARGE_STACK,
            },
        }
    }

    /// The command for a run on the `INPUT` in a supervisor's folder.
    pub(super) fn command(&self, folder: &Path) -> io::Result<Command> {
        let mut input = folder.join(INPUT);
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(File::open(&input)?);
        command.stdout(File::create(folder.join(OUTPUT))?);
        command.stderr(File::create(folder.join(ERRORS))?);
        if self.current_dir.is_absolute() {
            command.current_dir(&self.current_dir);
            command.env("PWD", &self.current_dir);
        }
        // What goes is an earlier run's file, or a mere link to the user's.
        for name in self.calling.named_files() {
            remove(&self.current_dir.join(name))?;
        }
        if let Some(name) = &self.calling.input_file {
            fs::copy(&input, self.current_dir.join(name))?;
            input = self.current_dir.join(name);
            command.stdin(Stdio::null());
        }
        match self.calling.as_argument {
            None => {}
            Some(Argument::File) => _ = command.arg(input),
            Some(Argument::Board) => {
                let text = fs::read_to_string(input)?;
                command.arg(text.trim_matches('\n')).stdin(Stdio::null());
            }
        }
        Ok(command)
    }

    /// The file that holds the program's answers.
    pub(super) fn answers(&self, folder: &Path) -> PathBuf {
        match &self.calling.output_file {
            Some(name) => self.current_dir.join(name),
            None => folder.join(OUTPUT),
        }
    }

    /// The bytes that the program has written.
    pub(super) fn written(&self, folder: &Path) -> u64 {
        let streams = [OUTPUT, ERRORS].map(|name| folder.join(name).metadata());
        let streamed: u64 = streams.iter().flatten().map(fs::Metadata::len).sum();
        streamed.saturating_add(self.watched.as_deref().map_or(0, size_of))
    }
}

/// The bytes in a file or under a folder. No link is followed. What cannot be read could be any size.
pub fn size_of(path: &Path) -> u64 {
    let mut bytes = 0_u64;
    for entry in WalkDir::new(path).follow_root_links(false) {
        match entry
            .and_then(|entry| entry.metadata())
            .map_err(io::Error::from)
        {
            Ok(data) => bytes = bytes.saturating_add(data.len().max(BLOCK)),
            // The program has just removed it, or the folder that it was in.
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
            Err(_) => return u64::MAX,
        }
    }
    bytes
}

/// Never follows a link.
fn remove(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(data) if data.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(_) => Ok(()),
    }
}
