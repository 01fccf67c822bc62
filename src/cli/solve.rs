//! `eight [FILE]... | BOARD`: answers each board.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::destination::{Destination, Sink};
use super::search_flags::SearchFlags;
use crate::judge::answer::{Answerer, Options, OtherGoals};
use crate::judge::failure::{Failure, refuse};
use crate::judge::input::{self, Choice, Input, ReadingFlags};
use crate::judge::output::tell;
use crate::judge::problem::{
    Detail, Each, Field, Goal, Problem, ProblemFlags, Purpose, SEARCH, Terms, case,
};
use crate::judge::source;
use crate::judge::words::{READABLE_CELLS, counted};
use crate::{Move, Solver};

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
    #[arg(long, hide_short_help = true, help_heading = SEARCH)]
    method: Option<Method>,
    /// Answer a board past its time limit with `at least N`, go on, and end with status 3
    #[arg(long, hide_short_help = true, help_heading = SEARCH)]
    keep_going: bool,
    /// Print a line of JSON on standard error for each searched board
    #[arg(long, conflicts_with = "quick", hide_short_help = true, help_heading = SEARCH)]
    stats: bool,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Method {
    /// Look each board up. It serves up to nine cells
    Table,
    /// Search from each board
    Search,
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let paths: &[PathBuf] = match &flags.files[..] {
        [] => &["-".into()],
        files => files,
    };
    let inputs = paths
        .iter()
        .map(PathBuf::as_path)
        .chain(flags.problem.file());
    let mut stopped = 0;
    flags.destination.write(inputs, |sink| {
        stopped = answer_all(flags, paths, sink)?;
        Ok(())
    })?;
    if stopped > 0 {
        let boards = counted(stopped, "board");
        return Err(Failure::TimeLimit(
            format!("{boards} ran past the time limit"),
            0,
        ));
    }
    Ok(())
}

/// Returns the number of boards that were answered with a bound alone.
fn answer_all(flags: &Flags, paths: &[PathBuf], sink: Sink<'_>) -> Result<u64, Failure> {
    let quick = flags.search.quick;
    let purpose = quick.map_or(Purpose::Plain, |_| Purpose::Quick);
    let problem = Problem::with_terms(&flags.problem, Terms::default(), purpose)?;
    if let (Some(_), Some(cause)) = (quick, problem.bars_quick) {
        return refuse(format!("`--quick` proves no path shortest, so {cause}"));
    }
    if (flags.keep_going || flags.stats) && problem.needs.every_path {
        return refuse(
            "`--keep-going` and `--stats` are for one path, not a count or `--print all`",
        );
    }
    if let (Some(_), Some(rules)) = (flags.method, problem.other_rules()) {
        return refuse(format!("with {rules}, there is only one `--method`"));
    }
    let mut timed = flags.search.timed(solver(flags, &problem));
    timed.may_be_quick = problem.bars_quick.is_none();
    timed.lists_at_once = problem.answer.has_any(&[Field::Paths]);
    let options = Options {
        quick,
        wants_tables: flags.method == Some(Method::Table),
        keeps_going: flags.keep_going,
        tells_stats: flags.stats,
    };
    let mut answerer = Answerer::new(&problem, &timed, options, sink);
    if let Some(size) = problem.format.size {
        answerer.require_size(size)?;
    }
    if problem.labels.is_some() {
        if let Some(case) = input::labelled_in_arguments(&flags.files, &problem)? {
            return answerer.answer_labelled(&case).map(|()| answerer.stopped);
        }
        for path in paths {
            answerer.writer.answered = 0;
            let answer = &mut |case| answerer.answer_labelled(&case);
            input::for_each_labelled(path, &problem, &flags.reading, answer)?;
        }
        return Ok(answerer.stopped);
    }
    if let Some(case) = input::case_in_arguments(&flags.files, &problem, &flags.reading)? {
        answerer.answer_one(&case)?;
        answerer.writer.flush()?;
        note_other_goals(&problem, &answerer, "");
        return Ok(answerer.stopped);
    }
    for path in paths {
        if source::is_standard(path) && io::stdin().is_terminal() {
            tell(&prompt(&problem));
        }
        // Each input numbers its own cases.
        answerer.writer.answered = 0;
        answerer.writer.other_goals = OtherGoals::default();
        let input = Input::open(path, &problem, Choice::Any(&flags.reading))?;
        input.for_each_chunk(|chunk, each| answerer.answer(chunk, each.sides() > 0))?;
        note_other_goals(&problem, &answerer, &format!("{}: ", source::name(path)));
    }
    Ok(answerer.stopped)
}

fn solver(flags: &Flags, problem: &Problem) -> Solver {
    // No length depends on the order, and the usual order has its table built in.
    let solver = match problem.needs.detail {
        Detail::Path => problem.solver(),
        Detail::Length | Detail::Parity => Solver::new(),
    };
    match flags.method {
        Some(Method::Search) => solver.using(crate::Method::Search),
        Some(Method::Table) | None => solver,
    }
}

/// Says so if no board reached a goal that the user did not choose. A few unsolvable boards are
/// common in a judge's input, so only a person at a terminal is told of those.
fn note_other_goals(problem: &Problem, answerer: &Answerer<'_>, place: &str) {
    const TOO_MANY_FOR_CHANCE: u64 = 5;
    let is_assumed =
        problem.judge.is_none() && problem.goal == Goal::Usual && problem.each != Each::Pair;
    let Some(note) = answerer.writer.other_goals.note() else {
        return;
    };
    let is_beyond_chance = answerer.writer.answered >= TOO_MANY_FOR_CHANCE;
    if is_assumed && (is_beyond_chance || io::stderr().is_terminal()) {
        tell(&format!("eight: note: {place}{note}"));
    }
}

/// What to tell a person who has started the command with nothing to read.
fn prompt(problem: &Problem) -> String {
    let what = match problem.each {
        Each::Board => "boards",
        _ => "cases",
    };
    let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
    let mut prompt = format!("Type {what}, and end with {end}. `eight --help` says more.\n");
    let size = problem.size_to_write();
    if size.cells() <= READABLE_CELLS {
        let goal = problem.goal.board(size);
        let mut start = goal.clone();
        if start.make(Move::Up).is_none() {
            start.make(Move::Down);
        }
        prompt += &String::from_utf8_lossy(&problem.input(&[case(start, goal)]));
    }
    prompt
}
