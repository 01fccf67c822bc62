//! The fewest slides of one group's own tiles that bring the group home, at one bit a state.
//!
//! A slide changes that distance by exactly one, up or down, and `d - 1` and `d + 1` differ in their second
//! bit. So that bit is all that a search needs to follow the distance from move to move.

use std::sync::Arc;

use super::layouts::{Layouts, members};
use crate::parallel;

const WORD: usize = usize::BITS as usize;
const LAYOUTS_PER_JOB: usize = 128;

pub(super) struct Database {
    pub(super) layouts: Arc<Layouts>,
    /// The group's cells in the goal.
    pub(super) homes: usize,
    goal_layout: usize,
    words_per_layout: usize,
    second_bits: Vec<usize>,
}

impl Database {
    /// The distance of a state that is one slide from a state at `distance`.
    #[inline(always)]
    pub(super) fn next_distance(&self, distance: usize, layout: usize, rank: usize) -> usize {
        let further = distance + 1;
        further - ((further ^ self.second_bit(layout, rank)) & 2)
    }

    #[inline(always)]
    fn second_bit(&self, layout: usize, rank: usize) -> usize {
        (self.second_bits[layout * self.words_per_layout + rank / WORD] >> (rank % WORD) & 1) * 2
    }

    /// A state's distance, counted by walking down to the goal.
    pub(super) fn distance(&self, set: usize, mut layout: usize, mut rank: usize) -> usize {
        // Each slide takes a tile to a cell of the other colour, which gives the lowest bit.
        let colours = members(set ^ self.homes).map(|cell| self.layouts.size.place(cell));
        let low_bits = self.second_bit(layout, rank)
            + colours.map(|(row, column)| row + column).sum::<usize>() % 2;
        let mut slides = 0;
        while (layout, rank) != (self.goal_layout, 0) {
            slides += 1;
            let edges = self.layouts.edges[layout].iter();
            let mut neighbours = edges.map(|&edge| {
                (
                    edge.layout.into(),
                    self.layouts.rank_after(edge, rank as u16).into(),
                )
            });
            (layout, rank) = neighbours
                .find(|&(layout, rank)| {
                    self.second_bit(layout, rank) == low_bits.wrapping_sub(slides) & 2
                })
                .expect("every state but the goal has a nearer neighbour");
        }
        slides
    }
}

/// A BFS that fills a database a level at a time. Each layout has a bit set over all ranks, so a slide that
/// keeps the rank moves a word of states at once.
pub(super) struct Flood {
    pub(super) database: Database,
    depth: usize,
    visited: Vec<usize>,
    level: Level,
    next_level: Level,
}

#[derive(Clone)]
struct Level {
    /// Whether each layout has states in the level. The bits of one that has none are stale.
    live: Vec<bool>,
    states: Vec<usize>,
}

impl Flood {
    pub(super) fn new(layouts: Arc<Layouts>, homes: usize, goal_blank: usize) -> Self {
        let (count, words_per_layout) = (layouts.edges.len(), layouts.ranks.div_ceil(WORD));
        let goal_layout = usize::from(layouts.layout(homes as u16, goal_blank));
        let no_states = || vec![0; count * words_per_layout];
        let empty_level = || Level {
            live: vec![false; count],
            states: no_states(),
        };
        let (mut visited, mut level) = (no_states(), empty_level());
        visited[goal_layout * words_per_layout] = 1;
        level.states[goal_layout * words_per_layout] = 1;
        level.live[goal_layout] = true;
        let database = Database {
            layouts,
            homes,
            goal_layout,
            words_per_layout,
            second_bits: no_states(),
        };
        Self {
            database,
            depth: 0,
            visited,
            level,
            next_level: empty_level(),
        }
    }

    /// Adds a level, and says whether it has any states.
    pub(super) fn grow(&mut self) -> bool {
        self.depth += 1;
        let marked = if self.depth & 2 == 0 { 0 } else { usize::MAX };
        let (layouts, level) = (&*self.database.layouts, &self.level);
        let words = self.database.words_per_layout;
        // Each layout pulls from its neighbours and writes only its own words, so threads need no atomics.
        let jobs = (self.next_level.live.chunks_mut(LAYOUTS_PER_JOB))
            .zip(self.next_level.states.chunks_mut(LAYOUTS_PER_JOB * words))
            .zip(self.visited.chunks_mut(LAYOUTS_PER_JOB * words))
            .zip(
                self.database
                    .second_bits
                    .chunks_mut(LAYOUTS_PER_JOB * words),
            );
        parallel::for_each(
            jobs.enumerate(),
            |(job, (((live, states), visited), second_bits))| {
                for (index, live) in live.iter_mut().enumerate() {
                    let own = index * words..(index + 1) * words;
                    *live = false;
                    if level.pull(
                        layouts,
                        job * LAYOUTS_PER_JOB + index,
                        &mut states[own.clone()],
                    ) {
                        for word in own {
                            states[word] &= !visited[word];
                            visited[word] |= states[word];
                            second_bits[word] |= states[word] & marked;
                            *live |= states[word] != 0;
                        }
                    }
                }
            },
        );
        std::mem::swap(&mut self.level, &mut self.next_level);
        self.level.live.contains(&true)
    }
}

impl Level {
    /// Sets `reached` to the layout's states that are one slide from this level, unless there are none.
    fn pull(&self, layouts: &Layouts, layout: usize, reached: &mut [usize]) -> bool {
        let mut edges = layouts.edges[layout]
            .iter()
            .filter(|edge| self.live[usize::from(edge.layout)])
            .peekable();
        if edges.peek().is_none() {
            return false;
        }
        reached.fill(0);
        for edge in edges {
            let source = &self.states[usize::from(edge.layout) * reached.len()..][..reached.len()];
            if edge.from == edge.to {
                reached
                    .iter_mut()
                    .zip(source)
                    .for_each(|(reached, source)| *reached |= source);
                continue;
            }
            let carried_back = layouts.carry(edge.to.into(), edge.from.into());
            for (&word, new_ranks) in source.iter().zip(carried_back.chunks(WORD)) {
                for rank in members(word).map(|bit| usize::from(new_ranks[bit])) {
                    reached[rank / WORD] |= 1 << (rank % WORD);
                }
            }
        }
        true
    }
}
