//! A program with all that it starts, so that they can be ended together. That is a process group
//! on Unix, and a job object on Windows.

use std::io;
use std::process::{Child, Command};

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
pub struct Group(Option<win32job::Job>);

#[cfg(windows)]
impl Group {
    /// Puts a process in a new job. One that could not be ended later is ended now.
    pub fn of(leader: &mut Child) -> io::Result<Self> {
        use std::os::windows::io::AsRawHandle;
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close());
        let handle = leader.as_raw_handle() as isize;
        match job.and_then(|job| job.assign_process(handle).map(|()| job)) {
            Ok(job) => Ok(Self(Some(job))),
            // Windows puts no process in a job once it has ended.
            Err(_) if leader.try_wait()?.is_some() => Ok(Self(None)),
            Err(error) => {
                leader.kill()?;
                Err(io::Error::other(error))
            }
        }
    }

    pub fn end(&mut self, _is_running: bool) {
        self.0 = None;
    }
}
