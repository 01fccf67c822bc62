//! Streams of boards, in chunks for the command and one by one for the library's users.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::assembler::Finished;
use super::buffer::Buffer;
use super::error::ReadError;
use super::format::{Each, Format};
use super::framing::{Cases, State};
use super::line::Line;
use super::notes::Note;
use super::short_cuts::ShortCuts;
use super::sizing::More;
use crate::board::Board;
use crate::large;
use crate::size::Size;

/// The boards of some whole cases.
pub enum Chunk<'a> {
    /// Boards with no side over 4. At the end of the stream there are none.
    Small(&'a [Board]),
    /// Larger boards.
    Large(Vec<large::Board>),
}

/// Reads whole cases, as many at a time as have arrived.
pub struct Reader<R> {
    /// Where the text comes from.
    pub source: R,
    buffer: Buffer,
    cases: Cases,
    line: Line,
    short_cuts: ShortCuts,
    /// The latest chunk, and then perhaps a start whose goal has yet to come.
    boards: Finished,
    chunk_len: usize,
    /// Whether the buffer may still hold whole lines.
    has_lines: bool,
    /// How the stream ended, held back until the boards before that are handed out.
    ending: Option<Result<(), ReadError>>,
}

impl<R: Read> Reader<R> {
    /// A reader for text in this format.
    pub fn new(source: R, format: Format) -> Self {
        Self {
            source,
            buffer: Buffer::default(),
            cases: Cases::new(format),
            line: Line::default(),
            short_cuts: ShortCuts::default(),
            boards: Finished::default(),
            chunk_len: 0,
            has_lines: false,
            ending: None,
        }
    }

    /// The size of the board being read.
    pub const fn size(&self) -> large::Size {
        self.cases.assembler.size
    }

    /// Whether the first line could name the columns.
    pub const fn may_have_header(&self) -> bool {
        self.cases.notes.may_have_header
    }

    /// The next boards, and what a case has turned out to consist of, since a side line may come
    /// unannounced. It waits for input only while it has no case to return.
    pub fn next_chunk(
        &mut self,
        mut tell: impl FnMut(&Note),
    ) -> Result<(Chunk<'_>, Each), ReadError> {
        self.boards.small.drain(..self.chunk_len);
        loop {
            let each = self.cases.each;
            let whole = |boards: usize| boards - boards % each.boards();
            self.chunk_len = whole(self.boards.small.len());
            if self.chunk_len > 0 {
                return Ok((Chunk::Small(&self.boards.small[..self.chunk_len]), each));
            }
            if let count @ 1.. = whole(self.boards.large.len()) {
                return Ok((
                    Chunk::Large(self.boards.large.drain(..count).collect()),
                    each,
                ));
            }
            if let Some(ending) = &mut self.ending {
                // A fault is given once. After it, the stream has simply ended.
                std::mem::replace(ending, Ok(()))?;
                return Ok((Chunk::Small(&[]), each));
            }
            self.ending = match self.read_more() {
                Ok(()) if self.is_done() => Some(self.cases.finish(&mut self.boards)),
                Ok(()) => None,
                // The lines that were kept back to find the size come before the fault.
                fault => Some(self.cases.settle(More::Never, &mut self.boards).and(fault)),
            };
            self.cases.notes.untold().iter().for_each(&mut tell);
        }
    }

    /// Reads the lines that have arrived, but none after a large board, which so comes alone.
    fn read_more(&mut self) -> Result<(), ReadError> {
        if !self.has_lines {
            self.has_lines = true;
            self.buffer.refill(&mut self.source)?;
        }
        // The text and the boards that it refers to have been handed on.
        self.short_cuts.sample = None;
        let large_before = self.boards.large.len();
        while self.boards.large.len() == large_before && !self.is_done() {
            let buffer = &mut self.buffer;
            let cases = &mut self.cases;
            if large_before == 0 {
                self.short_cuts.read(buffer, cases, &mut self.boards.small);
            }
            let number = buffer.count + 1;
            match buffer.next(cases.assembler.size.cells())? {
                Some([]) => {}
                Some(bytes) => {
                    self.line.lex(bytes, number, &cases.lexicon);
                    cases.push(&self.line, &mut self.boards)?;
                }
                None => {
                    self.has_lines = false;
                    if cases.format.is_live && buffer.unread().is_empty() {
                        cases.settle(More::Paused, &mut self.boards)?;
                    }
                    break;
                }
            }
        }
        Ok(())
    }

    const fn is_done(&self) -> bool {
        matches!(self.cases.state, State::Done) || (self.buffer.at_end && !self.has_lines)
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
        if self.taken == self.reader.chunk_len {
            self.taken = 0;
            if let Err(fault) = self.reader.next_chunk(|_| {}) {
                return Some(Err(fault));
            }
        }
        let board = *self.reader.boards.small[..self.reader.chunk_len].get(self.taken)?;
        self.taken += 1;
        Some(Ok(board))
    }
}

impl<R: Read> FusedIterator for Boards<R> {}

impl<R> fmt::Debug for Boards<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards")
            .field("lines_read", &self.reader.buffer.count)
            .finish_non_exhaustive()
    }
}
