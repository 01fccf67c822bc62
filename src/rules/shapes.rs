//! Where a table's tiles and the blanks can be, and what each move does to that.
//!
//! A move also takes the i-th tile in reading order to the j-th place, whatever its label. That is a
//! *turn* of the order. So a table of any labels can use the same shapes, and never unranks a board.

use std::collections::BTreeMap;

use super::rank::{choose, set_rank, subsets};
use super::world::{BLANK, Cells, Slide, World, before};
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
#[derive(Clone)]
pub struct Classes {
    blank_sets: usize,
    /// By a shape's rank. Empty where no move is free.
    joined: Vec<u32>,
    pub count: usize,
}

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
pub fn shift(
    world: &World,
    mut tiles: Cells,
    slide: Slide,
    mut visit: impl FnMut([usize; 2]),
) -> Cells {
    world.hops(slide, |blank, tile| {
        if tiles & 1 << tile != 0 {
            let old = before(tiles, tile);
            tiles ^= 1 << tile | 1 << blank;
            visit([old, before(tiles, blank)]);
        }
    });
    tiles
}

impl Classes {
    fn new(world: &World, kind: Kind, watch: &mut Watch<'_>) -> Result<Self, Stopped> {
        let blanks = world.counts[usize::from(BLANK)];
        let blank_sets = choose(world.cells() - kind.tiles, blanks) as usize;
        let shapes = choose(world.cells(), kind.tiles) as usize * blank_sets;
        if !kind.is_additive {
            return Ok(Self {
                blank_sets,
                joined: Vec::new(),
                count: shapes,
            });
        }
        let mut joined = vec![UNSET; shapes];
        let mut count = 0;
        let mut pending: Vec<Cells> = Vec::new();
        let rows = subsets(world.everywhere(), kind.tiles).zip(joined.chunks_mut(blank_sets));
        for (tiles, row) in rows {
            for (rank, first) in subsets(world.everywhere() & !tiles, blanks).enumerate() {
                if row[rank] != UNSET {
                    continue;
                }
                watch.poll_rarely(count)?;
                // A flood fill, by the moves that leave the table's tiles where they are.
                row[rank] = count as u32;
                pending.push(first);
                while let Some(blanks) = pending.pop() {
                    world.slides(blanks, |slide| {
                        let next = slide.blanks_after(blanks);
                        if slide.moved & tiles == 0 && row[set_rank(next, tiles)] == UNSET {
                            row[set_rank(next, tiles)] = count as u32;
                            pending.push(next);
                        }
                    });
                }
                count += 1;
            }
        }
        Ok(Self {
            blank_sets,
            joined,
            count,
        })
    }

    #[inline(always)]
    pub fn of(&self, tiles: Cells, blanks: Cells) -> usize {
        let shape = set_rank(tiles, 0) * self.blank_sets + set_rank(blanks, tiles);
        self.joined
            .get(shape)
            .map_or(shape, |&class| class as usize)
    }
}

impl Graph {
    pub fn new(world: &World, kind: Kind, watch: &mut Watch<'_>) -> Result<Self, Stopped> {
        let mut graph = Self {
            classes: Classes::new(world, kind, watch)?,
            starts: Vec::new(),
            edges: Vec::new(),
            turns: BTreeMap::new(),
        };
        let mut found: Vec<(usize, Edge)> = Vec::new();
        let mut shapes = 0;
        for tiles in subsets(world.everywhere(), kind.tiles) {
            for blanks in subsets(
                world.everywhere() & !tiles,
                world.counts[usize::from(BLANK)],
            ) {
                shapes += 1;
                watch.poll_rarely(shapes)?;
                world.slides(blanks, |slide| {
                    if slide.moved & tiles != 0 || !kind.is_additive {
                        let edge = graph.edge(world, tiles, blanks, slide);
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
        graph
            .starts
            .resize(graph.classes.count + 1, graph.edges.len() as u32);
        Ok(graph)
    }

    fn edge(&mut self, world: &World, tiles: Cells, blanks: Cells, slide: Slide) -> Edge {
        let mut turn = 0;
        let mut tile = 0;
        let shifted = shift(world, tiles, slide, |[old, new]| {
            tile = old as u8;
            if old != new {
                let unused = self.turns.len() as u32 + 1;
                turn = *self.turns.entry((turn, [old, new])).or_insert(unused);
            }
        });
        let to = self.classes.of(shifted, slide.blanks_after(blanks)) as u32;
        Edge { to, turn, tile }
    }

    #[inline(always)]
    pub fn edges(&self, class: usize) -> &[Edge] {
        &self.edges[self.starts[class] as usize..self.starts[class + 1] as usize]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.classes.joined[..])
            + size_of_val(&self.starts[..])
            + size_of_val(&self.edges[..])
    }
}
