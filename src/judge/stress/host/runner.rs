//! The command's side of a supervisor: starts it, asks it for runs, and sees it out.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Lines, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};

use indicatif::ProgressBar;

use super::group::detach;
use super::launch::{ERRORS, INPUT, Launch, OUTPUT};
use super::supervisor::SUPERVISE;
use crate::judge::stress::machine::{Ending, MAX_OUTPUT, Outcome};
use crate::judge::timed::INTERRUPTED;
use crate::parallel::lock;

/// As much of a stream as a report can need.
const KEPT_BYTES: u64 = 1 << 12;

pub struct Runner {
    supervisor: Arc<Mutex<Child>>,
    replies: Lines<BufReader<ChildStdout>>,
    /// The supervisor removes it at its end, with all that is put in it.
    pub folder: PathBuf,
}

fn gone() -> io::Error {
    io::Error::other("the supervising process ended")
}

/// Makes Ctrl-C wait until the programs are ended. A signal that was being ignored stays so, and
/// any other ends the command at once, which the supervisors notice.
fn end_on_interrupt(runners: &[Runner], bar: &ProgressBar) {
    let bar = bar.downgrade();
    let supervisors: Vec<_> = runners
        .iter()
        .map(|runner| Arc::clone(&runner.supervisor))
        .collect();
    let _ = ctrlc::try_set_handler(move || {
        // Waiting closes their input. The locks are kept, so that no other thread can report
        // anything.
        let mut locked: Vec<_> = supervisors
            .iter()
            .map(|supervisor| lock(supervisor))
            .collect();
        for supervisor in &mut locked {
            let _ = supervisor.wait();
        }
        if let Some(bar) = bar.upgrade() {
            bar.finish_and_clear();
        }
        std::process::exit(INTERRUPTED);
    });
}

impl Runner {
    /// One for each core. If Ctrl-C ends the command, they end first, and `bar` is cleared.
    pub fn start_all(cores: usize, bar: &ProgressBar) -> io::Result<Vec<Self>> {
        let runners: Vec<Self> = (0..cores)
            .map(|_| Self::start())
            .collect::<io::Result<_>>()?;
        end_on_interrupt(&runners, bar);
        Ok(runners)
    }

    fn start() -> io::Result<Self> {
        let mut supervisor = Command::new(std::env::current_exe()?);
        supervisor.arg(SUPERVISE);
        supervisor.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut supervisor = detach(&mut supervisor).spawn()?;
        let mut replies = BufReader::new(supervisor.stdout.take().ok_or_else(gone)?).lines();
        let folder = replies.next().ok_or_else(gone)??.into();
        Ok(Self {
            supervisor: Arc::new(Mutex::new(supervisor)),
            replies,
            folder,
        })
    }

    /// Runs a program once.
    pub fn run(&mut self, launch: &Launch, input: &[u8]) -> io::Result<Outcome> {
        // To empty a file and write it again would make ext4 send it to the disk.
        for stream in [INPUT, OUTPUT, ERRORS] {
            let _ = fs::remove_file(self.folder.join(stream));
        }
        fs::write(self.folder.join(INPUT), input)?;
        let mut outcome = self.ask(launch)?;
        let most = match outcome.ending {
            Ending::Finished => MAX_OUTPUT,
            _ => KEPT_BYTES,
        };
        // A link could lead to a file that the program itself may not read.
        let answers = launch.answers(&self.folder);
        if answers.symlink_metadata().is_ok_and(|data| data.is_file()) {
            outcome.output = part_of(&answers, 0, most).ok();
        }
        let errors = self.folder.join(ERRORS);
        let last_part = errors.metadata()?.len().saturating_sub(KEPT_BYTES);
        let part = |offset: u64| part_of(&errors, offset, KEPT_BYTES).unwrap_or_default();
        outcome.errors = [0, last_part].map(part);
        Ok(outcome)
    }

    fn ask(&mut self, launch: &Launch) -> io::Result<Outcome> {
        let line = serde_json::to_string(launch)? + "\n";
        lock(&self.supervisor)
            .stdin
            .as_ref()
            .ok_or_else(gone)?
            .write_all(line.as_bytes())?;
        let reply = self.replies.next();
        // After Ctrl-C this never returns, so the ended run is not reported as a fault.
        let _no_signal_is_being_handled = lock(&self.supervisor);
        Ok(serde_json::from_str(&reply.ok_or_else(gone)??)?)
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let _ = lock(&self.supervisor).wait();
    }
}

fn part_of(path: &Path, offset: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let mut part = Vec::new();
    file.seek(SeekFrom::Start(offset))?;
    file.take(most).read_to_end(&mut part)?;
    Ok(part)
}
