//! The ways in which a command fails, and their exit statuses.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use crate::NoTable;
use thiserror::Error;

#[derive(Debug, Error)]
pub enum Failure {
    #[error("{0}")]
    Input(String),
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error("{0}")]
    Usage(String),
    /// With the moves that the board needs at least.
    #[error("{0}")]
    TimeLimit(String, usize),
}

/// Bad usage, with its cause.
pub fn refuse<T>(cause: impl Into<String>) -> Result<T, Failure> {
    Err(Failure::Usage(cause.into()))
}

/// Bad usage, if there is a cause.
pub fn refuse_if(cause: Option<String>) -> Result<(), Failure> {
    cause.map_or(Ok(()), refuse)
}

impl Failure {
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// For an error about this file.
    pub fn in_file(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Input(format!("{}: {error}", path.display()))
    }

    /// Names the place where a case failed. A fault in the input has named its own.
    pub fn at(self, place: &str) -> Self {
        match self {
            Self::Usage(cause) => Self::Usage(format!("{place}: {cause}")),
            Self::TimeLimit(cause, moves) => Self::TimeLimit(format!("{place}: {cause}"), moves),
            other => other,
        }
    }

    /// Adds what the failure led to.
    pub fn and(self, outcome: &str) -> Self {
        match self {
            Self::Input(cause) => Self::Input(format!("{cause}; {outcome}")),
            Self::Usage(cause) => Self::Usage(format!("{cause}; {outcome}")),
            Self::TimeLimit(cause, moves) => Self::TimeLimit(format!("{cause}; {outcome}"), moves),
            Self::Output(_) => self,
        }
    }

    pub fn report(self) -> ExitCode {
        // Whoever closed the pipe has all that they wanted.
        if self.is_closed_pipe() {
            return ExitCode::SUCCESS;
        }
        let status = match &self {
            Self::Input(_) | Self::Output(_) => 1,
            Self::Usage(_) => 2,
            Self::TimeLimit(..) => 3,
        };
        crate::judge::output::tell(&format!("eight: {self}"));
        ExitCode::from(status)
    }
}

impl From<NoTable> for Failure {
    fn from(error: NoTable) -> Self {
        Self::Usage(error.to_string())
    }
}
