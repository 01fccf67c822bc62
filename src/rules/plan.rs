//! Which labels share a table, for a given size of table.

use super::puzzle::Cost;
use super::rank::choose;
use super::shapes::Kind;
use super::world::{ANY, BLANK, World, members};

/// The ways down and right from each side and each corner of a board. The tilt breaks ties.
#[rustfmt::skip]
const WAYS: [[isize; 2]; 8] = [
    [99, 1], [-99, -1], [1, 99], [-1, -99],
    [51, 50], [-51, -50], [-51, 50], [51, -50],
];

/// A set of labels, a bit each.
type Labels = u64;

/// The labels of one table. Alike tiles are always in it together.
#[derive(Clone, Copy, PartialEq)]
pub struct Pattern {
    labels: Labels,
    pub is_additive: bool,
    /// It is one label that is too common for a table, so its cuts are counted.
    pub is_counted: bool,
}

/// The estimate is the greatest of these sums.
pub type Plan = Vec<Vec<Pattern>>;

impl Pattern {
    const fn new(labels: Labels, is_additive: bool) -> Self {
        Self {
            labels,
            is_additive,
            is_counted: false,
        }
    }

    pub const fn has(self, label: u8) -> bool {
        self.labels & 1 << label != 0
    }

    pub fn sorted_tiles(self, world: &World) -> Vec<u8> {
        let alike = |label: usize| std::iter::repeat_n(label as u8, world.counts[label]);
        members(self.labels).flat_map(alike).collect()
    }

    pub fn kind(self, world: &World) -> Kind {
        Kind {
            tiles: members(self.labels).map(|label| world.counts[label]).sum(),
            is_additive: self.is_additive,
        }
    }

    /// The multinomial coefficient.
    pub fn orders(self, world: &World) -> f64 {
        let mut tiles = 0;
        let mut orders = 1.0;
        for label in members(self.labels) {
            tiles += world.counts[label];
            orders *= choose(tiles, world.counts[label]) as f64;
        }
        orders
    }

    /// About what its table takes to build, in the time and the room of so many entries.
    fn work(self, world: &World) -> f64 {
        let tiles = self.kind(world).tiles;
        let cells = world.open.count_ones() as usize;
        let blanks = world.blanks();
        let blank_sets = choose(cells - tiles, blanks) as f64;
        // Free moves leave a blank about one and a half regions to be in.
        let (classes, edges) = match self.is_additive {
            true => (blank_sets.min(1.5_f64.powi(blanks as i32)), 4 * tiles),
            false => (blank_sets, 4 * blanks),
        };
        let orders = self.orders(world);
        let each_set = classes * (orders + edges as f64) + 2.0 * blank_sets;
        choose(cells, tiles) as f64 * each_set + orders * 20.0 * tiles as f64
    }
}

pub fn work(plan: &Plan, world: &World) -> f64 {
    let tables = plan.iter().flatten().filter(|pattern| !pattern.is_counted);
    tables.map(|pattern| pattern.work(world)).sum()
}

/// The best estimate whose tables each take at most `budget` of work.
pub fn plan(world: &World, budget: f64) -> Plan {
    let labels = 0..world.counts.len() as u8;
    // A label's first home stands for them all.
    let homes = Vec::from_iter(labels.map(|label| members(world.homes(label)).next()));
    let wanted = (1..homes.len()).filter(|&label| homes[label].is_some());
    let wanted: Labels = wanted.map(|label| 1 << label).sum();
    let homes = Vec::from_iter(homes.into_iter().map(Option::unwrap_or_default));
    let fits = |pattern: Pattern| pattern.work(world) <= budget;
    // The price of a tile that is left out is not known, so its moves are free.
    let whole = Pattern::new(wanted, world.cost == Cost::Tile);
    if wanted != 0 && fits(whole) {
        return vec![vec![whole]];
    }
    let mut plan = Plan::new();
    if world.cost == Cost::Tile {
        let dearest = |_: Labels, label: usize| -(world.prices[label] as isize);
        plan.push(partition(wanted, fits, dearest));
    }
    if world.cost == Cost::Slides {
        // One slide moves tiles of several tables, so each pays for every move and stands alone.
        let [_, columns] = world.size.map(|side| side as isize);
        for [down, right] in WAYS {
            let along = |cell: isize| down * (cell / columns) + right * (cell % columns);
            let first = |_: Labels, label: usize| along(homes[label] as isize);
            let sum = Vec::from_iter(group(wanted, false, fits, first));
            if !plan.contains(&sum) {
                plan.push(sum);
            }
        }
    } else {
        let gaps = Vec::from_iter(homes.iter().map(|&home| world.distances_from(home)));
        // A group starts as near to the blank's home as it can.
        let nearest = |group: Labels, label: usize| -> isize {
            let gap = |own: usize| gaps[own][homes[label]] as isize;
            members(group.max(1 << BLANK)).map(gap).sum()
        };
        plan.push(partition(wanted, fits, nearest));
    }
    // Where few cells matter, most moves are of other tiles, and a sum counts none of those.
    if world.cost == Cost::Moves && world.homes(ANY) != 0 {
        let alone = members(wanted).map(|label| Pattern::new(1 << label, false));
        let fitting = alone.filter(|&pattern| fits(pattern));
        plan.extend(fitting.map(|pattern| vec![pattern]));
    }
    plan
}

/// A group that takes the label of the pool with the least `key`, while that fits in a table.
fn group(
    pool: Labels,
    is_additive: bool,
    fits: impl Fn(Pattern) -> bool,
    key: impl Fn(Labels, usize) -> isize,
) -> Option<Pattern> {
    let with_next = |labels: Labels| {
        let next = members(pool & !labels).min_by_key(|&label| key(labels, label))?;
        Some(Pattern::new(labels | 1 << next, is_additive))
    };
    let first = with_next(0)?;
    let patterns = std::iter::successors(Some(first), |pattern| with_next(pattern.labels));
    let largest = patterns.take_while(|&pattern| fits(pattern)).last();
    Some(largest.unwrap_or(Pattern {
        is_counted: true,
        ..Pattern::new(first.labels, true)
    }))
}

/// Groups that have each label of the pool once.
fn partition(
    mut pool: Labels,
    fits: impl Fn(Pattern) -> bool,
    key: impl Fn(Labels, usize) -> isize,
) -> Vec<Pattern> {
    let mut patterns: Vec<Pattern> = Vec::new();
    while let Some(pattern) = group(pool, true, &fits, &key) {
        pool &= !pattern.labels;
        patterns.push(pattern);
    }
    patterns
}
