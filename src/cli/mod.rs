//! The command line: a file for each subcommand, with its own flags. Doc comments on
//! flags are the text of `--help`.

mod check;
mod completions;
mod destination;
mod dispatch;
mod examples;
mod export;
mod generate;
mod grade;
mod judges;
mod manual;
mod search_flags;
mod show;
mod solve;
pub(crate) mod stress;
mod validate;

pub use dispatch::main;
