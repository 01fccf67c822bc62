//! Answers from a table: the built-in one where it serves, else one that is built on first use.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU16, AtomicUsize, Ordering::Relaxed};

use super::bfs::Table;
use super::rank::Locator;
use crate::board::Board;
use crate::moves::Order;
use crate::path::MarkedPath;
use crate::per_goal::PerGoal;
use crate::puzzle::{Puzzle, named_after};
use crate::size::Size;

/// The table for the order `udlr` and a 3x3 goal with the blank last, as `build.rs` left it.
static BUILT_IN: Table = Table {
    size: Size::EIGHT,
    goal_blank: 8,
    links: Cow::Borrowed(
        include_bytes!(concat!(env!("OUT_DIR"), "/links"))
            .as_chunks()
            .0,
    ),
};
static BUILT_IN_PATHS: &[[u8; 8]] = include_bytes!(concat!(env!("OUT_DIR"), "/paths"))
    .as_chunks()
    .0;

/// Gathering a table's paths costs about as much as this many walks along its links.
const WALKS_BEFORE_GATHERING: usize = 2_000;

/// The boards whose slots are found before any is fetched.
const AT_ONCE: usize = 256;

struct Built {
    table: Table,
    walks: AtomicUsize,
    paths: OnceLock<Vec<[u8; 8]>>,
}

pub(crate) struct Tables {
    order: Order,
    built: PerGoal<Built>,
    /// By slot, the number of shortest paths, or 0 until it is first asked for.
    counts: PerGoal<Vec<AtomicU16>>,
}

const fn has_built_in_depths(goal: Board) -> bool {
    goal.size().cells() == 9 && goal.blank() == BUILT_IN.goal_blank
}

impl Tables {
    pub(crate) const fn new(order: Order) -> Self {
        Self {
            order,
            built: PerGoal::new(),
            counts: PerGoal::new(),
        }
    }

    #[inline]
    fn built(&self, goal: Board) -> &Built {
        let table = || Table::build(goal.size(), goal.blank(), self.order);
        self.built.get(goal, || Built {
            table: table(),
            walks: AtomicUsize::new(0),
            paths: OnceLock::new(),
        })
    }

    /// A table with the right depths, which no order changes.
    #[inline]
    fn depths(&self, goal: Board) -> &Table {
        if has_built_in_depths(goal) {
            &BUILT_IN
        } else {
            &self.built(goal).table
        }
    }

    #[inline]
    pub(crate) fn distance(&self, puzzle: Puzzle) -> Option<usize> {
        let (slot, solvable) = Locator::new(puzzle.goal()).locate(puzzle.start());
        solvable.then_some(self.depths(puzzle.goal()).depth(slot))
    }

    /// The paths to a goal. They are gathered once these walks and the earlier ones have earned it.
    #[inline]
    fn paths(&self, goal: Board, walks: usize) -> Paths<'_> {
        if self.order == Order::UDLR && has_built_in_depths(goal) {
            return Paths {
                table: &BUILT_IN,
                gathered: Some(BUILT_IN_PATHS),
            };
        }
        let Built {
            table,
            walks: earlier,
            paths,
        } = self.built(goal);
        if paths.get().is_none()
            && walks > 0
            && earlier.fetch_add(walks, Relaxed) + walks >= WALKS_BEFORE_GATHERING
        {
            paths.get_or_init(|| table.gather());
        }
        Paths {
            table,
            gathered: paths.get().map(Vec::as_slice),
        }
    }

    /// One path. It gathers nothing, so that it allocates nothing.
    pub(crate) fn path(&self, puzzle: Puzzle) -> MarkedPath {
        let place = Locator::new(puzzle.goal()).entry(puzzle.start());
        self.paths(puzzle.goal(), 0).at(place)
    }

    /// The path of each start, all of the goal's size.
    ///
    /// The slots are found first and fetched after, in a loop so short that the processor runs far
    /// ahead in it, and the waits of many boards for their paths overlap.
    pub(crate) fn look_up(&self, starts: &[Board], goal: Board, paths: &mut [MarkedPath]) {
        let source = self.paths(goal, starts.len());
        let locator = Locator::new(goal);
        let mut places = [0; AT_ONCE];
        for (starts, paths) in starts.chunks(AT_ONCE).zip(paths.chunks_mut(AT_ONCE)) {
            places
                .iter_mut()
                .zip(starts)
                .for_each(|(place, &start)| *place = locator.entry(start));
            paths
                .iter_mut()
                .zip(&places)
                .for_each(|(path, &place)| *path = source.at(place));
        }
    }

    /// The same for pairs of a start and its goal, all of one size.
    pub(crate) fn look_up_pairs(&self, pairs: &[[Board; 2]], paths: &mut [MarkedPath]) {
        let mut goals = [(None, 0); 9];
        pairs
            .iter()
            .for_each(|&[_, goal]| goals[goal.blank()] = (Some(goal), goals[goal.blank()].1 + 1));
        let unused = Paths {
            table: &BUILT_IN,
            gathered: None,
        };
        let sources =
            goals.map(|(goal, walks)| goal.map_or(unused, |goal| self.paths(goal, walks)));
        let mut places = [0; AT_ONCE];
        for (pairs, paths) in pairs.chunks(AT_ONCE).zip(paths.chunks_mut(AT_ONCE)) {
            places
                .iter_mut()
                .zip(pairs)
                .for_each(|(place, &[start, goal])| *place = Locator::new(goal).entry(start));
            for ((path, &place), [_, goal]) in paths.iter_mut().zip(&places).zip(pairs) {
                *path = sources[goal.blank()].at(place);
            }
        }
    }

    /// The number of shortest paths: the sum over the neighbours that are nearer, each found once.
    /// Each start has the goal's size.
    pub(crate) fn count(&self, starts: &[Board], goal: Board, found: &mut [u64]) {
        fn count(board: Board, slot: usize, known: (&Locator, &Table, &[AtomicU16])) -> u16 {
            let (locator, table, counts) = known;
            if counts[slot].load(Relaxed) == 0 {
                let neighbours = board
                    .neighbours()
                    .map(|next| (next, locator.locate(next).0));
                let nearer = neighbours.filter(|&(_, next)| table.depth(next) < table.depth(slot));
                let sum: u16 = nearer.map(|(next, slot)| count(next, slot, known)).sum();
                counts[slot].store(sum.max(1), Relaxed);
            }
            counts[slot].load(Relaxed)
        }
        let locator = Locator::new(goal);
        let table = self.depths(goal);
        let counts = self.counts.get(goal, || {
            table.links.iter().map(|_| AtomicU16::new(0)).collect()
        });
        for (found, &start) in found.iter_mut().zip(starts) {
            let (slot, solvable) = locator.locate(start);
            let mut known = counts[slot].load(Relaxed) * u16::from(solvable);
            if known < u16::from(solvable) {
                known = count(start, slot, (&locator, table, counts));
            }
            *found = known.into();
        }
    }

    pub(crate) fn greatest_distance(&self, goal: Board) -> usize {
        self.depths(goal).greatest_depth()
    }

    /// The boards at a distance from the goal, sorted.
    pub(crate) fn boards_at(&self, goal: Board, distance: usize) -> Vec<Board> {
        let level = self
            .depths(goal)
            .level(distance)
            .map(|board| named_after(board, goal));
        let mut boards: Vec<Board> = level
            .filter(|&board| Puzzle::between(board, goal).is_solvable())
            .collect();
        boards.sort_unstable();
        boards
    }
}

/// A table, and its gathered paths if it has them.
#[derive(Clone, Copy)]
struct Paths<'a> {
    table: &'a Table,
    gathered: Option<&'a [[u8; 8]]>,
}

impl Paths<'_> {
    /// The path for a `Locator::entry`.
    #[inline(always)]
    fn at(self, entry: u32) -> MarkedPath {
        let entry = entry as usize;
        let words = self.table.words_per_path();
        let Some(gathered) = self.gathered else {
            return entry
                .checked_sub(1)
                .map_or(MarkedPath::default(), |slot| self.table.walk(slot));
        };
        let word = |index: usize| u128::from(u64::from_le_bytes(gathered[index]));
        MarkedPath(if words == 1 {
            word(entry)
        } else {
            word(2 * entry) | (word(2 * entry + 1) << 64)
        })
    }
}
