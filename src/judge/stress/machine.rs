//! All that a campaign knows of the world: a program to run, and a clock. The tests fake both.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::judge::failure::Failure;

/// Standard output and standard error together. The right answers to every 3x3 board take far less.
pub const MAX_OUTPUT: u64 = 64 << 20;
/// A program that holds more is ended, before it takes the machine with it.
pub const MAX_MEMORY: u64 = 2 << 30;
/// So is one with more processes, or more threads in all.
pub const MAX_PROCESSES: usize = 100;
pub const MAX_THREADS: usize = 1024;
/// Judges commonly let the stack grow as far as the memory limit.
pub const LARGE_STACK: u64 = 512 << 20;
/// Time spent asleep or waiting counts this many times less than CPU time.
pub const IDLE_DISCOUNT: u32 = 2;

pub trait Machine: Sync {
    /// How many runs can go on at once.
    fn cores(&self) -> usize;

    /// The time since the campaign started.
    fn elapsed(&self) -> Duration;

    fn run(&self, core: usize, input: &[u8], request: Request) -> Result<Outcome, Failure>;
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Request {
    /// The most that the run may be charged.
    pub limit: Duration,
    /// In bytes.
    pub stack: u64,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    #[default]
    Finished,
    Crashed(String),
    TimedOut,
    Flooded,
    OutOfMemory,
    NotStarted(String),
}

/// What a run of the program has left.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    pub cpu: Duration,
    /// The time for which no thread of the program ran, or was ready to.
    pub idle: Duration,
    /// Zero where it is not known.
    pub peak_memory: u64,
    pub bytes: u64,
    /// What the system let it have, of the stack that was asked for.
    pub stack: u64,
    /// `None` if it was to write a named file, and did not.
    pub output: Option<Vec<u8>>,
    /// The start and the end of standard error.
    pub errors: [Vec<u8>; 2],
}

impl Outcome {
    pub fn not_started(cause: String) -> Self {
        Self {
            ending: Ending::NotStarted(cause),
            ..Self::default()
        }
    }

    /// What counts against the time limit. Waiting for a core on a busy machine is no part of it.
    pub fn charge(&self) -> Duration {
        self.cpu.max(self.idle / IDLE_DISCOUNT)
    }

    pub fn is_idling(&self) -> bool {
        self.charge() > self.cpu
    }
}
