//! The first lines of an input, kept until they show what they are. The very first may be no part
//! of a board: a lone number may be a side or a count, and `Sample: 1` a heading. It is whatever
//! lets the lines after it be read.

use super::error::ReadError;
use super::format::{Each, Format};
use super::lexicon::{Lexicon, is_number};
use super::line::Line;
use super::notes::Notes;
use super::sizing::{FirstLines, More};
use crate::large::Size;

/// Twice the text of the largest board. Whatever goes on for longer is no board.
const MOST_BYTES: usize = 16 << 20;
/// What a line with only a label or a bracket counts for, so that few of those are kept.
const BYTES_WITHOUT_WORDS: usize = 2048;

pub(super) enum Role {
    Tiles(Size),
    Side,
    Heading,
}

#[derive(Default)]
pub(super) struct Opening {
    pub(super) lines: Vec<Line>,
    bytes: usize,
}

impl Opening {
    /// Keeps a line. If the lines are due for a look, it says whether more may be awaited.
    pub(super) fn push(&mut self, line: &Line) -> Option<More> {
        let is_empty = line.label().chain(line.pieces()).next().is_none();
        if is_empty {
            return None;
        }
        self.lines.push(line.clone());
        self.bytes += line.content().len() + line.comment().len();
        self.bytes += usize::from(!line.has_words()) * BYTES_WITHOUT_WORDS;
        match self.lines.len() {
            _ if self.bytes > MOST_BYTES => Some(More::Never),
            // Each look reads every line, so a large board gets ever fewer.
            count => (count < 32 || count.is_power_of_two()).then_some(More::Coming),
        }
    }

    /// The first line's role, unless more lines are needed.
    pub(super) fn role(
        &self,
        more: More,
        format: &Format,
        lexicon: &Lexicon,
        notes: &Notes,
    ) -> Option<Result<Role, ReadError>> {
        let (line, later) = self.lines.split_first()?;
        let all = FirstLines {
            lines: &self.lines,
            more,
            given: format.size,
            lexicon,
        };
        let rest = FirstLines {
            lines: later,
            ..all
        };
        let is_prose = !format.counted && line.is_prose(lexicon);
        let number = lone_number(line, format);
        if is_prose || number.is_some() {
            let second = later.iter().find(|line| line.has_words());
            if second.is_none() && more != More::Never {
                return None;
            }
            let square = number.and_then(|side| Size::new(side, side).ok());
            let square = square.filter(|&square| {
                let is_allowed =
                    format.each == Each::Board && format.size.is_none_or(|size| size == square);
                is_allowed && !is_prose && second.is_some_and(|line| is_row(line, square, lexicon))
            });
            if let Some(square) = square
                && rest.read_as(square)?.is_ok()
            {
                return Some(Ok(Role::Side));
            }
            let weight = |word: &str| lexicon.weight(word).max(1);
            let is_wide = |line: &Line| line.words().map(weight).sum::<usize>() > 1;
            match all.first_board()? {
                Err(_) if is_prose => return Some(Ok(Role::Heading)),
                Err(_) if square.is_some() => return Some(Ok(Role::Side)),
                Err((blamed, cause)) if blamed == line.number || second.is_some_and(is_wide) => {
                    let line = line.number;
                    let own_fault = rest.first_board()?.err().map(ReadError::blamed);
                    return Some(Err(
                        own_fault.unwrap_or(ReadError::LooksLikeCount { line, cause })
                    ));
                }
                _ => {}
            }
        }
        let size = all.size()?.map_err(|cause| (line.number, cause.into()));
        let checked = notes.check_first_board(all).and(size);
        Some(checked.map(Role::Tiles).map_err(ReadError::blamed))
    }
}

fn lone_number(line: &Line, format: &Format) -> Option<usize> {
    // A number of about a board's length is more likely a packed board with a slip in it.
    let longest = format.size.map_or(9, Size::cells) - 2;
    let word = line.words().next().filter(|word| is_number(word))?;
    let is_lone = !format.counted && word.len() <= longest && line.words().count() == 1;
    word.parse().ok().filter(|_| is_lone)
}

/// Whether a line has the length of a row, be its tiles right or not. A whole board is no row: the
/// number before `123 456 7x8` is more likely a count.
fn is_row(line: &Line, size: Size, lexicon: &Lexicon) -> bool {
    let tiles = |is_packed: bool| {
        let mut tiles: Vec<u32> = Vec::new();
        for word in line.words() {
            if !lexicon.push_tiles(word, is_packed, &mut tiles) {
                tiles.push(u32::MAX);
            }
        }
        tiles
    };
    let columns = size.columns();
    let fits = |tiles: &[u32]| {
        tiles.len() == columns || (tiles.len() + 1 == columns && line.hole().is_some())
    };
    let spaced = tiles(false);
    if columns <= 3 {
        let packed = tiles(true);
        return packed.len() != size.cells() && (fits(&spaced) || fits(&packed));
    }
    let is_eight = columns == 9 && spaced.contains(&0) && spaced.iter().all(|&tile| tile < 9);
    fits(&spaced) && !is_eight
}
