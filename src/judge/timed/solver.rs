//! Runs each of the solver's searches under a clock, and words the failure if that stops it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::clock::{Clock, Stats};
use crate::judge::failure::{Failure, refuse};
use crate::judge::words::{counted, seconds};
use crate::large::{Effort, Puzzle, Quick, QuickError, Size};
use crate::parallel::lock;
use crate::solver::{Puzzles, any_shortest, first_path, looks_up, next_path};
use crate::watch::Watch;
use crate::{Moves, Progress, Solver, Stopped, rules};

/// Where a board may be out of reach, its search ends even if no limit is given.
pub(super) const LARGE_LIMIT: Duration = Duration::from_secs(10);
pub(super) const TRY_QUICK: &str = ". `--quick` finds a short path, not proved shortest";

/// Whether every board of the size gets its shortest path in seconds.
pub const fn is_always_in_reach(size: Size) -> bool {
    size.cells() <= 16
}

pub struct TimedSolver {
    pub solver: Solver,
    pub other_rules: Mutex<rules::Solver>,
    /// For each board.
    pub limit: Option<Duration>,
    /// For all boards together.
    pub deadline: Option<Instant>,
    /// Whether a person waits for the answers, and so gets a spinner.
    pub is_attended: bool,
    /// Whether a quick path would do, so that a search that is stopped can suggest it.
    pub may_be_quick: bool,
    /// Whether each path of a list is printed at once, on the line that a spinner would wipe.
    pub lists_at_once: bool,
    /// The least lengths and costs so far, by their questions, if the same cases will come again.
    pub known: Option<Mutex<HashMap<String, usize>>>,
}

impl TimedSolver {
    pub fn new(solver: Solver) -> Self {
        Self {
            solver,
            other_rules: Mutex::default(),
            limit: None,
            deadline: None,
            is_attended: false,
            may_be_quick: false,
            lists_at_once: false,
            known: None,
        }
    }

    /// The first shortest path, if it has at most `at_most` moves.
    pub fn path(&self, case: &Puzzle, at_most: usize) -> Result<Option<Moves>, Failure> {
        self.shortest(case, at_most, true).0
    }

    /// The same, or any other shortest path, and what its search took.
    pub fn shortest(
        &self,
        case: &Puzzle,
        at_most: usize,
        wants_first: bool,
    ) -> (Result<Option<Moves>, Failure>, Stats) {
        self.search(case, at_most, wants_first, self.limit_for(case))
    }

    /// Searches a batch. Its cases share the cores, so none has a time of its own to be limited.
    pub fn paths(
        &self,
        puzzles: Puzzles<'_>,
        at_most: usize,
        mut take: impl FnMut(Vec<Option<Moves>>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let clock = RefCell::new(self.clock(None));
        let listener = |progress: Progress| _ = clock.borrow_mut().searching(progress);
        let searcher = &self.solver.searcher;
        searcher.paths(puzzles.iter(), at_most, listener, |paths| {
            // The spinner leaves the screen before the answers come.
            clock.replace(self.clock(None));
            take(paths)
        })
    }

    /// The length of a shortest path, if it is at most `at_most`.
    pub fn length(&self, case: &Puzzle, at_most: usize) -> Result<Option<usize>, Failure> {
        let length = match self.in_table(case) {
            Some(small) => self.solver.distance(small),
            None => self.remembered(format_args!("{} to {}", case.start(), case.goal()), || {
                let (path, _) = self.shortest(case, at_most, false);
                Ok(path?.map(|path| path.len()))
            })?,
        };
        Ok(length.filter(|&length| length <= at_most))
    }

    /// What a search finds, unless the answer to its question is known.
    pub(super) fn remembered(
        &self,
        question: impl ToString,
        search: impl FnOnce() -> Result<Option<usize>, Failure>,
    ) -> Result<Option<usize>, Failure> {
        let Some(known) = &self.known else {
            return search();
        };
        let question = question.to_string();
        if let Some(&least) = lock(known).get(&question) {
            return Ok(Some(least));
        }
        let found = search()?;
        lock(known).extend(found.map(|least| (question, least)));
        Ok(found)
    }

    /// The length of a shortest path, unless the board may be out of reach and takes longer.
    pub fn length_in(&self, case: &Puzzle, limit: Duration) -> Option<usize> {
        if is_always_in_reach(case.size()) {
            return self.length(case, usize::MAX).ok()?;
        }
        let (path, _) = self.search(case, usize::MAX, false, Some(limit));
        Some(path.ok()??.len())
    }

    /// The number of shortest paths.
    #[inline]
    pub fn count(&self, case: &Puzzle) -> Result<u64, Failure> {
        match self.in_table(case) {
            Some(small) => Ok(self.solver.count(small)),
            None => self.each_path(case, |_| Ok(())),
        }
    }

    /// Visits the shortest paths in order, within one time limit, and returns their number.
    pub fn each_path(
        &self,
        case: &Puzzle,
        mut visit: impl FnMut(&Moves) -> Result<(), Failure>,
    ) -> Result<u64, Failure> {
        const LISTING: &str = "looking for every shortest path";
        let mut clock = self.clock(self.limit_for(case));
        let mut previous: Option<Moves> = None;
        let mut count = 0_u64;
        loop {
            let so_far =
                |length: usize| format!("{} of {length} moves so far", counted(count, "path"));
            let end = clock.end();
            let mut listener = |progress: Progress| match count {
                0 => clock.searching(progress),
                _ => clock.tick(|| format!("{LISTING}: {}", so_far(progress.at_least))),
            };
            let watch = &mut Watch::new(&mut listener);
            watch.deadline = end;
            let path = match next_path(&self.solver, case, previous.as_ref(), watch) {
                Ok(Some(path)) => path,
                Ok(None) => return Ok(count),
                Err(stopped) if count == 0 => return Err(self.failure(&clock, &stopped, "")),
                Err(stopped) => {
                    let so_far = so_far(stopped.at_least);
                    let cause = format!("{} while {LISTING}, with {so_far}", self.stopped(&clock));
                    return Err(Failure::TimeLimit(cause, stopped.at_least));
                }
            };
            if self.lists_at_once {
                clock.hide_spinner();
            }
            visit(&path)?;
            previous = Some(path);
            count += 1;
        }
    }

    pub fn quick(&self, case: &Puzzle, effort: Effort) -> Result<Option<Quick>, Failure> {
        const TRY_LESS: &str = ". A lower effort, such as `--quick=1`, is faster";
        let advice = if effort > Effort::MIN { TRY_LESS } else { "" };
        let mut clock = self.clock(self.limit);
        let listener = |_| clock.tick(|| "looking for a short path".into());
        match self.solver.solve_quick(case, effort, listener) {
            Ok(quick) => Ok(quick),
            Err(QuickError::Stopped(stopped)) => Err(self.failure(&clock, &stopped, advice)),
            Err(QuickError::OutOfMemory) if effort > Effort::MIN => refuse(format!(
                "there is not enough memory for effort {}. A lower one, such as `--quick={}`, needs less",
                effort.level(),
                effort.level() / 2
            )),
            Err(error) => refuse(error.to_string()),
        }
    }

    /// The case as the small type, if it needs no search, and so no clock.
    #[inline]
    fn in_table(&self, case: &Puzzle) -> Option<crate::Puzzle> {
        case.small()
            .filter(|small| looks_up(&self.solver, small.size()))
    }

    fn limit_for(&self, case: &Puzzle) -> Option<Duration> {
        let is_large = !is_always_in_reach(case.size());
        self.limit.or(is_large.then_some(LARGE_LIMIT))
    }

    pub(super) const fn clock(&self, limit: Option<Duration>) -> Clock {
        Clock::new(limit, self.deadline, self.is_attended)
    }

    fn search(
        &self,
        case: &Puzzle,
        at_most: usize,
        wants_first: bool,
        limit: Option<Duration>,
    ) -> (Result<Option<Moves>, Failure>, Stats) {
        let mut clock = self.clock(limit);
        let end = clock.end();
        let mut listener = |progress: Progress| clock.searching(progress);
        let watch = &mut Watch::new(&mut listener);
        watch.deadline = end;
        let found = if wants_first {
            first_path(&self.solver, case.start(), case.goal(), at_most, watch)
        } else {
            any_shortest(&self.solver, case, at_most, watch)
        };
        let nodes = watch.progress.nodes;
        let suggests_quick = self.may_be_quick && case.size().cells() <= Quick::MAX_CELLS;
        let advice = if suggests_quick { TRY_QUICK } else { "" };
        let found = found.map_err(|stopped| self.failure(&clock, &stopped, advice));
        (found, clock.stats(nodes))
    }

    /// A limit that the user did not give is named.
    fn stopped(&self, clock: &Clock) -> String {
        match (self.limit, clock.limit) {
            (None, Some(limit)) => format!("stopped after {}", seconds(limit)),
            _ => "stopped at the time limit".into(),
        }
    }

    pub(super) fn failure(&self, clock: &Clock, stopped: &Stopped, advice: &str) -> Failure {
        let at_least = stopped.at_least;
        let cause = format!(
            "{}; it needs at least {at_least} {}{advice}",
            self.stopped(clock),
            clock.unit
        );
        Failure::TimeLimit(cause, at_least)
    }
}
