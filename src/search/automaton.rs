//! Pruning duplicate nodes with a finite-state machine (Taylor and Korf, 1993).
//!
//! Two sequences of moves can do the same, as `druldr` and `rdlurd` do. The first shortest path
//! never holds the one that is longer, or later in letter order, so a search need not try it. A BFS
//! from each cell of the blank finds such sequences, and an Aho-Corasick automaton (1975) bars
//! them. Building takes time and memory in proportion to 2.13 to the power of their length; a move
//! is O(1).

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use crate::board::Board;
use crate::moves::{Move, Order};
use crate::size::{MAX_CELLS, Size};

/// A move that a state allows, in one word. From the top: 22 bits for the next state, four for the
/// blank's cell, four for the cell of the tile that slides, and two for the move.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Exit(u32);

impl Exit {
    /// No real exit is zero, because its two cells differ.
    pub(super) const CLOSED: Self = Self(0);
    const ROUTE_SHIFT: u32 = 2;
    const STATE_SHIFT: u32 = Self::ROUTE_SHIFT + u8::BITS;

    const fn new(next_state: usize, blank_cell: usize, tile_cell: usize, step: Move) -> Self {
        let route = 16 * blank_cell + tile_cell;
        Self(
            ((next_state << Self::STATE_SHIFT) | (route << Self::ROUTE_SHIFT) | step as usize)
                as u32,
        )
    }

    const fn leading_to(self, state: usize) -> Self {
        Self::new(state, self.blank_cell(), self.tile_cell(), self.step())
    }

    pub(super) const fn is_open(self) -> bool {
        self.0 != 0
    }

    pub(super) const fn next_state(self) -> u32 {
        self.0 >> Self::STATE_SHIFT
    }

    pub(super) const fn blank_cell(self) -> usize {
        self.route() as usize / 16
    }

    pub(super) const fn tile_cell(self) -> usize {
        self.route() as usize % 16
    }

    /// Both cells, as `Slide::route` has them.
    pub(super) const fn route(self) -> u8 {
        (self.0 >> Self::ROUTE_SHIFT) as u8
    }

    pub(super) const fn step(self) -> Move {
        Move::from_low_bits(self.0 as u64)
    }
}

/// A state's exits, in letter order. A search starts in the state numbered as the blank's cell.
pub(crate) type Exits = [Exit; 4];

pub(crate) struct Automaton(pub(crate) Vec<Exits>);

impl Automaton {
    /// The automaton that bars only undoing the last move. It needs no heap.
    pub(crate) fn without_undoing(size: Size, order: Order) -> [Exits; 5 * MAX_CELLS] {
        // A cell has one state to start in, and one for each move that can arrive there.
        let arrival = |cell: usize, step: Move| (step as usize + 1) * MAX_CELLS + cell;
        let mut states = [[Exit::CLOSED; 4]; 5 * MAX_CELLS];
        for cell in 0..size.cells() {
            let exit = |step: Move| {
                size.neighbour(cell, step)
                    .map(|next| Exit::new(arrival(next, step), cell, next, step))
            };
            states[cell] = order.moves().map(|step| exit(step).unwrap_or(Exit::CLOSED));
            for (letter, undo) in order.moves().into_iter().enumerate() {
                states[arrival(cell, undo.opposite())] = states[cell];
                states[arrival(cell, undo.opposite())][letter] = Exit::CLOSED;
            }
        }
        states
    }
}

/// A sequence of moves from some cell, of which no part is a duplicate.
struct Sequence {
    /// What it makes of the board that all sequences from its cell start on.
    board: Board,
    first_cell: u8,
    length: u8,
    /// Whether it is the start of a duplicate, so that the automaton has to remember it.
    matters: bool,
    /// The sequence without its last move, and the one without its first.
    prefix: u32,
    suffix: u32,
    exits: Exits,
}

/// The keys are our own, so one multiplication hashes them well enough.
#[derive(Default)]
struct Multiplier(u64);

impl Hasher for Multiplier {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .rotate_left(29);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// The BFS over sequences, in steps that a deadline can come between.
pub(crate) struct AutomatonBuilder {
    order: Order,
    longest: u8,
    sequences: Vec<Sequence>,
    expanded: usize,
    /// By first cell, the boards that sequences have made.
    seen: Vec<HashSet<u64, BuildHasherDefault<Multiplier>>>,
}

impl AutomatonBuilder {
    /// For duplicates of up to `longest` moves.
    pub(crate) fn new(size: Size, order: Order, longest: u8) -> Self {
        let empty = |cell: usize| Sequence {
            board: Board::in_order(size, cell),
            first_cell: cell as u8,
            length: 0,
            matters: true,
            prefix: cell as u32,
            suffix: cell as u32,
            exits: [Exit::CLOSED; 4],
        };
        let sequences: Vec<Sequence> = (0..size.cells()).map(empty).collect();
        let seen = sequences
            .iter()
            .map(|sequence| [sequence.board.nibbles()].into_iter().collect())
            .collect();
        Self {
            order,
            longest,
            sequences,
            expanded: 0,
            seen,
        }
    }

    /// Does about a millisecond's work, and returns the automaton once there is no more.
    pub(crate) fn advance(&mut self) -> Option<Automaton> {
        for _ in 0..4096 {
            if self.expanded == self.sequences.len() {
                return Some(self.compress());
            }
            for letter in 0..4 {
                self.extend(self.expanded, letter);
            }
            self.expanded += 1;
        }
        None
    }

    fn extend(&mut self, index: usize, letter: usize) {
        let Sequence {
            board,
            first_cell,
            length,
            suffix,
            ..
        } = self.sequences[index];
        let step = self.order.moves()[letter];
        let Some(next) = board.step(step) else { return };
        // The same move, as seen by one who has forgotten the first.
        let inherited = match length {
            0 => Exit::new(next.blank(), board.blank(), next.blank(), step),
            _ => self.sequences[suffix as usize].exits[letter],
        };
        if !inherited.is_open() {
            return;
        }
        let is_new = self.seen[usize::from(first_cell)].insert(next.nibbles());
        if !is_new {
            // The exit stays closed, and every start of this duplicate has to be remembered.
            let mut start = index;
            while !self.sequences[start].matters {
                self.sequences[start].matters = true;
                start = self.sequences[start].prefix as usize;
            }
        } else if length + 1 == self.longest {
            self.sequences[index].exits[letter] = inherited;
        } else {
            self.sequences[index].exits[letter] = inherited.leading_to(self.sequences.len());
            self.sequences.push(Sequence {
                board: next,
                first_cell,
                length: length + 1,
                matters: false,
                prefix: index as u32,
                suffix: inherited.next_state(),
                exits: [Exit::CLOSED; 4],
            });
        }
    }

    /// Keeps the sequences that matter. Any other behaves as its suffix does.
    fn compress(&self) -> Automaton {
        let mut states = Vec::with_capacity(self.sequences.len());
        let mut kept = 0;
        for sequence in &self.sequences {
            states.push(if sequence.matters {
                kept
            } else {
                states[sequence.suffix as usize]
            });
            kept += usize::from(sequence.matters);
        }
        assert!(kept <= 1 << 16, "a node has 16 bits for its state");
        let renumber = |exit: Exit| exit.leading_to(states[exit.next_state() as usize]);
        let kept = self.sequences.iter().filter(|sequence| sequence.matters);
        Automaton(kept.map(|sequence| sequence.exits.map(renumber)).collect())
    }
}
