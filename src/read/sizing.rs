//! The size that the first lines show.
//!
//! No tile comes twice in a board, so the first board is the first lines that repeat none. Their
//! largest tile tells the number of cells, and their rows tell the shape. A size counts only if the
//! assembler reads those lines as a board of it. Where a line could be a whole board or a part of
//! one, 3x3 comes first, and the next line decides.

use super::assembler::{Assembler, Finished};
use super::error::Blamed;
use super::lexicon::{Lexicon, MAX_PACKED_CELLS};
use super::line::{Line, is_word};
use crate::large::Size;
use crate::size::SizeError;

/// Whether more lines will come.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum More {
    Coming,
    /// Perhaps not before there is an answer.
    Paused,
    Never,
}

/// The first lines in which no tile comes twice, under one way of reading words.
#[derive(Clone, Copy, Default)]
struct Run {
    tiles: usize,
    largest: usize,
    widest_line: usize,
    /// The longest row, if marks end the rows.
    marked_row: Option<usize>,
    /// The largest tile up to the line that ended the run, if one did.
    ended_by: Option<usize>,
}

impl Run {
    /// The sizes that its tiles could fill, with or without an empty cell.
    fn sizes(self) -> impl Iterator<Item = Size> {
        // A larger tile on the next line shows that a small board is only the start of another.
        let is_confirmed = move |cells: usize| cells >= 16 || self.ended_by <= Some(cells);
        let is_filled = move |&cells: &usize| {
            (self.tiles..=self.tiles + 1).contains(&cells) && is_confirmed(cells)
        };
        let shapes = move |cells: usize| {
            let marked = self.marked_row.into_iter();
            let widths = marked.chain([self.widest_line]).chain(square_root(cells));
            let widths =
                widths.filter(move |&columns| columns > 0 && cells.is_multiple_of(columns));
            widths.filter_map(move |columns| Size::new(cells / columns, columns).ok())
        };
        let counts = [self.largest + 1, self.largest];
        counts.into_iter().filter(is_filled).flat_map(shapes)
    }
}

pub(super) fn square_root(number: usize) -> Option<usize> {
    Some(number.isqrt()).filter(|root| root * root == number)
}

/// Each method gives `None` where it needs more lines.
#[derive(Clone, Copy)]
pub(super) struct FirstLines<'a> {
    pub(super) lines: &'a [Line],
    pub(super) more: More,
    pub(super) given: Option<Size>,
    pub(super) lexicon: &'a Lexicon,
}

impl FirstLines<'_> {
    /// The assembler after the first board, or that board's fault.
    pub(super) fn first_board(self) -> Option<Result<Assembler, Blamed>> {
        match self.size()? {
            Ok(size) => self.read_as(size),
            Err(cause) => Some(Err((self.lines[0].number, cause.into()))),
        }
    }

    pub(super) fn read_as(self, size: Size) -> Option<Result<Assembler, Blamed>> {
        let mut assembler = Assembler::new(size);
        let mut boards = Finished::default();
        for line in self.lines {
            let pushed = assembler.push(line, self.lexicon, &mut boards);
            if pushed.is_err() || boards.len() > 0 {
                return Some(pushed.map(|_| assembler));
            }
        }
        (self.more == More::Never).then(|| assembler.finish().map(|()| assembler))
    }

    /// The size. If the lines are no board, it is the one under which their fault reads best.
    pub(super) fn size(self) -> Option<Result<Size, SizeError>> {
        if let Some(size) = self.given {
            return Some(Ok(size));
        }
        let numbers = self.run(false);
        let packed = self.run(true);
        let is_packed = packed.largest < numbers.largest && packed.tiles > numbers.tiles;
        let eight = self.read_as(crate::Size::EIGHT.into()).and_then(Result::ok);
        let eight = eight.filter(|board| !board.has_numbered_blank || numbers.tiles <= 9);
        let spaced = self
            .fit(numbers)
            .filter(|board| eight.is_none() || board.size.cells() > 9);
        let board = spaced.or(eight).or_else(|| self.fit(packed));
        let is_sure = |board: &Assembler| {
            let is_square = board.size.rows() == board.size.columns() && board.size.cells() >= 9;
            let is_awaited =
                self.more == More::Paused && is_square && (is_packed || !board.has_numbered_blank);
            // Packed rows of two, such as `13` over `24`, may yet be the tiles of a larger board.
            let is_packed_board = is_packed && board.size.columns() > 2 && board.size.cells() <= 9;
            is_awaited || (is_packed_board && packed.ended_by.is_some())
        };
        let has_ended =
            self.more == More::Never || (numbers.ended_by.is_some() && packed.ended_by.is_some());
        match board {
            Some(board) => (has_ended || is_sure(&board)).then_some(Ok(board.size)),
            None => has_ended.then(|| self.likeliest(numbers)),
        }
    }

    fn run(self, is_packed: bool) -> Run {
        let limit = if is_packed {
            MAX_PACKED_CELLS
        } else {
            Size::MAX_SIDE.pow(2)
        };
        let mut run = Run::default();
        let mut seen = Vec::new();
        let mut tiles = Vec::new();
        let mut row_start = 0;
        for line in self.lines {
            let mut has_ended = false;
            let mut marked_row = run.marked_row;
            for piece in line.pieces().filter(|piece| !piece.is_empty()) {
                if is_word(piece) {
                    let is_tiles = self.lexicon.push_tiles(piece, is_packed, &mut tiles);
                    has_ended |= !is_tiles;
                }
                let row = run.tiles + tiles.len() - row_start;
                if row > 0 && (marked_row.is_some() || !is_word(piece)) {
                    marked_row = marked_row.max(Some(row));
                }
                if !is_word(piece) {
                    row_start += row;
                }
            }
            if tiles.len() > 1 {
                row_start = run.tiles + tiles.len();
            }
            let largest = run
                .largest
                .max(tiles.iter().max().map_or(0, |&tile| tile as usize));
            seen.resize(largest.min(limit) + 1, false);
            has_ended |= largest > limit;
            for &tile in &tiles {
                if let Some(is_seen) = seen.get_mut(tile as usize) {
                    has_ended |= *is_seen;
                    *is_seen = true;
                }
            }
            if has_ended {
                run.ended_by = Some(largest);
                break;
            }
            run.tiles += tiles.len();
            run.widest_line = run.widest_line.max(tiles.len());
            run.largest = largest;
            run.marked_row = marked_row;
            tiles.clear();
        }
        run
    }

    /// The run as one board.
    fn fit(self, run: Run) -> Option<Assembler> {
        // With no blank, `1 2 3` over `4 5 6` is more likely the start of a square board.
        let may_be_cut_short = |board: &Assembler| {
            let is_flat = board.size.rows() < board.size.columns()
                && square_root(board.size.cells()).is_none();
            board.has_numbered_blank && is_flat && run.marked_row.is_none()
        };
        let mut boards = run.sizes().filter_map(|size| self.read_as(size)?.ok());
        boards.find(|board| !may_be_cut_short(board))
    }

    /// The size that lines which are no board were likely meant to have. It only words their fault.
    fn likeliest(self, numbers: Run) -> Result<Size, SizeError> {
        let first = self.lines.iter().find(|line| line.has_words());
        let pieces = first
            .into_iter()
            .flat_map(Line::pieces)
            .filter(|piece| !piece.is_empty());
        let width = pieces.clone().filter(|piece| is_word(piece)).count();
        let marked_row = pieces.clone().position(|piece| !is_word(piece));
        // `1 2/3 4 5 x` would pass for rows of two, though its marks disagree.
        let longer = |row: usize| {
            numbers
                .marked_row
                .filter(|longest| longest.is_multiple_of(row))
        };
        let marked_row = marked_row.map(|row| longer(row).unwrap_or(row));
        // An id and a length must not decide the size, so the two largest numbers are left out.
        let words = self.lines.iter().flat_map(Line::words);
        let mut tiles: Vec<u32> = words
            .filter_map(|word| self.lexicon.spaced(word))
            .flatten()
            .collect();
        tiles.sort_unstable();
        let largest = tiles.iter().rev().nth(2).map_or(0, |&tile| tile as usize);
        let side = largest.isqrt() + 1;
        let is_one_short = numbers.tiles >= 8 && square_root(numbers.tiles + 1).is_some();
        let (rows, columns) = match (marked_row.filter(|&row| row > 1), square_root(width)) {
            _ if width == 0 || (width <= 4 && pieces.clone().any(|word| word.len() > 2)) => (3, 3),
            (Some(columns), _) if 2 * columns <= width + 1 => {
                ((width + columns / 2) / columns, columns)
            }
            (_, Some(root)) if width >= 4 && largest <= width => (root, root),
            _ if largest <= 9 && width != 4 => (3, 3),
            _ if width == 1 || width > 2 * side || is_one_short => (side, side),
            _ => (width.max(largest / width + 1), width),
        };
        Size::new(rows, columns)
    }
}
