//! The process that runs the program under test, once for each line on its standard input.
//!
//! It is a process apart for two reasons. A child's peak memory starts from its parent's, so the
//! parent must stay small. And when its input closes, however `stress` ended, it is still there to
//! end the program.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use wait4::{ResUse, Wait4};

use super::outcome::{Ending, MAX_OUTPUT, Outcome, Request};
use super::system;
use crate::failure::Failure;
use crate::output::print;

/// The files in the supervisor's folder that are the program's three streams.
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
pub const ERRORS: &str = "errors";

/// However busy the machine is, a run ends after this many times its limit, and a minute.
const WALL_FACTOR: u32 = 50;

enum Event {
    Request(Request),
    InputClosed,
    Ended(io::Result<ResUse>),
}

struct Supervisor<'a> {
    command: Vec<OsString>,
    folder: &'a Path,
    sender: Sender<Event>,
    events: Receiver<Event>,
    is_abandoned: bool,
}

/// Prints its folder. Then, for each request that it reads, prints an outcome.
pub fn serve(command: &[OsString], as_argument: bool) -> Result<(), Failure> {
    let fail = |error: io::Error| Failure::Input(format!("cannot supervise the program: {error}"));
    let folder = tempfile::Builder::new()
        .prefix("eight-stress-")
        .tempdir()
        .map_err(fail)?;
    let (sender, events) = mpsc::channel();
    let requests = sender.clone();
    std::thread::spawn(move || {
        // A send fails only once nobody is left to hear it.
        for line in io::stdin().lines().map_while(Result::ok) {
            let Some(request) = Request::from_line(&line) else {
                break;
            };
            let _ = requests.send(Event::Request(request));
        }
        let _ = requests.send(Event::InputClosed);
    });
    system::adopt_strays();
    let mut command = command.to_vec();
    if as_argument {
        command.push(folder.path().join(INPUT).into());
    }
    let mut supervisor = Supervisor {
        command,
        folder: folder.path(),
        sender,
        events,
        is_abandoned: false,
    };
    print(format!("{}\n", folder.path().display()))?;
    while !supervisor.is_abandoned
        && let Ok(Event::Request(request)) = supervisor.events.recv()
    {
        print(supervisor.run(request).map_err(fail)?.to_line())?;
    }
    Ok(())
}

impl Supervisor<'_> {
    fn run(
        &mut self,
        Request {
            limit,
            has_large_stack,
        }: Request,
    ) -> io::Result<Outcome> {
        let output = File::create(self.folder.join(OUTPUT))?;
        let errors = File::create(self.folder.join(ERRORS))?;
        let written = || {
            [&output, &errors]
                .iter()
                .filter_map(|file| file.metadata().ok())
                .map(|data| data.len())
                .sum()
        };
        let mut program = Command::new(&self.command[0]);
        program
            .args(&self.command[1..])
            .stdin(File::open(self.folder.join(INPUT))?);
        program
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?);
        system::set_stack(has_large_stack);
        let mut child = match system::detach(&mut program).spawn() {
            Ok(child) => child,
            Err(error) => return Ok(Outcome::new(Ending::NotStarted(error.to_string()))),
        };
        let id = child.id();
        let sender = self.sender.clone();
        std::thread::spawn(move || sender.send(Event::Ended(child.wait4())));

        let mut outcome = Outcome::new(Ending::Finished);
        let started = Instant::now();
        let mut sampled = Instant::now();
        let usage = loop {
            // Looking this often keeps the cost of looking small, and the overshoot within a tenth.
            let pause =
                (started.elapsed() / 10).clamp(Duration::from_millis(5), Duration::from_millis(25));
            match self.events.recv_timeout(pause) {
                Ok(Event::Ended(usage)) => break usage,
                Ok(_) => self.is_abandoned = true,
                Err(_) => {}
            }
            let (cpu, is_busy) = system::sample_descendants();
            // A gap far longer than the pause says that this process was kept waiting, not the
            // program.
            let now = Instant::now();
            let gap = (now - sampled).min(2 * pause);
            sampled = now;
            if !is_busy {
                outcome.idle += gap;
            }
            outcome.cpu = outcome.cpu.max(cpu);
            let is_overdue = outcome.charge() > limit
                || started.elapsed() > limit * WALL_FACTOR + Duration::from_secs(60);
            if self.is_abandoned || is_overdue || written() > MAX_OUTPUT {
                outcome.ending = Ending::TimedOut;
                system::end_group(id, true);
            }
        };
        system::end_group(id, false);
        system::end_strays();

        let ResUse { status, rusage } = usage?;
        outcome.cpu = outcome.cpu.max(rusage.utime + rusage.stime);
        outcome.peak_memory = rusage.maxrss;
        outcome.bytes = written();
        if outcome.bytes > MAX_OUTPUT {
            outcome.ending = Ending::Flooded;
        } else if outcome.ending == Ending::Finished && !status.success() {
            outcome.ending = Ending::Crashed(status.to_string());
        }
        Ok(outcome)
    }
}
