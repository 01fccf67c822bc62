//! The real binary, as its users run it.

#[path = "../model/mod.rs"]
mod model;
#[path = "../writer/mod.rs"]
mod writer;

mod advice;
mod ambiguous;
mod assignments;
mod both_checkers;
mod check;
mod confined;
mod description;
mod docs;
mod export;
mod exported_checker;
mod formats;
mod generate;
mod grade;
mod input;
mod judges;
mod large;
mod limits;
mod long_search;
mod other_rules;
mod output_file;
mod own_output;
mod problem_file;
mod protocols;
mod questions;
mod records;
mod run;
mod scores;
mod shell;
mod show;
mod stress;
mod typed;
mod validate;
mod written;
