//! A pattern database at one bit a state, after Breyer and Korf (2010): the fewest slides of one
//! group's own tiles that bring the group home. A lookup is O(1), given the distance before it.
//!
//! A slide changes that distance by exactly one, up or down, and `d - 1` and `d + 1` differ in
//! their second bit. From 5, a slide leads to 4 = `0b100` or to 6 = `0b110`. So that bit is all
//! that a search needs to follow the distance from move to move.

use std::sync::Arc;

use super::layouts::{Edge, Layouts, has_odd_colour};

pub(super) const WORD: usize = u64::BITS as usize;

pub(super) struct Database {
    pub(super) layouts: Arc<Layouts>,
    /// The group's cells in the goal.
    pub(super) homes: usize,
    pub(super) goal_layout: usize,
    pub(super) words_per_layout: usize,
    pub(super) second_bits: Vec<u64>,
}

impl Database {
    /// What a slide adds to a distance, 1 or -1, given the second bit of the state that it leads
    /// to.
    #[inline(always)]
    pub(super) const fn change(distance: usize, second_bit: bool) -> isize {
        // This is 0 if one more slide would have that second bit, and else 2.
        let disagreement = ((distance + 1) ^ (2 * second_bit as usize)) & 2;
        1 - disagreement as isize
    }

    /// The word that holds a state's bit.
    #[inline(always)]
    pub(super) fn word(&self, layout: usize, rank: usize) -> &u64 {
        &self.second_bits[layout * self.words_per_layout + rank / WORD]
    }

    /// The bit in its place: 0 or 2.
    fn second_bit(&self, layout: usize, rank: usize) -> usize {
        ((self.word(layout, rank) >> (rank % WORD)) & 1) as usize * 2
    }

    /// A state's distance, counted by walking down to the goal.
    pub(super) fn distance(&self, set: usize, mut layout: usize, mut rank: usize) -> usize {
        // Each slide takes a tile to a cell of the other colour, which gives the lowest bit.
        let is_odd = has_odd_colour(self.layouts.size, set ^ self.homes);
        let low_bits = self.second_bit(layout, rank) + usize::from(is_odd);
        let mut slides = 0;
        while (layout, rank) != (self.goal_layout, 0) {
            slides += 1;
            let nearer_bit = low_bits.wrapping_sub(slides) & 2;
            let follow = |&edge: &Edge| {
                let rank = self.layouts.rank_after(edge, rank as u16);
                (usize::from(edge.layout), usize::from(rank))
            };
            let mut neighbours = self.layouts.edges[layout].iter().map(follow);
            let nearer =
                neighbours.find(|&(layout, rank)| self.second_bit(layout, rank) == nearer_bit);
            (layout, rank) = nearer.expect("every state but the goal has a nearer neighbour");
        }
        slides
    }
}
