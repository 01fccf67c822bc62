//! Picks the method for a puzzle, and keeps tables and databases once they are built.

use std::sync::OnceLock;

use crate::board::Board;
use crate::moves::{Moves, Order};
use crate::patterns::Ladder;
use crate::puzzle::{Puzzle, named_after};
use crate::search::{Conflicts, Search, Wide};
use crate::size::{MAX_CELLS, SIZE_COUNT};
use crate::table::{Table, has_table};
use crate::watch::{Deadline, Progress, Stopped, Watch};
use crate::{parallel, prebuilt};

const SEARCHES_PER_THREAD: usize = 32;

/// A value for each size and cell of the goal's blank, made on first use.
struct PerGoal<T>([[OnceLock<Box<T>>; MAX_CELLS]; SIZE_COUNT]);

impl<T> PerGoal<T> {
    const fn new() -> Self {
        Self([const { [const { OnceLock::new() }; MAX_CELLS] }; SIZE_COUNT])
    }

    fn get(&self, puzzle: Puzzle, make: impl FnOnce() -> T) -> &T {
        self.0[puzzle.size().index()][puzzle.goal().blank()].get_or_init(|| Box::new(make()))
    }
}

/// What stands behind a `Solver`. Every question here can be watched and stopped.
pub struct Engine {
    pub(crate) order: Order,
    pub(crate) always_search: bool,
    tables: PerGoal<Table>,
    ladders: PerGoal<Ladder>,
}

impl Engine {
    pub(crate) const fn new(order: Order) -> Self {
        Self { order, always_search: false, tables: PerGoal::new(), ladders: PerGoal::new() }
    }

    /// Whether the puzzle is answered from a table, and so at once.
    #[inline]
    pub(crate) fn looks_up(&self, puzzle: Puzzle) -> bool {
        !self.always_search && has_table(puzzle.size())
    }

    /// Whether the built-in table has the puzzles' distances.
    #[inline]
    fn are_prebuilt(&self, puzzles: &[Puzzle]) -> bool {
        !self.always_search && puzzles.iter().all(|puzzle| puzzle.goal() == prebuilt::GOAL)
    }

    fn table(&self, puzzle: Puzzle) -> &Table {
        match self.order {
            Order::UDLR => self.depths(puzzle),
            _ => self.built_table(puzzle),
        }
    }

    /// A table with the right depths, which no order changes.
    fn depths(&self, puzzle: Puzzle) -> &Table {
        let prebuilt = &prebuilt::TABLE;
        if (puzzle.size(), puzzle.goal().blank()) == (prebuilt.size, prebuilt.goal_blank) {
            prebuilt
        } else {
            self.built_table(puzzle)
        }
    }

    fn built_table(&self, puzzle: Puzzle) -> &Table {
        self.tables.get(puzzle, || Table::build(puzzle.size(), puzzle.goal().blank(), self.order))
    }

    /// The distance of a puzzle that `looks_up`.
    #[inline]
    pub(crate) fn look_up_distance(&self, puzzle: Puzzle) -> Option<usize> {
        if puzzle.goal() == prebuilt::GOAL {
            let (slot, solvable) = prebuilt::locate(puzzle.start());
            solvable.then_some(prebuilt::TABLE.depth(slot))
        } else {
            self.depths(puzzle).distance(puzzle.renamed_start())
        }
    }

    /// The most moves that any board needs to reach a goal whose size has a table.
    pub fn greatest_distance(&self, goal: Board) -> usize {
        self.depths(Puzzle::at_goal(goal)).greatest_depth()
    }

    /// The boards at a distance from a goal whose size has a table, sorted by their tiles.
    pub fn boards_at(&self, goal: Board, distance: usize) -> Vec<Board> {
        let level = self.depths(Puzzle::at_goal(goal)).level(distance);
        let mut boards: Vec<Board> = level.map(|board| named_after(board, goal)).collect();
        boards.sort_by(|a, b| a.tiles().cmp(b.tiles()));
        boards
    }

    /// The first shortest path, if it has at most `at_most` moves.
    pub(crate) fn path(
        &self,
        puzzle: Puzzle,
        at_most: usize,
        watch: Watch<'_>,
    ) -> Result<Option<Moves>, Stopped> {
        if !self.looks_up(puzzle) {
            self.finish(Search::new(puzzle, self.order, at_most), watch)
        } else if at_most < usize::MAX
            && self.look_up_distance(puzzle).is_none_or(|distance| distance > at_most)
        {
            Ok(None)
        } else if self.order == Order::UDLR && self.are_prebuilt(&[puzzle]) {
            let (slot, solvable) = prebuilt::locate(puzzle.start());
            Ok(solvable.then(|| Moves::from_marked_word(prebuilt::path_word(slot))))
        } else {
            Ok(self.table(puzzle).path(puzzle.renamed_start()))
        }
    }

    /// Hands each puzzle and its first shortest path to `answer`, in order, until that fails or a search stops.
    #[inline]
    pub fn paths<E: From<Stopped>>(
        &self,
        puzzles: &[Puzzle],
        watch: Watch<'_>,
        mut answer: impl FnMut(Puzzle, Option<Moves>) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.order == Order::UDLR && self.are_prebuilt(puzzles) {
            prebuilt::look_up_each(puzzles, prebuilt::path_word, |puzzle, solvable, word| {
                answer(puzzle, solvable.then(|| Moves::from_marked_word(word)))
            })?;
        } else if puzzles.len() == 1 || puzzles.iter().all(|&puzzle| self.looks_up(puzzle)) {
            puzzles.iter().try_for_each(|&puzzle| answer(puzzle, self.path(puzzle, usize::MAX, watch)?))?;
        } else {
            for chunk in puzzles.chunks(SEARCHES_PER_THREAD * parallel::count()) {
                self.search_together(chunk, watch, &mut answer)?;
            }
        }
        Ok(())
    }

    /// Appends a line for each puzzle, its path or `unsolvable`, if the built-in table has them all.
    pub fn try_push_path_lines(&self, puzzles: &[Puzzle], out: &mut Vec<u8>) -> bool {
        let prebuilt = self.order == Order::UDLR && self.are_prebuilt(puzzles);
        if prebuilt {
            prebuilt::push_path_lines(puzzles, out);
        }
        prebuilt
    }

    /// As `paths`, for the lengths alone.
    #[inline]
    pub fn distances<E: From<Stopped>>(
        &self,
        puzzles: &[Puzzle],
        watch: Watch<'_>,
        mut answer: impl FnMut(Puzzle, Option<usize>) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.are_prebuilt(puzzles) {
            let depth = |slot: usize| prebuilt::TABLE.depth(slot);
            prebuilt::look_up_each(puzzles, depth, |puzzle, solvable, depth| {
                answer(puzzle, solvable.then_some(depth))
            })
        } else if puzzles.iter().all(|&puzzle| self.looks_up(puzzle)) {
            puzzles.iter().try_for_each(|&puzzle| answer(puzzle, self.look_up_distance(puzzle)))
        } else {
            self.paths(puzzles, watch, |puzzle, path| answer(puzzle, path.map(|path| path.len())))
        }
    }

    /// Small iterations run a board to a thread. Then each board that is left gets every thread.
    fn search_together<E: From<Stopped>>(
        &self,
        puzzles: &[Puzzle],
        watch: Watch<'_>,
        answer: &mut impl FnMut(Puzzle, Option<Moves>) -> Result<(), E>,
    ) -> Result<(), E> {
        let begin = |&puzzle: &Puzzle| (Search::new(puzzle, self.order, usize::MAX), watch.limit);
        let mut searches: Vec<_> = puzzles.iter().map(begin).collect();
        parallel::for_each(searches.iter_mut(), |(search, limit)| {
            let deadline = Deadline::after(*limit);
            if self.looks_up(search.puzzle) {
                search.answer = self.path(search.puzzle, usize::MAX, Watch::NONE).ok();
            }
            self.deepen(search, Wide::Postpone, deadline);
            *limit = deadline.time_left();
        });
        (searches.into_iter()).try_for_each(|(search, limit)| {
            answer(search.puzzle, self.finish(search, Watch { limit, ..watch })?)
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
                return Err(Stopped { at_least: search.at_least });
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
        self.ladders.get(puzzle, || Ladder::new(puzzle.size(), puzzle.goal().blank()))
    }

    /// The shortest path that follows `previous` in the letter order, or the first one.
    pub fn next_path(
        &self,
        puzzle: Puzzle,
        previous: Option<&Moves>,
        watch: Watch<'_>,
    ) -> Result<Option<Moves>, Stopped> {
        let Some(previous) = previous else { return self.path(puzzle, usize::MAX, watch) };
        let deadline = Deadline::after(watch.limit);
        // Back up from the goal to the last fork where a later letter also leads there in time.
        let mut fork = puzzle.goal();
        for (made, taken) in previous.iter().enumerate().rev() {
            fork = fork.step(taken.opposite()).expect("a path can be walked back");
            let undo = previous.iter().take(made).next_back().map(|step| step.opposite());
            for step in self.order.moves().into_iter().skip_while(|&step| step != taken).skip(1) {
                let Some(board) = fork.step(step).filter(|_| Some(step) != undo) else { continue };
                let watch = Watch { limit: deadline.time_left(), report: &|_| {} };
                let rest = self.path(puzzle.starting_at(board), previous.len() - made - 1, watch);
                if let Some(rest) = rest.map_err(|_| Stopped { at_least: previous.len() })? {
                    return Ok(Some(previous.iter().take(made).chain([step]).chain(rest.iter()).collect()));
                }
            }
        }
        Ok(None)
    }
}
