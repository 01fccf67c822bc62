//! What `stress` found, on one screen.
//!
//! `success` and `failure` are the two reports, and `figures` has the lines that they share.
//! `diagnosis` says what a failure shows, and `streams` quotes the program.

mod diagnosis;
mod failure;
mod figures;
mod streams;
mod success;

pub use failure::{failure, reason};
pub use streams::{error_section, section};
pub use success::success;
