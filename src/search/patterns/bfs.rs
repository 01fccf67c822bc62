//! The breadth-first search that fills a pattern database, in O(states) time and three bits a
//! state.
//!
//! Each layout has a bit set over all ranks, so a slide that keeps the rank moves a word of states
//! at once. The search can stop between any two jobs, and go on later.

use std::sync::Arc;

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
        let Database {
            ref layouts,
            goal_layout,
            words_per_layout: words,
            ref mut second_bits,
            ..
        } = self.database;
        if self.depth == 0 {
            let total = self.live.len() * words;
            let cleared = total.min(self.visited.len() + WORDS_CLEARED_PER_STEP);
            [second_bits, &mut self.visited, &mut self.frontier]
                .into_iter()
                .for_each(|bits| bits.resize(cleared, 0));
            if cleared == total {
                self.visited[goal_layout * words] = 1;
                self.frontier[goal_layout * words] = 1;
                self.live[goal_layout] = true;
                self.depth = 1;
            }
            return false;
        }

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
        let finds_odd = (goal_layout >= layouts.first_odd) != (self.depth % 2 == 1);
        let (last, next) = if finds_odd { (even, odd) } else { (odd, even) };
        let job_count = next.live.len().div_ceil(LAYOUTS_PER_JOB);
        let job_words = LAYOUTS_PER_JOB * words;
        let marked = if self.depth & 2 == 0 { 0 } else { u64::MAX };

        // Each layout pulls from its neighbours and writes only its own words, so there are no
        // atomics.
        let jobs = (next.live.chunks_mut(LAYOUTS_PER_JOB))
            .zip(next.states.chunks_mut(job_words))
            .zip(self.visited[next.first_layout * words..].chunks_mut(job_words))
            .zip(second_bits[next.first_layout * words..].chunks_mut(job_words));
        let jobs = jobs
            .enumerate()
            .skip(self.jobs_done)
            .inspect(|_| self.jobs_done += 1);
        threads.for_each(
            jobs,
            watch,
            |(job, (((live, states), visited), second_bits)), _| {
                let first_layout = next.first_layout + job * LAYOUTS_PER_JOB;
                for (index, live) in live.iter_mut().enumerate() {
                    let own = index * words..(index + 1) * words;
                    let states = &mut states[own.clone()];
                    let visited = &mut visited[own.clone()];
                    let mut any = 0;
                    if last.pull(layouts, first_layout + index, states) {
                        for ((states, visited), second_bits) in
                            states.iter_mut().zip(visited).zip(&mut second_bits[own])
                        {
                            *states &= !*visited;
                            *visited |= *states;
                            *second_bits |= *states & marked;
                            any |= *states;
                        }
                    }
                    *live = any != 0;
                }
            },
        );
        if self.jobs_done < job_count {
            return false;
        }
        self.depth += 1;
        self.jobs_done = 0;
        !next.live.contains(&true)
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
                reached
                    .iter_mut()
                    .zip(source)
                    .for_each(|(reached, source)| *reached |= source);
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
