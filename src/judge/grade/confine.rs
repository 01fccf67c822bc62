//! A process that gives up its rights, and then becomes a submission or its build.
//!
//! Landlock keeps it to some files, and from other processes. What Landlock leaves open, or closes
//! only in the newest kernels, seccomp refuses or ignores. All that the program starts inherits both.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::env::{self, consts::ARCH};
use std::error::Error;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, getppid, nice, setpgid, setrlimit, setsid};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use super::submission::MAX_SUBMISSION;

/// The first that keeps signals in, from Linux 6.12.
const LANDLOCK: ABI = ABI::V6;
const DATAGRAM: u64 = libc::SOCK_DGRAM as u64;
const LOWEST_PRIORITY: i32 = 19;
/// The program's own. These names lead to other files in every process.
const OWN_READABLE: [&str; 2] = ["/dev/stdin", "/proc/self"];
const OWN_WRITABLE: [&str; 4] = [".", "/dev/stdout", "/dev/stderr", "/dev/null"];
const INHERITED: [&str; 8] = [
    "PATH",
    "LANG",
    "LC_ALL",
    "LD_LIBRARY_PATH",
    "JAVA_HOME",
    "CLASSPATH",
    "PYTHONPATH",
    "PYENV_VERSION",
];

const REFUSED_CALLS: &[libc::c_long] = &[
    // The network, and the services of this machine. A ring can open sockets too.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // All that the program starts stays in its group, so that one signal ends it.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    // The user's keys, and memory that is shared or outlives the run.
    libc::SYS_keyctl,
    libc::SYS_shmget,
    libc::SYS_shmat,
];
/// With these, a program could lock you out of your files, or starve a classmate's run. Linkers and
/// `cp` make them in good faith, so they succeed and do nothing.
const IGNORED_CALLS: &[libc::c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_setpriority,
    libc::SYS_sched_setscheduler,
    libc::SYS_sched_setattr,
    // `fchmodat2` and `setxattrat`, which have these numbers on every processor.
    452,
    463,
];
/// Their older forms: `chmod`, `chown`, `lchown`, `utime`, `utimes` and `futimesat`.
const IGNORED_ON_X86: &[libc::c_long] = &[90, 92, 94, 132, 235, 261];

/// Why this system cannot confine a program, if so.
pub fn require_confinement() -> Result<(), Box<dyn Error>> {
    ruleset().map_err(|_| "that takes Landlock, as in Linux 6.12 or later")?;
    filters()?;
    Ok(())
}

/// The arguments are the readable paths, `--` and the command. It returns only to fail.
pub fn run_confined(args: &[OsString]) -> Result<Infallible, Box<dyn Error>> {
    let mut halves = args.splitn(2, |word| word == "--");
    let (Some(readable), Some([program, words @ ..])) = (halves.next(), halves.next()) else {
        return Err("this flag is only for `eight grade` itself".into());
    };
    let folder = env::current_dir()?;
    let mut command = Command::new(program);
    command.args(words).env_clear();
    command.envs(env::vars_os().filter(|(name, _)| INHERITED.iter().any(|kept| name == kept)));
    command.envs(["HOME", "TMPDIR", "PWD"].map(|name| (name, &folder)));
    confine(readable)?;
    let cause = command.exec();
    Err(format!("cannot start `{}`: {cause}", program.display()).into())
}

fn confine(readable: &[OsString]) -> Result<(), Box<dyn Error>> {
    let (reading, all) = (AccessFs::from_read(LANDLOCK), AccessFs::from_all(LANDLOCK));
    ruleset()?
        .add_rules(path_beneath_rules(readable, reading))?
        .add_rules(path_beneath_rules(OWN_READABLE, reading))?
        .add_rules(path_beneath_rules(OWN_WRITABLE, all))?
        .restrict_self()?;
    // Root's powers go too. Landlock has seen to it that no program gains any.
    let powerless = CapabilitySets {
        effective: CapabilitySet::empty(),
        permitted: CapabilitySet::empty(),
        inheritable: CapabilitySet::empty(),
    };
    set_capabilities(None, powerless)?;
    // One call could take the whole disk before the folder is next measured.
    let (current, maximum) = (Some(MAX_SUBMISSION), Some(MAX_SUBMISSION));
    let _ = setrlimit(Resource::Fsize, Rlimit { current, maximum });
    // However many processes it starts, they must leave the supervisor time to end them. Most
    // kernels share the cores by session, which only a process that leads no group can start.
    setpgid(None, getppid())?;
    setsid()?;
    nice(LOWEST_PRIORITY)?;
    for filter in filters()? {
        seccompiler::apply_filter(&filter)?;
    }
    Ok(())
}

fn ruleset() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()
}

fn filters() -> Result<[BpfProgram; 2], BackendError> {
    let always = |&call: &libc::c_long| (call, Vec::new());
    let mut refused = BTreeMap::from_iter(REFUSED_CALLS.iter().map(always));
    // A process may set its own limits, and no other's.
    refused.insert(libc::SYS_prlimit64, when(0, SeccompCmpOp::Ne, 0)?);
    // A lease on a library would make a classmate's run wait.
    let takes_lease = when(1, SeccompCmpOp::Eq, libc::F_SETLEASE as u64)?;
    refused.insert(libc::SYS_fcntl, takes_lease);
    // One end of a pair of datagram sockets could still write to a service.
    let is_datagram = when(1, SeccompCmpOp::MaskedEq(DATAGRAM), DATAGRAM)?;
    refused.insert(libc::SYS_socketpair, is_datagram);
    let older = IGNORED_ON_X86.iter().filter(|_| ARCH == "x86_64");
    let ignored = BTreeMap::from_iter(IGNORED_CALLS.iter().chain(older).map(always));
    let processor = ARCH.try_into()?;
    let filter = |calls, error: i32| {
        let action = SeccompAction::Errno(error as u32);
        SeccompFilter::new(calls, SeccompAction::Allow, action, processor)?.try_into()
    };
    Ok([filter(refused, libc::EPERM)?, filter(ignored, 0)?])
}

/// The rules for the calls whose argument compares so with a value.
fn when(argument: u8, is: SeccompCmpOp, value: u64) -> Result<Vec<SeccompRule>, BackendError> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, is, value)?;
    Ok(vec![SeccompRule::new(vec![condition])?])
}
