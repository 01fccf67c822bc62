//! Finds the size of the first board, where none is given.
//!
//! No tile comes twice in a board, so the first board is the first lines that repeat none. Their
//! largest tile tells the number of cells, and their rows tell the shape. A size counts only if the
//! assembler reads those lines as a board of it. Where a line could be a whole board or a part of
//! one, 3x3 comes first, and the next line decides.

use super::assembler::{Assembler, Finished};
use super::tokens::{self, Lexicon, MAX_PACKED_CELLS, Token};
use crate::large::Size;
use crate::size::SizeError;

/// Twice the text of the largest board. Whatever goes on for longer is no board.
const MOST_BYTES: usize = 16 << 20;

/// The first lines in which no tile comes twice, under one way of reading words.
#[derive(Default)]
struct Run {
    is_packed: bool,
    is_closed: bool,
    seen: Vec<bool>,
    tally: Tally,
    /// The largest tile of the line that ended the run.
    next_largest: usize,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    lines: usize,
    tiles: usize,
    largest: usize,
    widest_line: usize,
    /// The tiles before the first mark that ends a row.
    marked_row: Option<usize>,
}

impl Run {
    fn push_line(&mut self, text: &str, lexicon: &Lexicon) {
        if self.is_closed {
            return;
        }
        let limit = if self.is_packed {
            MAX_PACKED_CELLS
        } else {
            Size::MAX_SIDE.pow(2)
        };
        let mut tally = Tally {
            lines: self.tally.lines + 1,
            ..self.tally
        };
        let mut tiles = Vec::new();
        for token in tokens::tokens(text) {
            let Token::Word(word) = token else {
                tally.marked_row = tally
                    .marked_row
                    .or((tally.tiles > 1).then_some(tally.tiles));
                continue;
            };
            match (
                lexicon.packed(word).filter(|_| self.is_packed),
                lexicon.spaced(word),
            ) {
                (Some(packed), _) => tiles.extend(packed),
                (None, Some(spaced)) => tiles.extend(spaced),
                (None, None) => self.is_closed = true,
            }
            for tile in tiles.drain(..).map(|tile| tile as usize) {
                (tally.tiles, tally.largest) = (tally.tiles + 1, tally.largest.max(tile));
                self.seen.resize(tally.largest.min(limit) + 1, false);
                self.is_closed |= tile > limit || std::mem::replace(&mut self.seen[tile], true);
            }
        }
        tally.widest_line = tally.widest_line.max(tally.tiles - self.tally.tiles);
        match self.is_closed {
            true => self.next_largest = tally.largest,
            false => self.tally = tally,
        }
    }
}

pub(super) struct SizeFinder {
    lexicon: Lexicon,
    /// The lines so far, each with its end. Those that were left out are empty.
    text: String,
    first_line: u64,
    last_line: u64,
    /// The lines read as 3x3, for as long as they could be the start of such a board.
    trial: Option<Assembler>,
    /// Once they are one: whether its blank is written as a blank, and not as 9.
    eight: Option<bool>,
    /// With words as numbers, and as packed tiles.
    runs: [Run; 2],
}

impl SizeFinder {
    pub(super) fn new(lexicon: &Lexicon) -> Self {
        Self {
            lexicon: lexicon.clone(),
            text: String::new(),
            first_line: 0,
            last_line: 0,
            trial: Some(Assembler::new(crate::Size::EIGHT.into(), lexicon)),
            eight: None,
            runs: [
                Run::default(),
                Run {
                    is_packed: true,
                    ..Run::default()
                },
            ],
        }
    }

    /// The lines that were pushed, with their numbers.
    pub(super) fn lines(&self) -> impl Iterator<Item = (u64, &str)> {
        (self.first_line..)
            .zip(self.text.lines())
            .filter(|(_, text)| !text.is_empty())
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Takes a line, and says whether more could not change the size.
    pub(super) fn push_line(&mut self, text: &str, line: u64) -> bool {
        let text = text.trim_matches(' ');
        if text.is_empty() {
            return false;
        }
        if self.is_empty() {
            (self.first_line, self.last_line) = (line, line - 1);
        }
        self.text
            .extend((self.last_line + 1..line).take(MOST_BYTES).map(|_| '\n'));
        self.text.extend([text, "\n"]);
        self.last_line = line;
        self.runs
            .iter_mut()
            .for_each(|run| run.push_line(text, &self.lexicon));
        let [numbers, packed] = &self.runs;
        if let Some(mut trial) = self.trial.take() {
            let mut boards = Finished::default();
            match trial.push_line(text, line, &mut boards) {
                Ok(()) if boards.len() == 0 => self.trial = Some(trial),
                Ok(()) => self.eight = Some(!trial.has_numbered_blank),
                Err(_) => {}
            }
            // Packed rows are no start of a larger board.
            if self.eight.is_some() && numbers.tally.largest > MAX_PACKED_CELLS {
                self.eight = Some(true);
                return true;
            }
        }
        // Once the packed reading has ended, the other matters only if no word was in fact packed.
        let is_settled = packed.is_closed
            && (numbers.is_closed
                || self.fit(packed).is_some_and(|_| {
                    packed.tally.largest < numbers.tally.largest
                        && packed.tally.tiles > numbers.tally.tiles
                }));
        (is_settled && self.trial.is_none()) || self.text.len() > MOST_BYTES
    }

    /// Whether the lines are a square board that should be answered without waiting for another
    /// line.
    pub(super) fn is_whole(&self) -> bool {
        let numbers = &self.runs[0];
        let (tiles, side) = (numbers.tally.tiles, numbers.tally.largest.isqrt() + 1);
        match self.eight {
            Some(is_written) if tiles <= 9 => is_written,
            _ => {
                side >= 4
                    && numbers.tally.largest + 1 == side * side
                    && tiles + 1 >= side * side
                    && self
                        .fit(numbers)
                        .is_some_and(|size| size.cells() == side * side)
            }
        }
    }

    /// The size. If the lines are no board, it is the one under which their fault reads best.
    pub(super) fn size(&self) -> Result<Size, SizeError> {
        let [numbers, packed] = &self.runs;
        let eight = crate::Size::EIGHT.into();
        let larger = self
            .fit(numbers)
            .filter(|size| self.eight.is_none() || size.cells() > 9);
        match larger.or_else(|| self.eight.is_none().then(|| self.fit(packed))?) {
            Some(size) => Ok(size),
            None if self
                .eight
                .is_some_and(|is_written| is_written || numbers.tally.tiles <= 9) =>
            {
                Ok(eight)
            }
            None => self.guess().unwrap_or(Ok(eight)),
        }
    }

    /// A size of which the run is one board, and which the line after it does not belie.
    fn fit(&self, run: &Run) -> Option<Size> {
        let Tally {
            lines,
            tiles,
            largest,
            widest_line,
            marked_row,
        } = run.tally;
        let is_board = |&size: &Size| {
            let (mut assembler, mut boards) =
                (Assembler::new(size, &self.lexicon), Finished::default());
            let mut lines = self.lines().take(lines);
            let is_read =
                lines.all(|(line, text)| assembler.push_line(text, line, &mut boards).is_ok());
            // With no blank, `1 2 3` over `4 5 6` is more likely the start of a board than a whole
            // one.
            let is_plausible = !assembler.has_numbered_blank
                || size.rows() == size.columns()
                || marked_row.is_some();
            is_read && is_plausible && boards.len() == 1 && assembler.is_between_boards()
        };
        let is_confirmed = |cells: usize| cells >= 16 || run.next_largest <= cells;
        let counts = [largest + 1, largest]
            .into_iter()
            .filter(|&cells| (tiles..=tiles + 1).contains(&cells) && is_confirmed(cells));
        let shapes = |cells: usize| {
            let square = cells.isqrt();
            let columns = [
                marked_row,
                Some(widest_line),
                Some(square).filter(|_| square * square == cells),
            ];
            let whole = columns
                .into_iter()
                .flatten()
                .filter(move |&columns| columns > 0 && cells.is_multiple_of(columns));
            whole.filter_map(move |columns| Size::new(cells / columns, columns).ok())
        };
        counts.flat_map(shapes).find(is_board)
    }

    /// The likeliest size of lines that are no board, or `None` for 3x3.
    fn guess(&self) -> Option<Result<Size, SizeError>> {
        let mut first = Run::default();
        let tiles_of = |text| {
            tokens::words(text)
                .flat_map(|word| self.lexicon.spaced(word))
                .flatten()
        };
        let (_, first_text) = self
            .lines()
            .find(|(_, text)| tokens::words(text).next().is_some())?;
        let width = tokens::words(first_text).count();
        first.push_line(
            first_text.split_inclusive(tokens::is_row_mark).next()?,
            &self.lexicon,
        );
        // One stray number must not decide the size, so the largest is left out.
        let [_, largest] = self
            .lines()
            .flat_map(|(_, text)| tiles_of(text))
            .fold([0; 2], |[most, next], tile| {
                [most.max(tile as usize), next.max(most.min(tile as usize))]
            });
        let has_packed_words = tokens::words(first_text).any(|word| word.len() > 2) && width <= 4;
        let side = largest.isqrt() + 1;
        let (rows, columns) = match first.tally.marked_row {
            _ if has_packed_words => return None,
            Some(columns) if 2 * columns <= width + 1 => ((width + columns / 2) / columns, columns),
            _ if width >= 4 && width.isqrt().pow(2) == width && largest <= width => {
                (width.isqrt(), width.isqrt())
            }
            _ if largest <= 9 && width != 4 => return None,
            _ if width == 1 || width > 2 * side => (side, side),
            _ => (width.max(largest / width + 1), width),
        };
        Some(Size::new(rows, columns))
    }
}
