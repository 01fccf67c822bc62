//! Where a table's tiles and the blanks can be, and what each move does to that.
//!
//! A move also takes the i-th tile in reading order to the j-th place, whatever its label. That is a
//! *turn* of the order. So a table of any labels can use the same shapes, and never unranks a board.

use std::collections::BTreeMap;

use super::rank::{choose, set_rank, subsets};
use super::world::{Cells, Slide, World, before};
use crate::watch::{Stopped, Watch};

const UNSET: u32 = u32::MAX;

/// What tables must have in common to share their shapes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub tiles: usize,
    /// Moves of other tiles are free, so that tables of different labels can be added up.
    pub is_additive: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    pub to: u32,
    pub turn: u32,
    /// The place in the order of the tile that moves.
    pub tile: u8,
}

/// Gives each shape its class. Shapes that free moves join are of one class.
#[derive(Clone, Default)]
pub struct Classes {
    walls: Cells,
    blank_sets: usize,
    /// By a shape's rank. Empty where no move is free.
    pub joined: Vec<u32>,
    pub count: usize,
}

#[derive(Default)]
pub struct Graph {
    pub classes: Classes,
    /// Where each class's edges start, and where the last one's end.
    starts: Vec<u32>,
    edges: Vec<Edge>,
    /// Turn 0 changes nothing. Each other one is an earlier turn, and then one tile from and to a place.
    pub turns: BTreeMap<(u32, [usize; 2]), u32>,
}

/// Moves a table's tiles as a slide does. `visit` gets each one's old and new place in the order.
#[inline(always)]
pub fn shift(tiles: &mut Cells, slide: Slide, mut visit: impl FnMut([usize; 2])) {
    slide.hops(|blank, tile| {
        if *tiles & 1 << tile != 0 {
            let old = before(*tiles, tile);
            *tiles ^= 1 << tile | 1 << blank;
            visit([old, before(*tiles, blank)]);
        }
    });
}

impl Classes {
    fn new(world: &World, kind: Kind, watch: &mut Watch<'_>) -> Result<Self, Stopped> {
        let cells = world.open.count_ones() as usize;
        let blank_sets = choose(cells - kind.tiles, world.blanks()) as usize;
        let mut classes = Self {
            walls: !world.open,
            blank_sets,
            joined: Vec::new(),
            count: 0,
        };
        if !kind.is_additive {
            classes.count = choose(cells, kind.tiles) as usize * blank_sets;
            return Ok(classes);
        }
        let mut pending: Vec<Cells> = Vec::new();
        for tiles in subsets(world.open, kind.tiles) {
            let mut row = vec![UNSET; blank_sets];
            for (rank, first) in subsets(world.open & !tiles, world.blanks()).enumerate() {
                if row[rank] != UNSET {
                    continue;
                }
                // A flood fill, by the moves that leave the table's tiles where they are.
                row[rank] = classes.count as u32;
                pending.push(first);
                while let Some(blanks) = pending.pop() {
                    watch.poll_rarely(set_rank(blanks, !world.open | tiles))?;
                    world.slides(blanks, |slide| {
                        let next = slide.blanks_after(blanks);
                        let rank = || set_rank(next, !world.open | tiles);
                        if slide.moved & tiles == 0 && row[rank()] == UNSET {
                            row[rank()] = classes.count as u32;
                            pending.push(next);
                        }
                    });
                }
                classes.count += 1;
            }
            classes.joined.extend(row);
        }
        Ok(classes)
    }

    #[inline(always)]
    pub fn of(&self, tiles: Cells, blanks: Cells) -> usize {
        let first = set_rank(tiles, self.walls) * self.blank_sets;
        let shape = first + set_rank(blanks, self.walls | tiles);
        let class = self.joined.get(shape);
        class.map_or(shape, |&class| class as usize)
    }
}

impl Graph {
    pub fn new(world: &World, kind: Kind, watch: &mut Watch<'_>) -> Result<Self, Stopped> {
        let mut graph = Self {
            classes: Classes::new(world, kind, watch)?,
            ..Self::default()
        };
        let mut found: Vec<(usize, Edge)> = Vec::new();
        for tiles in subsets(world.open, kind.tiles) {
            for (rank, blanks) in subsets(world.open & !tiles, world.blanks()).enumerate() {
                watch.poll_rarely(rank)?;
                world.slides(blanks, |slide| {
                    if slide.moved & tiles != 0 || !kind.is_additive {
                        let edge = graph.edge(tiles, blanks, slide);
                        found.push((graph.classes.of(tiles, blanks), edge));
                    }
                });
            }
            found.sort_unstable();
            found.dedup();
            for (class, edge) in found.drain(..) {
                graph.starts.resize(class + 1, graph.edges.len() as u32);
                graph.edges.push(edge);
            }
        }
        let end = graph.edges.len() as u32;
        graph.starts.resize(graph.classes.count + 1, end);
        Ok(graph)
    }

    fn edge(&mut self, mut tiles: Cells, blanks: Cells, slide: Slide) -> Edge {
        let mut turn = 0;
        let mut tile = 0;
        shift(&mut tiles, slide, |[old, new]| {
            tile = old as u8;
            if old != new {
                let unused = self.turns.len() as u32 + 1;
                turn = *self.turns.entry((turn, [old, new])).or_insert(unused);
            }
        });
        let to = self.classes.of(tiles, slide.blanks_after(blanks)) as u32;
        Edge { to, turn, tile }
    }

    #[inline(always)]
    pub fn edges(&self, class: usize) -> &[Edge] {
        &self.edges[self.starts[class] as usize..self.starts[class + 1] as usize]
    }

    pub fn bytes(&self) -> usize {
        4 * (self.classes.joined.len() + self.starts.len()) + size_of_val(&self.edges[..])
    }
}
