//! The solver as the commands ask it: about boards of any size, under a time limit, with progress.

mod spinner;

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

pub use eight::internal::MarkedPath;
use eight::internal::{self, Event};
use eight::large::{Effort, Puzzle, Quick, QuickError};
use eight::{Moves, Progress, Solver, Stopped};
use spinner::Spinner;
pub use spinner::TICK;

use crate::failure::{Failure, refuse};
use crate::words::{counted, seconds};

/// Above sixteen cells most boards are out of reach, so a search ends even if no limit is given.
const LARGE_LIMIT: Duration = Duration::from_secs(10);

pub struct Oracle {
    pub solver: Solver,
    /// For each board.
    pub limit: Option<Duration>,
    /// For all boards together.
    pub deadline: Option<Instant>,
    /// Whether a person waits for the answers, and so gets a spinner and advice.
    pub is_attended: bool,
    pub always_searches: bool,
}

/// One board's time limit and spinner. The clock starts with the search, so a lookup never reads
/// it.
struct Clock<'a> {
    oracle: &'a Oracle,
    limit: Option<Duration>,
    started: Option<(Instant, Spinner)>,
}

impl<'a> Clock<'a> {
    const fn new(oracle: &'a Oracle, limit: Option<Duration>) -> Self {
        Self {
            oracle,
            limit,
            started: None,
        }
    }

    fn tick(&mut self, message: impl FnOnce() -> String) -> ControlFlow<()> {
        let (started, spinner) = self
            .started
            .get_or_insert_with(|| (Instant::now(), Spinner::new()));
        if self.oracle.is_attended {
            spinner.tick(message);
        }
        let is_over = self.limit.is_some_and(|limit| started.elapsed() >= limit)
            || self
                .oracle
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline);
        if is_over { Break(()) } else { Continue(()) }
    }

    fn searching(
        &mut self,
        Progress {
            at_least, building, ..
        }: Progress,
    ) -> ControlFlow<()> {
        self.tick(|| match building {
            true => "building pattern databases".into(),
            false => format!("no path has fewer than {at_least} moves; trying {at_least}"),
        })
    }

    fn stopped(&self) -> String {
        match (self.oracle.limit, self.limit) {
            (None, Some(limit)) => format!("stopped after {}", seconds(limit)),
            _ => "stopped at the time limit".into(),
        }
    }

    fn failure(&self, stopped: &Stopped, advice: &str) -> Failure {
        let advice = if self.oracle.is_attended { advice } else { "" };
        Failure::TimeLimit(format!(
            "{}; it needs at least {} moves{advice}",
            self.stopped(),
            stopped.at_least
        ))
    }
}

const TRY_QUICK: &str = ". `--quick` finds a short path, not proved shortest";

impl Oracle {
    pub const fn new(solver: Solver) -> Self {
        Self {
            solver,
            limit: None,
            deadline: None,
            is_attended: false,
            always_searches: false,
        }
    }

    pub fn threads(&self) -> usize {
        internal::threads(&self.solver)
    }

    fn clock(&self, case: &Puzzle) -> Clock<'_> {
        // With nobody there to interrupt it, a thin board of up to sixteen cells needs the limit
        // too.
        let is_large = case.size().cells() > 16 || (!self.is_attended && case.small().is_none());
        Clock::new(self, self.limit.or(is_large.then_some(LARGE_LIMIT)))
    }

    /// Whether this size is answered from a table.
    #[inline]
    pub const fn looks_up(&self, size: eight::Size) -> bool {
        size.has_table() && !self.always_searches
    }

    /// The path of each start, for a size that is looked up.
    #[inline]
    pub fn look_up(&self, starts: &[eight::Board], goal: eight::Board, paths: &mut [MarkedPath]) {
        internal::look_up(&self.solver, starts, goal, paths);
    }

    pub fn look_up_pairs(&self, pairs: &[[eight::Board; 2]], paths: &mut [MarkedPath]) {
        internal::look_up_pairs(&self.solver, pairs, paths);
    }

    pub fn look_up_counts(&self, starts: &[eight::Board], goal: eight::Board, counts: &mut [u64]) {
        internal::look_up_counts(&self.solver, starts, goal, counts);
    }

    /// The first shortest path, if it has at most `at_most` moves.
    pub fn path(&self, case: &Puzzle, at_most: usize) -> Result<Option<Moves>, Failure> {
        let mut clock = self.clock(case);
        let path = internal::next_path(&self.solver, case, at_most, None, &mut |progress| {
            clock.searching(progress)
        });
        path.map_err(|stopped| clock.failure(&stopped, TRY_QUICK))
    }

    /// Hands each case's path to `answer`, in order, or `None` while it is being searched for. The
    /// cases share the cores, so none has a time of its own to be limited.
    pub fn paths(
        &self,
        cases: &[eight::Puzzle],
        at_most: usize,
        mut answer: impl FnMut(Option<Option<Moves>>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut clock = Clock::new(self, None);
        let mut outcome = Ok(());
        let searched = internal::search_each(&self.solver, cases, at_most, &mut |event| {
            let (path, progress) = match event {
                Event::Searching(progress) => (None, Some(progress)),
                Event::Answer(path) => (Some(path), None),
            };
            clock.started.take_if(|_| path.is_some());
            outcome = answer(path);
            if outcome.is_err() {
                Break(())
            } else {
                progress.map_or(Continue(()), |progress| clock.searching(progress))
            }
        });
        outcome.and(searched.map_err(|stopped| clock.failure(&stopped, TRY_QUICK)))
    }

    /// The length of a shortest path, if it is at most `at_most`.
    pub fn length(&self, case: &Puzzle, at_most: usize) -> Result<Option<usize>, Failure> {
        match case.small().filter(|small| self.looks_up(small.size())) {
            Some(small) => Ok(self
                .solver
                .distance(small)
                .filter(|&length| length <= at_most)),
            None => Ok(self.path(case, at_most)?.map(|path| path.len())),
        }
    }

    /// Visits the shortest paths in order, within one time limit, and returns their number.
    pub fn each_path(&self, case: &Puzzle, mut visit: impl FnMut(&Moves)) -> Result<u64, Failure> {
        let mut clock = self.clock(case);
        let mut previous = None;
        let mut count = 0_u64;
        loop {
            let so_far =
                |length: usize| format!("{} of {length} moves so far", counted(count, "path"));
            let next = internal::next_path(
                &self.solver,
                case,
                usize::MAX,
                previous.as_ref(),
                &mut |progress| match count {
                    0 => clock.searching(progress),
                    _ => clock.tick(|| {
                        format!(
                            "looking for every shortest path: {}",
                            so_far(progress.at_least)
                        )
                    }),
                },
            );
            previous = next.map_err(|stopped| match count {
                0 => clock.failure(&stopped, ""),
                _ => Failure::TimeLimit(format!(
                    "{} while looking for every shortest path, with {}",
                    clock.stopped(),
                    so_far(stopped.at_least)
                )),
            })?;
            let Some(path) = &previous else {
                return Ok(count);
            };
            visit(path);
            count += 1;
        }
    }

    /// The number of shortest paths.
    #[inline]
    pub fn count(&self, case: &Puzzle) -> Result<u64, Failure> {
        match case.small().filter(|small| self.looks_up(small.size())) {
            Some(small) => {
                let mut count = [0];
                self.look_up_counts(&[small.start()], small.goal(), &mut count);
                Ok(count[0])
            }
            None => self.each_path(case, |_| {}),
        }
    }

    pub fn quick(&self, case: &Puzzle, effort: Effort) -> Result<Option<Quick>, Failure> {
        let mut clock = Clock::new(self, self.limit);
        match self.solver.solve_quick(case, effort, |_| {
            clock.tick(|| "looking for a short path".into())
        }) {
            Ok(quick) => Ok(quick),
            Err(QuickError::Stopped(stopped)) => {
                Err(clock.failure(&stopped, ". A lower effort, such as `--quick=1`, is faster"))
            }
            Err(error) => refuse(error.to_string()),
        }
    }
}
