//! `eight show`: a solution or a replay, drawn for a person.

mod command;
mod figure;
mod svg;
mod text;

pub use command::{Flags, run};
