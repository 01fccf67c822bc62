//! Numbers the answers, makes text of them, and hands whole ones on.

use std::cell::OnceCell;

use super::other_goals::OtherGoals;
use super::prerendered::Prerendered;
use super::render::{FULL, Facts, Sink, push_answer};
use crate::Moves;
use crate::judge::failure::Failure;
use crate::judge::problem::{EIGHT_DIGITS, Field, Problem};
use crate::judge::timed::TimedSolver;
use crate::large::Puzzle;
use crate::solver::Puzzles;
use crate::table::PackedPath;

/// Fewer answers than this are written sooner than they could be prerendered.
const WORTH_PRERENDERING: usize = 64;

pub struct Writer<'a> {
    problem: &'a Problem,
    timed: &'a TimedSolver,
    sink: Sink<'a>,
    out: Vec<u8>,
    pub answered: u64,
    pub other_goals: OtherGoals,
    /// It holds `None` if this problem's answers cannot be prerendered.
    prerendered: OnceCell<Option<Prerendered>>,
}

impl<'a> Writer<'a> {
    pub fn new(problem: &'a Problem, timed: &'a TimedSolver, sink: Sink<'a>) -> Self {
        Self {
            problem,
            timed,
            sink,
            out: Vec::new(),
            answered: 0,
            other_goals: OtherGoals::default(),
            prerendered: OnceCell::new(),
        }
    }

    /// Writes the next answer. `at_least` is for a path that is not known to be a shortest one.
    #[inline]
    pub fn push(
        &mut self,
        case: &Puzzle,
        path: Option<&Moves>,
        at_least: Option<usize>,
    ) -> Result<(), Failure> {
        let facts = Facts {
            number: self.answered + 1,
            case,
            path,
            at_least: at_least.unwrap_or(path.map_or(0, Moves::len)),
        };
        let whole_answers = self.out.len();
        if let Err(failure) = push_answer(&mut self.out, self.problem, self.timed, &facts) {
            self.out.truncate(whole_answers);
            return Err(self.at_case(failure, case));
        }
        self.answered += 1;
        self.other_goals.see(case);
        if self.out.len() >= FULL {
            self.flush()?;
        }
        Ok(())
    }

    /// Writes the next answer as it is, at once.
    pub fn push_text(&mut self, answer: &str) -> Result<(), Failure> {
        self.out.extend(answer.as_bytes());
        self.answered += 1;
        self.flush()
    }

    /// Writes the list of a solvable case's shortest paths, each as soon as it is found.
    pub fn push_listing(&mut self, case: &Puzzle) -> Result<(), Failure> {
        let problem = self.problem;
        let mut gap = if self.answered > 0 {
            &problem.between
        } else {
            ""
        };
        let mut has_begun = false;
        let listed = self.timed.each_path(case, |path| {
            self.out.extend(gap.as_bytes());
            problem.notation.push(&mut self.out, case.start(), path);
            gap = problem.notation.between_paths();
            has_begun = true;
            self.flush()
        });
        // A list that was stopped gets its line end too.
        self.out.extend(has_begun.then_some(b'\n'));
        listed.map_err(|failure| self.at_case(failure, case))?;
        self.answered += 1;
        self.other_goals.see(case);
        Ok(())
    }

    /// Writes an answer for each puzzle.
    pub fn push_packed(
        &mut self,
        puzzles: Puzzles<'_>,
        paths: &[PackedPath],
    ) -> Result<(), Failure> {
        let at_most = self.problem.at_most();
        for (index, (puzzle, path)) in puzzles.iter().zip(paths).enumerate() {
            let case = puzzle.into();
            // The first answer may have no text before it, so it is never prerendered.
            if index == 1 && self.can_prerender(&case, paths.len()) {
                return self.push_prerendered(puzzles.iter().skip(1), &paths[1..]);
            }
            let path = path.moves().filter(|path| path.len() <= at_most);
            self.push(&case, path.as_ref(), None)?;
        }
        Ok(())
    }

    fn can_prerender(&self, any_case: &Puzzle, count: usize) -> bool {
        let prerender = || Prerendered::new(self.problem, self.timed, any_case);
        count >= WORTH_PRERENDERING
            && self.answered + (count as u64) <= EIGHT_DIGITS
            && self.prerendered.get_or_init(prerender).is_some()
    }

    fn push_prerendered(
        &mut self,
        puzzles: impl Iterator<Item = crate::Puzzle>,
        paths: &[PackedPath],
    ) -> Result<(), Failure> {
        let prerendered = self.prerendered.get_mut().and_then(Option::as_mut);
        let prerendered = prerendered.expect("`can_prerender` has said so");
        let solver = &self.timed.solver;
        let first = self.answered + 1;
        let numbers: Vec<u64> = match prerendered.number {
            Some(Field::Case) => (first..first + paths.len() as u64).collect(),
            Some(_) => puzzles.map(|puzzle| solver.count(puzzle)).collect(),
            None => Vec::new(),
        };
        let earlier = std::mem::take(&mut self.out);
        prerendered.write(&earlier, paths, &numbers, self.sink)?;
        self.answered += paths.len() as u64;
        if !self.other_goals.has_solvable {
            self.other_goals.has_solvable = paths.iter().any(|&path| path != PackedPath::NONE);
        }
        Ok(())
    }

    /// Names the next case as the place of a failure.
    pub fn at_case(&self, failure: Failure, case: &Puzzle) -> Failure {
        failure.at(&self.problem.name_case(self.answered + 1, case))
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        if self.out.is_empty() {
            return Ok(());
        }
        let outcome = (self.sink)(&self.out);
        self.out.clear();
        outcome
    }
}
