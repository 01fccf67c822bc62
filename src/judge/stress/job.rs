//! The input of one run.

use crate::judge::problem::Problem;
use crate::large::Puzzle;
use crate::rules;

/// Where a job's cases come from, which decides what a pass on them counts for.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// From `--input`.
    Own,
    /// Edge cases, which come again and again in several arrangements.
    Edge,
    Drawn,
}

#[derive(Clone)]
pub struct Job {
    pub origin: Origin,
    pub cases: Vec<Puzzle>,
    /// Under `--labels`, these are its cases.
    pub labelled: Vec<rules::Puzzle>,
    /// So many cases at the end have been counted elsewhere.
    pub repeats: usize,
    /// The input, where its white space is not that of the problem's layout.
    pub spaced: Option<Vec<u8>>,
}

impl Job {
    pub const fn new(origin: Origin, cases: Vec<Puzzle>) -> Self {
        Self {
            origin,
            cases,
            labelled: Vec::new(),
            repeats: 0,
            spaced: None,
        }
    }

    pub fn input(&self, problem: &Problem) -> Vec<u8> {
        if problem.labels.is_some() {
            return problem.labelled_input(&self.labelled);
        }
        let laid_out = || problem.input(&self.cases);
        self.spaced.clone().unwrap_or_else(laid_out)
    }

    /// How a message names its case, if it has only one.
    pub fn name_only_case(&self, problem: &Problem) -> Option<String> {
        match (&self.cases[..], &self.labelled[..]) {
            ([case], _) => Some(problem.name_case(1, case)),
            (_, [case]) => Some(problem.name_labelled(1, case)),
            _ => None,
        }
    }

    pub fn new_cases(&self) -> &[Puzzle] {
        &self.cases[..self.cases.len() - self.repeats]
    }

    /// Smaller jobs for the same cases. An arrangement's halves share a case, so that every two
    /// neighbours still meet.
    pub fn halves(&self) -> Vec<Self> {
        let cases = self.new_cases();
        let middle = cases.len() / 2;
        let shared = usize::from(self.origin == Origin::Edge && cases.len() > 2);
        let halves = [&cases[..middle + shared], &cases[middle..]];
        let filled = halves.into_iter().filter(|half| !half.is_empty());
        filled
            .map(|half| Self::new(self.origin, half.to_vec()))
            .collect()
    }
}
