//! A sequence of moves, at two bits each.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::iter::FusedIterator;
use std::ops::Range;
use std::{fmt, str::FromStr};

use crate::moves::{Move, ParseMovesError};

const MOVES_PER_WORD: usize = 32;
/// Room for 96 moves; the longest shortest path, on 4x4, has fewer.
const INLINE_WORDS: usize = 3;

/// A sequence of moves. Any shortest path up to 4x4 is held inline; a longer one is on the heap.
///
/// It prints in small letters. Parsing also takes capitals, and skips white space.
///
/// ```
/// use eight::{Move, Moves};
///
/// let mut path: Moves = "U l".parse()?;
/// path.push(Move::Down);
/// assert_eq!(path.to_string(), "uld");
/// assert_eq!(path.len(), 3);
/// for step in &path {
///     println!("{step:?}");
/// }
/// # Ok::<(), eight::ParseMovesError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Moves {
    len: usize,
    // Two bits a move, the first move lowest. Unused bits are zero.
    inline: [u64; INLINE_WORDS],
    spilled: Vec<u64>,
}

impl Moves {
    /// The empty path.
    pub const fn new() -> Self {
        Self {
            len: 0,
            inline: [0; INLINE_WORDS],
            spilled: Vec::new(),
        }
    }

    /// The number of moves.
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no moves.
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Appends a move.
    #[inline]
    pub fn push(&mut self, step: Move) {
        let word = self.len / MOVES_PER_WORD;
        let place = self.len % MOVES_PER_WORD;
        let bits = (step as u64) << (2 * place);
        match word.checked_sub(INLINE_WORDS) {
            None => self.inline[word] |= bits,
            Some(_) if place == 0 => self.spilled.push(bits),
            Some(word) => self.spilled[word] |= bits,
        }
        self.len += 1;
    }

    /// Takes back the last move, if there is one.
    ///
    /// ```
    /// let mut path: eight::Moves = "ul".parse()?;
    /// assert_eq!(path.pop(), Some(eight::Move::Left));
    /// assert_eq!(path.to_string(), "u");
    /// # Ok::<(), eight::ParseMovesError>(())
    /// ```
    pub fn pop(&mut self) -> Option<Move> {
        self.len = self.len.checked_sub(1)?;
        let step = self.at(self.len);
        let word = self.len / MOVES_PER_WORD;
        let place = self.len % MOVES_PER_WORD;
        let bits = (step as u64) << (2 * place);
        match word.checked_sub(INLINE_WORDS) {
            None => self.inline[word] ^= bits,
            Some(word) if place == 0 => self.spilled.truncate(word),
            Some(word) => self.spilled[word] ^= bits,
        }
        Some(step)
    }

    /// The path that undoes this one.
    ///
    /// ```
    /// assert_eq!("uld".parse::<eight::Moves>()?.inverse().to_string(), "urd");
    /// # Ok::<(), eight::ParseMovesError>(())
    /// ```
    #[must_use]
    pub fn inverse(&self) -> Self {
        self.iter().rev().map(Move::opposite).collect()
    }

    /// The moves, first to last.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        self.into_iter()
    }

    #[inline]
    fn at(&self, index: usize) -> Move {
        Move::from_low_bits(self.word(index / MOVES_PER_WORD) >> (2 * (index % MOVES_PER_WORD)))
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        match index.checked_sub(INLINE_WORDS) {
            None => self.inline[index],
            Some(index) => self.spilled[index],
        }
    }
}

/// A path from a table, or none, in a form that needs no branch to read: two bits a move, the first
/// move lowest, and then a set bit to mark the end. `dr` is `0b1_11_01`, and no path is zero.
#[derive(Clone, Copy, Debug, Default)]
pub struct MarkedPath(pub u128);

impl MarkedPath {
    /// 0 for no path, else one more than the path's length.
    #[inline]
    pub const fn rank(self) -> usize {
        match (self.0 as u64, (self.0 >> 64) as u64) {
            // The mark is an even bit, so the one above it is free, and no path needs no case of
            // its own.
            (low, 0) => ((low << 1) | 1).ilog2().div_ceil(2) as usize,
            (_, high) => 33 + high.ilog2() as usize / 2,
        }
    }

    /// The path, if there is one.
    #[inline]
    pub fn moves(self) -> Option<Moves> {
        let len = self.rank().checked_sub(1)?;
        let bits = self.0 ^ (1 << (2 * len));
        Some(Moves {
            len,
            inline: [bits as u64, (bits >> 64) as u64, 0],
            spilled: Vec::new(),
        })
    }
}

/// Moves `4 * index` and on, four of them in a byte, the first lowest.
#[inline]
pub fn four_moves(path: &Moves, index: usize) -> u8 {
    (path.word(index / 8) >> (index % 8 * 8)) as u8
}

/// The moves of a path, first to last, as a `for` loop gets them.
#[derive(Clone, Debug)]
pub struct Steps<'a> {
    path: Cow<'a, Moves>,
    left: Range<usize>,
}

impl Iterator for Steps<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.left.next().map(|index| self.path.at(index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl DoubleEndedIterator for Steps<'_> {
    fn next_back(&mut self) -> Option<Move> {
        self.left.next_back().map(|index| self.path.at(index))
    }
}

impl ExactSizeIterator for Steps<'_> {}

impl FusedIterator for Steps<'_> {}

impl<'a> IntoIterator for &'a Moves {
    type Item = Move;
    type IntoIter = Steps<'a>;

    #[inline]
    fn into_iter(self) -> Steps<'a> {
        Steps {
            left: 0..self.len,
            path: Cow::Borrowed(self),
        }
    }
}

impl IntoIterator for Moves {
    type Item = Move;
    type IntoIter = Steps<'static>;

    fn into_iter(self) -> Steps<'static> {
        Steps {
            left: 0..self.len,
            path: Cow::Owned(self),
        }
    }
}

/// Dictionary order, with the letters in the order `udlr`.
impl Ord for Moves {
    fn cmp(&self, other: &Self) -> Ordering {
        self.iter().cmp(other.iter())
    }
}

impl PartialOrd for Moves {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Extend<Move> for Moves {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        moves.into_iter().for_each(|step| self.push(step));
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut path = Self::new();
        path.extend(moves);
        path
    }
}

impl FromStr for Moves {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, ParseMovesError> {
        let letters = text.chars().filter(|letter| !letter.is_whitespace());
        letters
            .enumerate()
            .map(|(index, letter)| {
                let named = |step: &Move| step.letter() == letter.to_ascii_lowercase();
                Move::ALL
                    .into_iter()
                    .find(named)
                    .ok_or(ParseMovesError::Letter { index, letter })
            })
            .collect()
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Move::letter).collect::<String>())
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves(\"{self}\")")
    }
}
