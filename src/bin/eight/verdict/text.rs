//! An output as a stream of bytes in flat memory, with LF for every line end, no spaces at the ends
//! of lines, and no line ends at its very end. Past that end it reads as endless empty lines.

use std::io::{self, Read};

const CHUNK: usize = 1 << 16;
/// How far back `rewind` and a quoted line can reach, apart from what is pinned.
const KEPT: usize = 1 << 18;

pub struct Text<R> {
    source: R,
    raw: Box<[u8]>,
    unread: std::ops::Range<usize>,
    /// White space that counts only if something follows it: line ends, then CRs that are line ends
    /// unless an LF follows, then spaces.
    line_ends: u64,
    returns: u64,
    spaces: u64,
    is_drained: bool,
    pub error: Option<io::Error>,

    buffer: Vec<u8>,
    at: usize,
    /// The bytes that were dropped from the buffer's start.
    dropped: u64,
    /// Nothing from here on is dropped.
    pub pinned: Option<u64>,
    /// Any white space matches any other.
    ignores_spacing: bool,
}

impl<R: Read> Text<R> {
    pub fn new(source: R, ignores_spacing: bool) -> Self {
        Self {
            source,
            raw: vec![0; CHUNK].into(),
            unread: 0..0,
            line_ends: 0,
            returns: 0,
            spaces: 0,
            is_drained: false,
            error: None,
            buffer: Vec::new(),
            at: 0,
            dropped: 0,
            pinned: None,
            ignores_spacing,
        }
    }

    /// What is ahead: at least `count` bytes, unless the output ends sooner.
    #[inline]
    pub fn ahead(&mut self, count: usize) -> &[u8] {
        while self.buffer.len() - self.at < count && !self.is_drained {
            self.fill();
        }
        &self.buffer[self.at..]
    }

    #[cold]
    fn fill(&mut self) {
        let needed = self
            .pinned
            .map_or(self.at, |pinned| (pinned - self.dropped) as usize);
        if needed > 4 * KEPT {
            self.buffer.drain(..needed - KEPT);
            self.at -= needed - KEPT;
            self.dropped += (needed - KEPT) as u64;
        }
        if self.unread.is_empty() {
            match self.source.read(&mut self.raw) {
                Ok(count) => (self.unread, self.is_drained) = (0..count, count == 0),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.error, self.is_drained) = (Some(error), true),
            }
        }
        while let Some(&byte) = self.raw[self.unread.clone()].first() {
            let mut length = 1;
            match byte {
                b'\n' => (self.line_ends, self.returns, self.spaces) = (self.line_ends + 1, 0, 0),
                b'\r' => (self.returns, self.spaces) = (self.returns + 1, 0),
                b' ' => self.spaces += 1,
                _ => {
                    self.line_ends += std::mem::take(&mut self.returns);
                    for (count, byte) in [(&mut self.line_ends, b'\n'), (&mut self.spaces, b' ')] {
                        let now = (*count).min(CHUNK as u64);
                        self.buffer.extend(std::iter::repeat_n(byte, now as usize));
                        *count -= now;
                        if *count > 0 {
                            return;
                        }
                    }
                    let rest = &self.raw[self.unread.clone()];
                    length = rest
                        .iter()
                        .position(|byte| matches!(byte, b' ' | b'\r' | b'\n'))
                        .unwrap_or(rest.len());
                    self.buffer.extend_from_slice(&rest[..length]);
                }
            }
            self.unread.start += length;
        }
    }

    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        self.ahead(1).first().copied()
    }

    #[inline]
    pub const fn advance(&mut self, count: usize) {
        self.at += count;
    }

    #[inline]
    pub const fn position(&self) -> u64 {
        self.dropped + self.at as u64
    }

    #[inline]
    pub const fn rewind(&mut self, position: u64) {
        self.at = position.saturating_sub(self.dropped) as usize;
    }

    /// Passes over white space, if it does not count.
    #[inline]
    pub fn skip_spacing(&mut self) {
        while self.ignores_spacing && self.peek().is_some_and(|byte| byte.is_ascii_whitespace()) {
            self.at += 1;
        }
    }

    /// Passes over `expected`, or stops where the output first differs from it.
    #[inline]
    pub fn eat(&mut self, expected: impl AsRef<[u8]>) -> bool {
        self.skip_spacing();
        expected
            .as_ref()
            .iter()
            .all(|&byte| match (byte, self.peek()) {
                (b' ' | b'\n' | b'\t', _) if self.ignores_spacing => {
                    self.skip_spacing();
                    true
                }
                (byte, found) if found == Some(byte) => {
                    self.at += 1;
                    true
                }
                // Spaces before a line's end, and line ends before the output's, were dropped.
                (b' ', None | Some(b'\n')) | (b'\n', None) => true,
                _ => false,
            })
    }

    /// The current line, as far as a message could quote it, and how much of it has been passed.
    pub fn line(&mut self) -> (&[u8], usize) {
        self.ahead(256);
        let start = self.buffer[..self.at]
            .iter()
            .rposition(|&byte| byte == b'\n')
            .map_or(0, |end| end + 1);
        (
            self.buffer[start..]
                .split(|&byte| byte == b'\n')
                .next()
                .unwrap_or_default(),
            self.at - start,
        )
    }

    /// Whether the output has ended before this line.
    pub fn is_missing(&mut self, line_start: u64) -> bool {
        self.peek().is_none() && self.position() == line_start
    }
}
