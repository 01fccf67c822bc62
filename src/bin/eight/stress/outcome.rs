//! How one run went, as the supervisor reports it in a line.

use std::io;
use std::time::Duration;

/// Standard output and standard error together. The right answers to every 3x3 board take far less.
pub const MAX_OUTPUT: u64 = 64 << 20;

#[derive(PartialEq)]
pub enum Ending {
    Finished,
    Crashed(String),
    TimedOut,
    Flooded,
    NotStarted(String),
}

pub struct Outcome {
    pub ending: Ending,
    pub time: Duration,
    pub peak_memory: u64,
    pub bytes: u64,
}

impl Outcome {
    pub fn not_started(error: &io::Error) -> Self {
        Self {
            ending: Ending::NotStarted(error.to_string()),
            time: Duration::ZERO,
            peak_memory: 0,
            bytes: 0,
        }
    }

    pub fn to_line(&self) -> String {
        let (word, detail) = match &self.ending {
            Ending::Finished => ("finished", ""),
            Ending::Crashed(status) => ("crashed", status.as_str()),
            Ending::TimedOut => ("timed-out", ""),
            Ending::Flooded => ("flooded", ""),
            Ending::NotStarted(cause) => ("not-started", cause.as_str()),
        };
        format!(
            "{} {} {} {word} {detail}\n",
            self.time.as_micros(),
            self.peak_memory,
            self.bytes
        )
    }

    pub fn from_line(line: &str) -> Option<Self> {
        let mut fields = line.splitn(5, ' ');
        let mut number = || fields.next()?.parse().ok();
        let (time, peak_memory, bytes) = (Duration::from_micros(number()?), number()?, number()?);
        let ending = match (fields.next()?, fields.next()?.to_owned()) {
            ("finished", _) => Ending::Finished,
            ("crashed", status) => Ending::Crashed(status),
            ("timed-out", _) => Ending::TimedOut,
            ("flooded", _) => Ending::Flooded,
            (_, cause) => Ending::NotStarted(cause),
        };
        Some(Self {
            ending,
            time,
            peak_memory,
            bytes,
        })
    }
}
