//! The lines of an output, without trailing spaces and CRs, and without the empty lines at its very end.

use std::io::{self, BufRead, BufReader, Read};

use super::fault::{Fault, Kind};

const MAX_LINE: usize = 1 << 20;

pub struct Lines<R> {
    source: BufReader<R>,
    line: Vec<u8>,
    /// Lines that are read but not yet handed out: empty ones, and last of all `line`.
    waiting: u64,
}

const fn is_padding(byte: u8) -> bool {
    matches!(byte, b' ' | b'\r' | b'\n')
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: BufReader::with_capacity(1 << 16, source),
            line: Vec::new(),
            waiting: 0,
        }
    }

    /// The next line, or `None` once only empty ones are left.
    pub fn next(&mut self) -> Result<Option<&[u8]>, Fault> {
        if self.waiting == 0 {
            self.waiting = self.read_to_text().map_err(|error| Fault {
                kind: Kind::Unjudged,
                reason: format!("cannot read the output: {error}"),
            })?;
        }
        let waiting = self.waiting;
        self.waiting = waiting.saturating_sub(1);
        match waiting {
            0 => Ok(None),
            1 if self.line.len() > MAX_LINE => {
                Err(Fault::format("the line is past the limit of 1 MiB"))
            }
            1 => Ok(Some(&self.line)),
            _ => Ok(Some(&[])),
        }
    }

    /// The next line, which must be there.
    pub fn require(&mut self) -> Result<&[u8], Fault> {
        self.next()?.ok_or_else(missing)
    }

    /// Reads up to a line that is not empty. Returns the number of lines read, or 0 if there is no such line.
    fn read_to_text(&mut self) -> io::Result<u64> {
        let mut count = 0;
        self.line.clear();
        while self.line.is_empty() {
            count += 1;
            let read = (&mut self.source)
                .take(MAX_LINE as u64)
                .read_until(b'\n', &mut self.line)?;
            if read == 0 {
                return Ok(0);
            }
            if read == MAX_LINE && !self.line.ends_with(b"\n") {
                // Only padding may follow. Anything else is kept, to make the line too long.
                let ends_padding = |byte: &io::Result<u8>| !matches!(byte, Ok(b' ' | b'\r'));
                self.line
                    .extend((&mut self.source).bytes().find(ends_padding).transpose()?);
            }
            while self.line.pop_if(|byte| is_padding(*byte)).is_some() {}
        }
        Ok(count)
    }
}

pub fn missing() -> Fault {
    Fault::format("the output ends before this answer is whole")
}
