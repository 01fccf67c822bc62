//! One iteration of IDA*: a DFS to an exact depth, in time proportional to the nodes that the
//! heuristic lets through.
//!
//! It expands the top few nodes of its stack together, and puts their children in their place. The
//! stack so stays in letter order, the first path on top, while the lookups of many children wait
//! for memory at once and no branch depends on what they find.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::automaton::{Exit, Exits};
use crate::board::Board;
use crate::moves::{Move, Order};
use crate::nibbles::{nibble, slide};
use crate::parallel::Threads;
use crate::path::Moves;
use crate::watch::Watch;

/// A lower bound on a board's distance, kept up to date move by move. It has the distance's parity,
/// and is zero only at the goal.
pub(crate) trait Heuristic: Sync {
    type State: Copy + Default + Sync;
    /// How many nodes to expand together. More hide slow lookups, but do work past the answer.
    const BATCH: usize;

    /// The state for a board, and its bound.
    fn start(&self, board: Board) -> (Self::State, usize);

    /// Updates the state and the bound of the first `count` nodes, each for its slide. A node
    /// that turns out to be out of reach may be left half done.
    fn update(&self, nodes: &mut [Node<Self::State>; MAX_CHILDREN], count: usize);
}

/// A tile going from its cell to the blank's.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slide {
    pub(crate) tile: u8,
    /// The blank's cell times 16, plus the tile's.
    pub(crate) route: u8,
}

pub(super) enum Outcome<Path = Moves> {
    Found(Path),
    Exhausted,
    Stopped,
}

const NODES_PER_POLL: u64 = 1 << 12;
/// A job starts from this many subtrees, so that its first batches are not nearly empty.
const ROOTS_PER_JOB: usize = 8;
/// Four for each node of the largest batch.
pub(crate) const MAX_CHILDREN: usize = 128;
/// Room to go on one node at a time from any stack: two siblings for each of at most 96 moves.
const RESERVE: usize = 2 * 96 + 4;
/// The stack for each node of a batch. Once that is used up, batches shrink.
const ROOM_PER_NODE: usize = 48;
/// The moves that a node has room to remember.
const TRAIL_MOVES: usize = 32;

#[derive(Clone, Copy, Default)]
pub(crate) struct Node<State> {
    cells: u64,
    /// The first moves from the root, two bits each, the first lowest.
    trail: u64,
    pub(crate) state: State,
    /// The state of the automaton, which also knows the blank's cell.
    exits: u16,
    /// The last move.
    pub(crate) slide: Slide,
    moves_left: u8,
    pub(crate) bound: u8,
}

impl<State> Node<State> {
    #[inline(always)]
    pub(crate) const fn is_in_reach(&self) -> bool {
        self.bound <= self.moves_left
    }
}

pub(super) struct Iteration<'a, H> {
    pub(super) heuristic: &'a H,
    pub(super) automaton: &'a [Exits],
    pub(super) board: Board,
    pub(super) length: usize,
}

impl<H: Heuristic> Iteration<'_, H> {
    /// Looks for the first path of `length` moves, on this thread. Also returns the nodes expanded.
    pub(super) fn run(&self, start: (H::State, usize), watch: &mut Watch<'_>) -> (Outcome, u64) {
        let (outcome, nodes) = self.search(&[self.root(start)], watch);
        (self.complete(outcome, watch), nodes)
    }

    /// The same in about this many jobs on several threads. Jobs start in letter order, and the
    /// earliest with a path decides. With `mirror_order`, each path has a mirror image, and only
    /// the earlier is tried.
    pub(super) fn run_shared(
        &self,
        start: (H::State, usize),
        mirror_order: Option<Order>,
        threads: Threads,
        jobs: usize,
        watch: &mut Watch<'_>,
    ) -> (Outcome, u64) {
        let subtrees = self.subtrees(start, mirror_order, jobs * ROOTS_PER_JOB);
        let jobs = subtrees.rchunks(ROOTS_PER_JOB);
        let outcomes: Vec<Outcome<u64>> = jobs.clone().map(|_| Outcome::Stopped).collect();
        let outcomes = Mutex::new(outcomes);
        let nodes = AtomicU64::new(0);
        let earliest_found = AtomicUsize::new(usize::MAX);
        let is_moot = |job: usize| earliest_found.load(Relaxed) < job;
        let jobs = jobs.enumerate().take_while(|&(job, _)| !is_moot(job));
        threads.for_each(jobs, watch, |(job, roots), watch| {
            let (outcome, count) =
                watch.or_until(|| is_moot(job), |watch| self.search(roots, watch));
            if matches!(outcome, Outcome::Found(_)) {
                earliest_found.fetch_min(job, Relaxed);
            }
            nodes.fetch_add(count, Relaxed);
            outcomes.lock().unwrap_or_else(PoisonError::into_inner)[job] = outcome;
        });
        let outcomes = outcomes
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        let deciding = outcomes
            .into_iter()
            .find(|outcome| !matches!(outcome, Outcome::Exhausted));
        let outcome = self.complete(deciding.unwrap_or(Outcome::Exhausted), watch);
        (outcome, nodes.into_inner())
    }

    /// The first level of the tree that has `wanted` nodes, or else the last, in reverse letter
    /// order.
    fn subtrees(
        &self,
        start: (H::State, usize),
        mirror_order: Option<Order>,
        wanted: usize,
    ) -> Vec<Node<H::State>> {
        let mut level = self.children(&[self.root(start)]);
        if let Some(order) = mirror_order {
            let comes_first = |step: Move| order.place(step) < order.place(step.transposed());
            level.retain(|node| comes_first(Move::from_low_bits(node.trail)));
        }
        while level.len() < wanted && level.first().is_some_and(|node| node.moves_left > 0) {
            level = self.children(&level);
        }
        level
    }

    fn root(&self, (state, bound): (H::State, usize)) -> Node<H::State> {
        Node {
            cells: self.board.nibbles(),
            state,
            exits: self.board.blank() as u16,
            moves_left: self.length as u8,
            bound: bound as u8,
            ..Node::default()
        }
    }

    /// Turns a copy of a node into its child, but for the heuristic's part.
    #[inline(always)]
    fn advance(&self, node: &mut Node<H::State>, exit: Exit) {
        let from = exit.tile_cell();
        let to = exit.blank_cell();
        let tile = nibble(node.cells, from) as u8;
        let made = self.length as u32 - u32::from(node.moves_left);
        node.slide = Slide {
            tile,
            route: exit.route(),
        };
        node.cells = slide(node.cells, from, to);
        node.trail |= (exit.step() as u64).unbounded_shl(2 * made);
        node.exits = exit.next_state() as u16;
        node.moves_left -= 1;
    }

    /// The next level of the tree. Both are in reverse letter order, as the stack is.
    fn children(&self, level: &[Node<H::State>]) -> Vec<Node<H::State>> {
        let mut next_level = Vec::new();
        let mut children = [Node::default(); MAX_CHILDREN];
        for parents in level.chunks(MAX_CHILDREN / 4) {
            next_level.extend(
                self.expand(parents, &mut children)
                    .iter()
                    .filter(|child| child.is_in_reach()),
            );
        }
        next_level
    }

    /// The children of some nodes, in reach or not. Each one's come in reverse letter order.
    #[inline(always)]
    fn expand<'a>(
        &self,
        parents: &[Node<H::State>],
        children: &'a mut [Node<H::State>; MAX_CHILDREN],
    ) -> &'a [Node<H::State>] {
        // Each candidate is written, and then kept by counting it or dropped by not counting it.
        let mut moves = [(0, Exit::CLOSED); MAX_CHILDREN];
        let mut count = 0;
        for (parent, node) in (0_u32..).zip(parents) {
            for &exit in self.automaton[usize::from(node.exits)].iter().rev() {
                moves[count % MAX_CHILDREN] = (parent, exit);
                count += usize::from(exit.is_open());
            }
        }
        for (child, &(parent, exit)) in children.iter_mut().zip(&moves[..count]) {
            *child = parents[parent as usize];
            self.advance(child, exit);
        }
        self.heuristic.update(children, count);
        &children[..count]
    }

    /// The trail of the first path through any of `roots`, and the nodes expanded.
    fn search(&self, roots: &[Node<H::State>], watch: &mut Watch<'_>) -> (Outcome<u64>, u64) {
        if let Some(first) = roots.last().filter(|root| root.moves_left == 0) {
            return (Outcome::Found(first.trail), 0);
        }
        // Small batches need so little room that a search on 3x3 can do without the heap.
        let stack: &mut [Node<H::State>] = match H::BATCH {
            0..=8 => &mut [Node::default(); RESERVE + 8 * ROOM_PER_NODE],
            _ => &mut vec![Node::default(); RESERVE + H::BATCH * ROOM_PER_NODE],
        };
        let mut top = roots.len();
        stack[..top].copy_from_slice(roots);
        let mut children = [Node::default(); MAX_CHILDREN];
        let mut outcome = Outcome::Exhausted;
        let mut nodes = 0;
        let mut next_poll = NODES_PER_POLL;
        while top > 0 {
            // A batch leaves at most two more nodes on the stack for each that it takes off.
            let room = (stack.len() - RESERVE).saturating_sub(top) / 2;
            let batch = room.clamp(1, H::BATCH).min(top);
            top -= batch;
            for child in self.expand(&stack[top..top + batch], &mut children) {
                stack[top] = *child;
                top += usize::from(child.is_in_reach());
                if child.bound == 0 {
                    // Whatever lies below comes later in letter order. An earlier path may yet turn
                    // up.
                    outcome = Outcome::Found(child.trail);
                    top = 0;
                }
            }

            nodes += batch as u64;
            if nodes >= next_poll {
                next_poll += NODES_PER_POLL;
                if watch.should_stop() {
                    return (Outcome::Stopped, nodes);
                }
            }
        }
        (outcome, nodes)
    }

    /// Makes a path of a trail. What the trail had no room for is found again, from where it ends.
    fn complete(&self, outcome: Outcome<u64>, watch: &mut Watch<'_>) -> Outcome {
        let trail = match outcome {
            Outcome::Found(trail) => trail,
            Outcome::Exhausted => return Outcome::Exhausted,
            Outcome::Stopped => return Outcome::Stopped,
        };
        let known = self.length.min(TRAIL_MOVES);
        let path: Moves = (0..known)
            .map(|index| Move::from_low_bits(trail >> (2 * index)))
            .collect();
        if known == self.length {
            return Outcome::Found(path);
        }
        let board = self.board.apply(&path).expect("a trail stays on the board");
        let rest = Iteration {
            board,
            length: self.length - known,
            ..*self
        };
        match rest.run(self.heuristic.start(board), watch).0 {
            Outcome::Found(rest) => Outcome::Found(path.into_iter().chain(rest).collect()),
            other => other,
        }
    }
}
