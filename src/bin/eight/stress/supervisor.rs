//! The process that runs the program under test, once for each line on its standard input.
//!
//! It is a process apart for two reasons. A child's peak memory starts from its parent's, so the parent must
//! stay small. And when its input closes, however `stress` ended, it is still there to end the program.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use command_group::CommandGroup;
use wait4::Wait4;

use super::outcome::{Ending, MAX_OUTPUT, Outcome};
use crate::failure::Failure;

/// The files in the supervisor's folder that are the program's three streams.
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
pub const ERRORS: &str = "errors";

/// Prints its folder. Then, for each time limit in microseconds that it reads, prints an outcome.
pub fn serve(command: &[OsString]) -> Result<(), Failure> {
    let fail = |error: io::Error| Failure::Input(format!("cannot supervise the program: {error}"));
    let folder = tempfile::Builder::new()
        .prefix("eight-stress-")
        .tempdir()
        .map_err(fail)?;
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || {
        let limits = io::stdin()
            .lines()
            .map_while(|line| line.ok()?.parse().ok());
        limits
            .map(Duration::from_micros)
            .try_for_each(|limit| sender.send(limit))
    });
    strays::adopt();
    crate::print(&format!("{}\n", folder.path().display()))?;
    for limit in &requests {
        crate::print(
            &run(command, folder.path(), limit, &requests)
                .map_err(fail)?
                .to_line(),
        )?;
    }
    Ok(())
}

fn run(
    command: &[OsString],
    folder: &Path,
    limit: Duration,
    requests: &Receiver<Duration>,
) -> io::Result<Outcome> {
    let (output, errors) = (
        File::create(folder.join(OUTPUT))?,
        File::create(folder.join(ERRORS))?,
    );
    let written = || Ok::<u64, io::Error>(output.metadata()?.len() + errors.metadata()?.len());
    let mut program = Command::new(&command[0]);
    program
        .args(&command[1..])
        .stdin(File::open(folder.join(INPUT))?);
    program
        .stdout(output.try_clone()?)
        .stderr(errors.try_clone()?);
    let started = Instant::now();
    let mut group = match program.group_spawn() {
        Ok(group) => group,
        Err(error) => return Ok(Outcome::not_started(&error)),
    };

    let (mut finished, mut abandoned) = (None, false);
    while finished.is_none() && !abandoned && started.elapsed() <= limit && written()? <= MAX_OUTPUT
    {
        // Looking this often keeps the measured time within 2% or so.
        let pause =
            (started.elapsed() / 50).clamp(Duration::from_micros(100), Duration::from_millis(5));
        abandoned = requests.recv_timeout(pause) != Err(RecvTimeoutError::Timeout);
        finished = group.inner().try_wait4()?;
    }
    let time = started.elapsed();
    // These fail only if there is nothing left to end.
    let _ = group.kill();
    let usage = match finished {
        Some(usage) => usage,
        None => {
            let mut child = group.into_inner();
            let _ = child.kill();
            child.wait4()?
        }
    };
    strays::end();

    let bytes = written()?;
    let ending = match finished {
        _ if bytes > MAX_OUTPUT => Ending::Flooded,
        Some(_) if !usage.status.success() => Ending::Crashed(usage.status.to_string()),
        Some(_) if time <= limit => Ending::Finished,
        _ => Ending::TimedOut,
    };
    Ok(Outcome {
        ending,
        time,
        peak_memory: usage.rusage.maxrss,
        bytes,
    })
}

/// Processes that left the program's group. Linux hands them to this process when their parents end.
#[cfg(target_os = "linux")]
mod strays {
    use rustix::process::{self, Pid, Signal, WaitOptions};

    pub fn adopt() {
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    pub fn end() {
        let children = || std::fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
        while let Some(child) = children()
            .split(' ')
            .next()
            .and_then(|id| Pid::from_raw(id.parse().ok()?))
        {
            if process::kill_process(child, Signal::KILL).is_err() {
                return;
            }
            let _ = process::waitpid(Some(child), WaitOptions::empty());
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod strays {
    pub fn adopt() {}

    pub fn end() {}
}
