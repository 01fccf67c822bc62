//! Which labels share a table, for a given size of table.

use super::puzzle::Cost;
use super::rank::choose;
use super::shapes::Kind;
use super::world::{ANY, BLANK, World, members};

/// The labels of one table. Alike tiles are always in it together.
#[derive(Clone, Copy, PartialEq)]
pub struct Pattern {
    /// A bit for each.
    labels: u64,
    is_additive: bool,
    /// It is one label that is too common for a table, so its cuts are counted.
    pub is_counted: bool,
}

/// The estimate is the greatest of these sums.
pub type Plan = Vec<Vec<Pattern>>;

impl Pattern {
    fn new(labels: &[u8], is_additive: bool) -> Self {
        Self {
            labels: labels.iter().map(|label| 1 << label).sum(),
            is_additive,
            is_counted: false,
        }
    }

    pub const fn has(self, label: u8) -> bool {
        label != ANY && self.labels & 1 << label != 0
    }

    /// Whether a move of other tiles leaves its value as it is.
    pub const fn ignores_others(self) -> bool {
        self.is_additive || self.is_counted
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
    pub fn work(self, world: &World) -> f64 {
        if self.is_counted {
            return 0.0;
        }
        let tiles = self.kind(world).tiles;
        let blanks = world.counts[usize::from(BLANK)];
        let blank_sets = choose(world.cells() - tiles, blanks) as f64;
        // Free moves leave a blank about one and a half regions to be in.
        let (classes, edges) = match self.is_additive {
            true => (blank_sets.min(1.5_f64.powi(blanks as i32)), 4 * tiles),
            false => (blank_sets, 4 * blanks),
        };
        let orders = self.orders(world);
        let each_set = classes * (orders + edges as f64) + 2.0 * blank_sets;
        choose(world.cells(), tiles) as f64 * each_set + orders * 8.0 * tiles as f64
    }
}

pub fn work(plan: &Plan, world: &World) -> f64 {
    plan.iter()
        .flatten()
        .map(|pattern| pattern.work(world))
        .sum()
}

struct Planner<'a> {
    world: &'a World,
    budget: f64,
    /// The labels that the goal names.
    wanted: Vec<u8>,
    distances: Vec<Vec<usize>>,
}

/// The best estimate whose tables each take at most `budget` of work.
pub fn plan(world: &World, budget: f64) -> Plan {
    let labels = 1..world.counts.len() as u8;
    let planner = Planner {
        world,
        budget,
        wanted: labels.filter(|label| world.goal.contains(label)).collect(),
        distances: (0..world.cells())
            .map(|cell| world.distances_from(cell))
            .collect(),
    };
    // The price of a tile that is left out is not known, so its moves are free.
    let whole = Pattern::new(&planner.wanted, world.cost == Cost::Tile);
    if !planner.wanted.is_empty() && planner.fits(whole) {
        return vec![vec![whole]];
    }
    let nearest = |group: &[u8], label: u8| planner.gap(group, label);
    let dearest = |_: &[u8], label: u8| -f64::from(world.prices[usize::from(label)]);
    let mut plan = match world.cost {
        Cost::Moves => vec![planner.partition(nearest)],
        Cost::Tile => vec![planner.partition(dearest), planner.partition(nearest)],
        // One slide moves tiles of several tables, so they cannot be added up.
        Cost::Slides => planner.corners(),
    };
    // Where few cells matter, most moves are of other tiles, and a sum counts none of those.
    if world.cost == Cost::Moves && world.goal.contains(&ANY) {
        let alone = planner
            .wanted
            .iter()
            .map(|&label| Pattern::new(&[label], false));
        plan.extend(
            alone
                .filter(|&pattern| planner.fits(pattern))
                .map(|pattern| vec![pattern]),
        );
    }
    plan
}

impl Planner<'_> {
    fn fits(&self, pattern: Pattern) -> bool {
        pattern.work(self.world) <= self.budget
    }

    fn homes(&self, label: u8) -> impl Iterator<Item = usize> {
        members(
            self.world
                .holding(&self.world.goal, |wanted| wanted == label),
        )
    }

    /// The longest start of some labels that fits a table. It has at least one.
    fn longest(&self, labels: &[u8], is_additive: bool) -> Pattern {
        let mut starts = (1..=labels.len())
            .rev()
            .map(|count| Pattern::new(&labels[..count], is_additive));
        starts
            .find(|&pattern| self.fits(pattern))
            .unwrap_or(Pattern {
                is_counted: true,
                ..Pattern::new(&labels[..1], is_additive)
            })
    }

    /// How far a label's homes are from a group's. A new group starts near the blank's home.
    fn gap(&self, group: &[u8], label: u8) -> f64 {
        let group = if group.is_empty() { &[BLANK] } else { group };
        let mut gaps: Vec<usize> = Vec::new();
        for other in group.iter().flat_map(|&other| self.homes(other)) {
            gaps.extend(self.homes(label).map(|home| self.distances[other][home]));
        }
        gaps.iter().sum::<usize>() as f64 / gaps.len().max(1) as f64
    }

    /// Groups that have each label once. A group takes the label with the least `key`, while it fits.
    fn partition(&self, key: impl Fn(&[u8], u8) -> f64) -> Vec<Pattern> {
        let mut left = self.wanted.clone();
        let mut patterns: Vec<Pattern> = Vec::new();
        while !left.is_empty() {
            let mut group: Vec<u8> = Vec::new();
            while self.fits(Pattern::new(&group, true)) || group.is_empty() {
                let others = left.iter().copied().filter(|label| !group.contains(label));
                let keyed = others.map(|label| (key(&group, label), label));
                let Some((_, next)) = keyed.min_by(|a, b| a.0.total_cmp(&b.0)) else {
                    break;
                };
                group.push(next);
            }
            let pattern = self.longest(&group, true);
            left.retain(|&label| !pattern.has(label));
            patterns.push(pattern);
        }
        patterns
    }

    /// Tables that pay for every move, of the labels nearest to each side and each corner.
    fn corners(&self) -> Plan {
        const WAYS: [[isize; 2]; 4] = [[99, 1], [1, 99], [51, 50], [-51, 50]];
        let mut plan = Plan::new();
        let mut labels = self.wanted.clone();
        for [down, right] in WAYS
            .into_iter()
            .flat_map(|[down, right]| [[down, right], [-down, -right]])
        {
            let along = |[row, column]: [usize; 2]| down * row as isize + right * column as isize;
            labels.sort_by_key(|&label| {
                self.homes(label)
                    .map(|home| along(self.world.places[home]))
                    .min()
            });
            let sum = Vec::from_iter((!labels.is_empty()).then(|| self.longest(&labels, false)));
            if !plan.contains(&sum) {
                plan.push(sum);
            }
        }
        plan
    }
}
