//! The real binary, as its users run it.

#[path = "../model/mod.rs"]
mod model;

mod check;
mod export;
mod formats;
mod generate;
mod input;
mod judges;
mod questions;
mod run;
mod show;
mod stress;
