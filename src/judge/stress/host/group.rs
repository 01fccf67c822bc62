//! A program with all that it starts, so that they can be ended together. That is a process group
//! on Unix, and a job object on Windows.

use std::io;
use std::process::{Child, Command};
#[cfg(windows)]
use std::{collections::HashMap, time::Duration};

#[cfg(windows)]
use winsafe::{HPROCESS, co, guard::CloseHandleGuard};

#[cfg(windows)]
use crate::judge::stress::machine::Outcome;

/// Puts the command's process out of reach of the terminal's Ctrl-C, as the leader of a group.
pub fn detach(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
    }
    command
}

#[cfg(unix)]
pub struct Group(rustix::process::Pid);

#[cfg(unix)]
impl Group {
    /// The group of a detached process.
    pub fn of(leader: &mut Child) -> io::Result<Self> {
        Ok(Self(rustix::process::Pid::from_child(leader)))
    }

    /// Holds the group still, or lets it go on.
    pub fn pause(&self, is_paused: bool) {
        use rustix::process::{Signal, kill_process_group};
        let signal = if is_paused {
            Signal::STOP
        } else {
            Signal::CONT
        };
        let _ = kill_process_group(self.0, signal);
    }

    /// Ends the group, and its leader if that still runs. A signal fails only if none is left.
    pub fn end(&mut self, is_running: bool) {
        use rustix::process::{Signal, kill_process, kill_process_group};
        let _ = kill_process_group(self.0, Signal::KILL);
        // It may have left its group. Once it has been waited for, its id may be another's.
        if is_running {
            let _ = kill_process(self.0, Signal::KILL);
        }
    }
}

/// Windows ends the job's processes once it is closed, even if the supervisor itself is ended.
#[cfg(windows)]
pub struct Group {
    job: Option<win32job::Job>,
    /// Each process that has been seen in it. Its time can be read as long as it is kept open.
    members: HashMap<usize, CloseHandleGuard<HPROCESS>>,
}

#[cfg(windows)]
impl Group {
    /// Puts a process in a new job. One that could not be ended later is ended now.
    pub fn of(leader: &mut Child) -> io::Result<Self> {
        use std::os::windows::io::AsRawHandle;
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close());
        let handle = leader.as_raw_handle() as isize;
        let job = match job.and_then(|job| job.assign_process(handle).map(|()| job)) {
            Ok(job) => Some(job),
            // Windows puts no process in a job once it has ended.
            Err(_) if leader.try_wait()?.is_some() => None,
            Err(error) => {
                leader.kill()?;
                return Err(io::Error::other(error));
            }
        };
        let members = HashMap::new();
        Ok(Self { job, members })
    }

    /// Counts the time and memory of all the job's processes, since the first may be a mere launcher.
    pub fn count_totals(&mut self, outcome: &mut Outcome) {
        const NANOS_A_TICK: u64 = 100;
        let ids = self
            .job
            .iter()
            .flat_map(|job| job.query_process_id_list().unwrap_or_default());
        let rights = co::PROCESS::QUERY_LIMITED_INFORMATION | co::PROCESS::VM_READ;
        let mut memory = 0;
        for id in ids {
            let Ok(process) = HPROCESS::OpenProcess(rights, false, id as u32) else {
                continue;
            };
            memory += process
                .GetProcessMemoryInfo()
                .map_or(0, |counters| counters.PeakWorkingSetSize);
            self.members.insert(id, process);
        }
        let times = self
            .members
            .values()
            .flat_map(|process| process.GetProcessTimes());
        let ticks: u64 = times
            .map(|(_, _, kernel, user)| u64::from(kernel) + u64::from(user))
            .sum();
        outcome.cpu = outcome.cpu.max(Duration::from_nanos(ticks * NANOS_A_TICK));
        outcome.peak_memory = outcome.peak_memory.max(memory as u64);
    }

    pub fn pause(&self, _is_paused: bool) {}

    pub fn end(&mut self, _is_running: bool) {
        self.job = None;
    }
}
