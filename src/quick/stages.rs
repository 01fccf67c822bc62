//! The three stages of a quick path, in turn.

use std::ops::ControlFlow::{self, Break, Continue};

use thiserror::Error;

use super::beam;
use super::peel::Peeler;
use super::score::{Score, Weights};
use crate::large::{Puzzle, Size};
use crate::moves::Moves;
use crate::search::any_size::{self, NODES_PER_POLL};
use crate::solver::Solver;
use crate::watch::{Progress, Stopped};

/// How hard [`Solver::solve_quick`] tries, from 1 to 9. Each step takes about three times as long
/// as the one before. The default is 5.
///
/// ```
/// use eight::large::Effort;
///
/// assert_eq!(Effort::new(5), Some(Effort::default()));
/// assert_eq!(Effort::new(10), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effort(u8);

impl Effort {
    /// 1: milliseconds on 5x5.
    pub const MIN: Self = Self(1);
    /// 9: seconds on 5x5, and up to 1 GiB on larger boards.
    pub const MAX: Self = Self(9);

    /// The effort of this level, if it is from 1 to 9.
    pub const fn new(level: u8) -> Option<Self> {
        if matches!(level, 1..=9) {
            Some(Self(level))
        } else {
            None
        }
    }

    /// The level, from 1 to 9.
    pub const fn level(self) -> u8 {
        self.0
    }

    /// The width of the beam on a region of this size.
    fn width(self, rows: usize, columns: usize) -> usize {
        /// The nodes of a whole search, which also bound its memory: four bytes each.
        const MOST_NODES: [usize; 9] = [
            60_000,
            150_000,
            400_000,
            1_000_000,
            2_700_000,
            7_000_000,
            18_000_000,
            45_000_000,
            110_000_000,
        ];
        const WIDTHS: [usize; 9] = [40, 100, 300, 1_000, 2_800, 8_000, 25_000, 75_000, 220_000];
        let level = usize::from(self.0 - 1);
        let cells = rows * columns;
        let moves = cells * (rows + columns) * 3 / 5;
        // Below 5x5 a wide beam finds nothing that a narrow one does not; above, it is needed more.
        (WIDTHS[level] * cells * cells / 625).min(MOST_NODES[level] / moves)
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self(5)
    }
}

/// A short path, and what is known about the shortest.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Quick {
    /// A path to the goal.
    pub path: Moves,
    /// No path has fewer moves than this.
    pub at_least: usize,
}

impl Quick {
    /// The most cells that [`Solver::solve_quick`] takes.
    pub const MAX_CELLS: usize = 1 << 16;

    /// Whether the path is proved to be a shortest one.
    pub const fn is_shortest(&self) -> bool {
        self.path.len() == self.at_least
    }
}

/// Why [`Solver::solve_quick`] has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum QuickError {
    /// The board has over 65,536 cells.
    #[error(
        "{size} is past the limit for a quick path: {} cells",
        Quick::MAX_CELLS
    )]
    #[non_exhaustive]
    TooLarge {
        /// The board's size.
        size: Size,
    },
    /// The watcher stopped the search.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The beam search takes over at this many cells.
const BEAM_CELLS: usize = 144;

impl Solver {
    /// A short path, or `None` if there is none. Up to nine cells it is the first shortest one.
    ///
    /// A puzzle, an order and an effort give the same path on any number of threads, but it may
    /// change between releases. `watch` is as in [`solve_watched`](Self::solve_watched).
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    /// use eight::large::{Board, Effort};
    ///
    /// let board = Board::random("2x30".parse()?, 1);
    /// let quick = eight::Solver::new().solve_quick(&board, Effort::MIN, |_| Continue(()))?.unwrap();
    /// assert!(quick.at_least <= quick.path.len());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board has over 65,536 cells, or `watch` stops the search.
    pub fn solve_quick(
        &self,
        puzzle: impl Into<Puzzle>,
        effort: Effort,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<Quick>, QuickError> {
        let puzzle = puzzle.into();
        let size = puzzle.size();
        let proved = |path: Moves| Quick {
            at_least: path.len(),
            path,
        };
        if size.cells() > Quick::MAX_CELLS {
            return Err(QuickError::TooLarge { size });
        }
        if size.cells() <= 9 || !puzzle.is_solvable() {
            return Ok(self.solve_large(puzzle, watch)?.map(proved));
        }

        let mut polls = 0..=8 * effort.width(5, 5) as u64 / NODES_PER_POLL;
        let mut is_stopped = false;
        let exact = any_size::search(
            puzzle.start(),
            puzzle.goal(),
            self.order,
            usize::MAX,
            &mut |progress| {
                is_stopped = watch(progress).is_break();
                if is_stopped || polls.next().is_none() {
                    Break(())
                } else {
                    Continue(())
                }
            },
        );
        let at_least = match exact {
            Ok(path) => return Ok(path.map(proved)),
            Err(stopped) if is_stopped => return Err(stopped.into()),
            Err(stopped) => stopped.at_least,
        };
        let should_stop = &mut || {
            watch(Progress {
                at_least,
                building: false,
            })
            .is_break()
        };
        let path = self
            .peel_and_search(&puzzle, effort, should_stop)
            .ok_or(Stopped { at_least })?;
        Ok(Some(Quick { path, at_least }))
    }

    /// `None` if it is stopped.
    fn peel_and_search(
        &self,
        puzzle: &Puzzle,
        effort: Effort,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Option<Moves> {
        let mut peeler = Peeler::new(puzzle);
        let mut beam_cells = BEAM_CELLS;
        loop {
            let [rows, columns] = peeler.sides();
            if rows * columns <= 9 {
                peeler.follow(
                    &self
                        .solve(peeler.small_puzzle())
                        .expect("moves keep a board solvable"),
                );
                return Some(peeler.path);
            }
            if rows * columns <= beam_cells {
                let (tiles, blank) = peeler.unsolved();
                let score = Score::new(rows, columns, blank, Weights::TUNED);
                let route = beam::search(
                    &score,
                    &tiles,
                    effort.width(rows, columns).max(20),
                    should_stop,
                )?;
                peeler.visit(&route.cells);
                if route.solves {
                    return Some(peeler.path);
                }
                beam_cells = rows * columns * 3 / 4;
            }
            peeler.peel_line(should_stop)?;
        }
    }
}
