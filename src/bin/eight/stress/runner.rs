//! The `stress` side of the supervisor: starts it, asks it for runs, and sees it out.

use std::ffi::OsString;
use std::fs;
use std::io::{self, BufRead, BufReader, Lines, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::outcome::Outcome;
use super::supervisor::INPUT;

/// The status that a shell gives to a command ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

pub struct Runner {
    supervisor: Arc<Mutex<Child>>,
    replies: Lines<BufReader<ChildStdout>>,
    pub folder: PathBuf,
}

fn lock(supervisor: &Mutex<Child>) -> MutexGuard<'_, Child> {
    supervisor.lock().unwrap_or_else(PoisonError::into_inner)
}

fn gone() -> io::Error {
    io::Error::other("the supervising process ended")
}

impl Runner {
    pub fn start(
        command: &[OsString],
        before_exit: impl Fn() + Send + 'static,
    ) -> io::Result<Self> {
        let mut supervisor = Command::new(std::env::current_exe()?);
        supervisor
            .args(["stress", "--supervise", "--"])
            .args(command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        // Out of reach of the terminal's Ctrl-C, so that it lives to end the program.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut supervisor, 0);
        let mut supervisor = supervisor.spawn()?;
        let mut replies = BufReader::new(supervisor.stdout.take().ok_or_else(gone)?).lines();
        let folder = replies.next().ok_or_else(gone)??.into();

        let supervisor = Arc::new(Mutex::new(supervisor));
        let on_signal = Arc::clone(&supervisor);
        ctrlc::set_handler(move || {
            // Waiting closes its input. The lock is kept, so that the main thread cannot report anything.
            let mut supervisor = lock(&on_signal);
            let _ = supervisor.wait();
            before_exit();
            std::process::exit(INTERRUPTED);
        })
        .map_err(io::Error::other)?;
        Ok(Self {
            supervisor,
            replies,
            folder,
        })
    }

    /// Runs the program once. Its output is left in `folder`.
    pub fn run(&mut self, input: &[u8], limit: Duration) -> io::Result<Outcome> {
        fs::write(self.folder.join(INPUT), input)?;
        writeln!(
            lock(&self.supervisor).stdin.as_ref().ok_or_else(gone)?,
            "{}",
            limit.as_micros()
        )?;
        let reply = self.replies.next();
        let _no_signal_is_being_handled = lock(&self.supervisor);
        Outcome::from_line(&reply.ok_or_else(gone)??).ok_or_else(gone)
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let _ = lock(&self.supervisor).wait();
    }
}
