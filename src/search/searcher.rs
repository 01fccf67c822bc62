//! Answers by search: shares the cores among boards, and builds stronger heuristics as they fall
//! due.

use std::ops::ControlFlow::{self, Continue};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::automaton::Automaton;
use super::conflicts::Conflicts;
use super::ida::Search;
use super::patterns::{Tier, Tiers};
use crate::moves::{Moves, Order};
use crate::parallel::{ShouldStop, Threads};
use crate::per_goal::PerGoal;
use crate::puzzle::Puzzle;
use crate::watch::{Progress, Stopped, Watch};

const BOARDS_PER_THREAD: usize = 32;
/// In a batch, iterations of up to this many nodes run a board to a thread.
const UNSHARED_NODES: u64 = 2_000_000;
/// A batch's cost is foreseen as if this many more boards had been solved at no cost, so that one
/// hard board at its start counts for little.
const PRIOR_BOARDS: u64 = 8;
/// A search seldom ends with its next iteration, so the rest of it is foreseen as this many times
/// that.
const ITERATIONS_AHEAD: u64 = 3;
/// About how many times fewer nodes a tier takes than the one below.
const TIER_GAIN: u64 = 6;

/// What a batch of searches reports.
#[derive(Debug)]
pub enum Event {
    /// The first puzzle that has no answer yet is being worked on.
    Searching(Progress),
    /// The next puzzle's path.
    Answer(Option<Moves>),
}

pub(crate) struct Searcher {
    order: Order,
    pub(crate) threads: Threads,
    tiers: PerGoal<Tiers>,
}

/// The work on a batch since its last new tier.
#[derive(Default)]
struct Rate {
    nodes: AtomicU64,
    boards: AtomicU64,
}

impl Rate {
    /// The nodes that the rest of `total` boards are foreseen to take.
    fn rest(&self, total: u64) -> u64 {
        let boards = self.boards.load(Relaxed);
        self.nodes.load(Relaxed) / (boards + PRIOR_BOARDS) * total.saturating_sub(boards)
    }
}

impl Searcher {
    pub(crate) const fn new(order: Order) -> Self {
        Self {
            order,
            threads: Threads(0),
            tiers: PerGoal::new(),
        }
    }

    pub(crate) fn tiers(&self, puzzle: Puzzle) -> &Tiers {
        self.tiers.get(puzzle.goal(), || {
            Tiers::new(puzzle.size(), puzzle.goal().blank(), self.order)
        })
    }

    /// The first shortest path, if it has at most `at_most` moves.
    pub(crate) fn path(
        &self,
        puzzle: Puzzle,
        at_most: usize,
        watch: Watch<'_>,
    ) -> Result<Option<Moves>, Stopped> {
        self.finish(&mut Search::new(puzzle, self.order, at_most), watch)
    }

    /// Reports `path` for each puzzle, in order, until `report` breaks. A stopped search is an
    /// error.
    pub(crate) fn paths(
        &self,
        puzzles: &[Puzzle],
        at_most: usize,
        report: &mut dyn FnMut(Event) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let mut searches = puzzles
            .iter()
            .map(|&puzzle| Search::new(puzzle, self.order, at_most))
            .peekable();
        let mut rate = Rate::default();
        let mut left = None;
        while let Some(first) = searches.next() {
            let mut group = match first.answer {
                Some(answer) => match report(Event::Answer(answer)) {
                    Continue(()) => continue,
                    _ => return Ok(()),
                },
                None => vec![first],
            };
            // One easy board is solved in less time than it takes to count the cores.
            if searches.peek().is_some() {
                group.extend(
                    searches
                        .by_ref()
                        .take(BOARDS_PER_THREAD * self.threads.count() - 1),
                );
                let left = left.get_or_insert_with(|| {
                    puzzles.iter().filter(|puzzle| puzzle.is_solvable()).count() as u64
                });
                self.start_together(&mut group, &mut rate, left, &mut |progress| {
                    report(Event::Searching(progress))
                })?;
            }
            for search in &mut group {
                let answer =
                    self.finish(search, &mut |progress| report(Event::Searching(progress)))?;
                if report(Event::Answer(answer)).is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Runs the small iterations of several searches, a board to a thread. `total` is the number of
    /// boards that `rate` is to be spread over.
    fn start_together(
        &self,
        group: &mut [Search],
        rate: &mut Rate,
        total: &mut u64,
        watch: Watch<'_>,
    ) -> Result<(), Stopped> {
        loop {
            let at_least = group[0].at_least;
            let mut is_stopped = false;
            let mut poll = |building: bool| {
                is_stopped = is_stopped || watch(Progress { at_least, building }).is_break();
                is_stopped
            };
            let due = |search: &Search| self.due(search, rate.rest(*total));
            let open = group.iter_mut().filter(|search| search.answer.is_none());
            self.threads
                .for_each(open, &mut || poll(false), |search, should_stop| {
                    while search.answer.is_none()
                        && search.forecast < UNSHARED_NODES
                        && due(search).is_none()
                        && !should_stop()
                    {
                        rate.nodes.fetch_add(
                            self.deepen(search, Threads::ONE, &mut |_| should_stop()),
                            Relaxed,
                        );
                    }
                    rate.boards
                        .fetch_add(search.answer.is_some().into(), Relaxed);
                });
            // A tier that one hard board calls for can wait until the boards before it are
            // answered.
            let mut open = group
                .iter()
                .filter(|search| search.answer.is_none() && search.forecast < UNSHARED_NODES);
            let tier = open.find_map(due);
            if let Some(tier) = tier {
                self.build(tier, group, &mut || poll(true));
                *total = total.saturating_sub(std::mem::take(rate).boards.into_inner());
            }
            match tier {
                _ if is_stopped => return Err(Stopped { at_least }),
                Some(_) => {}
                None => return Ok(()),
            }
        }
    }

    /// Searches to the end, on every thread where that pays.
    fn finish(&self, search: &mut Search, watch: Watch<'_>) -> Result<Option<Moves>, Stopped> {
        let mut is_stopped = false;
        loop {
            if let Some(answer) = search.answer.take() {
                return Ok(answer);
            }
            let at_least = search.at_least;
            if is_stopped {
                return Err(Stopped { at_least });
            }
            let mut poll = |progress: Progress| {
                is_stopped = is_stopped || watch(progress).is_break();
                is_stopped
            };
            // The first iteration comes before any building, so that there is a bound to report.
            match self.due(search, 0).filter(|_| at_least > 0) {
                Some(tier) => self.build(tier, std::slice::from_mut(search), &mut || {
                    poll(Progress {
                        at_least,
                        building: true,
                    })
                }),
                None => {
                    _ = self.deepen(search, self.threads, &mut |at_least| {
                        poll(Progress {
                            at_least,
                            building: false,
                        })
                    })
                }
            }
        }
    }

    /// The tier to build before a search goes on, given the nodes that other boards will take.
    fn due(&self, search: &Search, others: u64) -> Option<&Tier> {
        let next =
            (!search.puzzle.size().has_table()).then(|| self.tiers(search.puzzle).best().1)?;
        next.filter(|tier| tier.is_due(search.forecast * ITERATIONS_AHEAD + others))
    }

    fn build(&self, tier: &Tier, waiting: &mut [Search], should_stop: ShouldStop<'_>) {
        tier.build(self.threads, should_stop);
        if tier.is_built() {
            waiting
                .iter_mut()
                .for_each(|search| search.forecast /= TIER_GAIN);
        }
    }

    /// Runs an iteration under the best heuristic at hand, and returns its nodes.
    fn deepen(
        &self,
        search: &mut Search,
        threads: Threads,
        should_stop: &mut dyn FnMut(usize) -> bool,
    ) -> u64 {
        let size = search.puzzle.size();
        let goal_blank = search.puzzle.goal().blank();
        // No search on a size with a table is long enough to repay threads or databases.
        let ((patterns, next), threads) = match size.has_table() {
            true => ((None, None), Threads::ONE),
            false => (self.tiers(search.puzzle).best(), threads),
        };
        // If another thread finishes the next tier meanwhile, starting over under it is quicker.
        let should_stop =
            &mut |at_least: usize| should_stop(at_least) || next.is_some_and(Tier::is_built);
        let nodes = match patterns {
            Some(patterns) => search.deepen(patterns, &patterns.automaton.0, threads, should_stop),
            None => {
                let automaton = Automaton::without_undoing(size, self.order);
                search.deepen(
                    &Conflicts::new(size, goal_blank),
                    &automaton,
                    threads,
                    should_stop,
                )
            }
        };
        next.inspect(|tier| tier.spend(nodes));
        nodes
    }
}
