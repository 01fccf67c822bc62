//! Parses the arguments, and hands them to their subcommand.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;

use super::{
    check, completions, examples, export, generate, grade, judges, manual, show, solve, stress,
    validate,
};
use crate::judge::failure::{Failure, refuse};
use crate::judge::stress::{SUPERVISE, supervise};

/// The examples come before the usage and the flags.
const HELP: &str = "{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}";

/// Prints each sliding puzzle's shortest path, as moves of the blank (u, d, l, r)
#[derive(Parser)]
#[command(name = "eight", version, args_conflicts_with_subcommands = true)]
#[command(help_template = HELP, before_long_help = examples::EIGHT)]
// A suggested flag can be added to a command line that already has it.
#[command(args_override_self = true)]
#[command(override_usage = "eight [COMMAND] [OPTIONS] [FILE]... | BOARD")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Flags,
}

// Deferred, so that start-up does not pay for the flags of the subcommands that are not called.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Answer each board; this is the default
    #[command(help_template = HELP, before_long_help = examples::SOLVE)]
    Solve(solve::Flags),
    /// Draw a board's solution, or replay a path
    #[command(help_template = HELP, before_long_help = examples::SHOW)]
    Show(show::Flags),
    /// Run a program, and find the smallest input on which it is wrong
    #[command(help_template = HELP, before_long_help = examples::STRESS)]
    Stress(stress::Flags),
    /// Judge a program's output, and say why it is wrong
    #[command(help_template = HELP, before_long_help = examples::CHECK)]
    Check(check::Flags),
    /// Mark a class: run each submission on your cases, confined
    #[command(help_template = HELP, before_long_help = examples::GRADE)]
    Grade(grade::Flags),
    /// Print test input
    #[command(help_template = HELP, before_long_help = examples::GEN)]
    Gen(generate::Flags),
    /// Check that an input is laid out exactly, and within bounds
    #[command(help_template = HELP, before_long_help = examples::VALIDATE)]
    Validate(validate::Flags),
    /// Print a complete program: a solution to submit, or a checker
    #[command(help_template = HELP, before_long_help = examples::EXPORT)]
    Export(export::Flags),
    /// List the judges, or print one as flags
    #[command(help_template = HELP, before_long_help = examples::JUDGES)]
    Judges(judges::Flags),
    /// Print a shell's completion script
    #[command(help_template = HELP, before_long_help = examples::COMPLETIONS)]
    Completions {
        /// The shell that will run it
        shell: Shell,
    },
    /// Print the manual page
    #[command(help_template = HELP, before_long_help = examples::MAN)]
    Man,
}

/// Runs the command that the process's arguments spell.
pub fn main() -> ExitCode {
    run().unwrap_or_else(Failure::report)
}

fn run() -> Result<ExitCode, Failure> {
    let mut args: Vec<OsString> = std::env::args_os().collect();
    let Some(first) = args.get(1).cloned() else {
        // Setting up the parser would take longer than answering a board.
        return solve::run(&solve::Flags::default()).map(|()| ExitCode::SUCCESS);
    };
    if first == SUPERVISE {
        return supervise().map(|()| ExitCode::SUCCESS);
    }
    #[cfg(target_os = "linux")]
    if first == crate::judge::grade::marking::CONFINE {
        let Err(cause) = crate::judge::grade::run_confined(&args[2..]);
        return refuse(cause.to_string());
    }
    if first == "check" {
        check::respell(&mut args);
    }
    if let Some(meant) = meant_command(&first) {
        return refuse(format!(
            "`{}` is no command and no file; did you mean `eight {meant}`?",
            first.display()
        ));
    }
    let command = if first == "-h" {
        on_one_screen(Cli::command())
    } else {
        Cli::command()
    };
    let cli = match parse(command, &args).or_else(|error| without_judge_s_words(&args, error)) {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => {
            help.print().map_err(Failure::Output)?;
            return Ok(ExitCode::SUCCESS);
        }
        // To a judge, clap's own exit status would mean that the contestant is at fault.
        Err(error) if first == "check" => {
            return Ok(check::own_failure(error.to_string().trim_end()));
        }
        Err(error) => error.exit(),
    };
    let done = match cli.command {
        None => solve::run(&cli.solve),
        Some(Command::Solve(flags)) => solve::run(&flags),
        Some(Command::Show(flags)) => show::run(&flags),
        Some(Command::Stress(flags)) => return stress::run(&flags),
        Some(Command::Check(flags)) => return Ok(check::run(&flags)),
        Some(Command::Grade(flags)) => grade::run(&flags),
        Some(Command::Gen(flags)) => generate::run(&flags),
        Some(Command::Validate(flags)) => return validate::run(&flags),
        Some(Command::Export(flags)) => export::run(&flags),
        Some(Command::Judges(flags)) => judges::run(&flags),
        Some(Command::Completions { shell }) => completions::run(shell, Cli::command()),
        Some(Command::Man) => manual::run(Cli::command()),
    };
    done.map(|()| ExitCode::SUCCESS)
}

fn parse(command: clap::Command, args: &[OsString]) -> Result<Cli, clap::Error> {
    Cli::from_arg_matches(&command.try_get_matches_from(args)?)
}

/// Kattis adds words of the package's own to a checker's arguments, and they may look like flags.
fn without_judge_s_words(args: &[OsString], error: clap::Error) -> Result<Cli, clap::Error> {
    if error.kind() != ErrorKind::UnknownArgument || args[1] != "check" {
        return Err(error);
    }
    let mut starts = (2..args.len()).rev();
    let longest_start = starts.find_map(|length| parse(Cli::command(), &args[..length]).ok());
    let is_whole =
        |cli: &Cli| matches!(&cli.command, Some(Command::Check(flags)) if flags.takes_any_words());
    longest_start.filter(is_whole).ok_or(error)
}

/// One example, the everyday commands, and the everyday flags under one heading.
fn on_one_screen(command: clap::Command) -> clap::Command {
    let is_rare = |name: &str| ["solve", "completions", "man"].contains(&name);
    command
        .help_template(format!(
            "{{about}}\n\n{}\n{{usage-heading}} {{usage}}\n\n{{all-args}}",
            examples::SHORTEST
        ))
        .mut_args(|flag| flag.help_heading(None))
        .mut_arg("problem", |flag| flag.hide(true))
        .disable_help_subcommand(true)
        .mut_subcommands(|command| {
            let is_hidden = is_rare(command.get_name());
            command.hide(is_hidden)
        })
}

/// The subcommand that a first argument was probably meant to be, if it is none and names no file.
fn meant_command(word: &OsStr) -> Option<String> {
    let word = word
        .to_str()
        .filter(|word| word.bytes().all(|byte| byte.is_ascii_alphabetic()))?;
    if Command::has_subcommand(word) || word == "help" || Path::new(word).exists() {
        return None;
    }
    // clap suggests a subcommand only where the word could be nothing else.
    let commands = Command::augment_subcommands(clap::Command::new("eight"));
    let error = commands.try_get_matches_from(["eight", word]).err()?;
    let suggested = error.get(ContextKind::SuggestedSubcommand)?.to_string();
    // The closest comes last.
    suggested.rsplit(' ').next().map(String::from)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_flags_are_consistent() {
        <super::Cli as clap::CommandFactory>::command().debug_assert();
    }
}
