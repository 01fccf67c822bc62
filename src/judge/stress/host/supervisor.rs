//! The process that runs the program under test, once for each line on its standard input.
//!
//! It is a process apart for two reasons. A child's peak memory starts from its parent's, so the
//! parent must stay small. And when its input closes, however the command ended, it is still there to
//! end the program.

use std::io;
use std::process::Child;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use wait4::{ResUse, Wait4};

use super::descendants::{Descendants, threads_on_machine};
use super::group::{Group, detach};
use super::launch::Launch;
use super::scratch::Scratch;
use super::system;
use crate::judge::failure::Failure;
use crate::judge::output::print;
use crate::judge::stress::machine::{Ending, MAX_MEMORY, MAX_PROCESSES, MAX_THREADS, Outcome};

/// The one argument of a supervisor.
pub const SUPERVISE: &str = "--supervise";
/// However busy the machine is, a run ends after this many times its limit, and a minute. At the
/// lowest priority, it may get only a seventieth of a core that it shares.
const WALL_FACTOR: u32 = 200;
/// So many new threads on the machine between two looks may be a program that forks without end.
const SURGE: usize = 8;

enum Event {
    Asked(Launch),
    InputClosed,
    Ended(io::Result<ResUse>),
}

struct Supervisor {
    folder: Scratch,
    descendants: Descendants,
    /// Takes each process that is started, and says when it has ended.
    waiter: Sender<Child>,
    events: Receiver<Event>,
    is_abandoned: bool,
}

/// Prints its folder. Then, for each launch that it reads, prints an outcome. Both are JSON.
pub fn supervise() -> Result<(), Failure> {
    let fail = |error: io::Error| Failure::Input(format!("cannot supervise the program: {error}"));
    let folder = Scratch::within(&std::env::temp_dir()).map_err(fail)?;
    let (sender, events) = mpsc::channel();
    let requests = sender.clone();
    std::thread::spawn(move || {
        // A send fails only once nobody is left to hear it.
        let lines = io::stdin().lines();
        for launch in lines.map_while(|line| serde_json::from_str(&line.ok()?).ok()) {
            let _ = requests.send(Event::Asked(launch));
        }
        let _ = requests.send(Event::InputClosed);
    });
    // The thread is started now, since a program may leave no room for another.
    let (waiter, children) = mpsc::channel::<Child>();
    std::thread::spawn(move || {
        for mut child in children {
            let _ = sender.send(Event::Ended(child.wait4()));
        }
    });
    system::become_guardian().map_err(fail)?;
    system::forbid_cores().map_err(fail)?;
    print(format!("{}\n", folder.path().display()))?;
    let mut supervisor = Supervisor {
        folder,
        descendants: Descendants::of(std::process::id()),
        waiter,
        events,
        is_abandoned: false,
    };
    while !supervisor.is_abandoned
        && let Ok(Event::Asked(launch)) = supervisor.events.recv()
    {
        let outcome = supervisor.run(&launch).map_err(fail)?;
        print(format!("{}\n", serde_json::json!(outcome)))?;
    }
    Ok(())
}

impl Supervisor {
    fn run(&mut self, launch: &Launch) -> io::Result<Outcome> {
        let mut program = launch.command(self.folder.path())?;
        let mut outcome = Outcome {
            stack: system::set_stack(launch.request.stack),
            ..Outcome::default()
        };
        let mut child = match detach(&mut program).spawn() {
            Ok(child) => child,
            Err(error) => return Ok(Outcome::not_started(error.to_string())),
        };
        let mut group = Group::of(&mut child)?;
        self.waiter.send(child).map_err(io::Error::other)?;

        let usage = self.watch(&mut group, launch, &mut outcome);
        #[cfg(windows)]
        group.count_totals(&mut outcome);
        group.end(false);
        system::end_strays(&mut self.descendants);

        let ResUse { status, rusage } = usage?;
        outcome.cpu = outcome.cpu.max(rusage.utime + rusage.stime);
        outcome.peak_memory = outcome.peak_memory.max(rusage.maxrss);
        outcome.bytes = launch.written(self.folder.path());
        if outcome.bytes > launch.room {
            outcome.ending = Ending::Flooded;
        } else if outcome.peak_memory > MAX_MEMORY {
            outcome.ending = Ending::OutOfMemory;
        } else if outcome.ending == Ending::Finished && !status.success() {
            outcome.ending = Ending::Crashed(status.to_string());
        }
        Ok(outcome)
    }

    /// Waits for the program, and ends it once it passes a limit.
    fn watch(
        &mut self,
        group: &mut Group,
        launch: &Launch,
        outcome: &mut Outcome,
    ) -> io::Result<ResUse> {
        let limit = launch.request.limit;
        let started = Instant::now();
        let mut sampled = started;
        let mut threads = threads_on_machine();
        loop {
            // Looking this often keeps the cost of looking small, and the overshoot within a tenth.
            let pause =
                (started.elapsed() / 10).clamp(Duration::from_millis(5), Duration::from_millis(25));
            match self.events.recv_timeout(pause) {
                Ok(Event::Ended(usage)) => return usage,
                Ok(_) => self.is_abandoned = true,
                Err(_) if outcome.ending != Ending::Finished => continue,
                Err(_) => {}
            }
            // Forks would multiply faster than they can be counted, and leave this process no time.
            let earlier = std::mem::replace(&mut threads, threads_on_machine());
            let is_surging = threads > earlier + SURGE;
            if is_surging {
                group.pause(true);
            }
            let sample = self.descendants.sample();
            // A gap far longer than the pause says that this process was kept waiting, not the
            // program.
            let now = Instant::now();
            let gap = (now - sampled).min(2 * pause);
            sampled = now;
            if !sample.is_busy && !is_surging {
                outcome.idle += gap;
            }
            outcome.cpu = outcome.cpu.max(sample.cpu);
            outcome.peak_memory = outcome.peak_memory.max(sample.memory);
            #[cfg(windows)]
            group.count_totals(outcome);
            let is_overdue = outcome.charge() > limit
                || started.elapsed() > limit * WALL_FACTOR + Duration::from_secs(60);
            let is_too_large = outcome.peak_memory > MAX_MEMORY
                || launch.written(self.folder.path()) > launch.room;
            if sample.processes > MAX_PROCESSES || sample.threads > MAX_THREADS {
                let cause = format!("over {MAX_PROCESSES} processes or {MAX_THREADS} threads");
                outcome.ending = Ending::Crashed(cause);
            } else if self.is_abandoned || is_overdue || is_too_large {
                outcome.ending = Ending::TimedOut;
            }
            if outcome.ending != Ending::Finished {
                group.end(true);
            } else if is_surging {
                group.pause(false);
            }
        }
    }
}
