//! `eight gen`: test input in a judge's format. Its bytes are promised to stay the same in every release.

mod dice;
mod source;
mod walk;

use eight::Puzzle;

pub use dice::{Dice, board_count, ranked_board};
pub use source::{Kind, Source};

use crate::args::GenArgs;
use crate::failure::Failure;
use crate::problem::Problem;
use crate::words::counted;

pub fn run(args: &GenArgs) -> Result<(), Failure> {
    let problem = Problem::to_write(&args.problem)?;
    let solver = problem.solver();
    let kind = match args.length {
        Some(length) => Kind::Length(length),
        None if args.solvable => Kind::Solvable,
        None if args.unsolvable => Kind::Unsolvable,
        None => Kind::Any,
    };
    let source = Source::new(&problem, &solver, kind)?;
    if args.all {
        let cases = source.every()?;
        write(&problem, cases.len() as u64, cases.into_iter())
    } else {
        let mut dice = Dice::new(args.seed);
        write(
            &problem,
            args.count,
            (0..args.count).map(|_| source.draw(&mut dice)),
        )
    }
}

fn write(
    problem: &Problem,
    count: u64,
    cases: impl Iterator<Item = Puzzle>,
) -> Result<(), Failure> {
    let judge = problem.judge;
    if let Some(most) = judge
        .most_cases
        .filter(|&most| count > most || (count == 0 && !judge.framing.counted))
    {
        let bound = if most > 1 { "at most " } else { "" };
        return Err(Failure::Usage(format!(
            "{} takes {bound}{}, not {count}",
            judge.name,
            counted(most, "case")
        )));
    }
    let mut out = Vec::new();
    problem.push_count(&mut out, count);
    for case in cases {
        problem.push_case(&mut out, case);
        if out.len() >= 1 << 13 {
            crate::print(&out)?;
            out.clear();
        }
    }
    crate::print(&out)
}
