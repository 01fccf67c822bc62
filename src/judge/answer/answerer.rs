//! Asks the solver for what a problem needs, and no more.

use super::farthest::FarthestPaths;
use super::render::Sink;
use super::writer::Writer;
use crate::Moves;
use crate::judge::failure::{Failure, refuse};
use crate::judge::input::Chunk;
use crate::judge::output::tell;
use crate::judge::problem::{Detail, Each, Field, Problem, case};
use crate::judge::timed::{Stats, TimedSolver};
use crate::large::{Effort, Puzzle, Quick, Size};
use crate::rules::Cost;
use crate::solver::{Puzzles, looks_up, no_table};
use crate::table::PackedPath;

/// How the user has asked for the answers to be found.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub quick: Option<Effort>,
    /// Whether a size with no table is refused.
    pub wants_tables: bool,
    pub keeps_going: bool,
    pub tells_stats: bool,
}

/// Answers the cases of one input.
pub struct Answerer<'a> {
    pub(super) problem: &'a Problem,
    pub(super) timed: &'a TimedSolver,
    pub(super) options: Options,
    /// The cases that were answered with a bound alone.
    pub stopped: u64,
    pub writer: Writer<'a>,
    farthest: FarthestPaths,
}

impl<'a> Answerer<'a> {
    pub fn new(
        problem: &'a Problem,
        timed: &'a TimedSolver,
        options: Options,
        sink: Sink<'a>,
    ) -> Self {
        Self {
            problem,
            timed,
            options,
            stopped: 0,
            writer: Writer::new(problem, timed, sink),
            farthest: FarthestPaths::default(),
        }
    }

    /// Answers some cases, and hands every answer to the sink before it returns.
    pub fn answer(&mut self, chunk: Chunk<'_>, has_sides: bool) -> Result<(), Failure> {
        let problem = self.problem;
        let outcome = match chunk {
            Chunk::Large(boards) => problem
                .cases_of(boards.into_iter())
                .try_for_each(|case| self.answer_one(&case)),
            // Only boards that came with their sides can differ in size.
            Chunk::Small(boards @ [_, ..]) if !has_sides => self.answer_alike(boards),
            Chunk::Small(boards) => boards
                .chunk_by(|a, b| a.size() == b.size())
                .try_for_each(|alike| self.answer_alike(alike)),
        };
        self.writer.flush().and(outcome)
    }

    /// Answers a case of any size by itself.
    pub fn answer_one(&mut self, given: &Puzzle) -> Result<(), Failure> {
        self.require_size(given.size())?;
        if self.problem.needs.farthest {
            return self.answer_farthest(given);
        }
        // A search may take long, so no answer waits for it.
        let may_search = !given.size().has_table();
        if may_search {
            self.writer.flush()?;
        }
        if may_search
            && self
                .has_list(given)
                .map_err(|failure| self.writer.at_case(failure, given))?
        {
            return self.writer.push_listing(given).and(self.writer.flush());
        }
        let (path, at_least) = match self.find_path(given) {
            Ok(found) => found,
            Err(Failure::TimeLimit(_, at_least)) if self.options.keeps_going => {
                self.stopped += 1;
                (None, Some(at_least.max(1)))
            }
            Err(failure) => return Err(self.writer.at_case(failure, given)),
        };
        self.writer.push(given, path.as_ref(), at_least)?;
        if may_search {
            self.writer.flush()?;
        }
        Ok(())
    }

    /// Whether the answer is the list of every shortest path.
    fn has_list(&self, case: &Puzzle) -> Result<bool, Failure> {
        Ok(match self.problem.within {
            _ if !self.problem.answer.has_any(&[Field::Paths]) => false,
            Some(most) => self.timed.length(case, most)?.is_some(),
            None => case.is_solvable(),
        })
    }

    /// A path if there is one, and a bound on the shortest if it is not known to be that.
    fn find_path(&self, case: &Puzzle) -> Result<(Option<Moves>, Option<usize>), Failure> {
        if self.problem.needs.detail == Detail::Parity {
            return Ok((case.is_solvable().then(Moves::new), None));
        }
        if self.problem.cost != Cost::Moves {
            let found = self.find_cheapest(&self.problem.priced(case)?)?;
            return Ok(found.map(|found| (found.moves(), found.at_least)).unzip());
        }
        let Some(effort) = self.options.quick else {
            let wants_first = self.problem.needs.detail == Detail::Path;
            let (found, stats) = self
                .timed
                .shortest(case, self.problem.at_most(), wants_first);
            let path = found.as_ref().ok().and_then(Option::as_ref);
            self.tell_stats(path.map(Moves::len), &stats);
            return Ok((found?, None));
        };
        let quick = self.timed.quick(case, effort)?;
        Ok(quick.map(|quick| (quick.path, quick.at_least)).unzip())
    }

    pub(super) fn tell_stats(&self, length: Option<usize>, stats: &Stats) {
        if !self.options.tells_stats || stats.time.is_zero() {
            return;
        }
        tell(&format!(
            r#"{{"case":{},"length":{},"nodes":{},"seconds":{:.6},"building_seconds":{:.6}}}"#,
            self.writer.answered + 1,
            serde_json::json!(length),
            stats.nodes,
            stats.time.as_secs_f64(),
            stats.building.as_secs_f64()
        ));
    }

    fn answer_farthest(&mut self, given: &Puzzle) -> Result<(), Failure> {
        let start = given.start().small();
        let start = start.expect("a farthest board is asked for on small sizes only");
        let order = self.problem.order;
        let path = self.farthest.from(start, &self.timed.solver, order)?;
        let far = start.apply(&path).expect("a solution stays on the board");
        let case = case(start.into(), far.into());
        self.writer.push(&case, Some(&path), None)
    }

    /// Answers small boards of one size.
    fn answer_alike(&mut self, boards: &[crate::Board]) -> Result<(), Failure> {
        let size = boards[0].size();
        self.require_size(size.into())?;
        let puzzles = if self.problem.each == Each::Pair {
            Puzzles::Pairs(boards.as_chunks().0)
        } else {
            let goal = self.problem.goal.board(size.into()).small();
            Puzzles::ToGoal(boards, goal.expect("the goal has the boards' size"))
        };
        let mut cases = puzzles.iter().map(Puzzle::from);
        if self.problem.cost != Cost::Moves {
            return cases.try_for_each(|case| self.answer_one(&case));
        }
        let needs = self.problem.needs;
        let is_searched = !looks_up(&self.timed.solver, size);
        // Parity answers these if no path is wanted, and spares a search if none is solvable.
        if needs.is_parity_alone() || (is_searched && !needs.farthest) {
            const BY_PARITY: [PackedPath; 2] = [PackedPath::NONE, PackedPath::EMPTY];
            let path = |puzzle: crate::Puzzle| BY_PARITY[usize::from(puzzle.is_solvable())];
            let paths: Vec<PackedPath> = puzzles.iter().map(path).collect();
            if needs.is_parity_alone() || !paths.contains(&PackedPath::EMPTY) {
                return self.writer.push_packed(puzzles, &paths);
            }
        }
        if !needs.farthest
            && let Some(paths) = self.timed.solver.packed_paths(puzzles)
        {
            return self.writer.push_packed(puzzles, &paths);
        }
        // Each of these takes work of its own kind, or a clock of its own.
        let is_apart = needs.farthest || needs.every_path || self.options.quick.is_some();
        if !is_searched || is_apart || self.timed.limit.is_some() || self.options.tells_stats {
            return cases.try_for_each(|case| self.answer_one(&case));
        }
        // A search may take long, so no answer waits for it.
        self.writer.flush()?;
        self.timed.paths(puzzles, self.problem.at_most(), |paths| {
            for (path, case) in paths.iter().zip(&mut cases) {
                self.writer.push(&case, path.as_ref(), None)?;
            }
            self.writer.flush()
        })
    }

    /// Refuses a size that cannot be answered as asked. Where the input shows the size, that can
    /// come at any point.
    pub fn require_size(&self, size: Size) -> Result<(), Failure> {
        const BOARD_FIELDS: [Field; 3] = [Field::Board, Field::Goal, Field::Boards];
        let is_quick = self.options.quick.is_some() && self.problem.needs.detail != Detail::Parity;
        if is_quick && size.cells() > Quick::MAX_CELLS {
            let most = Quick::MAX_CELLS;
            return refuse(format!(
                "{size} is past the limit for `--quick`: {most} cells"
            ));
        }
        if self.options.wants_tables && !size.has_table() {
            return refuse(no_table(size));
        }
        match self.problem.shown.clash(size) {
            Some(clash) if self.problem.writes(&BOARD_FIELDS) => refuse(clash),
            _ => Ok(()),
        }
    }
}
