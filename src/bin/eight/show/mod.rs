//! `eight show`: a solution or a replay, drawn for a person.

mod story;
mod svg;
mod text;

use eight::internal::{Watch, engine};
use eight::{Board, Solver};

use crate::args::ShowArgs;
use crate::failure::Failure;
use crate::problem::{board_argument, puzzle};
use crate::progress::Spinner;
use story::Story;

pub fn run(args: &ShowArgs) -> Result<(), Failure> {
    let start = board_argument("the board", &args.board.join(" "), args.size)?;
    let goal = match &args.goal {
        Some(goal) => board_argument("--goal", goal, Some(start.size()))?,
        None => Board::solved(start.size()),
    };
    let case = puzzle(start, goal);
    let story = if let Some(path) = &args.moves {
        Story::replay(case, path)
    } else {
        let (solver, spinner) = (Solver::with_order(args.order), Spinner::default());
        let watch = Watch {
            limit: None,
            report: &|progress| spinner.report(progress),
        };
        match engine(&solver).path(case, watch)? {
            Some(path) => Story::solution(case, &path),
            None => Story::unsolvable(case),
        }
    };
    crate::print(&if args.svg {
        svg::draw(&story)
    } else {
        text::draw(&story)
    })
}
