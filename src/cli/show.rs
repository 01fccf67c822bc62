//! The flags of `show`, and the reading of its board and its path.

use std::path::{Path, PathBuf};

use clap::Args;

use super::destination::Destination;
use super::search_flags::SearchFlags;
use crate::judge::failure::{Failure, refuse};
use crate::judge::input::{
    Choice, Input, ReadingFlags, board_in_arguments, for_each_labelled, labelled_in_arguments,
};
use crate::judge::problem::{
    Goal, Notation, NotationFlags, Problem, ProblemFlags, PuzzleFlags, case,
};
use crate::judge::timed::TimedSolver;
use crate::judge::verdict::{Replay, Walk};
use crate::large::Board;
use crate::rules::{self, Cost};
use crate::show::{Figure, Style, svg, text};

const DRAWING: &str = "The drawing";

#[derive(Args)]
#[group(skip)]
pub struct Flags {
    /// The board, such as '2 3 4 1 5 x 7 6 8' or '4 1 2/5 x 3'; - reads it from standard input
    #[arg(required = true, allow_negative_numbers = true)]
    board: Vec<String>,
    /// Replay this path instead
    #[arg(
        long,
        value_name = "PATH",
        conflicts_with = "quick",
        allow_hyphen_values = true,
        help_heading = DRAWING
    )]
    moves: Option<String>,
    /// Print one SVG picture
    #[arg(long, help_heading = DRAWING)]
    svg: bool,
    /// Draw the board alone, for a problem statement
    #[arg(long, conflicts_with_all = ["moves", "quick"], help_heading = DRAWING)]
    start_only: bool,
    /// Draw every board of a long path, not only the first and the last few
    #[arg(long, conflicts_with = "start_only", help_heading = DRAWING)]
    all_boards: bool,
    /// How the blank is written, if in another way than usual
    #[arg(long, value_name = "WORD", allow_hyphen_values = true, help_heading = DRAWING)]
    blank: Option<String>,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    #[command(flatten)]
    notation: NotationFlags,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let input = (flags.board == ["-"]).then_some(Path::new("-"));
    flags
        .destination
        .write(input, |sink| sink(drawing(flags)?.as_bytes()))
}

fn drawing(flags: &Flags) -> Result<String, Failure> {
    let mut puzzle = flags.puzzle.clone();
    // An ordinary goal is read once the board has shown its size.
    puzzle.goal.take_if(|_| !puzzle.labels);
    let problem = Problem::new(&ProblemFlags {
        puzzle,
        notation: flags.notation.clone(),
        blank: flags.blank.clone(),
        ..ProblemFlags::default()
    })?;
    let timed = flags.search.timed(problem.solver());
    let style = Style {
        notation: &problem.notation,
        has_all_boards: flags.all_boards,
    };
    let figure = match problem.labels {
        Some(_) => labelled_figure(flags, &read_labelled(flags, &problem)?, &timed, style)?,
        None => figure(flags, &problem, &timed, style)?,
    };
    if flags.svg {
        return Ok(svg::draw(&figure));
    }
    let is_for_file = flags.destination.file().is_some();
    Ok(text::draw(&figure, is_for_file))
}

fn figure(
    flags: &Flags,
    problem: &Problem,
    timed: &TimedSolver,
    style: Style<'_>,
) -> Result<Figure, Failure> {
    const SOLVABLE: &str = "the board is solvable";
    let start = read_start(flags, problem)?;
    let goal = flags.puzzle.goal.as_deref();
    let goal = Goal::parse(goal, Some(start.size()), flags.blank.as_deref())?.board(start.size());
    let case = &case(start, goal);
    if flags.start_only {
        return Ok(Figure::board_alone(case.start()));
    }
    let has_cost = problem.cost != Cost::Moves;
    if let Some(moves) = &flags.moves {
        let mut walk = Walk::new(case.start());
        read_moves(moves, style.notation, |text, notation| {
            let (length, step) = notation.read(text)?;
            walk.take(step);
            Some(length)
        })?;
        require_room(flags, case.size().cells(), walk.length as usize)?;
        let made = walk.path.iter().take(walk.length as usize).collect();
        let cost = has_cost.then_some(problem.cost_of(case, &made)?);
        return Ok(Figure::replay(case, &walk, cost, style));
    }
    if !case.is_solvable() {
        return Ok(Figure::unsolvable(case));
    }
    let (path, cost, at_least) = if has_cost {
        let (found, _) = timed.cheapest(&problem.priced(case)?, flags.search.quick);
        let found = found?.expect(SOLVABLE);
        (found.moves(), Some(found.cost), found.at_least)
    } else if let Some(effort) = flags.search.quick {
        let quick = timed.quick(case, effort)?.expect(SOLVABLE);
        (quick.path, None, quick.at_least)
    } else {
        (
            timed.path(case, usize::MAX)?.expect(SOLVABLE),
            None,
            usize::MAX,
        )
    };
    require_room(flags, case.size().cells(), path.len())?;
    Ok(Figure::solution(case, &path, cost, at_least, style))
}

fn labelled_figure(
    flags: &Flags,
    case: &rules::Puzzle,
    timed: &TimedSolver,
    style: Style<'_>,
) -> Result<Figure, Failure> {
    let cells = case.start().cells().len();
    if flags.start_only {
        return Ok(Figure::labelled_alone(case.start()));
    }
    if let Some(moves) = &flags.moves {
        let mut replay = Replay::new(case.start());
        read_moves(moves, style.notation, |text, notation| {
            replay.read(text, notation)
        })?;
        require_room(flags, cells, replay.steps.len())?;
        return Figure::labelled_replay(case, &replay, style);
    }
    let solution = timed.cheapest(case, flags.search.quick).0?;
    require_room(
        flags,
        cells,
        solution.as_ref().map_or(0, |found| found.steps.len()),
    )?;
    Figure::labelled_solution(case, solution.as_ref(), style)
}

/// A drawing is held whole. A tile takes a few bytes as text, and over a hundred in a picture.
fn require_room(flags: &Flags, cells: usize, moves: usize) -> Result<(), Failure> {
    let most: usize = if flags.svg { 1_000_000 } else { 20_000_000 };
    let tiles = (moves + 1).saturating_mul(cells);
    if flags.all_boards && tiles > most {
        return refuse(format!(
            "`--all-boards` would draw {tiles} tiles, and the limit is {most}"
        ));
    }
    Ok(())
}

/// A large board does not fit in a command line, so it can come on standard input.
fn read_start(flags: &Flags, problem: &Problem) -> Result<Board, Failure> {
    if flags.board != ["-"] {
        return board_in_arguments(&flags.board, problem);
    }
    let input = Input::open(Path::new("-"), problem, Choice::OnlySize)?;
    let case = only_case(|keep| input.for_each_case(keep))?;
    Ok(case.start().clone())
}

fn read_labelled(flags: &Flags, problem: &Problem) -> Result<rules::Puzzle, Failure> {
    if flags.board == ["-"] {
        let reading = ReadingFlags::default();
        return only_case(|keep| for_each_labelled(Path::new("-"), problem, &reading, keep));
    }
    let words = Vec::from_iter(flags.board.iter().map(PathBuf::from));
    let case = labelled_in_arguments(&words, problem)?;
    case.map_or_else(
        || refuse("`show` takes a board, or `-` for one on standard input"),
        Ok,
    )
}

fn only_case<T>(
    read: impl FnOnce(&mut dyn FnMut(T) -> Result<(), Failure>) -> Result<(), Failure>,
) -> Result<T, Failure> {
    let mut only: Option<T> = None;
    read(&mut |case| match only.replace(case) {
        Some(_) => refuse("`show` draws one board, and there are more"),
        None => Ok(()),
    })?;
    only.map_or_else(|| refuse("standard input holds no board"), Ok)
}

/// A typed path may have any spacing, and its words either letter case. `take` takes the step that
/// some text starts with, and gives its length.
fn read_moves(
    typed: &str,
    notation: &Notation,
    mut take: impl FnMut(&[u8], &Notation) -> Option<usize>,
) -> Result<(), Failure> {
    let mut rest = typed.trim_start();
    let mut number = 1_usize;
    let lowered = notation.escaped(str::to_ascii_lowercase);
    let typed_lowered = typed.to_ascii_lowercase();
    while !rest.is_empty() {
        let rest_lowered = &typed_lowered.as_bytes()[typed.len() - rest.len()..];
        let length = take(rest.as_bytes(), notation);
        let Some(length) = length.or_else(|| take(rest_lowered, &lowered)) else {
            let found = rest.chars().next().unwrap_or_default().escape_debug();
            return refuse(format!(
                "--moves: move {number}, `{found}`, is none of {}",
                notation.describe()
            ));
        };
        rest = rest[length..].trim_start();
        rest = rest.strip_prefix(notation.join.trim()).unwrap_or(rest);
        rest = rest.trim_start_matches(|gap: char| gap == ',' || gap.is_whitespace());
        number += 1;
    }
    Ok(())
}
