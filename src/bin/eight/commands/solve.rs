//! `eight [FILE]... | BOARD`: answers each board.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};
use eight::Move;
use eight::large::{Effort, Quick, Size};

use crate::answer::Answerer;
use crate::failure::{Failure, refuse};
use crate::input::{self, Batch, Choice, Input, ReadingFlags};
use crate::oracle::Oracle;
use crate::output::{print, tell};
use crate::problem::{Each, Field, Goal, Problem, ProblemFlags, Question, case};

#[derive(Args, Default)]
#[group(skip)]
pub struct Flags {
    /// Files of boards, or one board; standard input if there is none, or for -
    #[arg(
        value_name = "FILE",
        allow_negative_numbers = true,
        hide_short_help = true
    )]
    files: Vec<PathBuf>,
    #[command(flatten)]
    problem: ProblemFlags,
    #[command(flatten)]
    reading: ReadingFlags,
    #[command(flatten)]
    search: SearchFlags,
    /// How to find the answers, which are the same either way [default: the table up to nine cells]
    #[arg(long, hide_short_help = true)]
    method: Option<Method>,
}

#[derive(Args, Default)]
#[group(skip)]
pub struct SearchFlags {
    /// A short path on any size; EFFORT is 1 to 9, default 5
    #[arg(long, value_name = "EFFORT", value_parser = super::effort, num_args = 0..=1)]
    #[arg(require_equals = true, default_missing_value = "5")]
    pub quick: Option<Effort>,
    /// End with status 3 if one board's search takes longer [default: 10 above sixteen cells]
    #[arg(long, value_name = "SECONDS", value_parser = super::seconds, hide_short_help = true)]
    time_limit: Option<Duration>,
    /// How many threads may search [default: RAYON_NUM_THREADS, or every core]
    #[arg(long, value_name = "N", hide_short_help = true)]
    threads: Option<NonZero<usize>>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Method {
    Table,
    Search,
}

impl SearchFlags {
    pub fn oracle(&self, solver: eight::Solver) -> Oracle {
        let solver = solver.with_threads(self.threads.map_or(0, usize::from));
        Oracle {
            limit: self.time_limit,
            is_attended: true,
            ..Oracle::new(solver)
        }
    }
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let quick = flags.search.quick;
    let always_searches = flags.method == Some(Method::Search);
    let problem = Problem::answered(&flags.problem, quick.is_some())?;
    require_possible(flags, &problem, problem.size_to_read())?;
    // No length depends on the order, and the usual order has its table built in.
    let solver = if problem.question() == Question::Path {
        problem.solver()
    } else {
        eight::Solver::new()
    };
    let method = if always_searches {
        eight::Method::Search
    } else {
        eight::Method::Table
    };
    let oracle = Oracle {
        always_searches,
        ..flags.search.oracle(solver.using(method))
    };
    let sink = &mut |answers: &[u8]| print(answers);

    if let Some(case) = input::case_in_arguments(&flags.files, &problem, &flags.reading)? {
        require_possible(flags, &problem, Some(case.size()))?;
        let mut answerer = Answerer::new(&problem, &oracle, quick, sink);
        answerer.answer_one(&case)?;
        answerer.flush()?;
        note_other_goals(&problem, &answerer, "");
        return Ok(());
    }
    let standard_input = [PathBuf::from("-")];
    for path in if flags.files.is_empty() {
        &standard_input[..]
    } else {
        &flags.files
    } {
        if input::is_standard(path) && io::stdin().is_terminal() {
            tell(&prompt(&problem));
        }
        let mut answerer = Answerer::new(&problem, &oracle, quick, sink);
        let mut input = Input::open(path, &problem, Choice::Any(&flags.reading))?;
        while input.next(tell, |batch, each| {
            answer_allowed(
                &mut answerer,
                batch,
                each.sides() > 0,
                flags.method == Some(Method::Table),
            )
        })? {}
        note_other_goals(&problem, &answerer, &format!("{}: ", input::name(path)));
    }
    Ok(())
}

/// Refuses a way of solving that cannot answer the problem, on boards of this size if it is known.
fn require_possible(flags: &Flags, problem: &Problem, size: Option<Size>) -> Result<(), Failure> {
    let needs_shortest =
        problem.within.is_some() || problem.answer.has_any(&[Field::Count, Field::Paths]);
    let is_quick = flags.search.quick.is_some();
    match size {
        _ if is_quick && needs_shortest => refuse(
            "`--quick` proves no path shortest, so it cannot serve `--within`, a count or `--print all`",
        ),
        Some(size)
            if is_quick
                && size.cells() > Quick::MAX_CELLS
                && problem.question() != Question::Solvable =>
        {
            refuse(format!(
                "{size} is past the limit for `--quick`: {} cells",
                Quick::MAX_CELLS
            ))
        }
        Some(size) if flags.method == Some(Method::Table) => require_table(size),
        _ => Ok(()),
    }
}

fn require_table(size: Size) -> Result<(), Failure> {
    match size.cells() {
        0..=9 => Ok(()),
        _ => refuse(format!(
            "that needs a table of every board, and {size} has none: the limit is nine cells"
        )),
    }
}

/// Where the input shows the size, a board that has no table can come at any point.
fn answer_allowed(
    answerer: &mut Answerer<'_>,
    batch: Batch<'_>,
    has_sides: bool,
    only_tables: bool,
) -> Result<(), Failure> {
    match batch {
        Batch::Large(boards) if only_tables => require_table(boards[0].size()),
        Batch::Small(boards) if only_tables => {
            let (allowed, refused) = boards.split_at(
                boards
                    .iter()
                    .take_while(|board| board.size().has_table())
                    .count(),
            );
            answerer.answer(Batch::Small(allowed), has_sides)?;
            refused
                .first()
                .map_or(Ok(()), |board| require_table(board.size().into()))
        }
        batch => answerer.answer(batch, has_sides),
    }
}

/// Says so if no board reached a goal that the user did not choose. A few unsolvable boards are
/// common in a judge's input, so only a person at a terminal is told of those.
fn note_other_goals(problem: &Problem, answerer: &Answerer<'_>, place: &str) {
    const TOO_MANY_FOR_CHANCE: u64 = 5;
    let is_assumed =
        problem.judge.is_none() && problem.goal == Goal::Usual && problem.each != Each::Pair;
    let is_wanted = || answerer.answered >= TOO_MANY_FOR_CHANCE || io::stderr().is_terminal();
    if let Some(note) = answerer
        .other_goals
        .note()
        .filter(|_| is_assumed && is_wanted())
    {
        tell(&format!("eight: note: {place}{note}"));
    }
}

fn prompt(problem: &Problem) -> String {
    let size = Some(problem.size_to_write()).filter(|size| size.cells() <= 36);
    let example = size.map(|size| {
        let goal = problem.goal.board(size);
        let mut start = goal.clone();
        start.make(Move::Up).or_else(|| start.make(Move::Down));
        problem.input(&[case(start, goal)])
    });
    let example = example.unwrap_or_default();
    let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
    let what = if problem.each == Each::Board {
        "boards"
    } else {
        "cases"
    };
    format!(
        "Type {what}, and end with {end}. `eight --help` says more.\n{}",
        String::from_utf8_lossy(&example)
    )
}
