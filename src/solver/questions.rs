//! The questions that the library answers.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

use thiserror::Error;

use crate::board::Board;
use crate::large;
use crate::moves::{Moves, Order};
use crate::parallel::Threads;
use crate::path::MarkedPath;
use crate::puzzle::Puzzle;
use crate::random::{Random, longest_walk};
use crate::search::{Event, Searcher};
use crate::size::Size;
use crate::table::Tables;
use crate::watch::{Progress, Stopped, Watch, unwatched};

/// The first shortest path in the order `udlr`, or `None` if there is none.
///
/// This is [`Solver::solve`] on a solver that the whole process shares.
///
/// ```
/// let board: eight::Board = "2 3 4 1 5 x 7 6 8".parse()?;
/// assert_eq!(eight::solve(board).unwrap().to_string(), "ullddrurdllurdruldr");
/// # Ok::<(), eight::BoardError>(())
/// ```
pub fn solve(puzzle: impl Into<Puzzle>) -> Option<Moves> {
    static SHARED: Solver = Solver::new();
    SHARED.solve(puzzle)
}

/// How a [`Solver`] finds its answers. The answers themselves are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// A table of every board wherever there is one, which is up to nine cells; a search elsewhere.
    #[default]
    Table,
    /// IDA* on every size.
    Search,
}

/// A question that needs a table of every board, on a size that has none.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("that needs a table of every board, and {size} has none: the limit is nine cells")]
#[non_exhaustive]
pub struct NoTable {
    /// The size asked about.
    pub size: Size,
}

/// Answers questions about puzzles of any size and goal, and keeps the tables that it builds for
/// them.
///
/// It is `Send + Sync`; share one between threads. A table is built when it is first needed, and
/// the one for the usual 3x3 goal and order is part of the program. Once its table is there, a
/// query about one 3x3 puzzle allocates nothing, apart from those that scan the table.
///
/// The costs below are those with a table. Above nine cells a query is a search, whose time grows
/// exponentially with the length of the path.
///
/// ```
/// use eight::{Puzzle, Solver};
///
/// let solver = Solver::with_order("dlru".parse()?);
/// let puzzle = Puzzle::new("564178X23".parse()?, "7568X4123".parse()?)?;
/// assert_eq!(solver.solve(puzzle).unwrap().to_string(), "urrulldr");
/// assert_eq!(solver.distance(puzzle), Some(8));
/// assert!(!solver.within(puzzle, 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    pub(crate) order: Order,
    always_search: bool,
    pub(crate) tables: Tables,
    pub(crate) searcher: Searcher,
}

impl Solver {
    /// A solver for the order `udlr`. It builds nothing yet.
    pub const fn new() -> Self {
        Self::with_order(Order::UDLR)
    }

    /// A solver that prefers moves in this order.
    pub const fn with_order(order: Order) -> Self {
        Self {
            order,
            always_search: false,
            tables: Tables::new(order),
            searcher: Searcher::new(order),
        }
    }

    /// This solver, with another method.
    ///
    /// ```
    /// use eight::{Board, Method, Solver};
    ///
    /// let board: Board = "8 6 7 2 5 4 3 x 1".parse()?;
    /// assert_eq!(Solver::new().using(Method::Search).solve(board), eight::solve(board));
    /// # Ok::<(), eight::BoardError>(())
    /// ```
    #[must_use]
    pub const fn using(mut self, method: Method) -> Self {
        self.always_search = matches!(method, Method::Search);
        self
    }

    /// This solver, on at most this many threads, the calling one included. No answer depends on
    /// it.
    ///
    /// The default, which 0 restores, is the variable `RAYON_NUM_THREADS`, or else every core.
    /// Threads are the solver's own, and end with the call. Without the `parallel` feature there is
    /// only one.
    ///
    /// ```
    /// let board: eight::Board = "1 2 3 4/5 6 7 8/9 10 11 x/13 14 15 12".parse()?;
    /// assert_eq!(eight::Solver::new().with_threads(1).distance(board), Some(1));
    /// # Ok::<(), eight::BoardError>(())
    /// ```
    #[must_use]
    pub const fn with_threads(mut self, threads: usize) -> Self {
        self.searcher.threads = Threads(threads);
        self
    }

    #[inline]
    fn looks_up(&self, puzzle: Puzzle) -> bool {
        !self.always_search && puzzle.size().has_table()
    }

    /// The first shortest path, if it has at most `at_most` moves.
    pub(crate) fn path(
        &self,
        puzzle: Puzzle,
        at_most: usize,
        watch: Watch<'_>,
    ) -> Result<Option<Moves>, Stopped> {
        if !self.looks_up(puzzle) {
            self.searcher.path(puzzle, at_most, watch)
        } else if at_most == usize::MAX || self.within(puzzle, at_most) {
            Ok(self.tables.path(puzzle).moves())
        } else {
            Ok(None)
        }
    }

    #[inline]
    fn distance_within(&self, puzzle: Puzzle, at_most: usize) -> Option<usize> {
        if self.looks_up(puzzle) {
            self.tables
                .distance(puzzle)
                .filter(|&distance| distance <= at_most)
        } else {
            unwatched(|watch| self.searcher.path(puzzle, at_most, watch)).map(|path| path.len())
        }
    }

    /// The first shortest path in the solver's order, or `None` if there is none. O(path length).
    pub fn solve(&self, puzzle: impl Into<Puzzle>) -> Option<Moves> {
        unwatched(|watch| self.path(puzzle.into(), usize::MAX, watch))
    }

    /// As [`solve`](Self::solve), but a search tells `watch` of its progress, and stops on `Break`.
    ///
    /// `watch` runs on the calling thread, every few milliseconds or more often. An answer that
    /// needs no search, from a table or from parity, comes without it.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let hard: eight::Board = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1".parse()?;
    /// let up_to_66 = |progress: eight::Progress| match progress.at_least {
    ///     ..=66 => Continue(()),
    ///     _ => Break(()),
    /// };
    /// assert!(eight::Solver::new().solve_watched(hard, up_to_66).unwrap_err().at_least > 66);
    /// # Ok::<(), eight::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `watch` stops it. An unsolvable puzzle is `Ok(None)`.
    pub fn solve_watched(
        &self,
        puzzle: impl Into<Puzzle>,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<Moves>, Stopped> {
        self.path(puzzle.into(), usize::MAX, &mut watch)
    }

    /// As [`solve`](Self::solve), but a search ends at `deadline`, or within 50 ms of it.
    ///
    /// An answer that needs no search, from a table or from parity, comes whatever the deadline.
    /// Work on pattern databases is kept for the next call.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// let hard: eight::Board = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1".parse()?;
    /// let deadline = Instant::now() + Duration::from_millis(10);
    /// let stopped = eight::Solver::new().solve_before(hard, deadline).unwrap_err();
    /// assert!((58..=80).contains(&stopped.at_least));
    /// # Ok::<(), eight::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the deadline comes first. An unsolvable puzzle is `Ok(None)`.
    pub fn solve_before(
        &self,
        puzzle: impl Into<Puzzle>,
        deadline: Instant,
    ) -> Result<Option<Moves>, Stopped> {
        self.solve_watched(puzzle, |_| {
            if Instant::now() < deadline {
                Continue(())
            } else {
                Break(())
            }
        })
    }

    /// [`solve`](Self::solve) for each puzzle, in order. Table lookups overlap, and searches share
    /// the cores.
    ///
    /// ```
    /// let boards: [eight::Board; 2] = ["1234567x8".parse()?, "21345678x".parse()?];
    /// assert_eq!(eight::Solver::new().solve_batch(&boards), [Some("r".parse()?), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_batch(
        &self,
        puzzles: impl IntoIterator<Item = impl Into<Puzzle>>,
    ) -> Vec<Option<Moves>> {
        let puzzles: Vec<Puzzle> = puzzles.into_iter().map(Into::into).collect();
        let mut paths = Vec::with_capacity(puzzles.len());
        let are_alike = |&a: &Puzzle, &b: &Puzzle| match self.looks_up(a) {
            true => a.goal() == b.goal(),
            false => !self.looks_up(b),
        };
        for alike in puzzles.chunk_by(are_alike) {
            if self.looks_up(alike[0]) {
                let starts: Vec<Board> = alike.iter().map(|puzzle| puzzle.start()).collect();
                let mut found = vec![MarkedPath::default(); starts.len()];
                self.tables.look_up(&starts, alike[0].goal(), &mut found);
                paths.extend(found.into_iter().map(MarkedPath::moves));
                continue;
            }
            unwatched(|watch| {
                self.searcher
                    .paths(alike, usize::MAX, &mut |event| match event {
                        Event::Searching(progress) => watch(progress),
                        Event::Answer(path) => {
                            paths.push(path);
                            Continue(())
                        }
                    })
            });
        }
        paths
    }

    /// The length of a shortest path, or `None` if there is none. O(1).
    #[inline]
    pub fn distance(&self, puzzle: impl Into<Puzzle>) -> Option<usize> {
        self.distance_within(puzzle.into(), usize::MAX)
    }

    /// Whether a path of at most `moves` moves exists. O(1); a search goes no deeper than `moves`.
    pub fn within(&self, puzzle: impl Into<Puzzle>, moves: usize) -> bool {
        self.distance_within(puzzle.into(), moves).is_some()
    }

    /// The number of shortest paths: 1 for a solved puzzle, 0 for an unsolvable one. O(their total
    /// length).
    pub fn count(&self, puzzle: impl Into<Puzzle>) -> u64 {
        self.all(puzzle).count() as u64
    }

    /// Every shortest path, in the solver's order. Each is found when it is asked for, in O(path
    /// length).
    ///
    /// ```
    /// let solver = eight::Solver::new();
    /// let board: eight::Board = "x 3/2 1".parse()?;
    /// let paths: Vec<String> = solver.all(board).map(|path| path.to_string()).collect();
    /// assert_eq!(paths, ["druldr", "rdlurd"]);
    /// assert_eq!(solver.count(board), 2);
    /// # Ok::<(), eight::BoardError>(())
    /// ```
    pub fn all(&self, puzzle: impl Into<Puzzle>) -> ShortestPaths<'_> {
        ShortestPaths {
            solver: self,
            puzzle: Some(puzzle.into()),
            previous: None,
        }
    }

    /// The boards that take the most moves to reach from `board`, sorted by their
    /// [tiles](Board::tiles). It scans a table, whatever the method.
    ///
    /// ```
    /// use eight::{Board, Size, Solver};
    ///
    /// let farthest = Solver::new().farthest(Board::solved(Size::EIGHT))?;
    /// assert_eq!(farthest, ["64785x321".parse()?, "8672543x1".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Above nine cells.
    pub fn farthest(&self, board: Board) -> Result<Vec<Board>, NoTable> {
        self.boards_at(board, self.greatest_distance(board)?)
    }

    /// The most moves that any board needs to reach `goal`. It scans a table, whatever the method.
    ///
    /// ```
    /// use eight::{Board, Size, Solver};
    ///
    /// assert_eq!(Solver::new().greatest_distance(Board::solved(Size::EIGHT)), Ok(31));
    /// ```
    ///
    /// # Errors
    ///
    /// Above nine cells.
    pub fn greatest_distance(&self, goal: Board) -> Result<usize, NoTable> {
        Ok(self.tables_for(goal.size())?.greatest_distance(goal))
    }

    /// Every board that needs exactly `moves` moves to reach `goal`, sorted. It scans a table.
    ///
    /// ```
    /// use eight::{Board, Size, Solver};
    ///
    /// assert_eq!(Solver::new().boards_at(Board::solved(Size::EIGHT), 4)?.len(), 16);
    /// # Ok::<(), eight::NoTable>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Above nine cells.
    pub fn boards_at(&self, goal: Board, moves: usize) -> Result<Vec<Board>, NoTable> {
        Ok(self.tables_for(goal.size())?.boards_at(goal, moves))
    }

    /// A random board that needs exactly `moves` moves to reach `goal`, or `None` if there is none.
    ///
    /// Up to nine cells it is uniform. Above, it comes from random walks, and over 50 moves it is
    /// `None`. The same order and arguments give the same board in every release, as
    /// `eight gen --length` does.
    ///
    /// ```
    /// use eight::{Board, Size, Solver};
    ///
    /// let (solver, goal) = (Solver::new(), Board::solved(Size::EIGHT));
    /// assert_eq!(solver.distance(solver.at_distance(goal, 20, 7).unwrap()), Some(20));
    /// assert_eq!(solver.at_distance(goal, 32, 7), None);
    /// ```
    pub fn at_distance(&self, goal: Board, moves: usize, seed: u64) -> Option<Board> {
        let mut random = Random::new(seed);
        match self.boards_at(goal, moves) {
            Ok(boards) => (!boards.is_empty()).then(|| boards[random.index(boards.len())]),
            Err(_) if moves > longest_walk(goal.size().into()) => None,
            Err(_) => random.walk(self, &goal.into(), moves).small(),
        }
    }

    fn tables_for(&self, size: Size) -> Result<&Tables, NoTable> {
        size.has_table()
            .then_some(&self.tables)
            .ok_or(NoTable { size })
    }

    /// The shortest path of at most `at_most` moves that follows `previous` in order, or the first.
    pub(crate) fn next_path(
        &self,
        puzzle: &large::Puzzle,
        at_most: usize,
        previous: Option<&Moves>,
        watch: Watch<'_>,
    ) -> Result<Option<Moves>, Stopped> {
        let Some(previous) = previous else {
            return self.large_path(puzzle.start(), puzzle.goal(), at_most, watch);
        };
        let at_least = previous.len();
        let watch: Watch<'_> = &mut |progress| {
            watch(Progress {
                at_least,
                ..progress
            })
        };
        // Back up from the goal to the last fork where a later letter also leads there in time.
        let mut path = previous.clone();
        let mut fork = puzzle.goal().clone();
        while let Some(taken) = path.pop() {
            fork.make(taken.opposite());
            let undo = path.iter().next_back().map(|step| step.opposite());
            for step in self
                .order
                .moves()
                .into_iter()
                .skip_while(|&step| step != taken)
                .skip(1)
            {
                if Some(step) == undo || fork.make(step).is_none() {
                    continue;
                }
                let rest = self.large_path(&fork, puzzle.goal(), at_least - path.len() - 1, watch);
                if let Some(rest) = rest.map_err(|_| Stopped { at_least })? {
                    path.extend([step].into_iter().chain(rest));
                    return Ok(Some(path));
                }
                fork.make(step.opposite());
            }
        }
        Ok(None)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("order", &self.order)
            .finish_non_exhaustive()
    }
}

/// The iterator that [`Solver::all`] returns.
#[derive(Clone, Debug)]
#[must_use = "no path is found until one is asked for"]
pub struct ShortestPaths<'a> {
    solver: &'a Solver,
    /// `None` after the last path.
    puzzle: Option<Puzzle>,
    previous: Option<Moves>,
}

impl Iterator for ShortestPaths<'_> {
    type Item = Moves;

    fn next(&mut self) -> Option<Moves> {
        let puzzle = self.puzzle?.into();
        let previous = self.previous.as_ref();
        self.previous =
            unwatched(|watch| self.solver.next_path(&puzzle, usize::MAX, previous, watch));
        self.puzzle = self.puzzle.filter(|_| self.previous.is_some());
        self.previous.clone()
    }
}

impl FusedIterator for ShortestPaths<'_> {}
