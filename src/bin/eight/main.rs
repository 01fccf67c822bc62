//! The `eight` command. The library knows puzzles; this knows judges.

mod answer;
mod args;
mod boards;
mod check;
mod export;
mod failure;
mod generate;
mod input;
mod judge;
mod layout;
mod problem;
mod progress;
mod show;
mod solve;
mod stress;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use args::{Args, Command};
use clap::Parser;
use failure::Failure;

fn main() -> ExitCode {
    let args = match Args::try_parse() {
        Ok(args) => args,
        // To a judge, clap's own exit status would mean that the contestant is at fault.
        Err(error)
            if error.use_stderr()
                && std::env::args_os()
                    .nth(1)
                    .is_some_and(|first| first == "check") =>
        {
            return check::bad_usage(&error);
        }
        Err(error) => error.exit(),
    };
    let outcome = match args.command {
        None => solve::run(&args.solve),
        Some(Command::Show(args)) => show::run(&args),
        Some(Command::Judges) => print(&judge::listing()),
        Some(Command::Export(args)) => export::run(&args),
        Some(Command::Check(args)) => return check::run(&args),
        Some(Command::Gen(args)) => generate::run(&args),
        Some(Command::Stress(args)) => stress::run(&args),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Writes to standard output at once. Unlike `print!`, it does not panic.
fn print(text: &impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_ref())
        .and_then(|()| out.flush())
        .map_err(Failure::Output)
}

/// Writes a line to standard error. If that fails there is nobody left to tell.
fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
