//! An estimate for one label that needs no table.
//!
//! Cut the board between two rows or columns. If one side has fewer of the label's tiles than the
//! goal has there, so many must cross the cut, and a move crosses only one cut. For a single tile,
//! this is the Manhattan distance.

use super::puzzle::Cost;
use super::world::{Cells, World};

pub struct Cuts {
    /// Each side of each cut, and how many of the tiles belong there.
    sides: Vec<(Cells, u32)>,
    homes: Cells,
    price: u32,
    /// The most tiles that one price can move.
    longest: u32,
}

impl Cuts {
    pub fn new(world: &World, label: u8) -> Self {
        let homes = world.holding(&world.goal, |wanted| wanted == label);
        let mut sides: Vec<Cells> = Vec::new();
        let mut longest = 1;
        for axis in 0..2 {
            let last = world
                .places
                .iter()
                .map(|place| place[axis])
                .max()
                .unwrap_or(0);
            for cut in 0..last {
                let cells = (0..world.cells()).filter(|&cell| world.places[cell][axis] <= cut);
                let side: Cells = cells.map(|cell| 1 << cell).sum();
                sides.extend([side, !side]);
            }
            longest = longest.max(last as u32);
        }
        Self {
            sides: sides
                .iter()
                .map(|&side| (side, (homes & side).count_ones()))
                .collect(),
            homes,
            price: world.prices[usize::from(label)],
            longest: if world.cost == Cost::Slides {
                longest
            } else {
                1
            },
        }
    }

    #[inline(always)]
    pub fn estimate(&self, tiles: Cells) -> u32 {
        let lack =
            |&(side, wanted): &(Cells, u32)| wanted.saturating_sub((tiles & side).count_ones());
        let crossings: u32 = self.sides.iter().map(lack).sum();
        let empty_homes = (self.homes & !tiles).count_ones();
        (crossings.max(empty_homes) * self.price).div_ceil(self.longest)
    }
}
