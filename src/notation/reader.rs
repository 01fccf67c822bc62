//! Streams of boards, in batches for the command and one by one for the library's users.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::error::ReadError;
use super::framing::{Cases, Framing};
use super::lines::Lines;
use super::stencil::Stencil;
use crate::board::Board;
use crate::size::Size;

/// Reads whole cases, as many at a time as have arrived.
pub struct Reader<R> {
    lines: Lines<R>,
    cases: Cases,
    stencil: Option<Stencil>,
    /// The latest batch, and then perhaps a start whose goal has yet to come.
    boards: Vec<Board>,
    batch_len: usize,
    /// How the stream ended, held back until the boards before that are handed out.
    ending: Option<Result<(), ReadError>>,
}

impl<R: Read> Reader<R> {
    /// A reader for boards of this size, unless the framing gives each its own.
    pub fn new(source: R, size: Size, framing: Framing) -> Self {
        let (lines, cases) = (Lines::new(source), Cases::new(size, framing));
        Self {
            lines,
            cases,
            stencil: None,
            boards: Vec::new(),
            batch_len: 0,
            ending: None,
        }
    }

    /// The next boards, or none at the end. It waits for input only while it has no case to return.
    pub fn next_batch(&mut self) -> Result<&[Board], ReadError> {
        self.boards.drain(..self.batch_len);
        self.batch_len = 0;
        while self.batch_len == 0 {
            if let Some(ending) = &mut self.ending {
                std::mem::replace(ending, Ok(()))?;
                break;
            }
            self.ending = match self.read_more() {
                Ok(()) if self.lines.at_end => Some(self.cases.finish()),
                Ok(()) => None,
                fault => Some(fault),
            };
            self.batch_len =
                self.boards.len() - self.boards.len() % self.cases.framing.boards_per_case();
        }
        Ok(&self.boards[..self.batch_len])
    }

    fn read_more(&mut self) -> Result<(), ReadError> {
        self.lines.refill()?;
        let mut board_start = None;
        loop {
            if self.cases.expects_plain_boards() {
                self.read_with_stencil();
                board_start = Some(self.lines.mark());
            }
            // Empty lines are part of the next board's text.
            let before = self.boards.len();
            while self.boards.len() == before {
                let number = self.lines.count + 1;
                let Some(line) = self.lines.next()? else {
                    return Ok(());
                };
                (self.cases.push_line(line, number, &mut self.boards))
                    .inspect_err(|_| self.boards.truncate(before))?;
            }
            if let Some((text, lines)) = board_start.take().map(|mark| self.lines.since(mark)) {
                self.stencil = Stencil::cut(text, lines);
            }
        }
    }

    fn read_with_stencil(&mut self) {
        let Some(stencil) = &self.stencil else { return };
        let (before, mut text) = (self.boards.len(), self.lines.unread());
        for _ in 0..self.cases.room() {
            let Some(board) = stencil.read(text) else {
                break;
            };
            self.boards.push(board);
            text = &text[stencil.bytes..];
        }
        let read = self.boards.len() - before;
        self.cases.add_boards(read);
        self.lines
            .skip(read * stencil.bytes, read as u64 * stencil.lines);
    }
}

/// Reads boards of one size from UTF-8 text, to its end or its first fault.
///
/// It takes every form that [`Board`]'s parser does. A line holds whole boards, whole rows of one board, or a
/// single tile. `#` starts a comment, and a first line such as `Sample Input 1` is skipped. The source needs
/// no buffering, and memory does not grow with the number of boards.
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
        reader: Reader::new(source, size, Framing::default()),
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
            if let Err(fault) = self.reader.next_batch() {
                return Some(Err(fault));
            }
        }
        let board = *self.reader.boards[..self.reader.batch_len].get(self.taken)?;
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
