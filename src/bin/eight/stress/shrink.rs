//! Makes a failing input small, and tells a hang from a program that is only slow.

use std::time::Instant;

use eight::Puzzle;

use super::pace::Pace;
use super::trial::{Tester, Trial};
use crate::failure::Failure;
use crate::problem::after;

/// Parts that together use less than this share of a limit do not explain why the whole overran it.
const FAR_LESS: f64 = 0.25;

pub struct Shrinker<'a, 'b> {
    tester: &'a mut Tester<'b>,
    pace: &'a Pace,
    until: Instant,
    /// The smallest failure so far.
    best: Trial,
    /// The load of the attempts since it was found.
    load_since: f64,
    cut_short: bool,
}

pub struct Finding {
    pub trial: Trial,
    /// Whether time ran out before every board had been tried for dropping.
    pub cut_short: bool,
}

impl<'a, 'b> Shrinker<'a, 'b> {
    pub fn new(tester: &'a mut Tester<'b>, pace: &'a Pace, failed: Trial, until: Instant) -> Self {
        Self {
            tester,
            pace,
            until,
            best: failed,
            load_since: 0.0,
            cut_short: false,
        }
    }

    /// The smallest failure, or `None` if the run was merely too large.
    pub fn shrink(mut self) -> Result<Option<Finding>, Failure> {
        let original = self.len();
        self.isolate_rejected_case()?;
        self.halve()?;
        if self.best.overran() && self.len() > 1 && self.load_since >= FAR_LESS {
            return Ok(None);
        }
        self.drop_cases()?;
        if !self.best.overran() {
            self.approach_goal()?;
        } else if original > 1 && !self.confirm_overrun(original)? {
            return Ok(None);
        }
        Ok(Some(Finding {
            trial: self.best,
            cut_short: self.cut_short,
        }))
    }

    fn len(&self) -> usize {
        self.best.cases.len()
    }

    /// Runs some cases, and keeps them if they fail too. A hang is given up on early, and confirmed later.
    fn attempt(&mut self, cases: Vec<Puzzle>) -> Result<bool, Failure> {
        self.cut_short |= Instant::now() >= self.until;
        if self.cut_short {
            return Ok(false);
        }
        let patience = if self.best.overran() {
            self.pace.patience(cases.len())
        } else {
            self.tester.limit
        };
        let trial = self.tester.run(cases, patience.min(self.tester.limit))?;
        let fails = !trial.passed() && (self.best.overran() || !trial.overran());
        self.load_since += self.tester.load(&trial);
        if fails {
            (self.best, self.load_since) = (trial, 0.0);
        }
        Ok(fails)
    }

    fn attempt_part(&mut self, start: usize, end: usize) -> Result<bool, Failure> {
        Ok(end - start < self.len() && self.attempt(self.best.cases[start..end].to_vec())?)
    }

    /// Tries the rejected case alone, then with the one before it, then with all before it.
    fn isolate_rejected_case(&mut self) -> Result<(), Failure> {
        let Some((number, _)) = self.best.rejection else {
            return Ok(());
        };
        for start in [number - 1, number.saturating_sub(2), 0] {
            if self.attempt_part(start, number)? {
                break;
            }
        }
        Ok(())
    }

    fn halve(&mut self) -> Result<(), Failure> {
        while self.len() > 1
            && (self.attempt_part(0, self.len() / 2)?
                || self.attempt_part(self.len() / 2, self.len())?)
        {}
        Ok(())
    }

    /// Drops ever smaller stretches, until no single case can go.
    fn drop_cases(&mut self) -> Result<(), Failure> {
        let mut stretch = self.len().div_ceil(4);
        while self.len() > 1 && !self.cut_short {
            let (before, mut start) = (self.len(), 0);
            while start < self.len() && stretch < self.len() && !self.cut_short {
                let cases = &self.best.cases;
                if !self.attempt(
                    [&cases[..start], &cases[cases.len().min(start + stretch)..]].concat(),
                )? {
                    start += stretch;
                }
            }
            if stretch == 1 && self.len() == before {
                break;
            }
            stretch = stretch.div_ceil(2);
        }
        Ok(())
    }

    /// Looks along a lone board's solution for one nearer the goal that fails too.
    fn approach_goal(&mut self) -> Result<(), Failure> {
        let &[case] = &self.best.cases[..] else {
            return Ok(());
        };
        let path = self.tester.solver.solve(case).unwrap_or_default();
        let (mut failing, mut passing) = (0, path.len());
        while passing - failing > 1 {
            let made = failing.midpoint(passing);
            if self.attempt(vec![after(case, &path, made)])? {
                failing = made;
            } else {
                passing = made;
            }
        }
        self.cut_short = false;
        Ok(())
    }

    /// Whether the cases overrun the real limit, and either are one, or take far less when run one by one.
    fn confirm_overrun(&mut self, original: usize) -> Result<bool, Failure> {
        let limit = self.tester.limit;
        if self.len() < original && self.best.outcome.time < limit {
            self.best = self.tester.run(self.best.cases.clone(), limit)?;
        }
        if !self.best.overran() || self.len() == 1 {
            return Ok(!self.best.passed());
        }
        let mut load = 0.0;
        for case in self.best.cases.clone() {
            let trial = self.tester.run(vec![case], limit)?;
            if !trial.passed() {
                (self.best, self.cut_short) = (trial, false);
                return Ok(true);
            }
            load += self.tester.load(&trial);
            if load >= FAR_LESS {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
