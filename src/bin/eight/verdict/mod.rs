//! Judges an output: reads each answer back through its template, and holds it to the rule.
//! It searches only where the rule demands a shortest path or a length.

mod ambiguity;
mod fault;
mod parse;
mod text;
mod walk;

use std::collections::HashMap;
use std::io::Read;

pub use ambiguity::require_readable;
use eight::large::Puzzle;
use fault::quote;
pub use fault::{Fault, Kind};
use parse::{Claims, Number, Parser, Referee, Stop};
use text::Text;
pub use walk::Walk;

use crate::answer::push_paths;
use crate::problem::{Accept, Field, Problem, Template, case};
use crate::timed::TimedSolver;
use crate::words::counted;

pub struct Checker<'a, R> {
    problem: &'a Problem,
    timed: &'a TimedSolver,
    text: Text<R>,
    /// The number of the latest case.
    pub number: u64,
    also_otherwise: Option<Template>,
    /// Whether a length is that of the answer's own path, rather than of a shortest one.
    is_length_free: bool,
    /// By the blank's cell, which alone decides it.
    greatest_distances: HashMap<usize, usize>,
}

/// The truth about one case.
struct Truth<'a> {
    problem: &'a Problem,
    timed: &'a TimedSolver,
    case: &'a Puzzle,
    is_length_free: bool,
}

impl<'a, R: Read> Checker<'a, R> {
    /// The problem must have passed `require_readable`.
    pub fn new(problem: &'a Problem, timed: &'a TimedSolver, output: R) -> Self {
        let has_path = problem.answer.has_any(&[Field::Path, Field::Boards]);
        Self {
            problem,
            timed,
            text: Text::new(output, problem.statement.ignores_spacing),
            number: 0,
            also_otherwise: problem.statement.also_otherwise.map(Template::built_in),
            is_length_free: (has_path && problem.accept == Accept::Any)
                || problem.statement.asks_farthest,
            greatest_distances: HashMap::new(),
        }
    }

    /// Checks the answer to the next case.
    pub fn check(&mut self, case: &Puzzle) -> Result<(), Fault> {
        self.number += 1;
        let verdict = self.check_answer(case);
        self.require_read()?;
        verdict.map_err(|fault| Fault {
            reason: format!(
                "{}: {}",
                self.problem.name_case(self.number, case),
                fault.reason
            ),
            ..fault
        })
    }

    /// Fails if the output goes on. Returns the number of cases.
    pub fn finish(&mut self) -> Result<u64, Fault> {
        while self.text.peek() == Some(b'\n') {
            self.text.advance(1);
        }
        self.require_read()?;
        match self.text.peek() {
            None => Ok(self.number),
            Some(_) => Err(Fault::format(format!(
                "extra output after {}: {}",
                counted(self.number, "case"),
                quote(self.text.line().0)
            ))),
        }
    }

    fn require_read(&self) -> Result<(), Fault> {
        let unread = |error| {
            Err(Fault {
                kind: Kind::Unjudged,
                reason: format!("cannot read the output: {error}"),
            })
        };
        self.text.error.as_ref().map_or(Ok(()), unread)
    }

    fn check_answer(&mut self, given: &Puzzle) -> Result<(), Fault> {
        let problem = self.problem;
        if self.number > 1 && !self.text.eat(&problem.between) {
            let expected = quote(problem.between.trim_end_matches('\n').as_bytes());
            return Err(Fault::format(format!(
                "expected {expected} between cases, not {}",
                quote(self.text.line().0)
            )));
        }
        let truth = Truth {
            problem,
            timed: self.timed,
            case: given,
            is_length_free: self.is_length_free,
        };
        if self.says_no_path(given)? {
            return truth.require_no_path(self.number);
        }
        let claims = Parser::new(&mut self.text, problem, given, self.number)
            .read(&problem.answer, Some(&truth));
        let claims = claims.map_err(|stop| self.explain(stop))?;
        let Some(far) = &claims.goal else {
            return truth.judge(&claims, self.number);
        };
        let case = case(given.start().clone(), far.clone());
        self.require_farthest(&case)?;
        Truth {
            case: &case,
            ..truth
        }
        .judge(&claims, self.number)
    }

    /// Reads the answer for a board with no path, if that is what comes next.
    fn says_no_path(&mut self, case: &Puzzle) -> Result<bool, Fault> {
        let start = self.text.position();
        self.text.pinned = Some(start);
        let mut outcome = Ok(false);
        let templates = [Some(&self.problem.otherwise), self.also_otherwise.as_ref()]
            .into_iter()
            .flatten();
        for template in templates.filter(|_| !self.problem.statement.asks_farthest) {
            match Parser::new(&mut self.text, self.problem, case, self.number).read(template, None)
            {
                Ok(_) => outcome = Ok(true),
                Err(Stop::Fault(fault)) => outcome = Err(fault),
                Err(_) => {
                    self.text.rewind(start);
                    continue;
                }
            }
            break;
        }
        self.text.pinned = None;
        outcome
    }

    fn require_farthest(&mut self, case: &Puzzle) -> Result<(), Fault> {
        let small = case
            .small()
            .expect("a farthest board is asked for on small sizes only");
        let far = case.goal();
        let greatest = || {
            self.timed
                .solver
                .greatest_distance(small.start())
                .unwrap_or(0)
        };
        let greatest = *self
            .greatest_distances
            .entry(small.start().blank())
            .or_insert_with(greatest);
        match self.timed.solver.distance(small) {
            Some(distance) if distance == greatest => Ok(()),
            Some(distance) => Err(Fault::answer(format!(
                "{far} is {} away, but the farthest are {greatest}",
                counted(distance, "move")
            ))),
            None => Err(Fault::answer(format!("{far} cannot be reached"))),
        }
    }

    fn explain(&mut self, stop: Stop) -> Fault {
        let (index, field) = match stop {
            Stop::Fault(fault) => return fault,
            Stop::Missing => return Fault::format("the output ends before this answer is whole"),
            Stop::Mismatch { line, field } => (line, field),
        };
        let problem = self.problem;
        let number = self.number;
        let describe = |template: &Template| match template.line(index).as_str() {
            "{length}" => "a length".into(),
            "{path}" => format!("a path of {}", problem.notation.describe()),
            "{board}" | "{goal}" | "{boards}" => {
                "a board's row, laid out as the problem writes it".into()
            }
            line => quote(line.replace("{case}", &number.to_string()).as_bytes()),
        };
        let mut expected: String = describe(&problem.answer);
        if index == 0
            && !problem.statement.asks_farthest
            && describe(&problem.otherwise) != expected
        {
            expected += &format!(" or {}", describe(&problem.otherwise));
        }
        let (line, passed) = self.text.line();
        Fault::format(match (field, line.get(passed)) {
            (Some(Field::Path), Some(0)) => format!(
                "a NUL byte stands after the path {}",
                quote(&line[..passed])
            ),
            (Some(Field::Path), Some(_)) => format!(
                "expected {expected}, not {}; byte {} is no move",
                quote(line),
                passed + 1
            ),
            _ if line.contains(&0) => format!(
                "expected {expected}, not {}; the line holds a NUL byte",
                quote(line)
            ),
            _ => format!("expected {expected}, not {}", quote(line)),
        })
    }
}

impl Referee for Truth<'_> {
    fn length(&self, claimed: &Number) -> Result<(), Fault> {
        // A negative length for a board with no path may be a slip in the form that follows.
        let can_wait = self.is_length_free || (claimed.value < 0 && !self.case.is_solvable());
        if can_wait {
            Ok(())
        } else {
            self.require_length(claimed)
        }
    }

    fn paths(&self) -> Result<String, Fault> {
        let mut out = Vec::new();
        push_paths(&mut out, self.problem, self.timed, self.case)?;
        Ok(String::from_utf8_lossy(&out).into())
    }
}

impl Truth<'_> {
    fn has_path(&self) -> Result<bool, Fault> {
        match self.problem.within {
            None => Ok(self.case.is_solvable()),
            Some(within) => Ok(self.timed.length(self.case, within)?.is_some()),
        }
    }

    /// What the board is, and so which answer it should have had.
    fn wrong_kind(&self, number: u64, has_path: bool) -> Fault {
        let problem = self.problem;
        let length = problem.within.and_then(|within| {
            self.timed
                .length(
                    self.case,
                    if self.case.size().cells() <= 9 {
                        usize::MAX
                    } else {
                        within
                    },
                )
                .ok()?
        });
        let fact = match (length, problem.within) {
            _ if !self.case.is_solvable() => "is unsolvable".into(),
            (Some(length), _) => format!("needs {}", counted(length, "move")),
            (None, Some(within)) => format!("needs more than {}", counted(within, "move")),
            (None, None) => "is solvable".into(),
        };
        let mut lines = [&problem.answer, &problem.otherwise]
            .map(|template| template.line(0).replace("{case}", &number.to_string()));
        lines.rotate_left(usize::from(!has_path));
        Fault::answer(
            match has_path && problem.answer.fields().any(|field| field != Field::Case) {
                true => format!("the output says that there is no path, but the board {fact}"),
                false => format!(
                    "the board {fact}, so it is `{}`, not `{}`",
                    lines[0], lines[1]
                ),
            },
        )
    }

    fn require_no_path(&self, number: u64) -> Result<(), Fault> {
        if self.has_path()? {
            Err(self.wrong_kind(number, true))
        } else {
            Ok(())
        }
    }

    fn require_length(&self, claimed: &Number) -> Result<(), Fault> {
        Err(Fault::answer(
            match self.timed.length(self.case, self.problem.at_most())? {
                Some(length) if claimed.value == length as i64 => return Ok(()),
                Some(length) if claimed.value > length as i64 => {
                    format!("{} where {length} suffice", counted(claimed, "move"))
                }
                Some(length) => format!(
                    "the output says {claimed}, but the board needs {}",
                    counted(length, "move")
                ),
                None if self.case.is_solvable() => {
                    format!(
                        "the output says {claimed}, but the board needs more than {}",
                        counted(self.problem.at_most(), "move")
                    )
                }
                None => format!("the output says {claimed}, but the board is unsolvable"),
            },
        ))
    }

    fn judge(&self, claims: &Claims, number: u64) -> Result<(), Fault> {
        match (&claims.walk, &claims.length) {
            (Some(walk), length) => {
                self.judge_walk(walk)?;
                if let Some(length) = length
                    .as_ref()
                    .filter(|length| u64::try_from(length.value) != Ok(walk.length))
                {
                    return Err(Fault::answer(format!(
                        "the output says {length}, but its path has {}",
                        counted(walk.length, "move")
                    )));
                }
            }
            // Any other length has been judged with its line.
            (None, Some(length)) if self.is_length_free || length.value < 0 => {
                self.require_length(length)?
            }
            (None, None) if !self.has_path()? => return Err(self.wrong_kind(number, false)),
            (None, _) => {}
        }
        let Some(claimed) = &claims.count else {
            return Ok(());
        };
        match self.timed.count(self.case)? {
            count if u64::try_from(claimed.value) == Ok(count) => Ok(()),
            count => Err(Fault::answer(format!(
                "the output says {claimed}, but the board has {}",
                counted(count, "shortest path")
            ))),
        }
    }

    fn judge_walk(&self, walk: &Walk) -> Result<(), Fault> {
        let problem = self.problem;
        let length = walk.length as usize;
        walk.mistake(self.case, &problem.notation)
            .map_or(Ok(()), |mistake| Err(Fault::answer(mistake)))?;
        if length > problem.at_most() {
            return Err(Fault::answer(format!(
                "{}, where over {} count as no path",
                counted(length, "move"),
                problem.at_most()
            )));
        }
        let allowed = problem
            .statement
            .longest_path
            .filter(|_| problem.accept == Accept::Any);
        if problem.accept == Accept::Any && allowed.is_none_or(|allowed| length <= allowed) {
            return Ok(());
        }
        // A shortest path passes even if the board breaks the statement's bound.
        let best = self.timed.path(self.case, length)?.unwrap_or_default();
        if length > best.len() {
            let bound = allowed
                .map(|allowed| format!(", and the judge allows {allowed}"))
                .unwrap_or_default();
            Err(Fault::answer(format!(
                "{} where {} suffice{bound}",
                counted(length, "move"),
                best.len()
            )))
        } else if problem.accept == Accept::First && walk.path != best {
            let [own, first] = [&walk.path, &best].map(|path| {
                problem
                    .notation
                    .spell(self.case.start(), path)
                    .replace('\n', " ")
            });
            Err(Fault::answer(format!(
                "`{own}` is shortest, but `{first}` comes first in the order {}",
                problem.order
            )))
        } else {
            Ok(())
        }
    }
}
