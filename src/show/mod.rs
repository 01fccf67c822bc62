//! `eight show`: a solution or a replay, drawn for a person.

mod figure;
mod labelled;
pub mod svg;
pub mod text;

pub use figure::{Figure, Style};
