//! Reads an input's cases, and words its faults for the command line.

mod advice;
mod arguments;
mod flags;
mod labelled;
mod stream;

pub use crate::read::Chunk;
pub use advice::Choice;
pub use arguments::{board_in_arguments, case_in_arguments};
pub use flags::ReadingFlags;
pub use labelled::{for_each_labelled, labelled_in_arguments};
pub use stream::Input;
