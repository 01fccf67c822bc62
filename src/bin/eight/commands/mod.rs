//! The command line: a file or folder for each subcommand, with its own flags. Doc comments on
//! flags are the text of `--help`.

mod check;
mod cli;
mod completions;
mod destination;
mod examples;
mod export;
mod generate;
mod judges;
mod manual;
mod search_flags;
mod show;
mod solve;
mod stress;
mod validate;

pub use cli::run;
