//! The least cost from every board of some labels to the goal, with the other tiles left out. With
//! every label in it, that is the answer; with fewer, it is a pattern database.
//!
//! An entry's index is its shape's class, times the number of orders, plus its order's rank.

use super::plan::Pattern;
use super::puzzle::Cost;
use super::rank::{all_orders, order_rank, subsets};
use super::shapes::{Classes, Graph};
use super::world::{ANY, BLANK, Cells, World, before, members};
use crate::parallel::vectorized;
use crate::watch::{Stopped, Watch};

pub const UNREACHED: u16 = u16::MAX;
/// The entries that are compared at once.
const LANES: usize = 32;

/// For each order's rank, that of the order which it becomes.
type Map = Vec<u32>;

pub struct Table {
    classes: Classes,
    tiles: usize,
    orders: usize,
    /// At `old * tiles + new`, for a tile that goes from one place in the order to the other.
    rotations: Vec<Map>,
    pub costs: Vec<u16>,
}

impl Table {
    pub fn new(
        world: &World,
        pattern: Pattern,
        graph: &Graph,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Stopped> {
        let labels = pattern.sorted_tiles(world);
        let tiles = labels.len();
        let orders = all_orders(labels);
        let count = orders.len() / tiles;
        let mut table = Self {
            classes: graph.classes.clone(),
            tiles,
            orders: count,
            rotations: vec![Map::new(); tiles * tiles],
            costs: vec![UNREACHED; (graph.classes.count * count).next_multiple_of(LANES)],
        };
        let turns = table.turns(graph, &orders, watch)?;
        table.mark_goals(world, pattern, &orders, watch)?;
        let prices: Vec<u16> = match world.cost {
            Cost::Tile => orders
                .iter()
                .map(|&label| world.prices[usize::from(label)] as u16)
                .collect(),
            Cost::Moves | Cost::Slides => Vec::new(),
        };
        vectorized(
            #[inline(always)]
            || table.fill(graph, &turns, &prices, watch),
        )?;
        Ok(table)
    }

    /// The most that it takes while it is built.
    pub fn bytes(world: &World, pattern: Pattern, graph: &Graph) -> f64 {
        let maps = 2 * graph.turns.len() + pattern.kind(world).tiles;
        pattern.orders(world) * (2 * graph.classes.count + 4 * maps) as f64
    }

    #[inline(always)]
    pub fn index(&self, tiles: Cells, blanks: Cells, order: u32) -> usize {
        self.classes.of(tiles, blanks) * self.orders + order as usize
    }

    #[inline(always)]
    pub fn rotated(&self, order: u32, [old, new]: [usize; 2]) -> u32 {
        match old == new {
            true => order,
            false => self.rotations[old * self.tiles + new][order as usize],
        }
    }

    /// The map of each of the graph's turns. It sets the rotations that they are made of.
    fn turns(
        &mut self,
        graph: &Graph,
        orders: &[u8],
        watch: &mut Watch<'_>,
    ) -> Result<Vec<Map>, Stopped> {
        // Only swaps of neighbours are ranked. A rotation is a run of them.
        let mut swaps: Vec<Map> = vec![Map::new(); self.tiles - 1];
        let mut swapped: Vec<u8> = Vec::new();
        for (rank, order) in orders.chunks(self.tiles).enumerate() {
            watch.poll_rarely(rank)?;
            for (place, swap) in swaps.iter_mut().enumerate() {
                order.clone_into(&mut swapped);
                swapped.swap(place, place + 1);
                swap.push(order_rank(&swapped));
            }
        }
        let then = |first: Map, second: &Map| -> Map {
            first.iter().map(|&rank| second[rank as usize]).collect()
        };
        let mut turns: Vec<Map> = vec![Map::new(); graph.turns.len() + 1];
        turns[0] = (0..self.orders as u32).collect();
        for (&(earlier, [old, new]), &turn) in &graph.turns {
            watch.poll()?;
            let rotation = &mut self.rotations[old * self.tiles + new];
            if rotation.is_empty() && old < new {
                *rotation = swaps[old..new].iter().fold(turns[0].clone(), then);
            } else if rotation.is_empty() {
                *rotation = swaps[new..old].iter().rev().fold(turns[0].clone(), then);
            }
            turns[turn as usize] = then(turns[earlier as usize].clone(), rotation);
        }
        Ok(turns)
    }

    /// Every board that matches the goal costs nothing.
    fn mark_goals(
        &mut self,
        world: &World,
        pattern: Pattern,
        orders: &[u8],
        watch: &mut Watch<'_>,
    ) -> Result<(), Stopped> {
        let open = world.holding(&world.goal, |label| label == ANY);
        let homes = world.holding(&world.goal, |label| pattern.has(label));
        let holes = world.holding(&world.goal, |label| label == BLANK);
        let spare_blanks = world.counts[usize::from(BLANK)] - holes.count_ones() as usize;
        for (count, spare) in subsets(open, self.tiles - homes.count_ones() as usize).enumerate() {
            watch.poll_rarely(count)?;
            let tiles = homes | spare;
            for (rank, order) in orders.chunks(self.tiles).enumerate() {
                if members(homes).all(|cell| order[before(tiles, cell)] == world.goal[cell]) {
                    for blanks in subsets(open & !spare, spare_blanks) {
                        let index = self.index(tiles, holes | blanks, rank as u32);
                        self.costs[index] = 0;
                    }
                }
            }
        }
        Ok(())
    }

    /// Dijkstra's search, backward from the goal. It needs no queue: for each cost in turn, it scans
    /// the table for the entries that have it. `prices` are those of each order's tiles, if they differ.
    #[inline(always)]
    fn fill(
        &mut self,
        graph: &Graph,
        turns: &[Map],
        prices: &[u16],
        watch: &mut Watch<'_>,
    ) -> Result<(), Stopped> {
        let dearest = prices.iter().copied().max().unwrap_or(1);
        let mut greatest = 0;
        let mut found: Vec<usize> = Vec::new();
        for cost in 0..UNREACHED - dearest {
            if cost > greatest + dearest {
                return Ok(());
            }
            let mut from = 0;
            while from < self.costs.len() {
                watch.poll()?;
                from = self.scan(cost, from, &mut found);
                greatest = if found.is_empty() { greatest } else { cost };
                self.relax(&found, cost, graph, turns, prices);
            }
        }
        // The costs no longer fit. What is not settled costs at least this much.
        for cost in &mut self.costs {
            *cost = (*cost).min(UNREACHED - dearest);
        }
        Ok(())
    }

    /// Finds the entries with a cost in the next stretch of the table. Returns where that ends.
    #[inline(always)]
    fn scan(&self, cost: u16, from: usize, found: &mut Vec<usize>) -> usize {
        const STRETCH: usize = 1 << 16;
        let end = self.costs.len().min(from + STRETCH);
        found.clear();
        for (chunk, costs) in self.costs[from..end]
            .as_chunks::<LANES>()
            .0
            .iter()
            .enumerate()
        {
            let mut lanes = 0_u32;
            for (lane, &other) in costs.iter().enumerate() {
                lanes |= u32::from(other == cost) << lane;
            }
            found.extend(members(lanes.into()).map(|lane| from + chunk * LANES + lane));
        }
        end
    }

    /// Takes every edge from some entries. Those of one class share their edges.
    #[inline(always)]
    fn relax(
        &mut self,
        mut found: &[usize],
        cost: u16,
        graph: &Graph,
        turns: &[Map],
        prices: &[u16],
    ) {
        while let Some(first) = found.first() {
            let class = first / self.orders;
            let start = class * self.orders;
            let count = found
                .iter()
                .take_while(|&&index| index < start + self.orders)
                .count();
            for edge in graph.edges(class) {
                let row = &mut self.costs[edge.to as usize * self.orders..][..self.orders];
                let turn = &turns[edge.turn as usize];
                for index in &found[..count] {
                    let order = index - start;
                    let price = prices.get(order * self.tiles + usize::from(edge.tile));
                    let entry = &mut row[turn[order] as usize];
                    *entry = (*entry).min(cost + price.unwrap_or(&1));
                }
            }
            found = &found[count..];
        }
    }
}
