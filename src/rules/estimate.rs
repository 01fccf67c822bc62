//! A lower bound on what a board still costs: the greatest of some sums of terms.

use std::collections::btree_map::{BTreeMap, Entry};

use super::cuts::Cuts;
use super::plan::{Pattern, Plan};
use super::rank::order_rank;
use super::shapes::{Graph, Kind, shift};
use super::table::{Table, UNREACHED};
use super::world::{BLANK, Cells, Slide, Tiles, World, holding};
use crate::parallel::{Prefetcher, Threads};
use crate::watch::{Stopped, Watch};

pub type Estimate = Vec<Vec<(Pattern, Term)>>;

pub enum Term {
    Table(Table),
    Cuts(Cuts),
}

/// A board as one term sees it. A move changes it in a few steps.
#[derive(Clone, Copy)]
pub struct View {
    pub tiles: Cells,
    order: u32,
    /// Its index in a table, or the count of its cuts.
    entry: u32,
}

/// `None` if its tables would take more than `bytes`.
pub fn build(
    world: &World,
    plan: &Plan,
    mut bytes: f64,
    threads: Threads,
    watch: &mut Watch<'_>,
) -> Result<Option<Estimate>, Stopped> {
    let mut graphs: BTreeMap<Kind, Graph> = BTreeMap::new();
    for &pattern in plan.iter().flatten().filter(|pattern| !pattern.is_counted) {
        let kind = pattern.kind(world);
        if let Entry::Vacant(place) = graphs.entry(kind) {
            bytes -= place.insert(Graph::new(world, kind, watch)?).bytes() as f64;
        }
        bytes -= Table::bytes(world, pattern, &graphs[&kind]);
        if bytes < 0.0 {
            return Ok(None);
        }
    }
    let term = |pattern: Pattern, watch: &mut Watch<'_>| match pattern.is_counted {
        true => Ok(Term::Cuts(Cuts::new(world, pattern.sorted_tiles(world)[0]))),
        false => Table::new(world, pattern, &graphs[&pattern.kind(world)], watch).map(Term::Table),
    };
    let terms = threads.map(plan.concat(), watch, term)?;
    let mut terms = plan.concat().into_iter().zip(terms.into_iter().flatten());
    let sum = |sum: &Vec<Pattern>| terms.by_ref().take(sum.len()).collect();
    Ok(Some(plan.iter().map(sum).collect()))
}

impl Term {
    /// The view of a start. `None` if a table proves that it cannot reach the goal.
    pub fn view(&self, pattern: Pattern, start: &Tiles) -> Option<View> {
        let labels = Vec::from_iter(start.iter().copied().filter(|&label| pattern.has(label)));
        let mut view = View {
            tiles: holding(start, |label| pattern.has(label)),
            order: order_rank(&labels),
            entry: 0,
        };
        self.look_up(&mut view, holding(start, |label| label == BLANK));
        let is_unreached =
            matches!(self, Self::Table(_)) && self.value(view) == u32::from(UNREACHED);
        (!is_unreached).then_some(view)
    }

    /// Makes a slide, after which the blanks are these.
    #[inline(always)]
    pub fn follow(&self, view: &mut View, slide: Slide, blanks: Cells) {
        shift(&mut view.tiles, slide, |places| {
            if let Self::Table(table) = self {
                view.order = table.rotated(view.order, places);
            }
        });
        self.look_up(view, blanks);
    }

    #[inline(always)]
    fn look_up(&self, view: &mut View, blanks: Cells) {
        match self {
            Self::Table(table) => {
                view.entry = table.index(view.tiles, blanks, view.order) as u32;
                Prefetcher::new().send_for(&table.costs[view.entry as usize]);
            }
            Self::Cuts(cuts) => view.entry = cuts.estimate(view.tiles),
        }
    }

    #[inline(always)]
    fn value(&self, view: View) -> u32 {
        match self {
            Self::Table(table) => table.costs[view.entry as usize].into(),
            Self::Cuts(_) => view.entry,
        }
    }
}

/// The value of one sum, whose views are the first of these.
#[inline(always)]
pub fn value(sum: &[(Pattern, Term)], views: &[View]) -> u32 {
    let terms = sum.iter().zip(views);
    terms.map(|((_, term), &view)| term.value(view)).sum()
}
