//! What the supervisor needs of the operating system. Linux gives all of it; elsewhere the program
//! counts as idle throughout, so that only the wall clock can end it, and strays are not found.

use std::process::Command;
use std::time::Duration;

/// Judges commonly let the stack grow as far as the memory limit.
#[cfg(unix)]
const LARGE_STACK: u64 = 512 << 20;

/// Makes the command's process the leader of a group, out of reach of the terminal's Ctrl-C.
pub fn detach(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

/// Sets the stack of the programs that are started from now on.
#[cfg(unix)]
pub fn set_stack(is_large: bool) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    static USUAL: std::sync::OnceLock<Rlimit> = std::sync::OnceLock::new();
    let usual = *USUAL.get_or_init(|| getrlimit(Resource::Stack));
    let large = usual
        .current
        .map(|own| own.max(LARGE_STACK.min(usual.maximum.unwrap_or(u64::MAX))));
    let _ = setrlimit(
        Resource::Stack,
        Rlimit {
            current: if is_large { large } else { usual.current },
            ..usual
        },
    );
}

#[cfg(not(unix))]
pub fn set_stack(_is_large: bool) {}

/// Ends a detached process, unless it has been waited for, and its group. Failing means none is
/// left.
#[cfg(unix)]
pub fn end_group(id: u32, is_running: bool) {
    use rustix::process::{Pid, Signal, kill_process, kill_process_group};
    if let Some(leader) = Pid::from_raw(id as i32) {
        let _ = kill_process_group(leader, Signal::KILL);
        // It may have left its group. Once it has been waited for, its id may be another's.
        if is_running {
            let _ = kill_process(leader, Signal::KILL);
        }
    }
}

#[cfg(not(unix))]
pub fn end_group(id: u32, is_running: bool) {
    if is_running {
        let mut taskkill = Command::new("taskkill");
        let _ = taskkill
            .args(["/T", "/F", "/PID", &id.to_string()])
            .output();
    }
}

/// Has processes that leave the program's group handed to this one when their parents end.
pub fn adopt_strays() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

pub fn end_strays() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
        while let Some(child) = children("self")
            .first()
            .and_then(|id| Pid::from_raw(id.parse().ok()?))
        {
            if kill_process(child, Signal::KILL).is_err() {
                return;
            }
            let _ = waitpid(Some(child), WaitOptions::empty());
        }
    }
}

/// The text of one file for each thread of a process.
fn of_each_thread(process: &str, file: &str) -> Vec<String> {
    let threads = std::fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    threads
        .filter_map(|thread| std::fs::read_to_string(thread.path().join(file)).ok())
        .collect()
}

fn children(process: &str) -> Vec<String> {
    of_each_thread(process, "children")
        .iter()
        .flat_map(|list| list.split_whitespace())
        .map(String::from)
        .collect()
}

/// The CPU time of this process's descendants so far, and whether any of them has work to do.
pub fn sample_descendants() -> (Duration, bool) {
    /// The unit of `/proc`'s times.
    const TICK: Duration = Duration::from_millis(10);
    // The fields after the command's name: the state first, and four times from the twelfth on.
    let fields = |stat: &str| -> Vec<String> {
        stat.rsplit(") ")
            .next()
            .unwrap_or_default()
            .split(' ')
            .map(String::from)
            .collect()
    };
    let mut pending = children("self");
    let mut ticks = 0_u32;
    let mut is_busy = false;
    while let Some(process) = pending.pop() {
        let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
        ticks += fields(&stat)
            .iter()
            .skip(11)
            .take(4)
            .filter_map(|time| time.parse::<u32>().ok())
            .sum::<u32>();
        is_busy |= of_each_thread(&process, "stat")
            .iter()
            .any(|stat| matches!(fields(stat)[0].as_str(), "R" | "D"));
        pending.extend(children(&process));
    }
    (TICK * ticks, is_busy)
}
