//! The questions that the library answers.

use std::fmt;
use std::iter::FusedIterator;
use std::time::Instant;

use thiserror::Error;

use crate::board::Board;
use crate::engine::Engine;
use crate::moves::{Moves, Order};
use crate::puzzle::Puzzle;
use crate::size::Size;
use crate::table::has_table;
use crate::watch::{Stopped, Watch, unlimited};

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

/// Answers questions about puzzles of any size and goal, and keeps the tables that it builds for them.
///
/// It is `Send + Sync`; share one between threads. A table is built when it is first needed, and the one for
/// the usual 3x3 goal and order is part of the program. Once its table is there, a query about one 3x3
/// puzzle allocates nothing, `farthest` apart.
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
pub struct Solver(Engine);

/// What stands behind a solver.
pub fn engine(solver: &Solver) -> &Engine {
    &solver.0
}

/// Fails for a size that has no table.
pub fn require_table(size: Size) -> Result<(), NoTable> {
    if has_table(size) {
        Ok(())
    } else {
        Err(NoTable { size })
    }
}

impl Solver {
    /// A solver for the order `udlr`. It builds nothing yet.
    pub const fn new() -> Self {
        Self::with_order(Order::UDLR)
    }

    /// A solver that prefers moves in this order.
    pub const fn with_order(order: Order) -> Self {
        Self(Engine::new(order))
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
        self.0.always_search = matches!(method, Method::Search);
        self
    }

    /// The first shortest path in the solver's order, or `None` if there is none. O(path length).
    pub fn solve(&self, puzzle: impl Into<Puzzle>) -> Option<Moves> {
        unlimited(self.0.path(puzzle.into(), Watch::NONE))
    }

    /// As [`solve`](Self::solve), but a search ends at `deadline`.
    ///
    /// An answer that needs no search, from a table or from parity, comes whatever the deadline. Work on
    /// pattern databases is kept for the next call.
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
        let limit = Some(deadline.saturating_duration_since(Instant::now()));
        self.0.path(
            puzzle.into(),
            Watch {
                limit,
                ..Watch::NONE
            },
        )
    }

    /// [`solve`](Self::solve) for each puzzle, in order. Table lookups overlap, and searches share the cores.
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
        unlimited(self.0.paths(&puzzles, Watch::NONE, |_, path| {
            paths.push(path);
            Ok(())
        }));
        paths
    }

    /// The length of a shortest path, or `None` if there is none. O(1).
    #[inline]
    pub fn distance(&self, puzzle: impl Into<Puzzle>) -> Option<usize> {
        self.0.distance(puzzle.into(), usize::MAX)
    }

    /// Whether a path of at most `moves` moves exists. O(1); a search goes no deeper than `moves`.
    pub fn within(&self, puzzle: impl Into<Puzzle>, moves: usize) -> bool {
        self.0.distance(puzzle.into(), moves).is_some()
    }

    /// The number of shortest paths: 1 for a solved puzzle, 0 for an unsolvable one. O(their total length).
    pub fn count(&self, puzzle: impl Into<Puzzle>) -> u64 {
        self.all(puzzle).count() as u64
    }

    /// Every shortest path, in the solver's order. Each is found when it is asked for, in O(path length).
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

    /// The boards that take the most moves to reach from `board`, sorted by their [tiles](Board::tiles).
    /// It scans a table, whatever the method.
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
        require_table(board.size())?;
        Ok(self.0.boards_at(board, self.0.greatest_distance(board)))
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
            .field("order", &self.0.order)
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
        self.previous = unlimited(self.solver.0.next_path(
            self.puzzle?,
            self.previous.as_ref(),
            Watch::NONE,
        ));
        self.puzzle = self.puzzle.filter(|_| self.previous.is_some());
        self.previous.clone()
    }
}

impl FusedIterator for ShortestPaths<'_> {}
