//! Streams of boards, in batches for the command and one by one for the library's users.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::assembler::Finished;
use super::error::{ReadError, Warning};
use super::framing::{Cases, Each, Format};
use super::lines::Lines;
use super::stencil::{Shares, Stencil};
use crate::board::Board;
use crate::large;
use crate::size::Size;

/// A stencil is cut only where at least this much text is waiting.
const WORTH_A_STENCIL: usize = 128;

/// The boards of some whole cases.
pub enum Batch<'a> {
    /// Boards with no side over 4. At the end of the stream there are none.
    Small(&'a [Board]),
    /// Larger boards.
    Large(Vec<large::Board>),
}

/// Reads whole cases, as many at a time as have arrived.
pub struct Reader<R> {
    lines: Lines<R>,
    cases: Cases,
    shares: Option<Box<Shares>>,
    stencil: Option<Stencil>,
    /// The boards since a stencil last read any. A file whose layout varies gets ever fewer tries.
    misses: u64,
    /// The latest batch, and then perhaps a start whose goal has yet to come.
    boards: Finished,
    batch_len: usize,
    /// Whether the buffer may still hold whole lines.
    has_lines: bool,
    /// How the stream ended, held back until the boards before that are handed out.
    ending: Option<Result<(), ReadError>>,
}

impl<R: Read> Reader<R> {
    /// A reader for text in this format.
    pub fn new(source: R, format: Format) -> Self {
        Self {
            lines: Lines::new(source),
            cases: Cases::new(format),
            shares: None,
            stencil: None,
            misses: 0,
            boards: Finished::default(),
            batch_len: 0,
            has_lines: false,
            ending: None,
        }
    }

    /// The size of the board being read.
    pub const fn size(&self) -> large::Size {
        self.cases.assembler.size
    }

    /// The next boards, and what a case has turned out to consist of, since a side line may come
    /// unannounced. It waits for input only while it has no case to return.
    pub fn next_batch(
        &mut self,
        mut warn: impl FnMut(Warning),
    ) -> Result<(Batch<'_>, Each), ReadError> {
        self.boards
            .small
            .drain(..std::mem::take(&mut self.batch_len));
        loop {
            let each = self.cases.format.each;
            let whole = |boards: usize| boards - boards % each.boards();
            self.batch_len = whole(self.boards.small.len());
            if self.batch_len > 0 {
                return Ok((Batch::Small(&self.boards.small[..self.batch_len]), each));
            }
            if let count @ 1.. = whole(self.boards.large.len()) {
                return Ok((
                    Batch::Large(self.boards.large.drain(..count).collect()),
                    each,
                ));
            }
            if let Some(ending) = &mut self.ending {
                return std::mem::replace(ending, Ok(())).map(|()| (Batch::Small(&[]), each));
            }
            self.ending = match self.read_more() {
                Ok(()) if self.cases.has_ended || (self.lines.at_end && !self.has_lines) => {
                    Some(self.cases.finish(&mut self.boards))
                }
                Ok(()) => None,
                // The lines that were kept back to find the size come before the fault.
                fault => Some(self.cases.settle(&mut self.boards).and(fault)),
            };
            self.cases.warnings.drain(..).for_each(&mut warn);
        }
    }

    /// Reads the lines that have arrived, but none after a large board, which so comes alone.
    fn read_more(&mut self) -> Result<(), ReadError> {
        if !std::mem::replace(&mut self.has_lines, true) {
            self.lines.refill()?;
        }
        let large_before = self.boards.large.len();
        while self.boards.large.len() == large_before {
            let board_start = self.cases.is_between_boards().then(|| {
                self.read_with_stencil();
                self.lines.mark()
            });
            // Empty lines are part of the next board's text.
            let before = self.boards.len();
            while self.boards.len() == before {
                let (number, cells) = (self.lines.count + 1, self.cases.assembler.size.cells());
                let line = if self.cases.has_ended {
                    None
                } else {
                    self.lines.next(cells)?
                };
                let Some(line) = line else {
                    self.has_lines = false;
                    let is_idle = self.lines.unread().is_empty();
                    return if is_idle {
                        self.cases.pause(&mut self.boards)
                    } else {
                        Ok(())
                    };
                };
                self.cases.push_line(line, number, &mut self.boards)?;
            }
            self.misses += 1;
            let is_due = self.misses.is_power_of_two() || self.misses.is_multiple_of(1024);
            if let Some(mark) = board_start.filter(|_| is_due && self.boards.len() == before + 1) {
                self.stencil = self.cut_stencil(mark);
            }
        }
        Ok(())
    }

    fn cut_stencil(&mut self, mark: (usize, u64)) -> Option<Stencil> {
        let is_worth_it =
            self.boards.large.is_empty() && self.lines.unread().len() >= WORTH_A_STENCIL;
        let board = *self
            .boards
            .small
            .last()
            .filter(|board| is_worth_it && board.size().has_table())?;
        self.shares.take_if(|shares| shares.size != board.size());
        let shares = self
            .shares
            .get_or_insert_with(|| Shares::new(board.size(), &self.cases.lexicon));
        let (text, lines) = self.lines.since(mark);
        Stencil::cut(text, lines, board, shares)
    }

    #[inline]
    fn read_with_stencil(&mut self) {
        let Some((stencil, shares)) = self.stencil.as_ref().zip(self.shares.as_ref()) else {
            return;
        };
        let read = stencil.read_all(
            self.lines.unread(),
            self.cases.room(),
            shares,
            &mut self.boards.small,
        );
        self.cases.add_boards(read);
        self.lines
            .skip(read * stencil.bytes, read as u64 * stencil.lines);
        match read {
            0 => self.stencil = None,
            1..8 => {}
            _ => self.misses = 0,
        }
    }
}

/// Reads boards of one size from UTF-8 text, to its end or its first fault.
///
/// It takes every form that [`Board`]'s parser does. A line holds whole boards, whole rows of one
/// board, or a single tile. `#` starts a comment, and a first line such as `Sample Input 1` is
/// skipped. The source needs no buffering, and memory does not grow with the number of boards.
///
/// ```
/// let text = "1 2 3 4 5 6 7 x 8\n\n1 2 3\n4 5 x  # in rows\n7 8 6\n1 2 3 4 5 5 7 8 x\n";
/// let mut boards = eight::read_boards(text.as_bytes(), eight::Size::EIGHT);
/// assert_eq!(boards.next().unwrap()?.blank(), 7);
/// assert_eq!(boards.next().unwrap()?.blank(), 5);
/// assert_eq!(boards.next().unwrap().unwrap_err().to_string(), "line 6: 5 appears twice");
/// assert!(boards.next().is_none());
/// # Ok::<(), eight::ReadError>(())
/// ```
pub fn read_boards<R: Read>(source: R, size: Size) -> Boards<R> {
    Boards {
        reader: Reader::new(
            source,
            Format {
                size: Some(size.into()),
                ..Format::default()
            },
        ),
        taken: 0,
    }
}

/// The iterator that [`read_boards`] returns.
#[must_use = "nothing is read until a board is asked for"]
pub struct Boards<R> {
    reader: Reader<R>,
    taken: usize,
}

impl<R: Read> Iterator for Boards<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.taken == self.reader.batch_len {
            self.taken = 0;
            if let Err(fault) = self.reader.next_batch(drop) {
                return Some(Err(fault));
            }
        }
        let board = *self.reader.boards.small[..self.reader.batch_len].get(self.taken)?;
        self.taken += 1;
        Some(Ok(board))
    }
}

impl<R: Read> FusedIterator for Boards<R> {}

impl<R> fmt::Debug for Boards<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards")
            .field("lines_read", &self.reader.lines.count)
            .finish_non_exhaustive()
    }
}
