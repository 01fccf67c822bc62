//! Text that holds exactly one board.

use std::str::FromStr;

use super::assembler::Assembler;
use super::tokens::{self, MAX_PACKED_CELLS, Token};
use crate::board::{Board, BoardError};
use crate::size::Size;

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r'])
        .filter_map(|line| line.split('#').next())
}

/// Reads one board of a known size.
pub fn parse_board(text: &str, size: Size) -> Result<Board, BoardError> {
    let (mut assembler, mut boards) = (Assembler::new(size), Vec::new());
    ((1..).zip(lines(text)))
        .try_for_each(|(number, line)| assembler.push_line(line, number, &mut boards))
        .and_then(|()| assembler.finish())
        .map_err(|(_, fault)| fault)?;
    match boards[..] {
        [board] => Ok(board),
        _ => Err(BoardError::shape(format!(
            "there are {} boards of size {size}, not one",
            boards.len()
        ))),
    }
}

/// The size that the number of tiles and the end of the first row imply.
fn implied_size(text: &str) -> Result<Size, BoardError> {
    let mut words = lines(text).flat_map(tokens::words);
    let packed = words.clone().map(str::len).sum::<usize>() <= MAX_PACKED_CELLS;
    if let Some(word) = words.find(|word| !tokens::is_all_tiles(word)) {
        return Err(tokens::no_tile(word));
    }
    let (mut tiles, mut first_row) = (0, None);
    for token in lines(text).flat_map(|line| tokens::tokens(line).chain([Token::RowEnd('\n')])) {
        match token {
            Token::Word(word) => tiles += if packed { word.len() } else { 1 },
            Token::RowEnd(_) => first_row = first_row.or((tiles > 1).then_some(tiles)),
        }
    }
    let side = tiles.isqrt();
    match first_row.filter(|&columns| columns < tiles) {
        Some(columns) if tiles % columns == 0 => Ok(Size::new(tiles / columns, columns)?),
        Some(columns) => Err(BoardError::shape(format!(
            "{tiles} tiles are no whole rows of {columns}"
        ))),
        None if side > 1 && side * side == tiles => Ok(Size::new(side, side)?),
        None => Err(BoardError::shape(format!(
            "a square board has 4, 9 or 16 tiles, not {tiles}; another size needs `/` between its rows"
        ))),
    }
}

/// 4, 9 or 16 tiles make a square. Another size needs `/`, `]` or a line end after each row.
///
/// The blank is `x`, `X`, `0`, `.` or `_`. White space, brackets, quotes, `,`, `;` and `|` separate tiles. Up to
/// nine cells, a row or the whole board needs no separators.
///
/// ```
/// use eight::Board;
///
/// let board: Board = "[[4,1,2],[5,0,3]]".parse()?;
/// assert_eq!(board, "412/5x3".parse()?);
/// assert_eq!(board.size().to_string(), "2x3");
/// assert_eq!("1 2 3 4 5 5 7 8 x".parse::<Board>().unwrap_err().to_string(), "5 appears twice");
/// # Ok::<(), eight::BoardError>(())
/// ```
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        parse_board(text, implied_size(text)?)
    }
}
