//! A transposition table: boards that have been met, and how cheaply. It may forget one, but never
//! takes one for another, since it keeps them whole.

use super::world::Tiles;

/// What a path has cost, and then its number of slides. Of two paths, the lesser is the better.
pub type Spent = (u32, u32);

pub struct Seen(Vec<(Tiles, Spent)>);

#[inline(always)]
pub fn hash(tiles: &Tiles) -> u32 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut hash = 0_u64;
    for &bytes in tiles.as_chunks().0 {
        hash = (hash.rotate_left(29) ^ u64::from_le_bytes(bytes)).wrapping_mul(GOLDEN_RATIO);
    }
    (hash >> 32) as u32
}

impl Seen {
    /// With room for about so many boards, in at most a share of `bytes`.
    pub fn new(start: Tiles, boards: u64, bytes: f64) -> Self {
        const SHARE: f64 = 0.15;
        let most = (bytes * SHARE) as u64 / size_of::<(Tiles, Spent)>() as u64;
        let bits = boards.min(most).clamp(1 << 8, 1 << 20).ilog2();
        Self(vec![(start, (0, 0)); 1 << bits])
    }

    #[inline(always)]
    pub fn slot(&mut self, tiles: &Tiles) -> &mut (Tiles, Spent) {
        let index = hash(tiles) as usize & (self.0.len() - 1);
        &mut self.0[index]
    }

    /// Notes a board. Returns whether it is new, or reached better than before.
    #[inline(always)]
    pub fn improves(&mut self, tiles: &Tiles, spent: Spent) -> bool {
        let slot = self.slot(tiles);
        let improves = slot.0 != *tiles || spent < slot.1;
        if improves {
            *slot = (*tiles, spent);
        }
        improves
    }
}
