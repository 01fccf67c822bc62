//! The least cost from every board of some labels to the goal, with the other tiles left out. With
//! every label in it, that is the answer; with fewer, it is a pattern database.
//!
//! An entry's index is its shape's class, times the number of orders, plus its order's rank.

use super::plan::Pattern;
use super::rank::{all_orders, order_rank, subsets};
use super::shapes::{Classes, Graph};
use super::world::{ANY, BLANK, Cells, World, before, holding, members};
use crate::parallel::vectorized;
use crate::watch::{Stopped, Watch};

pub const UNREACHED: u16 = u16::MAX;
/// The entries that are compared at once, and those that are scanned at once.
const LANES: usize = 32;
const STRETCH: usize = 1 << 16;

/// For each order's rank, that of the order which it becomes.
type Map = Vec<u32>;

pub struct Table {
    classes: Classes,
    orders: usize,
    /// At `[old][new]`, for a tile that goes from one place in the order to the other.
    rotations: Vec<Vec<Map>>,
    pub costs: Vec<u16>,
}

struct Builder<'a> {
    table: Table,
    world: &'a World,
    graph: &'a Graph,
    tiles: usize,
    /// The labels of every order, one order after another.
    labels: Vec<u8>,
    turns: Vec<Map>,
}

impl Table {
    pub fn new(
        world: &World,
        pattern: Pattern,
        graph: &Graph,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Stopped> {
        let tiles = pattern.kind(world).tiles;
        let orders = pattern.orders(world) as usize;
        let table = Self {
            classes: graph.classes.clone(),
            orders,
            rotations: vec![vec![Map::new(); tiles]; tiles],
            costs: vec![UNREACHED; (graph.classes.count * orders).next_multiple_of(LANES)],
        };
        let mut builder = Builder {
            table,
            world,
            graph,
            tiles,
            labels: all_orders(pattern.sorted_tiles(world)),
            turns: vec![Map::new(); graph.turns.len() + 1],
        };
        builder.map_turns(watch)?;
        builder.mark_goals(pattern, watch)?;
        vectorized(
            #[inline(always)]
            || builder.fill(watch),
        )?;
        Ok(builder.table)
    }

    /// The most that it takes while it is built.
    pub fn bytes(world: &World, pattern: Pattern, graph: &Graph) -> f64 {
        let maps = 2 * graph.turns.len() + pattern.kind(world).tiles;
        let copied = size_of_val(&graph.classes.joined[..]);
        pattern.orders(world) * (2 * graph.classes.count + 4 * maps) as f64 + copied as f64
    }

    #[inline(always)]
    pub fn index(&self, tiles: Cells, blanks: Cells, order: u32) -> usize {
        self.classes.of(tiles, blanks) * self.orders + order as usize
    }

    /// A tile that keeps its place has an empty map.
    #[inline(always)]
    pub fn rotated(&self, order: u32, [old, new]: [usize; 2]) -> u32 {
        let rotation = &self.rotations[old][new];
        rotation.get(order as usize).copied().unwrap_or(order)
    }
}

impl Builder<'_> {
    /// Sets the map of each of the graph's turns, and of the rotations that they are made of.
    fn map_turns(&mut self, watch: &mut Watch<'_>) -> Result<(), Stopped> {
        self.turns[0] = (0..self.table.orders as u32).collect();
        let mut rotated: Vec<u8> = Vec::new();
        for (&(earlier, [old, new]), &turn) in &self.graph.turns {
            let rotation = &mut self.table.rotations[old][new];
            for order in self.labels.chunks(self.tiles).skip(rotation.len()) {
                watch.poll_rarely(rotation.len())?;
                order.clone_into(&mut rotated);
                let label = rotated.remove(old);
                rotated.insert(new, label);
                rotation.push(order_rank(&rotated));
            }
            let ranks = self.turns[earlier as usize].iter();
            self.turns[turn as usize] = ranks.map(|&rank| rotation[rank as usize]).collect();
        }
        Ok(())
    }

    /// Every board that matches the goal costs nothing.
    fn mark_goals(&mut self, pattern: Pattern, watch: &mut Watch<'_>) -> Result<(), Stopped> {
        let world = self.world;
        let [loose, holes] = [ANY, BLANK].map(|label| world.homes(label));
        let homes = holding(&world.goal, |label| pattern.has(label));
        let spare_blanks = world.blanks() - holes.count_ones() as usize;
        for spare in subsets(loose, self.tiles - homes.count_ones() as usize) {
            watch.poll()?;
            let tiles = homes | spare;
            for (order, rank) in self.labels.chunks(self.tiles).zip(0..) {
                if members(homes).all(|cell| order[before(tiles, cell)] == world.goal[cell]) {
                    for blanks in subsets(loose & !spare, spare_blanks) {
                        let index = self.table.index(tiles, holes | blanks, rank);
                        self.table.costs[index] = 0;
                    }
                }
            }
        }
        Ok(())
    }

    /// Dijkstra's search, backward from the goal. It needs no queue: for each band of costs in turn,
    /// it scans the table for the entries in it. No move is cheap enough to stay within a band.
    #[inline(always)]
    fn fill(&mut self, watch: &mut Watch<'_>) -> Result<(), Stopped> {
        let price = |&label: &u8| self.world.prices[usize::from(label)];
        let mut prices = Vec::from_iter(self.labels[..self.tiles].iter().map(price));
        prices.sort_unstable();
        let (band, dearest) = (prices[0], prices[self.tiles - 1]);
        let ceiling = UNREACHED - band - dearest;
        let mut last_floor = 0;
        for floor in (0..ceiling).step_by(band.into()) {
            for start in (0..self.table.costs.len()).step_by(STRETCH) {
                watch.poll()?;
                let found = self.scan(start, floor, band);
                last_floor = if found.is_empty() { last_floor } else { floor };
                self.relax(&found, (band == dearest).then_some(band));
            }
            if floor >= last_floor + dearest {
                return Ok(());
            }
        }
        // The costs no longer fit. What is not settled costs at least this much.
        for cost in &mut self.table.costs {
            *cost = ceiling.min(*cost);
        }
        Ok(())
    }

    /// The entries of one stretch whose costs are in a band.
    #[inline(always)]
    fn scan(&self, start: usize, floor: u16, band: u16) -> Vec<usize> {
        let (chunks, _) = self.table.costs[start..].as_chunks::<LANES>();
        let mut found: Vec<usize> = Vec::new();
        for (costs, first) in chunks.iter().zip((start..start + STRETCH).step_by(LANES)) {
            let mut lanes = 0_u32;
            for (lane, cost) in costs.iter().enumerate() {
                lanes |= u32::from(cost.wrapping_sub(floor) < band) << lane;
            }
            found.extend(members(lanes.into()).map(|lane| first + lane));
        }
        found
    }

    /// Takes every edge from some entries. Those of one class share their edges.
    #[inline(always)]
    fn relax(&mut self, mut found: &[usize], only_price: Option<u16>) {
        let (costs, orders) = (&mut self.table.costs[..], self.table.orders);
        while let Some(first) = found.first() {
            let class = first / orders;
            let row = class * orders..(class + 1) * orders;
            let alike = found.iter().take_while(|&index| row.contains(index));
            let (alike, rest) = found.split_at(alike.count());
            for edge in self.graph.edges(class) {
                let turn = &self.turns[edge.turn as usize][..];
                for &index in alike {
                    let order = index - row.start;
                    let mover = || self.labels[order * self.tiles + usize::from(edge.tile)];
                    let price =
                        only_price.unwrap_or_else(|| self.world.prices[usize::from(mover())]);
                    let next = edge.to as usize * orders + turn[order] as usize;
                    costs[next] = costs[next].min(costs[index] + price);
                }
            }
            found = rest;
        }
    }
}
