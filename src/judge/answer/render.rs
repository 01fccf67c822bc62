//! Fills a template in.

use crate::Moves;
use crate::judge::failure::{Failure, refuse};
use crate::judge::problem::{Field, Piece, Problem, push_number};
use crate::judge::timed::TimedSolver;
use crate::large::Puzzle;

/// Takes whole answers.
pub type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Failure>;

/// Answers go to the sink once there are this many bytes, even within a batch.
pub const FULL: usize = 1 << 16;

/// What an answer is made from.
pub struct Facts<'a> {
    pub number: u64,
    pub case: &'a Puzzle,
    /// Where the template asks for neither a length nor a path, the empty path stands for any.
    pub path: Option<&'a Moves>,
    /// No path has fewer moves.
    pub at_least: usize,
}

/// Appends an answer, with its line end.
#[inline]
pub fn push_answer(
    out: &mut Vec<u8>,
    problem: &Problem,
    timed: &TimedSolver,
    facts: &Facts<'_>,
) -> Result<(), Failure> {
    if facts.number > 1 {
        push_text(out, &problem.between);
    }
    // Only a search that was stopped has a bound and no path.
    let template = match (facts.path, facts.at_least) {
        (None, 1..) => &problem.stopped,
        (path, _) => problem.template(path.is_some()),
    };
    for piece in &template.0 {
        push_piece(out, piece, problem, timed, facts)?;
    }
    Ok(())
}

/// Most texts are a line end or nothing, and for those a call to copy bytes would be most of the
/// cost.
#[inline]
fn push_text(out: &mut Vec<u8>, text: &str) {
    match text.as_bytes() {
        [] => {}
        &[byte] => out.push(byte),
        bytes => out.extend_from_slice(bytes),
    }
}

#[inline(always)]
pub fn push_piece(
    out: &mut Vec<u8>,
    piece: &Piece,
    problem: &Problem,
    timed: &TimedSolver,
    facts: &Facts<'_>,
) -> Result<(), Failure> {
    static NO_MOVES: Moves = Moves::new();
    let start = facts.case.start();
    let path = facts.path.unwrap_or(&NO_MOVES);
    match piece {
        Piece::Text(text) => push_text(out, text),
        Piece::Field(Field::Case) => push_number(out, facts.number),
        Piece::Field(Field::Length) => push_number(out, path.len() as u64),
        Piece::Field(Field::Path) => problem.notation.push(out, start, path),
        Piece::Field(Field::Cost) => push_number(out, problem.cost_of(facts.case, path)? as u64),
        Piece::Field(Field::Count) if facts.path.is_none() => out.push(b'0'),
        Piece::Field(Field::Count) => push_number(out, timed.count(facts.case)?),
        Piece::Field(Field::Board) => problem.shown.push(out, start),
        Piece::Field(Field::Goal) => problem.shown.push(out, facts.case.goal()),
        Piece::Field(Field::Boards) => push_boards(out, problem, facts.case, path)?,
        Piece::Field(Field::Paths) => push_paths(out, problem, timed, facts.case)?,
        Piece::Field(Field::Proved) => {
            let is_proved = problem.cost_of(facts.case, path)? == facts.at_least;
            push_text(out, if is_proved { "true" } else { "false" });
        }
        Piece::Field(Field::AtLeast) => push_number(out, facts.at_least as u64),
    }
    Ok(())
}

fn push_boards(
    out: &mut Vec<u8>,
    problem: &Problem,
    case: &Puzzle,
    path: &Moves,
) -> Result<(), Failure> {
    /// An answer is held whole, so that a failure leaves no part of one.
    const MOST_TILES: usize = 50_000_000;
    if (path.len() + 1).saturating_mul(case.size().cells()) > MOST_TILES {
        return refuse(format!(
            "{{boards}} would hold over {MOST_TILES} tiles; ask for {{path}}"
        ));
    }
    let mut board = case.start().clone();
    problem.shown.push(out, &board);
    for step in path {
        board.make(step);
        push_text(out, problem.shown.layout.between_boards());
        problem.shown.push(out, &board);
    }
    Ok(())
}

/// Appends every shortest path.
pub fn push_paths(
    out: &mut Vec<u8>,
    problem: &Problem,
    timed: &TimedSolver,
    case: &Puzzle,
) -> Result<(), Failure> {
    let separator = problem.notation.between_paths();
    let count = timed.each_path(case, |path| {
        problem.notation.push(out, case.start(), path);
        push_text(out, separator);
        Ok(())
    })?;
    if count > 0 {
        out.truncate(out.len() - separator.len());
    }
    Ok(())
}
