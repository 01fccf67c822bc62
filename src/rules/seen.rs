//! A transposition table: boards that have been met, and at what cost. It may forget one, but never
//! takes one for another, since it keeps them whole.

use super::world::{Tiles, World};

pub struct Seen {
    /// The words of a board.
    words: usize,
    /// In each slot, a board's words and then its cost plus one.
    slots: Vec<u64>,
    bits: u32,
}

fn words_of(tiles: &Tiles) -> impl Iterator<Item = u64> {
    tiles
        .as_chunks()
        .0
        .iter()
        .map(|&bytes| u64::from_le_bytes(bytes))
}

#[inline(always)]
pub fn hash(tiles: &Tiles) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    words_of(tiles).fold(0, |hash, word| {
        (hash.rotate_left(29) ^ word).wrapping_mul(GOLDEN_RATIO)
    })
}

impl Seen {
    /// With room for about so many boards, in at most `bytes`.
    pub fn new(world: &World, boards: u64, bytes: f64) -> Self {
        let words = world.cells().div_ceil(8);
        let most = bytes as u64 / (8 * (words as u64 + 1));
        let bits = boards.min(most).clamp(1 << 8, 1 << 21).ilog2();
        let slots = vec![0; (words + 1) << bits];
        Self { words, slots, bits }
    }

    /// Notes a board. Returns whether it is new, or cheaper than before.
    #[inline(always)]
    pub fn improves(&mut self, tiles: &Tiles, spent: u32) -> bool {
        let index = (hash(tiles) >> (64 - self.bits)) as usize;
        let slot = &mut self.slots[index * (self.words + 1)..][..=self.words];
        let earlier = slot[self.words];
        let mut is_same = earlier != 0;
        for (kept, word) in slot[..self.words].iter_mut().zip(words_of(tiles)) {
            is_same &= *kept == word;
            *kept = word;
        }
        let improves = !is_same || u64::from(spent) + 1 < earlier;
        if improves {
            slot[self.words] = u64::from(spent) + 1;
        }
        improves
    }
}
