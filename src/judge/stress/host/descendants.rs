//! The processes below one process, as Linux's `/proc` shows them. Elsewhere there seem to be none.
//!
//! They are found by their parents, since not every kernel lists a process's children.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::time::Duration;

/// The unit of `/proc`'s times.
const TICK: Duration = Duration::from_millis(10);

/// What some processes are doing, all together.
#[derive(Default)]
pub struct Sample {
    pub cpu: Duration,
    pub memory: u64,
    pub processes: usize,
    pub threads: usize,
    /// Whether a thread runs, or is ready to.
    pub is_busy: bool,
}

struct Stat {
    is_busy: bool,
    parent: u32,
    /// Its own, and those of the children that it has waited for.
    ticks: u32,
    pages: u64,
}

pub struct Descendants {
    root: u32,
    /// Processes that are known to be none, and so are not read again.
    strangers: HashSet<u32>,
}

impl Descendants {
    pub fn of(root: u32) -> Self {
        Self {
            root,
            strangers: HashSet::new(),
        }
    }

    pub fn sample(&mut self) -> Sample {
        let mut sample = Sample::default();
        for (id, stat) in self.find() {
            let threads: Vec<u32> = ids_in(&format!("/proc/{id}/task")).collect();
            sample.processes += 1;
            sample.threads += threads.len();
            let of_thread = |thread: u32| Stat::read(&format!("/proc/{id}/task/{thread}"));
            sample.is_busy |= threads
                .into_iter()
                .filter_map(of_thread)
                .any(|thread| thread.is_busy);
            sample.cpu += TICK * stat.ticks;
            sample.memory += stat.pages * page_size();
        }
        sample
    }

    /// One of the root's own children.
    #[cfg(unix)]
    pub fn child(&mut self) -> Option<u32> {
        let mut all = self.find().into_iter();
        all.find_map(|(id, stat)| (stat.parent == self.root).then_some(id))
    }

    fn find(&mut self) -> HashMap<u32, Stat> {
        let living: HashSet<u32> = ids_in("/proc").collect();
        // The id of a process that has ended can be given to another.
        self.strangers.retain(|id| living.contains(id));
        let unknown = living.difference(&self.strangers);
        let with_stat = |&id: &u32| Some((id, Stat::read(&format!("/proc/{id}"))?));
        let mut found: HashMap<u32, Stat> = unknown.filter_map(with_stat).collect();
        found.remove(&self.root);
        let kinship = |&id: &u32| (id, self.is_descendant(id, &found));
        let kinships: Vec<(u32, Option<bool>)> = found.keys().map(kinship).collect();
        for (id, is_descendant) in kinships {
            if is_descendant == Some(false) {
                self.strangers.insert(id);
            }
            if is_descendant != Some(true) {
                found.remove(&id);
            }
        }
        found
    }

    /// `None` if one of its ancestors ended while they were read.
    fn is_descendant(&self, mut id: u32, stats: &HashMap<u32, Stat>) -> Option<bool> {
        for _ in 0..stats.len() {
            id = stats.get(&id)?.parent;
            if id == self.root {
                return Some(true);
            }
            if id == 0 || self.strangers.contains(&id) {
                return Some(false);
            }
        }
        None
    }
}

impl Stat {
    fn read(folder: &str) -> Option<Self> {
        let bytes = fs::read(format!("{folder}/stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        // The fields are counted from the state, which follows the command's name.
        let fields: Vec<&str> = text.rsplit(") ").next()?.split(' ').collect();
        let times = fields.get(11..15)?.iter();
        Some(Self {
            is_busy: matches!(fields[0], "R" | "D"),
            parent: fields[1].parse().ok()?,
            ticks: times.filter_map(|time| time.parse::<u32>().ok()).sum(),
            pages: fields.get(21)?.parse().ok()?,
        })
    }
}

/// The threads of the whole machine. Unlike a sample, this takes no longer when they are many.
pub fn threads_on_machine() -> usize {
    // It reads like `0.20 0.18 0.12 1/80 11206`: the loads, the threads that run and all threads.
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let all = load.split([' ', '/']).nth(4);
    all.and_then(|all| all.parse().ok()).unwrap_or(0)
}

/// The entries of a folder whose names are numbers.
fn ids_in(folder: &str) -> impl Iterator<Item = u32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn page_size() -> u64 {
    #[cfg(unix)]
    return rustix::param::page_size() as u64;
    #[cfg(not(unix))]
    0
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use super::Descendants;
    use crate::judge::stress::host::group::{Group, detach};

    /// A process that waits for a core is busy, which is why a busy machine changes no verdict.
    #[test]
    fn a_grandchild_that_spins_is_always_busy() {
        let mut shell = Command::new("sh");
        shell.args(["-c", "( (echo; while :; do :; done) & wait ) & wait"]);
        let mut root = detach(shell.stdout(Stdio::piped())).spawn().unwrap();
        BufReader::new(root.stdout.take().unwrap()).lines().next();
        let mut descendants = Descendants::of(root.id());
        let samples: Vec<_> = (0..20).map(|_| descendants.sample()).collect();
        let count = descendants.find().len();
        Group::of(&mut root).unwrap().end(true);
        root.wait().unwrap();
        assert_eq!(count, 2);
        assert!(samples.iter().all(|seen| seen.is_busy && seen.memory > 0));
    }
}
