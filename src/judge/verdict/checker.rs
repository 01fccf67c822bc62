//! Checks an output, case by case.

use std::collections::HashMap;
use std::io::Read;

use super::ambiguity::may_space_steps;
use super::fault::{Fault, Kind, quote};
use super::number::Number;
use super::parse::{Form, Stop, parse};
use super::text::Text;
use super::truth::Truth;
use crate::judge::answer::push_paths;
use crate::judge::problem::{Accept, Field, Problem, Template, case};
use crate::judge::timed::TimedSolver;
use crate::judge::words::counted;
use crate::large::Puzzle;
use crate::rules::Cost;

pub struct Checker<'a> {
    pub(super) problem: &'a Problem,
    pub(super) timed: &'a TimedSolver,
    pub(super) text: Text,
    /// The number of the latest case.
    pub number: u64,
    /// The answers that are taken for a board with no path.
    pub(super) no_path_answers: Vec<Template>,
    is_length_late: bool,
    pub(super) may_space_steps: bool,
    /// By the blank's cell, which alone decides it.
    greatest_distances: HashMap<usize, usize>,
}

impl<'a> Checker<'a> {
    /// The problem must have passed `require_readable`.
    pub fn new(problem: &'a Problem, timed: &'a TimedSolver, output: impl Read) -> Self {
        let mut no_path_answers = vec![problem.otherwise.clone()];
        no_path_answers.extend(problem.statement.also_otherwise.map(Template::built_in));
        let has_path = problem.answer.has_any(&[Field::Path, Field::Boards]);
        let mut is_length_late =
            has_path && (problem.accept == Accept::Any || problem.cost != Cost::Moves);
        if problem.needs.farthest {
            // Every start has a farthest board, and the answer chooses which.
            no_path_answers.clear();
            is_length_late = true;
        }
        let text = Text::load(output, &problem.ignored, problem.statement.ignores_spacing);
        Self {
            problem,
            timed,
            text,
            number: 0,
            no_path_answers,
            is_length_late,
            may_space_steps: may_space_steps(problem),
            greatest_distances: HashMap::new(),
        }
    }

    /// Checks the answer to the next case.
    pub fn check(&mut self, case: &Puzzle) -> Result<(), Fault> {
        self.number += 1;
        let verdict = self.read_parting().and_then(|()| self.check_answer(case));
        self.placed(verdict.map(drop), || {
            self.problem.name_case(self.number, case)
        })
    }

    /// The latest case's verdict, with the case named in its reason.
    #[inline]
    pub(super) fn placed(
        &self,
        verdict: Result<(), Fault>,
        name: impl FnOnce() -> String,
    ) -> Result<(), Fault> {
        self.require_read()?;
        verdict.map_err(|Fault { kind, reason }| {
            let reason = format!("{}: {reason}", name());
            Fault { kind, reason }
        })
    }

    /// Fails if the output goes on. Returns the number of cases.
    pub fn finish(&mut self) -> Result<u64, Fault> {
        while self.text.peek() == Some(b'\n') {
            self.text.advance(1);
        }
        self.require_read()?;
        if self.text.peek().is_none() {
            return Ok(self.number);
        }
        let cases = counted(self.number, "case");
        let line = quote(self.text.line().0);
        Err(Fault::format(format!("extra output after {cases}: {line}")))
    }

    /// An output that failed to be read looks cut short, which is not the contestant's fault.
    fn require_read(&self) -> Result<(), Fault> {
        match self
            .text
            .error
            .as_ref()
            .filter(|_| self.text.peek().is_none())
        {
            None => Ok(()),
            Some(error) => Err(Fault {
                kind: Kind::Unjudged,
                reason: format!("cannot read the output: {error}"),
            }),
        }
    }

    /// Passes over what stands between two answers.
    #[inline]
    pub(super) fn read_parting(&mut self) -> Result<(), Fault> {
        let between = &self.problem.between;
        if self.number == 1 || between.is_empty() || self.text.eat_lines(between) {
            return Ok(());
        }
        let expected = quote(between.trim_end_matches('\n').as_bytes());
        let line = quote(self.text.line().0);
        let reason = format!("expected {expected} between cases, not {line}");
        Err(Fault::format(reason))
    }

    /// Reads and judges an answer. Returns its length, if it shows one.
    pub(super) fn check_answer(&mut self, given: &Puzzle) -> Result<Option<u64>, Fault> {
        let truth = Truth {
            problem: self.problem,
            timed: self.timed,
            case: given,
            number: self.number,
            is_length_late: self.is_length_late,
        };
        if self.text.has_emptied_lines()
            && self.problem.otherwise.line(0).is_empty()
            && !truth.has_path()?
        {
            self.text.restore_empty_line();
        }
        let start = self.text.position();
        let no_path = self.read_no_path(given);
        let fault = match no_path {
            Ok(false) => return self.check_path(&truth),
            Ok(true) => match truth.require_no_path() {
                Ok(()) => return Ok(None),
                Err(fault) => fault,
            },
            Err(ref fault) => fault.clone(),
        };
        // An answer with a path can start as one without does.
        self.text.rewind(start);
        match self.check_path(&truth) {
            Err(other) if no_path.is_ok() || other.kind == Kind::Format => Err(fault),
            verdict => verdict,
        }
    }

    /// The same, as the answer for a board with a path.
    fn check_path(&mut self, truth: &Truth<'_>) -> Result<Option<u64>, Fault> {
        let given = truth.case;
        let form = Form {
            listing: &self.listing(given)?,
            ..self.form_with_path()
        };
        let weigh = |length: &Number| truth.weigh_length(length);
        let answer = parse(
            &mut self.text,
            self.problem,
            given,
            self.number,
            form,
            Some(&weigh),
        );
        let answer = answer.map_err(|stop| self.explain(stop))?;
        if let Some(far) = &answer.goal {
            let case = &case(given.start().clone(), far.clone());
            self.require_farthest(case)?;
            Truth { case, ..*truth }.weigh(&answer)?;
        } else {
            truth.weigh(&answer)?;
        }
        Ok(answer.moves())
    }

    pub(super) fn form_with_path(&self) -> Form<'a> {
        Form {
            may_space_steps: self.may_space_steps,
            ..Form::with_path(self.problem)
        }
    }

    /// Passes over the answer for a board with no path, and says whether that came next.
    fn read_no_path(&mut self, case: &Puzzle) -> Result<bool, Fault> {
        let start = self.text.position();
        for template in &self.no_path_answers {
            let form = Form::without_path(template);
            match parse(&mut self.text, self.problem, case, self.number, form, None) {
                Ok(_) => return Ok(true),
                Err(Stop::Fault(fault)) => return Err(fault),
                Err(Stop::Missing | Stop::Mismatch { .. }) => self.text.rewind(start),
            }
        }
        Ok(false)
    }

    /// Every shortest path, if the answer lists them.
    fn listing(&self, case: &Puzzle) -> Result<String, Fault> {
        if !self.problem.answer.has_any(&[Field::Paths]) {
            return Ok(String::new());
        }
        let mut listing = Vec::new();
        push_paths(&mut listing, self.problem, self.timed, case)?;
        Ok(String::from_utf8_lossy(&listing).into())
    }

    fn require_farthest(&mut self, case: &Puzzle) -> Result<(), Fault> {
        let small = case.small();
        let small = small.expect("a farthest board is asked for on small sizes only");
        let solver = &self.timed.solver;
        let known = self.greatest_distances.entry(small.start().blank());
        let greatest =
            *known.or_insert_with(|| solver.greatest_distance(small.start()).unwrap_or(0));
        let far = case.goal();
        match solver.distance(small) {
            Some(distance) if distance == greatest => Ok(()),
            Some(distance) => Err(Fault::answer(format!(
                "{far} is {} away, but the farthest are {greatest}",
                counted(distance, "move")
            ))),
            None => Err(Fault::answer(format!("{far} cannot be reached"))),
        }
    }

    pub(super) fn explain(&self, stop: Stop) -> Fault {
        let (index, field) = match stop {
            Stop::Fault(fault) => return fault,
            Stop::Missing => return Fault::format("the output ends before this answer is whole"),
            Stop::Mismatch { line, field } => (line, field),
        };
        let expected = self.expected(index);
        let (line, passed) = self.text.line();
        let mismatch = format!("expected {expected}, not {}", quote(line));
        Fault::format(match (field, line.get(passed)) {
            (Some(Field::Path), Some(0)) => {
                format!(
                    "a NUL byte stands after the path {}",
                    quote(&line[..passed])
                )
            }
            (Some(Field::Path), Some(_)) => format!("{mismatch}; byte {} is no move", passed + 1),
            _ if line.contains(&0) => format!("{mismatch}; the line holds a NUL byte"),
            _ => mismatch,
        })
    }

    /// What could have stood on this line of an answer, in words.
    fn expected(&self, index: usize) -> String {
        let describe = |template: &Template| match template.line(index).as_str() {
            "{length}" => "a length".into(),
            "{cost}" => "a cost".into(),
            "{path}" => format!("a path of {}", self.problem.notation.describe()),
            "{board}" | "{goal}" | "{boards}" => {
                "a board's row, laid out as the problem writes it".into()
            }
            line => quote(line.replace("{case}", &self.number.to_string()).as_bytes()),
        };
        let with_path: String = describe(&self.problem.answer);
        // Only the first line leaves open which of the two answers it is.
        match self.no_path_answers.first().map(describe) {
            Some(without) if index == 0 && without != with_path => {
                format!("{with_path} or {without}")
            }
            _ => with_path,
        }
    }
}
