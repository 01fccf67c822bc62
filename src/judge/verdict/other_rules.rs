//! Judges an answer's cost, and a whole answer under `--labels`.

use super::checker::Checker;
use super::fault::{Fault, Kind};
use super::number::Number;
use super::parse::Stop;
use crate::judge::problem::{Accept, Field, Notation, Piece, Problem, Step, Template, brief};
use crate::judge::timed::TimedSolver;
use crate::judge::words::counted;
use crate::rules::{self, Board, Cost, Puzzle};

/// A longer path is not read on, so that no output can take all the memory.
const MAX_MOVES: usize = 1 << 23;

/// `paid` is the cost of the answer's path, if it has one.
pub fn weigh_cost(
    problem: &Problem,
    timed: &TimedSolver,
    case: &Puzzle,
    paid: Option<usize>,
    claimed: Option<&Number>,
) -> Result<(), Fault> {
    let worded = |cost: usize| match case.cost() {
        Cost::Moves => counted(cost, "move"),
        _ => format!("a cost of {cost}"),
    };
    if let (Some(paid), Some(claimed)) = (paid, claimed)
        && !claimed.is(paid as u64)
    {
        return Err(Fault::answer(format!(
            "the output says {claimed}, but its path has {}",
            worded(paid)
        )));
    }
    if paid.is_some() && problem.accept == Accept::Any {
        return Ok(());
    }
    let Some(least) = timed.cost(case, paid.is_some() || claimed.is_some())? else {
        return Err(Fault::answer(
            "the output says that there is a path, but the board is unsolvable",
        ));
    };
    Err(Fault::answer(match (paid, claimed) {
        (Some(paid), _) if paid > least => {
            format!("the path has {}, and the least is {least}", worded(paid))
        }
        (None, Some(claimed)) if !claimed.is(least as u64) => format!(
            "the output says {claimed}, but the board needs {}",
            worded(least)
        ),
        _ => return Ok(()),
    }))
}

/// A path on a board of labels, followed step by step.
pub struct Replay {
    pub board: Board,
    /// Those that could be made.
    pub steps: Vec<rules::Step>,
    /// The first that could not.
    stuck: Option<rules::Step>,
    /// Where the only blank is. With several, each step names its own.
    blank: Option<usize>,
}

impl Replay {
    pub fn new(start: &Board) -> Self {
        Self {
            board: start.clone(),
            steps: Vec::new(),
            stuck: None,
            blank: start
                .blanks()
                .next()
                .filter(|_| start.blanks().count() == 1),
        }
    }

    /// Takes the step that the text starts with, and gives its length in bytes.
    pub fn read(&mut self, text: &[u8], notation: &Notation) -> Option<usize> {
        if self.steps.len() >= MAX_MOVES {
            return None;
        }
        let digits = text
            .iter()
            .take_while(|byte| self.blank.is_none() && byte.is_ascii_digit())
            .count();
        let named = || {
            str::from_utf8(&text[..digits])
                .ok()?
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
        };
        let mut cell = self.blank.or_else(named)?;
        let (length, Step::Moves(direction, repeats)) = notation.read(&text[digits..])? else {
            return None;
        };
        for _ in 0..if self.stuck.is_none() { repeats } else { 0 } {
            let step = rules::Step { cell, direction };
            let Some(next) = self.board.make(step) else {
                self.stuck = Some(step);
                break;
            };
            self.steps.push(step);
            cell = next;
        }
        self.blank = self.blank.and(Some(cell));
        Some(digits + length)
    }

    /// What is wrong, unless it has led to the goal.
    pub fn mistake(&self, goal: &Board, notation: &Notation) -> Option<String> {
        let board = brief(&self.board);
        let Some(step) = self.stuck else {
            return (!self.board.matches(goal))
                .then(|| format!("the path ends on {board}, not on {}", brief(goal)));
        };
        let spelt = notation
            .spell_steps(&self.board, &[step])
            .unwrap_or_default();
        Some(format!(
            "move {}, `{spelt}`, slides no tile into a blank at {board}",
            self.steps.len() + 1
        ))
    }
}

/// What an answer says, as often as it says it.
#[derive(Default)]
struct Claims {
    numbers: Vec<(Field, Number)>,
    paths: Vec<Replay>,
}

impl Checker<'_> {
    /// Checks the answer to the next case.
    pub fn check_labelled(&mut self, case: &Puzzle) -> Result<(), Fault> {
        self.number += 1;
        let verdict = self.read_parting().and_then(|()| self.weigh_labelled(case));
        self.placed(verdict, || self.problem.name_labelled(self.number, case))
    }

    fn weigh_labelled(&mut self, case: &Puzzle) -> Result<(), Fault> {
        let (problem, timed) = (self.problem, self.timed);
        let start = self.text.position();
        let says_no_path = self.read_claims(&problem.otherwise, case);
        if says_no_path.is_ok() && timed.cost(case, false)?.is_none() {
            return self.require_numbers(&says_no_path.unwrap_or_default());
        }
        // An answer with a path can start as one without does.
        self.text.rewind(start);
        let claims = self
            .read_claims(&problem.answer, case)
            .map_err(|stop| self.explain(stop));
        match claims.and_then(|claims| self.weigh_claims(&claims, case)) {
            Err(fault) if says_no_path.is_ok() && fault.kind != Kind::Unjudged => Err(
                Fault::answer("the output says that there is no path, but the board is solvable"),
            ),
            verdict => verdict,
        }
    }

    fn require_numbers(&self, claims: &Claims) -> Result<(), Fault> {
        let mut numbers = claims.numbers.iter();
        match numbers.find(|(field, number)| *field == Field::Case && !number.is(self.number)) {
            Some((_, number)) => Err(Fault::answer(format!("the case is numbered {number}"))),
            None => Ok(()),
        }
    }

    fn weigh_claims(&self, claims: &Claims, case: &Puzzle) -> Result<(), Fault> {
        self.require_numbers(claims)?;
        let weigh = |paid: Option<usize>, claimed: Option<&Number>| {
            weigh_cost(self.problem, self.timed, case, paid, claimed)
        };
        let Some(first) = claims.paths.first() else {
            let mut costs = claims
                .numbers
                .iter()
                .filter(|(field, _)| *field != Field::Case);
            return weigh(None, None)
                .and_then(|()| costs.try_for_each(|(_, cost)| weigh(None, Some(cost))));
        };
        for path in &claims.paths {
            let differs =
                (path.steps != first.steps).then(|| "the answer gives two different paths".into());
            if let Some(reason) = path
                .mistake(case.goal(), &self.problem.notation)
                .or(differs)
            {
                return Err(Fault::answer(reason));
            }
        }
        let paid = case.cost_of(&first.steps);
        for (field, number) in &claims.numbers {
            let right = match field {
                Field::Length => first.steps.len(),
                Field::Cost => paid,
                _ => continue,
            };
            if !number.is(right as u64) {
                let field = field.name();
                return Err(Fault::answer(format!(
                    "the output says {number}, but its path's {field} is {right}"
                )));
            }
        }
        weigh(Some(paid), None)
    }

    /// Reads an answer back through its template.
    fn read_claims(&mut self, template: &Template, case: &Puzzle) -> Result<Claims, Stop> {
        let problem = self.problem;
        let mut claims = Claims::default();
        let mut line = 0;
        for piece in &template.0 {
            let expected = match piece {
                Piece::Text(text) => text.clone(),
                Piece::Field(Field::Board) => problem.show_labelled(case.start()),
                Piece::Field(Field::Goal) => problem.show_labelled(case.goal()),
                Piece::Field(Field::Path) => {
                    claims
                        .paths
                        .push(self.read_steps(case).map_err(Stop::Fault)?);
                    continue;
                }
                &Piece::Field(field) => {
                    let number =
                        Number::read(&mut self.text).ok_or(Stop::Mismatch { line, field: None })?;
                    claims.numbers.push((field, number));
                    continue;
                }
            };
            for part in expected.split_inclusive('\n') {
                if !self.text.eat(part) {
                    return Err(Stop::Mismatch { line, field: None });
                }
                line += usize::from(matches!(piece, Piece::Text(_)) && part.ends_with('\n'));
            }
        }
        Ok(claims)
    }

    fn read_steps(&mut self, case: &Puzzle) -> Result<Replay, Fault> {
        let notation = &self.problem.notation;
        let join = notation
            .gap_between_cells(case.start())?
            .unwrap_or(&notation.join);
        if case.start().matches(case.goal()) {
            self.text.restore_empty_line();
        }
        let mut replay = Replay::new(case.start());
        let mut gap = "";
        loop {
            let before = self.text.position();
            let has_gap = self.text.eat(gap);
            while self.may_space_steps && self.text.peek() == Some(b' ') {
                self.text.advance(1);
            }
            let Some(length) = has_gap
                .then(|| replay.read(self.text.ahead(), notation))
                .flatten()
            else {
                self.text.rewind(before);
                return Ok(replay);
            };
            self.text.advance(length);
            gap = join;
        }
    }
}
