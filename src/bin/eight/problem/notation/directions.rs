//! A word for each move: `drr` by the blank, or `ull` by the tiles.

use eight::internal::four_moves;
use eight::large::Board;
use eight::{Move, Moves};

use super::{Kind, Notation, Step};

pub static BLANK: Kind = Kind {
    name: "blank",
    help: "Where the blank goes: drr",
    default_words: Some("u,d,l,r"),
    follows_tile: false,
    has_numbers: false,
    write,
    read,
    part: "path_directions",
};
pub static TILE: Kind = Kind {
    name: "tile",
    help: "Where the tile goes: ull",
    follows_tile: true,
    ..BLANK
};

const QUAD_BYTES: usize = 48;

/// The text of every four moves, each with its join, so that a path is written a byte of it at a
/// time. The byte `0b11_11_11_01` is `d`, `r`, `r`, `r`. It is empty if the words are too long for
/// that.
pub struct Quads(Vec<Quad>);

#[derive(Clone, Copy)]
struct Quad {
    text: [u8; QUAD_BYTES],
    /// The length of the first zero to four steps.
    ends: [u8; 5],
}

impl Quads {
    fn new(notation: &Notation) -> Self {
        let quad = |moves: usize| {
            let mut quad = Quad {
                text: [0; QUAD_BYTES],
                ends: [0; 5],
            };
            let mut end = 0;
            for index in 0..4 {
                for part in [&notation.words[(moves >> (2 * index)) & 3], &notation.join] {
                    quad.text
                        .get_mut(end..end + part.len())?
                        .copy_from_slice(part.as_bytes());
                    end += part.len();
                }
                quad.ends[index + 1] = end as u8;
            }
            Some(quad)
        };
        Self(
            (0..256)
                .map(quad)
                .collect::<Option<_>>()
                .unwrap_or_default(),
        )
    }
}

fn write(notation: &Notation, out: &mut Vec<u8>, _start: &Board, path: &Moves) {
    // A short output is written sooner than the quads are made.
    let quads = notation.quads.get().or_else(|| {
        (out.len() > 1 << 12).then(|| notation.quads.get_or_init(|| Quads::new(notation)))
    });
    match quads.and_then(|quads| quads.0.first_chunk::<256>()) {
        Some(quads) => {
            for index in 0..path.len().div_ceil(4) {
                let quad = &quads[usize::from(four_moves(path, index))];
                let end = out.len() + usize::from(quad.ends[(path.len() - 4 * index).min(4)]);
                out.extend_from_slice(&quad.text);
                out.truncate(end);
            }
        }
        None => {
            for step in path {
                out.extend(notation.words[step as usize].as_bytes());
                out.extend(notation.join.as_bytes());
            }
        }
    }
    if !path.is_empty() {
        out.truncate(out.len() - notation.join.len());
    }
}

/// The longest word that `text` starts with.
#[inline]
pub fn read_word(notation: &Notation, text: &[u8]) -> Option<(usize, Move)> {
    let mut longest = 0;
    let mut found = Move::Up;
    for (word, step) in notation.words.iter().zip(Move::ALL) {
        let fits = match word.as_bytes() {
            [letter] => text.first() == Some(letter),
            word => text.starts_with(word),
        };
        (longest, found) = std::hint::select_unpredictable(
            fits & (word.len() > longest),
            (word.len(), step),
            (longest, found),
        );
    }
    (longest > 0).then_some((longest, found))
}

fn read(notation: &Notation, text: &[u8]) -> Option<(usize, Step)> {
    read_word(notation, text).map(|(length, step)| (length, Step::Moves(step, 1)))
}
