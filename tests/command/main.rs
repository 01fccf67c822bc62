//! The real binary, as its users run it.

#[path = "../model/mod.rs"]
mod model;

mod check;
mod description;
mod docs;
mod export;
mod formats;
mod generate;
mod input;
mod judges;
mod large;
mod limits;
mod protocols;
mod questions;
mod run;
mod shell;
mod show;
mod stress;
mod typed;
mod validate;
