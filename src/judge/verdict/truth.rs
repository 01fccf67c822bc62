//! Holds an answer that agrees with itself to the solver.

use super::answer::Answer;
use super::fault::Fault;
use super::hint::mistake;
use super::number::Number;
use super::other_rules::weigh_cost;
use super::walk::Walk;
use crate::judge::problem::{Accept, Field, Problem};
use crate::judge::timed::TimedSolver;
use crate::judge::words::counted;
use crate::large::Puzzle;
use crate::rules::Cost;

/// The truth about one case.
pub struct Truth<'a> {
    pub problem: &'a Problem,
    pub timed: &'a TimedSolver,
    pub case: &'a Puzzle,
    pub number: u64,
    /// Whether a length can be judged only with the whole answer: it is that of the answer's own
    /// path, or of the way to its own goal.
    pub is_length_late: bool,
}

fn wrong(reason: String) -> Result<(), Fault> {
    Err(Fault::answer(reason))
}

impl Truth<'_> {
    /// Judges the answer for a board with no path.
    pub fn require_no_path(&self) -> Result<(), Fault> {
        if self.has_path()? {
            return wrong(self.wrong_kind(true));
        }
        Ok(())
    }

    /// Judges a length as soon as its line is read, unless it has to wait.
    pub fn weigh_length(&self, claimed: &Number) -> Result<(), Fault> {
        // A negative length for a board with no path may be a slip in the form that follows.
        if self.is_length_late || (claimed.value < 0 && !self.case.is_solvable()) {
            return Ok(());
        }
        self.require_length(claimed)
    }

    /// Judges the whole answer for a board with a path.
    pub fn weigh(&self, answer: &Answer) -> Result<(), Fault> {
        match (&answer.walk, &answer.length) {
            (Some(walk), length) => {
                self.weigh_walk(walk)?;
                if let Some(length) = length
                    && !length.is(walk.length)
                {
                    let moves = counted(walk.length, "move");
                    return wrong(format!(
                        "the output says {length}, but its path has {moves}"
                    ));
                }
            }
            (None, Some(length)) if self.is_length_late || length.value < 0 => {
                self.require_length(length)?;
            }
            // Any other length has been judged with its line.
            (None, Some(_)) => {}
            (None, None) if self.has_path()? => {}
            (None, None) => return wrong(self.wrong_kind(false)),
        }
        if self.problem.cost != Cost::Moves && (answer.walk.is_some() || answer.cost.is_some()) {
            let case = self.problem.priced(self.case)?;
            let paid = answer
                .walk
                .as_ref()
                .map(|walk| case.cost_of(&case.start().steps(&walk.path)));
            weigh_cost(self.problem, self.timed, &case, paid, answer.cost.as_ref())?;
        }
        if let Some(claimed) = &answer.count {
            let count = self.timed.count(self.case)?;
            if !claimed.is(count) {
                let paths = counted(count, "shortest path");
                return wrong(format!(
                    "the output says {claimed}, but the board has {paths}"
                ));
            }
        }
        Ok(())
    }

    pub fn has_path(&self) -> Result<bool, Fault> {
        match self.problem.within {
            None => Ok(self.case.is_solvable()),
            Some(within) => Ok(self.timed.length(self.case, within)?.is_some()),
        }
    }

    /// What the board is, and so which answer it should have had.
    fn wrong_kind(&self, has_path: bool) -> String {
        let fact = self.fact();
        let is_fixed_text = self
            .problem
            .answer
            .fields()
            .all(|field| field == Field::Case);
        if has_path && !is_fixed_text {
            return format!("the output says that there is no path, but the board {fact}");
        }
        let [right, found] = [has_path, !has_path].map(|has_path| {
            let line = self.problem.template(has_path).line(0);
            line.replace("{case}", &self.number.to_string())
        });
        format!("the board {fact}, so it is `{right}`, not `{found}`")
    }

    fn fact(&self) -> String {
        if !self.case.is_solvable() {
            return "is unsolvable".into();
        }
        let Some(within) = self.problem.within else {
            return "is solvable".into();
        };
        // A table gives any length at once, but a search is not taken further for a message.
        let has_table = self.case.size().has_table();
        let at_most = if has_table { usize::MAX } else { within };
        match self.timed.length(self.case, at_most) {
            Ok(Some(length)) => format!("needs {}", counted(length, "move")),
            Ok(None) | Err(_) => format!("needs more than {}", counted(within, "move")),
        }
    }

    fn require_length(&self, claimed: &Number) -> Result<(), Fault> {
        let at_most = self.problem.at_most();
        let fact = match self.timed.length(self.case, at_most)? {
            Some(length) if claimed.is(length as u64) => return Ok(()),
            Some(length) if claimed.value > length as i64 => {
                let moves = counted(claimed, "move");
                let why = self.problem.why_shortest();
                return wrong(format!("{moves} where {length} suffice{why}"));
            }
            Some(length) => format!("needs {}", counted(length, "move")),
            None if self.case.is_solvable() => {
                format!("needs more than {}", counted(at_most, "move"))
            }
            None => "is unsolvable".into(),
        };
        wrong(format!("the output says {claimed}, but the board {fact}"))
    }

    fn weigh_walk(&self, walk: &Walk) -> Result<(), Fault> {
        let problem = self.problem;
        if let Some(mistake) = mistake(walk, self.case, &problem.notation, &self.timed.solver) {
            return wrong(mistake);
        }
        let length = walk.length as usize;
        let moves = || counted(length, "move");
        let at_most = problem.at_most();
        if length > at_most {
            return wrong(format!(
                "{}, where over {at_most} count as no path",
                moves()
            ));
        }
        // A shortest path passes even if the board breaks the statement's bound.
        let allowed = match (problem.accept, problem.statement.longest_path) {
            (Accept::Any, Some(allowed)) if length > allowed => Some(allowed),
            (Accept::Any, _) => return Ok(()),
            _ if problem.cost != Cost::Moves => return Ok(()),
            (Accept::Shortest | Accept::First, _) => None,
        };
        // Only `first` needs the path itself, which gives the length too.
        let first = match problem.accept {
            Accept::First => self.timed.path(self.case, length)?,
            Accept::Any | Accept::Shortest => None,
        };
        let shortest = match &first {
            Some(first) => first.len(),
            None => self.timed.length(self.case, length)?.unwrap_or(length),
        };
        if length > shortest {
            let bound = allowed.map(|allowed| format!(", and the judge allows {allowed}"));
            let bound = bound.unwrap_or_else(|| problem.why_shortest().into());
            return wrong(format!("{} where {shortest} suffice{bound}", moves()));
        }
        let Some(first) = first.filter(|first| *first != walk.path) else {
            return Ok(());
        };
        let [own, first] = [&walk.path, &first].map(|path| {
            let spelt = problem.notation.spell(self.case.start(), path);
            spelt.replace('\n', " ")
        });
        let order = problem.order;
        wrong(format!(
            "`{own}` is shortest, but `{first}` comes first in the order {order}"
        ))
    }
}
