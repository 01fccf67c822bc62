//! The right answer to each case, in a judge's wording or as `--print` asks.

use std::collections::HashMap;

use eight::internal::{Deadline, Watch, engine, push_letters};
use eight::{Board, Moves, Puzzle, Solver};

use crate::args::Print;
use crate::boards::along;
use crate::failure::Failure;
use crate::judge::{PLAIN, STEPS_HEADING, STEPS_UNSOLVABLE, Wording};
use crate::layout::{Layout, push_number};
use crate::problem::{Problem, puzzle};

/// Answers are handed on once there are this many bytes, even within a batch.
const FULL: usize = 1 << 17;

/// Answers the cases of one input.
pub struct Answerer<'a, Sink> {
    problem: &'a Problem,
    solver: &'a Solver,
    print: Option<Print>,
    watch: Watch<'a>,
    sink: Sink,
    out: Vec<u8>,
    answered: u64,
    /// By the blank's cell, which alone decides it.
    paths_to_farthest: HashMap<usize, Moves>,
}

impl<'a, Sink: FnMut(&[u8]) -> Result<(), Failure>> Answerer<'a, Sink> {
    pub fn new(
        problem: &'a Problem,
        solver: &'a Solver,
        print: Option<Print>,
        watch: Watch<'a>,
        sink: Sink,
    ) -> Self {
        Self {
            problem,
            solver,
            print,
            watch,
            sink,
            out: Vec::new(),
            answered: 0,
            paths_to_farthest: HashMap::new(),
        }
    }

    /// Answers a batch, and hands every answer to the sink before it returns.
    pub fn answer(&mut self, cases: &[Puzzle]) -> Result<(), Failure> {
        let before = self.answered;
        let outcome = self.write(cases);
        self.flush()?;
        outcome.map_err(|failure| match failure {
            Failure::TimeLimit { stopped, .. } => {
                let case = cases[(self.answered - before) as usize];
                Failure::TimeLimit {
                    place: self.problem.name_case(self.answered + 1, case),
                    stopped,
                }
            }
            other => other,
        })
    }

    fn write(&mut self, cases: &[Puzzle]) -> Result<(), Failure> {
        let wording = match self.print {
            None | Some(Print::Path) => self.problem.judge.wording,
            Some(Print::Length) => Wording::Length {
                unsolvable: "unsolvable",
                numbered: false,
            },
            Some(Print::Count) => return self.each(cases, Self::push_count),
            Some(Print::All) => return self.each(cases, Self::push_all),
            Some(Print::Json) => {
                return self.each_path(cases, |out, _, case, path| push_json(out, case, path));
            }
        };
        match wording {
            _ if wording == PLAIN.wording
                && engine(self.solver).try_push_path_lines(cases, &mut self.out) =>
            {
                self.answered += cases.len() as u64;
                Ok(())
            }
            Wording::Path {
                capitals,
                unsolvable,
                spaced,
            } => self.each_path(cases, |out, number, _, path| {
                if spaced && number > 1 {
                    out.push(b'\n');
                }
                match path {
                    Some(path) => push_path(out, path, capitals),
                    None => out.extend(unsolvable.as_bytes()),
                }
            }),
            Wording::Length {
                unsolvable,
                numbered,
            } => self.each_length(cases, |out, number, length| {
                push_length(out, numbered.then_some(number), length, unsolvable);
            }),
            Wording::Within { moves, yes, no } => self.each_length(cases, |out, _, length| {
                out.extend(
                    [no, yes][usize::from(length.unwrap_or(usize::MAX) <= moves)].as_bytes(),
                );
            }),
            Wording::LengthAndPath => self.each_path(cases, |out, number, _, path| {
                push_length(out, Some(number), path.map(Moves::len), "-1");
                out.push(b'\n');
                push_letters(out, path.unwrap_or(&Moves::new()));
            }),
            Wording::Farthest => self.each(cases, Self::push_farthest),
            Wording::Steps => self.each_path(cases, |out, _, case, path| {
                push_steps(out, case.start(), path)
            }),
        }
    }

    fn each(
        &mut self,
        cases: &[Puzzle],
        push: impl Fn(&mut Self, Puzzle) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        cases.iter().try_for_each(|&case| {
            let whole_answers = self.out.len();
            push(self, case).inspect_err(|_| self.out.truncate(whole_answers))?;
            self.end_answer(case)
        })
    }

    fn each_path(
        &mut self,
        cases: &[Puzzle],
        push: impl Fn(&mut Vec<u8>, u64, Puzzle, Option<&Moves>),
    ) -> Result<(), Failure> {
        engine(self.solver).paths(cases, self.watch, |case, path| {
            push(&mut self.out, self.answered + 1, case, path.as_ref());
            self.end_answer(case)
        })
    }

    fn each_length(
        &mut self,
        cases: &[Puzzle],
        push: impl Fn(&mut Vec<u8>, u64, Option<usize>),
    ) -> Result<(), Failure> {
        engine(self.solver).distances(cases, self.watch, |case, length| {
            push(&mut self.out, self.answered + 1, length);
            self.end_answer(case)
        })
    }

    /// Ends an answer's last line. The next board of this size may be long in coming, so a large one goes out now.
    #[inline]
    fn end_answer(&mut self, case: Puzzle) -> Result<(), Failure> {
        self.out.push(b'\n');
        self.answered += 1;
        if self.out.len() >= FULL || !eight::internal::has_table(case.start().size()) {
            self.flush()
        } else {
            Ok(())
        }
    }

    fn flush(&mut self) -> Result<(), Failure> {
        let outcome = (self.sink)(&self.out);
        self.out.clear();
        outcome
    }

    /// Visits a case's shortest paths within one time limit, and returns their number.
    fn visit_paths(
        &mut self,
        case: Puzzle,
        visit: impl Fn(&mut Vec<u8>, &Moves),
    ) -> Result<u64, Failure> {
        let deadline = Deadline::after(self.watch.limit);
        let (mut previous, mut count) = (None, 0);
        loop {
            let limit = deadline.time_left();
            previous = engine(self.solver).next_path(
                case,
                previous.as_ref(),
                Watch {
                    limit,
                    ..self.watch
                },
            )?;
            let Some(path) = &previous else {
                return Ok(count);
            };
            visit(&mut self.out, path);
            count += 1;
        }
    }

    fn push_count(&mut self, case: Puzzle) -> Result<(), Failure> {
        let count = self.visit_paths(case, |_, _| {})?;
        push_number(&mut self.out, count);
        Ok(())
    }

    fn push_all(&mut self, case: Puzzle) -> Result<(), Failure> {
        let count = self.visit_paths(case, |out, path| {
            push_letters(out, path);
            out.push(b' ');
        })?;
        match count {
            0 => self.out.extend(b"unsolvable"),
            _ => _ = self.out.pop(),
        }
        Ok(())
    }

    fn push_farthest(&mut self, case: Puzzle) -> Result<(), Failure> {
        let start = case.start();
        if !self.paths_to_farthest.contains_key(&start.blank()) {
            let paths = self.solver.solve_batch(
                self.solver
                    .farthest(start)?
                    .into_iter()
                    .map(|far| puzzle(start, far)),
            );
            let order = self.problem.order.moves();
            let places = |path: &Moves| -> Vec<_> {
                path.iter()
                    .map(|step| order.iter().position(|&known| known == step))
                    .collect()
            };
            self.paths_to_farthest.insert(
                start.blank(),
                paths
                    .into_iter()
                    .flatten()
                    .min_by_key(places)
                    .unwrap_or_default(),
            );
        }
        let path = &self.paths_to_farthest[&start.blank()];
        self.out.extend(b"Puzzle #");
        push_number(&mut self.out, self.answered + 1);
        self.out.push(b'\n');
        Layout::Rows.push(
            &mut self.out,
            start
                .apply(path)
                .expect("a shortest path stays on the board"),
            b'0',
        );
        push_path(&mut self.out, path, true);
        self.out.push(b'\n');
        Ok(())
    }
}

fn push_path(out: &mut Vec<u8>, path: &Moves, capitals: bool) {
    let start = out.len();
    push_letters(out, path);
    if capitals {
        out[start..].make_ascii_uppercase();
    }
}

fn push_length(
    out: &mut Vec<u8>,
    case_number: Option<u64>,
    length: Option<usize>,
    unsolvable: &str,
) {
    if let Some(number) = case_number {
        out.extend(b"Case ");
        push_number(out, number);
        out.extend(b": ");
    }
    match length {
        Some(length) => push_number(out, length as u64),
        None => out.extend(unsolvable.as_bytes()),
    }
}

fn push_json(out: &mut Vec<u8>, case: Puzzle, path: Option<&Moves>) {
    let board = case.start();
    let line = match path {
        Some(path) => format!(
            r#"{{"board":"{board}","length":{},"path":"{path}"}}"#,
            path.len()
        ),
        None => format!(r#"{{"board":"{board}","length":null,"path":null}}"#),
    };
    out.extend(line.as_bytes());
}

fn push_steps(out: &mut Vec<u8>, start: Board, path: Option<&Moves>) {
    let Some(path) = path else {
        return out.extend(STEPS_UNSOLVABLE.as_bytes());
    };
    out.extend(STEPS_HEADING.as_bytes());
    push_number(out, path.len() as u64);
    for board in along(start, path) {
        out.push(b'\n');
        push_number(out, board.size().rows() as u64);
        out.push(b'\n');
        Layout::Padded.push(out, board, b'0');
    }
}
