//! Seeded randomness. `rand_pcg` promises stable values, and what is made of them is spelled out here.

use eight::{Board, Size, cantor};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

pub struct Dice(Pcg64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 0))
    }

    /// Uniform in `0..bound`.
    pub fn below(&mut self, bound: u64) -> u64 {
        let whole_rounds = u64::MAX - u64::MAX % bound;
        loop {
            let value = self.0.next_u64();
            if value < whole_rounds {
                return value % bound;
            }
        }
    }

    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    /// Uniform among all boards of the size.
    pub fn board(&mut self, size: Size) -> Board {
        ranked_board(size, self.below(board_count(size)), true)
    }
}

pub fn board_count(size: Size) -> u64 {
    (1..=size.cells() as u64).product()
}

/// The board at a place in dictionary order, where the blank sorts before the tiles or after them.
pub fn ranked_board(size: Size, rank: u64, blank_first: bool) -> Board {
    let mut tiles =
        cantor::unrank(rank, size.cells()).expect("the rank is below the count of boards");
    if !blank_first {
        tiles
            .iter_mut()
            .for_each(|tile| *tile = (*tile + 1) % size.cells() as u8);
    }
    Board::new(size, &tiles).expect("a permutation is a board")
}
