//! The real machine: the user's program, under a supervisor on each core.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::launch::Launch;
use super::runner::Runner;
use super::workplace::Workplace;
use crate::judge::failure::{Failure, refuse};
use crate::judge::problem::Calling;
use crate::judge::stress::machine::{Ending, MAX_OUTPUT, Machine, Outcome, Request};
use crate::parallel::lock;

pub struct Processes<'a> {
    program: &'a Path,
    calling: &'a Calling,
    workplaces: Vec<Mutex<Workplace>>,
    started: Instant,
}

impl<'a> Processes<'a> {
    pub fn start(
        command: &'a [OsString],
        calling: &'a Calling,
        cores: usize,
        bar: &ProgressBar,
    ) -> Result<Self, Failure> {
        let runners = Runner::start_all(cores, bar).map_err(cannot_run)?;
        let furnish = |runner: Runner| Workplace::new(runner, command, calling).map(Mutex::new);
        let workplaces: io::Result<Vec<_>> = runners.into_iter().map(furnish).collect();
        Ok(Self {
            program: Path::new(&command[0]),
            calling,
            workplaces: workplaces.map_err(cannot_run)?,
            started: Instant::now(),
        })
    }

    fn not_started(&self, cause: &str) -> String {
        let program = self.program.display();
        let is_bare = self.program.parent() == Some(Path::new(""));
        let interpret = |by: &str| format!("; name its interpreter, as in `-- {by} {program}`");
        let cure = match self.program.extension().and_then(OsStr::to_str) {
            _ if !self.program.is_file() => String::new(),
            Some("c" | "cc" | "cpp" | "rs") => "; compile it, and name what comes out".into(),
            None | Some("exe") if is_bare => format!("; write `./{program}` for a file here"),
            Some("py") => interpret("python3"),
            Some("java") => interpret("java"),
            Some("js") => interpret("node"),
            Some("rb") => interpret("ruby"),
            _ => interpret("sh"),
        };
        format!("cannot start `{program}`: {cause}{cure}")
    }
}

impl Machine for Processes<'_> {
    fn cores(&self) -> usize {
        self.workplaces.len()
    }

    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn run(&self, core: usize, input: &[u8], request: Request) -> Result<Outcome, Failure> {
        let mut workplace = lock(&self.workplaces[core]);
        let output_file = self.calling.output_file.as_ref();
        let launch = Launch {
            command: workplace.command.clone(),
            calling: self.calling.clone(),
            current_dir: workplace.current_dir.clone(),
            watched: output_file.map(|name| workplace.current_dir.join(name)),
            room: MAX_OUTPUT,
            request,
        };
        let outcome = workplace.runner.run(&launch, input).map_err(cannot_run)?;
        match &outcome.ending {
            Ending::NotStarted(cause) => refuse(self.not_started(cause)),
            _ => Ok(outcome),
        }
    }
}

fn cannot_run(error: io::Error) -> Failure {
    Failure::Input(format!("cannot run the program: {error}"))
}
