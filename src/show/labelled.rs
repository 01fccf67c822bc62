//! Figures of boards with labels.

use super::figure::{Figure, Frame, Style, heading};
use crate::judge::failure::Failure;
use crate::judge::problem::brief;
use crate::judge::verdict::Replay;
use crate::rules::{Board, Cell, Cost, Puzzle, Solution, Step};

impl Figure {
    /// Each tile is numbered by the cell that it starts in, so that alike ones can be told apart.
    pub fn labelled_alone(board: &Board) -> Self {
        let number = |(cell, number): (&Cell, u32)| if *cell == Cell::Blank { 0 } else { number };
        let words = board.cells().iter().map(|cell| board.word(cell));
        Self {
            columns: board.size()[1],
            labels: ["."].into_iter().chain(words).map(String::from).collect(),
            frames: vec![Frame {
                tiles: board.cells().iter().zip(1..).map(number).collect(),
                ..Frame::default()
            }],
            ..Self::default()
        }
    }

    fn labelled_along(case: &Puzzle, steps: &[Step], style: Style<'_>) -> Result<Self, Failure> {
        let mut figure = Self::labelled_alone(case.start());
        let spelt = style.notation.spell_steps(case.start(), steps)?;
        figure.heading = heading(&spelt, steps.len(), other_cost(case, steps));
        let names_cells = case.start().blanks().count() > 1;
        figure.follow(steps, names_cells, style);
        if names_cells && !steps.is_empty() {
            figure.say("The number before it is that blank's cell, from 1 in reading order.");
        }
        Ok(figure)
    }

    pub fn labelled_solution(
        case: &Puzzle,
        solution: Option<&Solution>,
        style: Style<'_>,
    ) -> Result<Self, Failure> {
        let steps = solution.map_or(&[][..], |solution| &solution.steps);
        let mut figure = Self::labelled_along(case, steps, style)?;
        match solution {
            Some(solution) => {
                figure.conclude(steps.len(), other_cost(case, steps), solution.at_least)
            }
            None => {
                figure.heading = "unsolvable".into();
                figure.say(format!(
                    "This board cannot reach the goal {}.",
                    brief(case.goal())
                ));
            }
        }
        Ok(figure)
    }

    pub fn labelled_replay(
        case: &Puzzle,
        replay: &Replay,
        style: Style<'_>,
    ) -> Result<Self, Failure> {
        let mut figure = Self::labelled_along(case, &replay.steps, style)?;
        figure.judge(replay.mistake(case.goal(), style.notation));
        Ok(figure)
    }
}

fn other_cost(case: &Puzzle, steps: &[Step]) -> Option<usize> {
    (case.cost() != Cost::Moves).then(|| case.cost_of(steps))
}
