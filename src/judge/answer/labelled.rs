//! The answers under `--labels`.

use super::answerer::Answerer;
use crate::judge::failure::Failure;
use crate::judge::problem::{Field, Piece};
use crate::rules::{Puzzle, Solution};

impl Answerer<'_> {
    pub fn answer_labelled(&mut self, case: &Puzzle) -> Result<(), Failure> {
        let number = self.writer.answered + 1;
        let text = self.labelled_text(case, number);
        let text = text.map_err(|failure| failure.at(&self.problem.name_labelled(number, case)))?;
        self.writer.push_text(&text)
    }

    fn labelled_text(&mut self, case: &Puzzle, number: u64) -> Result<String, Failure> {
        let problem = self.problem;
        problem.notation.gap_between_cells(case.start())?;
        let (template, solution, at_least) = match self.find_cheapest(case) {
            Ok(Some(solution)) => (&problem.answer, Some(solution.clone()), solution.at_least),
            Ok(None) => (&problem.otherwise, None, 0),
            Err(Failure::TimeLimit(_, at_least)) if self.options.keeps_going => {
                self.stopped += 1;
                (&problem.stopped, None, at_least)
            }
            Err(failure) => return Err(failure),
        };
        let (steps, cost) = solution.map_or((Vec::new(), 0), |found| (found.steps, found.cost));
        let mut text = String::from(if number > 1 { &problem.between } else { "" });
        for piece in &template.0 {
            text += &match piece {
                Piece::Text(text) => text.clone(),
                Piece::Field(Field::Case) => number.to_string(),
                Piece::Field(Field::Length) => steps.len().to_string(),
                Piece::Field(Field::Cost) => cost.to_string(),
                Piece::Field(Field::Path) => problem.notation.spell_steps(case.start(), &steps)?,
                Piece::Field(Field::Board) => problem.show_labelled(case.start()),
                Piece::Field(Field::Goal) => problem.show_labelled(case.goal()),
                Piece::Field(Field::Proved) => (cost == at_least).to_string(),
                Piece::Field(Field::AtLeast) => at_least.to_string(),
                Piece::Field(Field::Count | Field::Boards | Field::Paths) => {
                    unreachable!("it is refused")
                }
            };
        }
        Ok(text)
    }

    /// A cheapest path, or a quick one if that is asked for.
    pub(super) fn find_cheapest(&self, case: &Puzzle) -> Result<Option<Solution>, Failure> {
        let (found, stats) = self.timed.cheapest(case, self.options.quick);
        let solution = found.as_ref().ok().and_then(Option::as_ref);
        self.tell_stats(solution.map(|solution| solution.steps.len()), &stats);
        found
    }
}
