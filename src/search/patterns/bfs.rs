//! The breadth-first search that fills a pattern database, in O(states) time and three bits a
//! state.
//!
//! Each layout has a bit set over all ranks, so a slide that keeps the rank moves a word of states
//! at once. The search can stop between any two jobs, and go on later.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::database::{Database, WORD};
use super::layouts::{Layouts, members};
use crate::parallel::{Threads, try_reserve};
use crate::watch::Watch;

const LAYOUTS_PER_JOB: usize = 128;
/// Touching fresh memory takes time, so it too is done in steps.
const WORDS_CLEARED_PER_STEP: usize = 1 << 18;

pub(super) struct Bfs {
    pub(super) database: Database,
    /// The depth of the level being found, and how many of its jobs are done.
    depth: usize,
    jobs_done: usize,
    visited: Vec<u64>,
    /// The last two levels. One has only even layouts and the other only odd ones, so they share.
    frontier: Vec<u64>,
    /// Whether each layout has states in the frontier. The bits of one that has none are stale.
    live: Vec<bool>,
}

/// The even or the odd layouts of the frontier.
struct Level<'a> {
    first_layout: usize,
    live: &'a mut [bool],
    states: &'a mut [u64],
}

impl Bfs {
    /// `None` if there is no memory for it.
    pub(super) fn new(layouts: Arc<Layouts>, homes: usize, goal_blank: usize) -> Option<Self> {
        let count = layouts.edges.len();
        let words_per_layout = layouts.ranks.div_ceil(WORD);
        let room = || try_reserve(count * words_per_layout);
        let goal_layout = usize::from(layouts.layout(homes as u16, goal_blank));
        let database = Database {
            layouts,
            homes,
            goal_layout,
            words_per_layout,
            second_bits: room()?,
        };
        Some(Self {
            database,
            depth: 0,
            jobs_done: 0,
            visited: room()?,
            frontier: room()?,
            live: vec![false; count],
        })
    }

    /// Does some work, a level at the most, and says whether the database is complete.
    pub(super) fn advance(&mut self, threads: Threads, watch: &mut Watch<'_>) -> bool {
        if self.depth == 0 {
            self.prepare();
            return false;
        }
        let layouts = &*self.database.layouts;
        let words = self.database.words_per_layout;
        let (even_live, odd_live) = self.live.split_at_mut(layouts.first_odd);
        let (even_states, odd_states) = self.frontier.split_at_mut(layouts.first_odd * words);
        let even = Level {
            first_layout: 0,
            live: even_live,
            states: even_states,
        };
        let odd = Level {
            first_layout: layouts.first_odd,
            live: odd_live,
            states: odd_states,
        };
        let is_goal_odd = self.database.goal_layout >= layouts.first_odd;
        let finds_odd = is_goal_odd != (self.depth % 2 == 1);
        let (last, next) = if finds_odd { (even, odd) } else { (odd, even) };

        let job_count = next.live.len().div_ceil(LAYOUTS_PER_JOB);
        let job_words = LAYOUTS_PER_JOB * words;
        let first_word = next.first_layout * words;
        let shares = (next.live.chunks_mut(LAYOUTS_PER_JOB))
            .zip(next.states.chunks_mut(job_words))
            .zip(self.visited[first_word..].chunks_mut(job_words))
            .zip(self.database.second_bits[first_word..].chunks_mut(job_words));
        let jobs = shares.enumerate().skip(self.jobs_done);
        let jobs = jobs.map(|(index, (((live, states), visited), second_bits))| Job {
            first_layout: next.first_layout + index * LAYOUTS_PER_JOB,
            live,
            states,
            visited,
            second_bits,
        });
        // Jobs start in order and none is given up, so their number says where to go on.
        let done = AtomicUsize::new(self.jobs_done);
        threads.for_each(jobs, watch, |job, _| {
            job.run(layouts, &last, self.depth);
            done.fetch_add(1, Relaxed);
        });
        self.jobs_done = done.into_inner();
        if self.jobs_done < job_count {
            return false;
        }
        self.depth += 1;
        self.jobs_done = 0;
        !next.live.contains(&true)
    }

    /// Clears some more memory. Once all is clear, the goal becomes the first level.
    fn prepare(&mut self) {
        let words = self.database.words_per_layout;
        let total = self.live.len() * words;
        let cleared = total.min(self.visited.len() + WORDS_CLEARED_PER_STEP);
        self.database.second_bits.resize(cleared, 0);
        self.visited.resize(cleared, 0);
        self.frontier.resize(cleared, 0);
        if cleared == total {
            // The goal's tiles are in order, which is rank 0: the first bit of its layout.
            let goal = self.database.goal_layout;
            self.visited[goal * words] = 1;
            self.frontier[goal * words] = 1;
            self.live[goal] = true;
            self.depth = 1;
        }
    }
}

/// Some layouts of the level that is being found. Each pulls from its neighbours and writes only its
/// own words, so jobs need no atomics.
struct Job<'a> {
    first_layout: usize,
    live: &'a mut [bool],
    states: &'a mut [u64],
    visited: &'a mut [u64],
    second_bits: &'a mut [u64],
}

impl Job<'_> {
    fn run(self, layouts: &Layouts, last: &Level<'_>, depth: usize) {
        let words = layouts.ranks.div_ceil(WORD);
        // The depth's second bit, for every state of a word.
        let second_bit = if depth & 2 == 0 { 0 } else { u64::MAX };
        for (index, live) in self.live.iter_mut().enumerate() {
            let own = index * words..(index + 1) * words;
            let states = &mut self.states[own.clone()];
            let is_reached = last.pull(layouts, self.first_layout + index, states);
            let mut any_new = 0;
            if is_reached {
                let visited = &mut self.visited[own.clone()];
                let words = states
                    .iter_mut()
                    .zip(visited)
                    .zip(&mut self.second_bits[own]);
                for ((states, visited), second_bits) in words {
                    *states &= !*visited;
                    *visited |= *states;
                    *second_bits |= *states & second_bit;
                    any_new |= *states;
                }
            }
            *live = any_new != 0;
        }
    }
}

impl Level<'_> {
    /// Sets `reached` to the layout's states that are one slide from this level, if there are any.
    fn pull(&self, layouts: &Layouts, layout: usize, reached: &mut [u64]) -> bool {
        let index = |layout: u16| usize::from(layout) - self.first_layout;
        let mut edges = layouts.edges[layout]
            .iter()
            .filter(|edge| self.live[index(edge.layout)])
            .peekable();
        if edges.peek().is_none() {
            return false;
        }
        reached.fill(0);
        for edge in edges {
            let source = &self.states[index(edge.layout) * reached.len()..][..reached.len()];
            if edge.carry == 0 {
                for (reached, source) in reached.iter_mut().zip(source) {
                    *reached |= source;
                }
                continue;
            }
            let carried_back = layouts.ranks_before(*edge);
            for (&word, new_ranks) in source.iter().zip(carried_back.chunks(WORD)) {
                for rank in members(word).map(|bit| usize::from(new_ranks[bit])) {
                    reached[rank / WORD] |= 1 << (rank % WORD);
                }
            }
        }
        true
    }
}
