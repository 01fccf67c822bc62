//! A buffer of lines that end with LF, CRLF or CR. It reads only when told to, so its user can act
//! first.

use std::io::{self, Read};

use super::error::ReadError;

const MEBIBYTE: usize = 1 << 20;
const READ_SIZE: usize = 1 << 16;
/// Enough for a few boards, so that a run on one touches little memory.
const FIRST_READ_SIZE: usize = 1 << 11;

pub(super) struct Lines<R> {
    source: R,
    buffer: Vec<u8>,
    /// `buffer[start..end]` is unread, and its first `scanned` bytes hold no line end.
    start: usize,
    end: usize,
    scanned: usize,
    /// The last line ended with a CR at the end of the buffer, so an LF that comes next is part of
    /// it.
    after_cr: bool,
    pub(super) at_end: bool,
    /// The number of lines read.
    pub(super) count: u64,
}

/// Looks at 16 bytes at a time, in a form that compiles to vector instructions.
#[inline]
fn find_line_end(text: &[u8]) -> Option<usize> {
    let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let (chunks, rest) = text.as_chunks::<16>();
    for (index, chunk) in chunks.iter().enumerate() {
        let ends = u128::from_le_bytes(chunk.map(|byte| if is_end(&byte) { u8::MAX } else { 0 }));
        if ends != 0 {
            return Some(16 * index + ends.trailing_zeros() as usize / 8);
        }
    }
    rest.iter()
        .position(is_end)
        .map(|at| 16 * chunks.len() + at)
}

impl<R: Read> Lines<R> {
    pub(super) const fn new(source: R) -> Self {
        Self {
            source,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            scanned: 0,
            after_cr: false,
            at_end: false,
            count: 0,
        }
    }

    /// Reads from the source once, which may wait.
    pub(super) fn refill(&mut self) -> io::Result<()> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let room = if self.buffer.is_empty() || (self.count < 16 && self.end == 0) {
            FIRST_READ_SIZE
        } else {
            READ_SIZE
        };
        self.buffer
            .resize(self.buffer.len().max(self.end + room), 0);
        let read = loop {
            match self.source.read(&mut self.buffer[self.end..][..room]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                outcome => break outcome?,
            }
        };
        self.end += read;
        self.at_end = read == 0;
        if std::mem::take(&mut self.after_cr) && self.unread().starts_with(b"\n") {
            self.start += 1;
        }
        Ok(())
    }

    /// The next line that is whole in the buffer, without its end. It may be as long as a board of
    /// this many cells can take.
    #[inline]
    pub(super) fn next(&mut self, cells: usize) -> Result<Option<&[u8]>, ReadError> {
        let unread = &self.buffer[self.start..self.end];
        let found = find_line_end(&unread[self.scanned..]);
        let length = found.map_or(unread.len(), |found| self.scanned + found);
        let limit = (10 * cells).next_multiple_of(MEBIBYTE);
        if length > limit {
            return Err(ReadError::LongLine {
                line: self.count + 1,
                limit,
            });
        }
        let (line, rest) = unread.split_at(length);
        if rest.is_empty() && (line.is_empty() || !self.at_end) {
            self.scanned = length;
            return Ok(None);
        }
        self.after_cr = rest == b"\r";
        self.start += length
            + if rest.starts_with(b"\r\n") {
                2
            } else {
                rest.len().min(1)
            };
        self.scanned = 0;
        self.count += 1;
        Ok(Some(line))
    }

    pub(super) fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Passes over whole lines that were read by other means.
    pub(super) fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.scanned = self.scanned.saturating_sub(bytes);
        self.count += lines;
        if bytes > 0 && self.buffer[self.start - 1] == b'\r' {
            self.after_cr = self.unread().is_empty();
            self.start += usize::from(self.unread().starts_with(b"\n"));
        }
    }

    /// A place in the buffer and in the count of lines, good until the next refill.
    pub(super) const fn mark(&self) -> (usize, u64) {
        (self.start, self.count)
    }

    /// The text and the number of lines read since a mark.
    pub(super) fn since(&self, (start, count): (usize, u64)) -> (&[u8], u64) {
        (&self.buffer[start..self.start], self.count - count)
    }
}
