//! `eight [FILE]...`: answers each board.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use eight::internal::{Watch, has_table, require_table};

use crate::answer::Answerer;
use crate::args::{Method, SolveArgs};
use crate::failure::Failure;
use crate::input;
use crate::problem::Problem;
use crate::progress::Spinner;

pub fn run(args: &SolveArgs) -> Result<(), Failure> {
    let mut problem = Problem::to_read(&args.problem)?;
    problem.order = args.order.unwrap_or(problem.order);
    let table_only = args.method == Some(Method::Table);
    if table_only {
        require_table(problem.size())?;
    }
    let solver = problem.solver().using(match args.method {
        Some(Method::Search) => eight::Method::Search,
        _ => eight::Method::Table,
    });
    let spinner = Spinner::default();
    let watch = Watch {
        limit: args.time_limit,
        report: &|progress| spinner.report(progress),
    };
    let print = |answers: &[u8]| {
        spinner.clear();
        crate::print(&answers)
    };

    let standard_input = [PathBuf::from("-")];
    for path in if args.files.is_empty() {
        &standard_input[..]
    } else {
        &args.files
    } {
        if input::is_standard(path) && io::stdin().is_terminal() {
            crate::tell(&prompt(&problem));
        }
        let mut answerer = Answerer::new(&problem, &solver, args.print, watch, print);
        let outcome = input::for_each_batch(path, &problem, |cases| {
            // Where each board brings its own size, one that has no table can come at any point.
            let refused = table_only
                .then(|| {
                    cases
                        .iter()
                        .position(|case| !has_table(case.start().size()))
                })
                .flatten();
            let (allowed, refused) = cases.split_at(refused.unwrap_or(cases.len()));
            answerer.answer(allowed)?;
            refused
                .first()
                .map_or(Ok(()), |case| Ok(require_table(case.start().size())?))
        });
        outcome.map_err(|failure| match failure {
            Failure::TimeLimit { place, stopped } => Failure::TimeLimit {
                place: format!("{}: {place}", input::name(path)),
                stopped,
            },
            other => other,
        })?;
    }
    Ok(())
}

fn prompt(problem: &Problem) -> String {
    let mut example = Vec::new();
    problem.push_count(&mut example, 1);
    let start = problem
        .goal
        .step(eight::Move::Up)
        .or(problem.goal.step(eight::Move::Down))
        .unwrap_or(problem.goal);
    problem.push_case(&mut example, crate::problem::puzzle(start, problem.goal));
    let (example, end) = (
        String::from_utf8_lossy(&example),
        if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" },
    );
    format!(
        "Type boards as in the example below, and end with {end}. `eight --help` says more.\n{example}"
    )
}
