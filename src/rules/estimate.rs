//! A lower bound on what a board still costs, and the boards that follow it within a bound.

use std::collections::btree_map::{BTreeMap, Entry};
use std::ops::Range;

use super::cuts::Cuts;
use super::plan::{Pattern, Plan};
use super::rank::order_rank;
use super::shapes::{Graph, Kind, shift};
use super::table::{Table, UNREACHED};
use super::world::{BLANK, Cells, Slide, Tiles, World};
use crate::parallel::{Prefetcher, Threads};
use crate::watch::{Stopped, Watch};

enum Term {
    Table(Table),
    Cuts(Cuts),
}

#[derive(Default)]
pub struct Estimate {
    terms: Vec<(Pattern, Term)>,
    /// The estimate is the greatest of these sums of terms.
    sums: Vec<Range<usize>>,
}

/// A board as one term sees it. A move changes it in a few steps.
#[derive(Clone, Copy, Default)]
pub struct View {
    tiles: Cells,
    order: u32,
    /// Its index in a table, or the count of its cuts.
    entry: u32,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub tiles: Tiles,
    blanks: Cells,
    pub spent: u32,
    pub estimate: u32,
    pub last: Slide,
    /// The caller's own mark of the node before it.
    pub parent: u32,
}

/// Nodes, each with a view for every term.
#[derive(Default)]
pub struct Nodes {
    pub nodes: Vec<Node>,
    pub views: Vec<View>,
}

/// A slide that is being weighed, and where its views start.
#[derive(Clone, Copy)]
struct Child {
    slide: Slide,
    spent: u32,
    estimate: u32,
    views: usize,
}

/// Makes the children of nodes.
pub struct Expander<'a> {
    pub world: &'a World,
    estimate: &'a Estimate,
    prefetcher: Prefetcher,
    children: Vec<Child>,
    views: Vec<View>,
    /// The children that have been weighed.
    pub weighed: u64,
    /// The least total of those that were over the bound.
    pub least_cut: u32,
}

impl Estimate {
    /// `None` if its tables would take more than `bytes`.
    pub fn new(
        world: &World,
        plan: &Plan,
        bytes: f64,
        threads: Threads,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Self>, Stopped> {
        let patterns = plan.concat();
        let mut graphs: BTreeMap<Kind, Graph> = BTreeMap::new();
        let mut taken = 0.0;
        for &pattern in patterns.iter().filter(|pattern| !pattern.is_counted) {
            let kind = pattern.kind(world);
            if let Entry::Vacant(place) = graphs.entry(kind) {
                taken += place.insert(Graph::new(world, kind, watch)?).bytes() as f64;
            }
            taken += Table::bytes(world, pattern, &graphs[&kind]);
            if taken > bytes {
                return Ok(None);
            }
        }
        let mut terms: Vec<Option<Term>> = patterns.iter().map(|_| None).collect();
        threads.for_each(
            patterns.iter().zip(&mut terms),
            watch,
            |(&pattern, term), watch| {
                *term = match pattern.is_counted {
                    true => Some(Term::Cuts(Cuts::new(world, pattern.sorted_tiles(world)[0]))),
                    false => Table::new(world, pattern, &graphs[&pattern.kind(world)], watch)
                        .ok()
                        .map(Term::Table),
                };
            },
        );
        watch.require_running()?;
        let mut estimate = Self::default();
        for sum in plan {
            let start = estimate.sums.last().map_or(0, |last| last.end);
            estimate.sums.push(start..start + sum.len());
        }
        estimate
            .terms
            .extend(patterns.into_iter().zip(terms.into_iter().flatten()));
        Ok(Some(estimate))
    }

    /// How many views a node has.
    pub fn width(&self) -> usize {
        self.terms.len()
    }

    /// The node of a start. `None` if a table proves that it cannot reach the goal.
    pub fn root(&self, world: &World, tiles: Tiles) -> Option<Nodes> {
        let blanks = world.holding(&tiles, |label| label == BLANK);
        let mut views: Vec<View> = Vec::new();
        let mut values: Vec<u32> = Vec::new();
        for (pattern, term) in &self.terms {
            let labels = Vec::from_iter(tiles.into_iter().filter(|&label| pattern.has(label)));
            let view = term.view(
                world.holding(&tiles, |label| pattern.has(label)),
                blanks,
                order_rank(&labels),
            );
            if matches!(term, Term::Table(_)) && term.value(view) == u32::from(UNREACHED) {
                return None;
            }
            views.push(view);
            values.push(term.value(view));
        }
        let sums = self.sums.iter().map(|sum| values[sum.clone()].iter().sum());
        let node = Node {
            tiles,
            blanks,
            spent: 0,
            estimate: sums.max().unwrap_or(0),
            last: Slide::NONE,
            parent: 0,
        };
        Some(Nodes {
            nodes: vec![node],
            views,
        })
    }
}

impl Term {
    #[inline(always)]
    fn view(&self, tiles: Cells, blanks: Cells, order: u32) -> View {
        let entry = match self {
            Self::Table(table) => table.index(tiles, blanks, order) as u32,
            Self::Cuts(cuts) => cuts.estimate(tiles),
        };
        View {
            tiles,
            order,
            entry,
        }
    }

    #[inline(always)]
    fn after(&self, world: &World, view: View, slide: Slide, blanks: Cells) -> View {
        let mut order = view.order;
        let tiles = shift(world, view.tiles, slide, |places| {
            if let Self::Table(table) = self {
                order = table.rotated(order, places);
            }
        });
        self.view(tiles, slide.blanks_after(blanks), order)
    }

    #[inline(always)]
    fn value(&self, view: View) -> u32 {
        match self {
            Self::Table(table) => table.costs[view.entry as usize].into(),
            Self::Cuts(_) => view.entry,
        }
    }
}

impl<'a> Expander<'a> {
    pub fn new(world: &'a World, estimate: &'a Estimate) -> Self {
        Self {
            world,
            estimate,
            prefetcher: Prefetcher::new(),
            children: Vec::new(),
            views: Vec::new(),
            weighed: 0,
            least_cut: u32::MAX,
        }
    }

    /// Weighs a node's children, and keeps those whose total is within the bound.
    #[inline(always)]
    pub fn weigh(&mut self, node: &Node, views: &[View], bound: u32) {
        let world = self.world;
        self.children.clear();
        world.slides(node.blanks, |slide| {
            if !slide.is_wasted_after(node.last, world.cost) {
                let label = node.tiles[usize::from(slide.to)];
                self.children.push(Child {
                    slide,
                    spent: node.spent + world.prices[usize::from(label)],
                    estimate: 0,
                    views: self.children.len() * views.len(),
                });
            }
        });
        self.weighed += self.children.len() as u64;
        if self.views.len() < self.children.len() * views.len() {
            self.views
                .resize(self.children.len() * views.len(), View::default());
        }
        // One sum at a time, since a child that is over the bound needs no other.
        for sum in &self.estimate.sums {
            if self.children.is_empty() {
                return;
            }
            self.look_ahead(node, views, sum.clone());
            let terms = &self.estimate.terms[sum.clone()];
            self.children.retain_mut(|child| {
                let views = &self.views[child.views + sum.start..];
                let values = terms
                    .iter()
                    .zip(views)
                    .map(|((_, term), &view)| term.value(view));
                child.estimate = child.estimate.max(values.sum());
                let total = child.spent + child.estimate;
                if total > bound {
                    self.least_cut = self.least_cut.min(total);
                }
                total <= bound
            });
        }
    }

    /// Sets the children's views for some terms, and sends for their entries all at once.
    #[inline(always)]
    fn look_ahead(&mut self, node: &Node, views: &[View], terms: Range<usize>) {
        for index in terms {
            let (pattern, term) = &self.estimate.terms[index];
            for child in &self.children {
                let mut view = views[index];
                if view.tiles & child.slide.moved != 0 || !pattern.ignores_others() {
                    view = term.after(self.world, view, child.slide, node.blanks);
                    if let Term::Table(table) = term {
                        self.prefetcher.send_for(&table.costs[view.entry as usize]);
                    }
                }
                self.views[child.views + index] = view;
            }
        }
    }

    /// Adds the children that `weigh` has kept, the first one last.
    #[inline(always)]
    pub fn add_children(&self, node: &Node, parent: u32, out: &mut Nodes) {
        for child in self.children.iter().rev() {
            let mut tiles = node.tiles;
            self.world
                .hops(child.slide, |blank, tile| tiles.swap(blank, tile));
            out.nodes.push(Node {
                tiles,
                blanks: child.slide.blanks_after(node.blanks),
                spent: child.spent,
                estimate: child.estimate,
                last: child.slide,
                parent,
            });
            out.views
                .extend_from_slice(&self.views[child.views..][..self.estimate.width()]);
        }
    }
}
