//! An estimate for one label that needs no table.
//!
//! Cut the board between two rows or columns. If one side has fewer of the label's tiles than the
//! goal has there, so many must cross the cut, and a move crosses only one cut. For a single tile,
//! this is the Manhattan distance.

use super::puzzle::Cost;
use super::world::{Cells, World, members};

pub struct Cuts {
    /// Each side of each cut.
    sides: Vec<Cells>,
    homes: Cells,
    price: u32,
    /// The most tiles that one price can move.
    longest: u32,
}

impl Cuts {
    pub fn new(world: &World, label: u8) -> Self {
        let [rows, columns] = world.size;
        let above = |row: usize| -> Cells { (1 << (row * columns)) - 1 };
        let left_of = |column: usize| -> Cells {
            let cells = members(world.open).filter(|cell| cell % columns < column);
            cells.map(|cell| 1 << cell).sum()
        };
        let cuts = (1..rows).map(above).chain((1..columns).map(left_of));
        Self {
            sides: cuts.flat_map(|side| [side, !side]).collect(),
            homes: world.homes(label),
            price: world.prices[usize::from(label)].into(),
            longest: match world.cost {
                Cost::Slides => rows.max(columns) as u32 - 1,
                Cost::Moves | Cost::Tile => 1,
            },
        }
    }

    #[inline(always)]
    pub fn estimate(&self, tiles: Cells) -> u32 {
        let lack = |&side: &Cells| {
            let wanted = (self.homes & side).count_ones();
            wanted.saturating_sub((tiles & side).count_ones())
        };
        let crossings: u32 = self.sides.iter().map(lack).sum();
        let empty_homes = (self.homes & !tiles).count_ones();
        (crossings.max(empty_homes) * self.price).div_ceil(self.longest)
    }
}
