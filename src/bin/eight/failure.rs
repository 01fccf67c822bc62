//! The ways in which a command fails, and their exit statuses.

use std::io;
use std::process::ExitCode;

use eight::{NoTable, Stopped};
use thiserror::Error;

#[derive(Debug, Error)]
pub enum Failure {
    #[error("{0}")]
    Input(String),
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error("{0}")]
    Usage(String),
    #[error("{place}: stopped at the time limit; it needs at least {} moves", stopped.at_least)]
    TimeLimit { place: String, stopped: Stopped },
    /// The report has been printed.
    #[error("the program under test has a fault")]
    FaultFound,
}

impl Failure {
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    pub fn report(self) -> ExitCode {
        let status = match &self {
            _ if self.is_closed_pipe() => return ExitCode::SUCCESS,
            Self::FaultFound => return ExitCode::from(4),
            Self::Input(_) | Self::Output(_) => 1,
            Self::Usage(_) => 2,
            Self::TimeLimit { .. } => 3,
        };
        crate::tell(&format!("eight: {self}"));
        ExitCode::from(status)
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        Self::TimeLimit {
            place: String::new(),
            stopped,
        }
    }
}

impl From<NoTable> for Failure {
    fn from(error: NoTable) -> Self {
        Self::Usage(error.to_string())
    }
}
