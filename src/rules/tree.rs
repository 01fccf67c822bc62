//! The boards that follow a start, level by level. Both searches grow this tree.
//!
//! Nearly every lookup misses the cache. So many nodes take each step together, and their waits
//! overlap.

use super::board::Step;
use super::engine::Engine;
use super::estimate::{View, value};
use super::seen::{Seen, Spent};
use super::world::{BLANK, Cells, Slide, Tiles, holding};
use crate::parallel::{Prefetcher, vectorized};
use crate::watch::{Stopped, Watch};

#[derive(Clone, Copy)]
pub struct Node {
    pub tiles: Tiles,
    blanks: Cells,
    spent: u32,
    pub estimate: u32,
    last: Slide,
    /// Its place in the level above.
    parent: u32,
    /// Where its views start in its own level. It has one for each term.
    views: u32,
}

#[derive(Default)]
pub struct Level {
    pub nodes: Vec<Node>,
    pub views: Vec<View>,
    /// So many of the nodes have had their children.
    pub expanded: usize,
}

pub struct Tree<'a> {
    pub engine: &'a mut Engine,
    seen: Seen,
    pub levels: Vec<Level>,
    /// The least total of the nodes that were over the bound.
    pub least_cut: u32,
}

impl<'a> Tree<'a> {
    /// It remembers about so many boards. `None` if a table proves that the start cannot reach the goal.
    pub fn new(engine: &'a mut Engine, start: Tiles, boards: u64) -> Option<Self> {
        let mut root = Level::default();
        let mut estimate = 0;
        for sum in &engine.estimate {
            let first = root.views.len();
            for (pattern, term) in sum {
                root.views.push(term.view(*pattern, &start)?);
            }
            estimate = estimate.max(value(sum, &root.views[first..]));
        }
        root.nodes.push(Node {
            tiles: start,
            blanks: holding(&start, |label| label == BLANK),
            spent: 0,
            estimate,
            last: Slide::default(),
            parent: 0,
            views: 0,
        });
        Some(Self {
            seen: Seen::new(start, boards, engine.bytes),
            engine,
            levels: vec![root],
            least_cut: u32::MAX,
        })
    }

    /// Adds a level, from about so many children of the deepest one's next nodes. It keeps those that
    /// are new, and whose total is within the bound.
    pub fn deepen(
        &mut self,
        most: usize,
        bound: u32,
        watch: &mut Watch<'_>,
    ) -> Result<(), Stopped> {
        let (level, weighed) = vectorized(
            #[inline(always)]
            || {
                let mut level = self.children(most);
                let weighed = level.nodes.len() as u64;
                self.weigh(&mut level, bound);
                for node in &mut level.nodes {
                    node.last.hops(|blank, tile| node.tiles.swap(blank, tile));
                    Prefetcher::new().send_for(self.seen.slot(&node.tiles));
                }
                let depth = self.levels.len() as u32;
                let is_new = |node: &Node| self.seen.improves(&node.tiles, (node.spent, depth));
                level.nodes.retain(is_new);
                (level, weighed)
            },
        );
        self.levels.push(level);
        self.engine.patience = self.engine.patience.saturating_sub(weighed);
        watch.progress.nodes += weighed;
        watch.poll()
    }

    /// Each still has its parent's tiles and views, since most will be cut off.
    #[inline(always)]
    fn children(&mut self, most: usize) -> Level {
        let world = &self.engine.world;
        let terms: usize = self.engine.estimate.iter().map(Vec::len).sum();
        let above = self.levels.last_mut().expect("the tree has its root");
        let mut level = Level::default();
        level.nodes.reserve(3 * above.nodes.len());
        level.views.reserve(3 * above.nodes.len() * terms);
        while level.nodes.len() < most
            && let Some(node) = above.nodes.get(above.expanded)
        {
            world.slides(node.blanks, |slide| {
                if slide.is_wasted_after(node.last, world.cost) {
                    return;
                }
                let label = node.tiles[usize::from(slide.to)];
                level.nodes.push(Node {
                    tiles: node.tiles,
                    blanks: slide.blanks_after(node.blanks),
                    spent: node.spent + u32::from(world.prices[usize::from(label)]),
                    estimate: 0,
                    last: slide,
                    parent: above.expanded as u32,
                    views: level.views.len() as u32,
                });
                level
                    .views
                    .extend(&above.views[node.views as usize..][..terms]);
            });
            above.expanded += 1;
        }
        level
    }

    /// Brings the views up to date one sum at a time, since a node over the bound needs no other.
    #[inline(always)]
    fn weigh(&mut self, level: &mut Level, bound: u32) {
        let mut first = 0;
        for sum in &self.engine.estimate {
            for (offset, (pattern, term)) in (first..).zip(sum) {
                for node in &level.nodes {
                    let view = &mut level.views[node.views as usize + offset];
                    if view.tiles & node.last.moved != 0 || !pattern.is_additive {
                        term.follow(view, node.last, node.blanks);
                    }
                }
            }
            level.nodes.retain_mut(|node| {
                let views = &level.views[node.views as usize + first..];
                node.estimate = node.estimate.max(value(sum, views));
                let total = node.spent + node.estimate;
                if total > bound {
                    self.least_cut = self.least_cut.min(total);
                }
                total <= bound
            });
            first += sum.len();
        }
    }

    /// The path to the first of the cheapest goals in the deepest level.
    pub fn found(&self) -> Option<(Spent, Vec<Step>)> {
        let world = &self.engine.world;
        let is_goal = |node: &&Node| node.estimate == 0 && world.is_goal(&node.tiles);
        let goals = self.levels.last()?.nodes.iter().filter(is_goal);
        let mut node = goals.min_by_key(|node| node.spent)?;
        let spent = (node.spent, self.levels.len() as u32 - 1);
        let mut steps: Vec<Step> = Vec::new();
        for level in self.levels.iter().rev().skip(1) {
            let end = steps.len();
            node.last
                .hops(|blank, tile| steps.insert(end, world.step(blank, tile)));
            node = &level.nodes[node.parent as usize];
        }
        steps.reverse();
        Some((spent, steps))
    }
}
