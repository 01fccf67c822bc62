//! Chooses between the two short cuts. Each reads only what the general reader would read alike and
//! in silence, and leaves the rest to it.

use super::buffer::Buffer;
use super::framing::{Cases, STUDIED_BOARDS, State};
use super::lexicon::is_number;
use super::scanner::scan_board;
use super::stencil::{Shares, Stencil};
use crate::board::Board;
use crate::size::Size;

/// A stencil is cut only where at least this much text is waiting.
const WORTH_A_STENCIL: usize = 128;

#[derive(Default)]
pub(super) struct ShortCuts {
    shares: Option<Box<Shares>>,
    stencil: Option<Stencil>,
    /// The cases since a stencil last read many. A file whose layout varies gets ever fewer tries.
    misses: u64,
    /// If a try is due: the case that the next stencil is to be cut from.
    pub(super) sample: Option<Sample>,
}

/// The place where a case starts: the bytes, lines and boards before it.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    bytes: usize,
    lines: u64,
    boards: usize,
}

impl ShortCuts {
    /// Appends as many of the next boards as the short cuts can read.
    #[inline]
    pub(super) fn read(&mut self, buffer: &mut Buffer, cases: &mut Cases, boards: &mut Vec<Board>) {
        let is_due = cases.boards_read >= STUDIED_BOARDS && cases.assembler.is_between_boards();
        let size = Size::try_from(cases.assembler.size).ok();
        let Some(size) = size.filter(|_| is_due && cases.lexicon.take.is_none()) else {
            return;
        };
        // The scanner would take such a blank for a tile.
        let may_scan = !is_number(&cases.lexicon.blank) || cases.lexicon.blank == "0";
        let mut tokens = [0; 256];
        loop {
            if size.has_table() && matches!(cases.state, State::Sides | State::Tiles(None)) {
                self.read_with_stencil(buffer, cases, boards);
            }
            if !may_scan || !matches!(cases.state, State::Tiles(_)) || cases.room() == 0 {
                return;
            }
            let Some((board, bytes, lines)) = scan_board(buffer.unread(), size, &mut tokens) else {
                return;
            };
            boards.push(board);
            cases.assembler.first_line = buffer.count + 1;
            cases.add_boards(1);
            buffer.skip(bytes, lines);
        }
    }

    #[inline]
    fn read_with_stencil(
        &mut self,
        buffer: &mut Buffer,
        cases: &mut Cases,
        boards: &mut Vec<Board>,
    ) {
        if let Some(sample) = self.sample
            && boards.len() > sample.boards
        {
            self.sample = None;
            if let [board] = boards[sample.boards..]
                && buffer.unread().len() >= WORTH_A_STENCIL
            {
                self.cut_stencil(sample, board, buffer, cases);
            }
        }
        let per_case = cases.each.boards();
        if self.sample.is_some() || !cases.boards_read.is_multiple_of(per_case as u64) {
            return;
        }
        if let Some((stencil, shares)) = self.stencil.as_ref().zip(self.shares.as_ref()) {
            let read = stencil.read_all(buffer.unread(), cases.room(), shares, boards);
            // A start without its goal is left over, so that its line is known if none comes.
            let whole = read - read % per_case;
            boards.truncate(boards.len() - read % per_case);
            cases.add_boards(whole as u64);
            buffer.skip(whole * stencil.bytes, whole as u64 * stencil.lines);
            match whole {
                0 => self.stencil = None,
                1..8 => {}
                _ => self.misses = 0,
            }
        }
        self.misses += 1;
        if self.misses.is_power_of_two() || self.misses.is_multiple_of(1024) {
            self.sample = Some(Sample {
                bytes: buffer.start,
                lines: buffer.count,
                boards: boards.len(),
            });
        }
    }

    /// From the text between the sample's start and the buffer's place, which was read as `board`.
    fn cut_stencil(&mut self, sample: Sample, board: Board, buffer: &Buffer, cases: &Cases) {
        let shares = match &self.shares {
            Some(shares) if shares.size == board.size() => shares,
            _ => self
                .shares
                .insert(Shares::new(board.size(), &cases.lexicon)),
        };
        let text = &buffer.bytes[sample.bytes..buffer.start];
        let lines = buffer.count - sample.lines;
        self.stencil = Stencil::cut(text, lines, board, shares, cases.each);
    }
}
