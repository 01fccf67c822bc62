//! `eight export`: a program that solves the problem, or one that checks its outputs.

use clap::Args;
use clap::builder::TypedValueParser;

use super::destination::Destination;
use crate::judge::export::{LANGUAGES, Language, Plan, write_checker};
use crate::judge::failure::{Failure, refuse};
use crate::judge::output::tell;
use crate::judge::problem::{PROGRAM, Problem, ProblemFlags, named, one_of};
use crate::judge::verdict::Protocol;

#[derive(Args)]
#[group(skip)]
pub struct Flags {
    /// The solution's language
    #[arg(long, required_unless_present = "checker", value_parser = language_names(), help_heading = PROGRAM)]
    lang: Option<&'static Language>,
    /// Print a checker in C++, not a solution. It always needs ANSWER, the jury's output
    #[arg(long, help_heading = PROGRAM)]
    checker: bool,
    /// The checker's arguments, exit statuses and report files
    #[arg(long, default_value = "testlib", requires = "checker", help_heading = PROGRAM)]
    protocol: Protocol,
    #[command(flatten)]
    problem: ProblemFlags,
    #[command(flatten)]
    destination: Destination,
}

fn language_names() -> impl TypedValueParser<Value = &'static Language> {
    one_of(LANGUAGES.map(|language| {
        let names = named(language.name, language.dialect);
        (names.aliases(language.alias), language)
    }))
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    flags.destination.write(flags.problem.file(), |sink| {
        sink(program(flags)?.as_bytes())
    })
}

fn program(flags: &Flags) -> Result<String, Failure> {
    let problem = Problem::new(&flags.problem)?;
    if let Some(rules) = problem.other_rules() {
        return refuse(format!(
            "an exported program knows only the usual rules, so `export` takes no {rules}"
        ));
    }
    match flags.lang {
        Some(language) if !flags.checker => solution(&problem, language),
        Some(language) if language.name != "cpp" => refuse("a checker is written only in cpp"),
        _ => write_checker(&problem, flags.protocol),
    }
}

fn solution(problem: &Problem, language: &Language) -> Result<String, Failure> {
    let plan = Plan::new(problem)?;
    let name = language.name;
    if problem.statement.site.barred_languages.contains(&name) {
        let judge = problem.name();
        tell(&format!(
            "eight: warning: the judge of {judge} does not take {name}; it takes c, cpp and java"
        ));
    }
    if let Some(warning) = language.heavy_warning.filter(|_| plan.is_heavy()) {
        tell(&format!("eight: warning: {warning}"));
    }
    Ok(language.write(&plan))
}
