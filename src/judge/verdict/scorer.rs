//! Gives every case a verdict of its own, going on past a faulty answer wherever the next can be
//! found.

use std::time::Duration;

use super::checker::Checker;
use super::fault::Fault;
use super::landmarks::{Heading, Sighting, lines_of_answer};
use super::parse::{Form, parse};
use super::text::Position;
use crate::judge::problem::{Accept, Field, Template};
use crate::large::Puzzle;

/// How long a length that only a score shows is searched for, above sixteen cells.
const SCORE_SEARCH_LIMIT: Duration = Duration::from_secs(1);

pub struct Mark {
    pub number: u64,
    pub fault: Option<Fault>,
    /// Of the answer's path, right or wrong; or else the length that it states.
    pub length: Option<u64>,
    pub shortest: Option<u64>,
}

/// Where in the output the scorer stands.
#[derive(Clone, Copy)]
enum Place {
    AfterAnswer,
    /// Past what parts two answers, at the start of the one for this case.
    AtAnswer(u64),
    /// Nothing can be found after the answer for this case.
    LostAfter(u64),
}

pub struct Scorer<'a> {
    pub checker: Checker<'a>,
    headings: Vec<Heading>,
    place: Place,
}

impl<'a> Scorer<'a> {
    pub fn new(checker: Checker<'a>) -> Self {
        Self {
            headings: Heading::of_each(checker.problem, &templates(&checker)),
            checker,
            place: Place::AfterAnswer,
        }
    }

    /// Scores the answer to the next case.
    pub fn score(&mut self, case: &Puzzle) -> Mark {
        self.checker.number += 1;
        let number = self.checker.number;
        let absent = |reason: String| (Err(Fault::format(reason)), None);
        let (verdict, length) = match self.place {
            Place::LostAfter(last) => absent(format!("no answer can be found after case {last}")),
            Place::AtAnswer(later) if later > number => absent("no answer has this number".into()),
            Place::AtAnswer(_) | Place::AfterAnswer => self.judge(case),
        };
        let fault = self
            .checker
            .placed(verdict, || self.checker.problem.name_case(number, case))
            .err();
        let shortest = if fault.is_none() && self.accepts_only_shortest() && length.is_some() {
            length
        } else {
            self.shortest(case, length)
        };
        Mark {
            number,
            fault,
            length,
            shortest,
        }
    }

    /// The verdict and the length of the answer that comes next. It moves on to the one after it.
    fn judge(&mut self, case: &Puzzle) -> (Result<(), Fault>, Option<u64>) {
        let mut start = self.checker.text.position();
        let parting = match self.place {
            Place::AfterAnswer => self.checker.read_parting(),
            Place::AtAnswer(_) | Place::LostAfter(_) => Ok(()),
        };
        let is_parted = parting.is_ok();
        if is_parted {
            start = self.checker.text.position();
        }
        let fault = match parting.and_then(|()| self.checker.check_answer(case)) {
            Ok(length) => {
                self.place = Place::AfterAnswer;
                return (Ok(()), length);
            }
            Err(fault) => fault,
        };
        let skimmed = self.skim(case, start);
        self.checker.text.rewind(start);
        let place = self.find_next(case, skimmed.map(|skimmed| skimmed.end), is_parted);
        self.place = place.unwrap_or(Place::LostAfter(self.checker.number));
        (Err(fault), skimmed.and_then(|skimmed| skimmed.length))
    }

    /// Reads an answer for its form alone, whatever it claims.
    fn skim(&mut self, case: &Puzzle, start: Position) -> Option<Skimmed> {
        let checker = &mut self.checker;
        let problem = checker.problem;
        let with_path = checker.form_with_path();
        let without_path = checker.no_path_answers.iter().map(Form::without_path);
        without_path.chain([with_path]).find_map(|form| {
            checker.text.rewind(start);
            let form = Form {
                is_skimmed: true,
                ..form
            };
            let length = parse(&mut checker.text, problem, case, checker.number, form, None)
                .ok()?
                .written;
            let end = checker.text.position();
            Some(Skimmed { end, length })
        })
    }

    /// From the start of a faulty answer, goes to the next by the surest sign that there is.
    fn find_next(
        &mut self,
        case: &Puzzle,
        end: Option<Position>,
        is_parted: bool,
    ) -> Option<Place> {
        // Past its end an output reads as empty lines, which must not earn a solved board's mark.
        self.checker.text.peek()?;
        let lines = lines_of_answer(
            self.checker.problem,
            &templates(&self.checker),
            case.start(),
        );
        let lines = lines.filter(|_| is_parted);
        if !self.headings.is_empty() {
            if self.headings.iter().all(|heading| heading.is_numbered) {
                return self.find_by_number();
            }
            if lines.is_none() {
                return self.find_by_heading(case);
            }
        }
        let text = &mut self.checker.text;
        match end {
            Some(end) => text.rewind(end),
            None => (0..lines?).for_each(|_| text.skip_line()),
        }
        Some(Place::AfterAnswer)
    }

    fn find_by_number(&mut self) -> Option<Place> {
        // With a later case's number here, either this case was left out or it is misnumbered.
        let here = self.later_heading();
        let next = match (here, self.heading_below()) {
            (Some(here), Some(below)) if here.number < below.number => here,
            (here, below) => below.or(here)?,
        };
        self.checker.text.rewind(next.position);
        next.number.map(Place::AtAnswer)
    }

    fn find_by_heading(&mut self, case: &Puzzle) -> Option<Place> {
        let had_heading = self.later_heading().is_some();
        let below = self.heading_below()?;
        // The fault may have been stray lines before this case's own answer.
        if !had_heading && self.checker.check_answer(case).is_ok() {
            return Some(Place::AfterAnswer);
        }
        self.checker.text.rewind(below.position);
        Some(Place::AtAnswer(self.checker.number + 1))
    }

    /// Goes on to the next line that starts with a later heading.
    fn heading_below(&mut self) -> Option<Sighting> {
        loop {
            self.checker.text.skip_line();
            self.checker.text.peek()?;
            if let Some(below) = self.later_heading() {
                return Some(below);
            }
        }
    }

    /// The heading that comes next, unless its number is this case's or an earlier one's.
    fn later_heading(&mut self) -> Option<Sighting> {
        let checker = &mut self.checker;
        let mut headings = self.headings.iter();
        let sighting = headings.find_map(|heading| heading.sight(&mut checker.text))?;
        let is_later = sighting.number.is_none_or(|number| number > checker.number);
        is_later.then_some(sighting)
    }

    fn accepts_only_shortest(&self) -> bool {
        let problem = self.checker.problem;
        let has_path = problem.answer.has_any(&[Field::Path, Field::Boards]);
        problem.other_rules().is_none() && (problem.accept != Accept::Any || !has_path)
    }

    /// A search is made only where there is a length to set beside its result.
    fn shortest(&self, case: &Puzzle, length: Option<u64>) -> Option<u64> {
        let is_worth_it = case.size().has_table() || length.is_some();
        if self.checker.problem.needs.farthest || !is_worth_it {
            return None;
        }
        let shortest = self.checker.timed.length_in(case, SCORE_SEARCH_LIMIT)?;
        Some(shortest as u64)
    }
}

#[derive(Clone, Copy)]
struct Skimmed {
    end: Position,
    length: Option<u64>,
}

fn templates<'a>(checker: &'a Checker<'_>) -> Vec<&'a Template> {
    let without_path = checker.no_path_answers.iter();
    without_path.chain([&checker.problem.answer]).collect()
}
