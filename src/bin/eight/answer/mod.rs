//! The right answer to each case, as the description words it. Only what it asks for is worked out.

mod letters;
mod other_goals;
mod prerendered;
mod render;

use std::collections::HashMap;

use eight::Moves;
use eight::large::{Board, Effort, Puzzle};
use other_goals::OtherGoals;
use prerendered::Prerendered;
pub use render::push_paths;
use render::{Facts, push_answer};

use crate::failure::{Failure, refuse};
use crate::input::Batch;
use crate::oracle::{MarkedPath, Oracle};
use crate::problem::{EIGHT_DIGITS, Each, Field, Problem, Question, case};

/// Answers are handed on once there are this many bytes, even within a batch.
const FULL: usize = 1 << 16;
/// Fewer answers than this are written sooner than they could be prerendered.
const WORTH_PRERENDERING: usize = 64;

/// Answers the cases of one input.
pub struct Answerer<'a> {
    problem: &'a Problem,
    question: Question,
    oracle: &'a Oracle,
    quick: Option<Effort>,
    sink: &'a mut dyn FnMut(&[u8]) -> Result<(), Failure>,
    out: Vec<u8>,
    pub answered: u64,
    pub other_goals: OtherGoals,
    looked_up: Vec<MarkedPath>,
    numbers: Vec<u64>,
    /// Once it has been tried: whether the answers can be prerendered.
    prerendered: Option<Option<Prerendered>>,
    /// By the blank's cell, which alone decides it.
    paths_to_farthest: HashMap<usize, Moves>,
}

impl<'a> Answerer<'a> {
    pub fn new(
        problem: &'a Problem,
        oracle: &'a Oracle,
        quick: Option<Effort>,
        sink: &'a mut dyn FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Self {
        Self {
            problem,
            question: problem.question(),
            oracle,
            quick,
            sink,
            out: Vec::new(),
            answered: 0,
            other_goals: OtherGoals::default(),
            looked_up: Vec::new(),
            numbers: Vec::new(),
            prerendered: None,
            paths_to_farthest: HashMap::new(),
        }
    }

    /// Answers a batch, and hands every answer to the sink before it returns. Only boards that came
    /// with their sides can differ in size.
    pub fn answer(&mut self, batch: Batch<'_>, has_sides: bool) -> Result<(), Failure> {
        let problem = self.problem;
        let outcome = match batch {
            Batch::Large(boards) => problem
                .cases_of(boards.into_iter())
                .try_for_each(|case| self.answer_one(&case)),
            Batch::Small(boards @ [_, ..]) if !has_sides => self.answer_alike(boards),
            Batch::Small(boards) => boards
                .chunk_by(|a, b| a.size() == b.size())
                .try_for_each(|alike| self.answer_alike(alike)),
        };
        self.flush().and(outcome)
    }

    /// Answers a case of any size by itself.
    pub fn answer_one(&mut self, given: &Puzzle) -> Result<(), Failure> {
        self.require_writable(given.start())?;
        let has_table = given.size().cells() <= 9;
        if !has_table {
            self.flush()?;
        }
        let problem = self.problem;
        let number = self.answered + 1;
        let at_case = |failure: Failure| failure.at(&problem.name_case(number, given));
        let (path, at_least) = match (self.question, self.quick) {
            _ if problem.statement.asks_farthest => {
                let path = self.path_to_farthest(given.start())?;
                let goal = given
                    .start()
                    .apply(&path)
                    .expect("a shortest path stays on the board");
                return self.push(&case(given.start().clone(), goal), Some(&path), None);
            }
            (Question::Solvable, _) => (given.is_solvable().then(Moves::new), None),
            (_, Some(effort)) => self
                .oracle
                .quick(given, effort)
                .map_err(at_case)?
                .map(|quick| (quick.path, quick.at_least))
                .unzip(),
            (_, None) => (
                self.oracle
                    .path(given, problem.at_most())
                    .map_err(at_case)?,
                None,
            ),
        };
        self.push(given, path.as_ref(), at_least)?;
        if has_table { Ok(()) } else { self.flush() }
    }

    /// Answers small boards of one size, together where that is quicker.
    fn answer_alike(&mut self, boards: &[eight::Board]) -> Result<(), Failure> {
        let problem = self.problem;
        let oracle = self.oracle;
        let size = boards[0].size();
        self.require_writable(&boards[0].into())?;
        let goal = problem
            .goal
            .board(size.into())
            .small()
            .expect("the goal has the boards' size");
        let puzzles = boards.chunks_exact(problem.each.boards()).map(|boards| {
            eight::Puzzle::new(boards[0], boards.get(1).copied().unwrap_or(goal))
                .expect("the boards have one size")
        });
        let searches_to_count =
            problem.answer.has_any(&[Field::Count, Field::Paths]) && !oracle.looks_up(size);
        // Parity alone answers a board with no path, whatever the question.
        let by_parity = self.question == Question::Solvable
            || (!oracle.looks_up(size) && !puzzles.clone().any(eight::Puzzle::is_solvable));
        let is_at_once = by_parity || oracle.looks_up(size);
        let takes_turns = self.quick.is_some() || oracle.limit.is_some();
        if problem.statement.asks_farthest || searches_to_count || (takes_turns && !is_at_once) {
            return puzzles
                .into_iter()
                .try_for_each(|puzzle| self.answer_one(&puzzle.into()));
        }
        if !is_at_once {
            return self.search(&puzzles.collect::<Vec<_>>());
        }

        let mut paths = std::mem::take(&mut self.looked_up);
        paths.resize(puzzles.len(), MarkedPath::default());
        match self.question {
            Question::Solvable => paths
                .iter_mut()
                .zip(puzzles.clone())
                .for_each(|(path, puzzle)| *path = MarkedPath(puzzle.is_solvable().into())),
            _ if by_parity => paths.fill(MarkedPath::default()),
            _ if problem.each == Each::Pair => {
                oracle.look_up_pairs(boards.as_chunks().0, &mut paths)
            }
            _ => oracle.look_up(boards, goal, &mut paths),
        }
        for (index, (puzzle, path)) in puzzles.zip(&paths).enumerate() {
            let case = puzzle.into();
            // The first answer has nothing before it, so it is never prerendered.
            if index == 1
                && paths.len() >= WORTH_PRERENDERING
                && self.push_prerendered(&case, &boards[1..], &paths[1..])?
            {
                break;
            }
            self.push(
                &case,
                path.moves()
                    .as_ref()
                    .filter(|path| path.len() <= problem.at_most()),
                None,
            )?;
        }
        self.looked_up = paths;
        Ok(())
    }

    /// Writes the answers for these paths, the first of which is `case`'s, if they can be
    /// prerendered. `starts` serves only for counts, which are not prerendered for pairs.
    fn push_prerendered(
        &mut self,
        case: &Puzzle,
        starts: &[eight::Board],
        paths: &[MarkedPath],
    ) -> Result<bool, Failure> {
        let numbers = self.answered + 1..self.answered + 1 + paths.len() as u64;
        let prerendered = self
            .prerendered
            .get_or_insert_with(|| Prerendered::new(self.problem, self.oracle, case));
        let Some(prerendered) = prerendered.as_mut().filter(|_| numbers.end <= EIGHT_DIGITS) else {
            return Ok(false);
        };
        self.numbers.clear();
        match prerendered.number {
            Some(Field::Case) => self.numbers.extend(numbers),
            Some(_) => {
                self.numbers.resize(paths.len(), 0);
                self.oracle.look_up_counts(
                    starts,
                    case.goal().small().expect("the case is small"),
                    &mut self.numbers,
                );
            }
            None => {}
        }
        prerendered.write(
            &std::mem::take(&mut self.out),
            paths,
            &self.numbers,
            self.sink,
        )?;
        self.answered += paths.len() as u64;
        let has_solvable = &mut self.other_goals.has_solvable;
        *has_solvable = *has_solvable || paths.iter().any(|path| path.moves().is_some());
        Ok(true)
    }

    fn search(&mut self, puzzles: &[eight::Puzzle]) -> Result<(), Failure> {
        let before = self.answered;
        let oracle = self.oracle;
        oracle.paths(puzzles, self.problem.at_most(), |path| match path {
            // The next answer may be long in coming, so those before it go out now.
            None => self.flush(),
            Some(path) => self.push(
                &puzzles[(self.answered - before) as usize].into(),
                path.as_ref(),
                None,
            ),
        })
    }

    #[inline]
    fn push(
        &mut self,
        case: &Puzzle,
        path: Option<&Moves>,
        at_least: Option<usize>,
    ) -> Result<(), Failure> {
        let at_least = at_least.unwrap_or(path.map_or(0, Moves::len));
        let facts = Facts {
            number: self.answered + 1,
            case,
            path,
            at_least,
        };
        let whole_answers = self.out.len();
        if let Err(failure) = push_answer(&mut self.out, self.problem, self.oracle, &facts) {
            self.out.truncate(whole_answers);
            return Err(failure.at(&self.problem.name_case(facts.number, case)));
        }
        self.answered += 1;
        self.other_goals.see(case);
        if self.out.len() >= FULL {
            self.flush()
        } else {
            Ok(())
        }
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        let outcome = if self.out.is_empty() {
            Ok(())
        } else {
            (self.sink)(&self.out)
        };
        self.out.clear();
        outcome
    }

    /// Where the input shows the size, a board can come that the output's layout has no form for.
    fn require_writable(&self, board: &Board) -> Result<(), Failure> {
        let writes_boards = || {
            self.problem
                .writes(&[Field::Board, Field::Goal, Field::Boards])
        };
        self.problem
            .shown
            .clash(board.size())
            .filter(|_| writes_boards())
            .map_or(Ok(()), refuse)
    }

    /// The first in the letter order, of the shortest paths to any farthest board.
    fn path_to_farthest(&mut self, start: &Board) -> Result<Moves, Failure> {
        let start = start
            .small()
            .expect("a farthest board is asked for on small sizes only");
        if !self.paths_to_farthest.contains_key(&start.blank()) {
            let solver = &self.oracle.solver;
            let order = self.problem.order.moves();
            let paths = solver
                .farthest(start)?
                .into_iter()
                .filter_map(|far| solver.solve(eight::Puzzle::new(start, far).ok()?));
            let places = |path: &Moves| -> Vec<_> {
                path.iter()
                    .map(|step| order.iter().position(|&known| known == step))
                    .collect()
            };
            self.paths_to_farthest
                .insert(start.blank(), paths.min_by_key(places).unwrap_or_default());
        }
        Ok(self.paths_to_farthest[&start.blank()].clone())
    }
}
