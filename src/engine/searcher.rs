//! Answers by search: shares the cores among boards, and builds stronger estimates as they fall due.

use super::per_goal::PerGoal;
use crate::moves::{Moves, Order};
use crate::parallel;
use crate::patterns::Ladder;
use crate::puzzle::Puzzle;
use crate::search::{Conflicts, Search, Wide};
use crate::table::has_table;
use crate::watch::{Deadline, Progress, Stopped, Watch};

const BOARDS_PER_THREAD: usize = 32;

pub(super) struct Searcher {
    order: Order,
    ladders: PerGoal<Ladder>,
}

impl Searcher {
    pub(super) const fn new(order: Order) -> Self {
        Self {
            order,
            ladders: PerGoal::new(),
        }
    }

    pub(super) fn path(
        &self,
        puzzle: Puzzle,
        at_most: usize,
        watch: Watch<'_>,
    ) -> Result<Option<Moves>, Stopped> {
        self.finish(Search::new(puzzle, self.order, at_most), watch)
    }

    pub(super) fn paths<E: From<Stopped>>(
        &self,
        puzzles: &[Puzzle],
        watch: Watch<'_>,
        answer: &mut impl FnMut(Puzzle, Option<Moves>) -> Result<(), E>,
    ) -> Result<(), E> {
        match *puzzles {
            // One easy board is solved in less time than threads take to start.
            [puzzle] => answer(puzzle, self.path(puzzle, usize::MAX, watch)?),
            _ => (puzzles.chunks(BOARDS_PER_THREAD * parallel::count()))
                .try_for_each(|chunk| self.solve_together(chunk, watch, answer)),
        }
    }

    /// Small iterations run a board to a thread. Then each board that is left gets every thread.
    fn solve_together<E: From<Stopped>>(
        &self,
        puzzles: &[Puzzle],
        watch: Watch<'_>,
        answer: &mut impl FnMut(Puzzle, Option<Moves>) -> Result<(), E>,
    ) -> Result<(), E> {
        let begin = |&puzzle: &Puzzle| (Search::new(puzzle, self.order, usize::MAX), watch.limit);
        let mut searches: Vec<_> = puzzles.iter().map(begin).collect();
        parallel::for_each(searches.iter_mut(), |(search, limit)| {
            let deadline = Deadline::after(*limit);
            self.deepen(search, Wide::Postpone, deadline);
            *limit = deadline.time_left();
        });
        (searches.into_iter()).try_for_each(|(search, limit)| {
            answer(
                search.puzzle,
                self.finish(search, Watch { limit, ..watch })?,
            )
        })
    }

    /// Searches to the end, building stronger estimates as they fall due.
    fn finish(&self, mut search: Search, watch: Watch<'_>) -> Result<Option<Moves>, Stopped> {
        let deadline = Deadline::after(watch.limit);
        let announce = |length: usize| (watch.report)(Progress::Trying(length));
        loop {
            self.deepen(&mut search, Wide::Split(&announce), deadline);
            if let Some(answer) = search.answer {
                return Ok(answer);
            }
            if deadline.has_passed() {
                return Err(Stopped {
                    at_least: search.at_least,
                });
            }
            let ladder = self.ladder(search.puzzle);
            if let (_, Some(next)) = ladder.standing()
                && ladder.spend(0, Some(next))
            {
                (watch.report)(Progress::Building);
                next.build(&|| deadline.has_passed());
            }
        }
    }

    /// Searches under the best estimate at hand, until the deadline or until a better one falls due.
    fn deepen(&self, search: &mut Search, wide: Wide<'_>, deadline: Deadline) {
        if search.answer.is_some() {
            return;
        }
        let puzzle = search.puzzle;
        let conflicts = || Conflicts::new(puzzle.size(), puzzle.goal().blank());
        if has_table(puzzle.size()) {
            // No search on these sizes is long enough to repay threads or databases.
            return search.deepen(&conflicts(), Wide::Alone, &|_| deadline.has_passed());
        }
        let ladder = self.ladder(puzzle);
        let (patterns, next) = ladder.standing();
        let interrupt = |nodes: u64| ladder.spend(nodes, next) || deadline.has_passed();
        match patterns {
            Some(patterns) => search.deepen(patterns, wide, &interrupt),
            None => search.deepen(&conflicts(), wide, &interrupt),
        }
    }

    fn ladder(&self, puzzle: Puzzle) -> &Ladder {
        self.ladders.get(puzzle.goal(), || {
            Ladder::new(puzzle.size(), puzzle.goal().blank())
        })
    }
}
