//! One iteration of IDA*: a DFS to an exact depth that never undoes its last move.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use crate::board::{self, Board};
use crate::moves::{Move, Moves, Order};
use crate::parallel;
use crate::size::{MAX_CELLS, Size};

/// A lower bound on a board's distance, kept up to date move by move. It has the distance's parity,
/// and is zero only at the goal.
pub(crate) trait Estimate: Sync {
    type State: Copy + Send;

    /// The state for a board, and its bound.
    fn start(&self, board: Board) -> (Self::State, usize);

    /// If the bound after the slide is at most `allowed`, runs `then` on the new state and restores the old.
    fn slide<R>(
        &self,
        state: &mut Self::State,
        slide: Slide,
        allowed: usize,
        then: impl FnOnce(&mut Self::State) -> ControlFlow<R>,
    ) -> ControlFlow<R>;
}

/// A tile going from its cell to the blank's.
#[derive(Clone, Copy)]
pub(crate) struct Slide {
    pub(crate) tile: usize,
    pub(crate) from: usize,
    pub(crate) to: usize,
}

/// Why an iteration ended before it had tried every path.
pub(crate) enum Halt {
    Found(Moves),
    Interrupted,
}

/// Told how many more nodes were visited, it says whether to stop.
pub(crate) type Interrupt<'a> = &'a (dyn Fn(u64) -> bool + Sync);

const NODES_PER_POLL: u64 = 1 << 12;
/// The depth at which an iteration is cut into jobs: some thousands, to keep every core busy to the end.
const SPLIT_DEPTH: usize = 10;
/// More than any distance. A power of two, so that indexing needs no check.
const MAX_DEPTH: usize = 128;

#[derive(Clone, Copy)]
struct Node {
    cells: u64,
    blank: u8,
    last_blank: u8,
    moves_left: u8,
}

/// The moves made so far, each stored under the number of moves that are left after it.
type Trail = [Move; MAX_DEPTH];

/// What all the threads of an iteration share.
pub(crate) struct Iteration<'a, E: Estimate> {
    pub(crate) estimate: &'a E,
    pub(crate) exits: &'a Exits,
    pub(crate) board: Board,
    pub(crate) length: usize,
}

/// For each cell of the blank, its legal moves in order, with the cells that they reach.
pub(crate) struct Exits([(u8, [(Move, u8); 4]); MAX_CELLS]);

impl Exits {
    pub(crate) fn new(size: Size, order: Order) -> Self {
        let mut exits = [(0, [(Move::Up, 0); 4]); MAX_CELLS];
        for (cell, (count, steps)) in exits.iter_mut().enumerate().take(size.cells()) {
            for step in order.moves() {
                if let Some(next) = size.neighbour(cell, step) {
                    steps[usize::from(*count)] = (step, next as u8);
                    *count += 1;
                }
            }
        }
        Self(exits)
    }
}

impl<E: Estimate> Iteration<'_, E> {
    /// Looks for the first path of `length` moves, on this thread. Also returns the nodes visited.
    pub(crate) fn run(
        &self,
        mut state: E::State,
        interrupt: Interrupt<'_>,
    ) -> (ControlFlow<Halt>, u64) {
        let mut dive = Dive::new(self, interrupt);
        (dive.descend(self.root(), &mut state), dive.finish())
    }

    /// The same on every core. Jobs start in letter order, and the earliest to halt decides.
    pub(crate) fn run_split(
        &self,
        mut state: E::State,
        interrupt: Interrupt<'_>,
    ) -> (ControlFlow<Halt>, u64) {
        if self.length <= SPLIT_DEPTH {
            return self.run(state, interrupt);
        }
        let mut top = Dive::new(self, &|_| false);
        top.floor = (self.length - SPLIT_DEPTH) as u8;
        let _never_halts = top.descend(self.root(), &mut state);

        let (nodes, earliest) = (AtomicU64::new(0), AtomicUsize::new(usize::MAX));
        let halts = Mutex::new(Vec::new());
        let jobs = top
            .jobs
            .into_iter()
            .enumerate()
            .take_while(|&(job, _)| job < earliest.load(Relaxed));
        parallel::for_each(jobs, |(job, (node, mut state, trail))| {
            let interrupt = |nodes: u64| interrupt(nodes) || earliest.load(Relaxed) < job;
            let mut dive = Dive {
                trail,
                ..Dive::new(self, &interrupt)
            };
            if let Break(halt) = dive.descend(node, &mut state) {
                earliest.fetch_min(job, Relaxed);
                halts
                    .lock()
                    .expect("a push does not panic")
                    .push((job, halt));
            }
            nodes.fetch_add(dive.finish(), Relaxed);
        });
        let halts = halts.into_inner().expect("a push does not panic");
        let first = halts.into_iter().min_by_key(|&(job, _)| job);
        (
            first.map_or(Continue(()), |(_, halt)| Break(halt)),
            nodes.into_inner(),
        )
    }

    fn root(&self) -> Node {
        let blank = self.board.blank() as u8;
        Node {
            cells: self.board.cells(),
            blank,
            last_blank: blank,
            moves_left: self.length as u8,
        }
    }
}

/// One thread's part of an iteration.
struct Dive<'a, E: Estimate> {
    estimate: &'a E,
    exits: &'a Exits,
    length: usize,
    interrupt: Interrupt<'a>,
    trail: Trail,
    nodes: u64,
    /// With this many moves left the descent ends: at the goal if none, else in a job for later.
    floor: u8,
    jobs: Vec<(Node, E::State, Trail)>,
}

impl<'a, E: Estimate> Dive<'a, E> {
    fn new(iteration: &Iteration<'a, E>, interrupt: Interrupt<'a>) -> Self {
        let &Iteration {
            estimate,
            exits,
            length,
            ..
        } = iteration;
        let trail = [Move::Up; MAX_DEPTH];
        Self {
            estimate,
            exits,
            length,
            interrupt,
            trail,
            nodes: 0,
            floor: 0,
            jobs: Vec::new(),
        }
    }

    fn descend(&mut self, node: Node, state: &mut E::State) -> ControlFlow<Halt> {
        self.visit(node, state).map_break(|found| match found {
            true => Halt::Found(self.trail[..self.length].iter().rev().copied().collect()),
            false => Halt::Interrupted,
        })
    }

    /// Breaks with whether it found the goal.
    fn visit(&mut self, node: Node, state: &mut E::State) -> ControlFlow<bool> {
        if node.moves_left == self.floor {
            return self.land(node, state);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_POLL) && (self.interrupt)(NODES_PER_POLL) {
            return Break(false);
        }
        let (estimate, to) = (self.estimate, usize::from(node.blank) % MAX_CELLS);
        let moves_left = node.moves_left - 1;
        let (count, ref exits) = self.exits.0[to];
        for &(step, blank) in exits.iter().take(count.into()) {
            if blank == node.last_blank {
                continue;
            }
            let from = usize::from(blank) % MAX_CELLS;
            let tile = (node.cells >> (4 * from) & 15) as usize;
            estimate.slide(
                state,
                Slide { tile, from, to },
                moves_left.into(),
                |state| {
                    self.trail[usize::from(moves_left) % MAX_DEPTH] = step;
                    let cells = board::slide(node.cells, from, to);
                    self.visit(
                        Node {
                            cells,
                            blank,
                            last_blank: node.blank,
                            moves_left,
                        },
                        state,
                    )
                },
            )?;
        }
        Continue(())
    }

    #[cold]
    fn land(&mut self, node: Node, state: &E::State) -> ControlFlow<bool> {
        if node.moves_left == 0 {
            return Break(true);
        }
        self.jobs.push((node, *state, self.trail));
        Continue(())
    }

    /// Reports the nodes since the last poll, and returns them all.
    fn finish(self) -> u64 {
        (self.interrupt)(self.nodes % NODES_PER_POLL);
        self.nodes
    }
}
