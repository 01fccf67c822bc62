//! Moves of the blank: one, a path of them, and an order among them.

use std::{fmt, str::FromStr};

use thiserror::Error;

/// One move, named after where the **blank** goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// `u`: the blank changes places with the tile above it.
    Up,
    /// `d`: the blank changes places with the tile below it.
    Down,
    /// `l`: the blank changes places with the tile to its left.
    Left,
    /// `r`: the blank changes places with the tile to its right.
    Right,
}

impl Move {
    /// The four moves, in the order `udlr`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move's small letter.
    ///
    /// ```
    /// assert_eq!(eight::Move::Left.letter(), 'l');
    /// ```
    pub const fn letter(self) -> char {
        b"udlr"[self as usize] as char
    }

    /// The move that undoes this one.
    ///
    /// ```
    /// assert_eq!(eight::Move::Left.opposite(), eight::Move::Right);
    /// ```
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    pub(crate) const fn from_low_bits(bits: u64) -> Self {
        Self::ALL[bits as usize & 3]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// Text that is no path or no order.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseMovesError {
    /// A character is none of `u`, `d`, `l` and `r`.
    #[error("move {}, `{}`, is none of u, d, l and r", index + 1, letter.escape_debug())]
    #[non_exhaustive]
    Letter {
        /// The number of moves before it.
        index: usize,
        /// The character.
        letter: char,
    },
    /// An order lacks a letter or repeats one.
    #[error("an order holds each of u, d, l and r once")]
    Order,
}

const MOVES_PER_WORD: usize = 32;
/// Room for 96 moves; the longest shortest path, on 4x4, has fewer.
const INLINE_WORDS: usize = 3;

/// A sequence of moves. Any shortest path is held inline; a longer one spills to the heap.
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
/// assert_eq!(path.iter().rev().map(Move::opposite).collect::<Moves>().to_string(), "urd");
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
        let (word, place) = (self.len / MOVES_PER_WORD, self.len % MOVES_PER_WORD);
        let bits = (step as u64) << (2 * place);
        match word.checked_sub(INLINE_WORDS) {
            None => self.inline[word] |= bits,
            Some(_) if place == 0 => self.spilled.push(bits),
            Some(word) => self.spilled[word] |= bits,
        }
        self.len += 1;
    }

    /// The moves, first to last.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        (0..self.len).map(|index| {
            Move::from_low_bits(self.word(index / MOVES_PER_WORD) >> (2 * (index % MOVES_PER_WORD)))
        })
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        match index.checked_sub(INLINE_WORDS) {
            None => self.inline[index],
            Some(index) => self.spilled[index],
        }
    }

    /// A path of at most 31 moves as one word, with a set bit to mark its end.
    #[allow(dead_code, reason = "build.rs calls it")]
    pub(crate) fn to_marked_word(&self) -> u64 {
        assert!(self.len < MOVES_PER_WORD);
        self.inline[0] | 1 << (2 * self.len)
    }

    #[inline]
    pub(crate) fn from_marked_word(word: u64) -> Self {
        let mark = (word | 1).ilog2();
        Self {
            len: mark as usize / 2,
            inline: [word ^ 1 << mark, 0, 0],
            spilled: Vec::new(),
        }
    }
}

/// The letters of the four moves in each byte.
const LETTERS: [[u8; 4]; 256] = {
    let mut letters = [[0; 4]; 256];
    let mut at = 0;
    while at < 256 * 4 {
        letters[at / 4][at % 4] =
            Move::from_low_bits((at as u64 / 4) >> (at % 4 * 2)).letter() as u8;
        at += 1;
    }
    letters
};

/// The letters of a word's 32 moves.
#[inline]
pub(crate) fn spell(word: u64) -> [[u8; 4]; 8] {
    word.to_le_bytes().map(|byte| LETTERS[usize::from(byte)])
}

/// Appends a path's letters, a word at a time.
pub fn push_letters(out: &mut Vec<u8>, path: &Moves) {
    let end = out.len() + path.len;
    for index in 0..path.len.div_ceil(MOVES_PER_WORD) {
        out.extend_from_slice(spell(path.word(index)).as_flattened());
    }
    out.truncate(end);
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

/// An order of the four moves, which decides among several shortest paths. The default is `udlr`.
///
/// ```
/// let order: eight::Order = "dlru".parse()?;
/// assert_eq!(order.moves()[0], eight::Move::Down);
/// assert!("ddru".parse::<eight::Order>().is_err());
/// # Ok::<(), eight::ParseMovesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Move; 4]);

impl Order {
    pub(crate) const UDLR: Self = Self(Move::ALL);

    /// The four moves, first to last.
    pub const fn moves(self) -> [Move; 4] {
        self.0
    }
}

impl Default for Order {
    fn default() -> Self {
        Self::UDLR
    }
}

impl FromStr for Order {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, ParseMovesError> {
        let moves: Vec<Move> = text.parse::<Moves>()?.iter().collect();
        match <[Move; 4]>::try_from(moves) {
            Ok(moves) if Move::ALL.iter().all(|step| moves.contains(step)) => Ok(Self(moves)),
            _ => Err(ParseMovesError::Order),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Moves::from_iter(self.0).fmt(f)
    }
}
