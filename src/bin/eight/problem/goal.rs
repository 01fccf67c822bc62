//! The board to reach: one that is given, or a named one that fits each board's size.

use eight::internal::{Format, parse_board};
use eight::large::{Board, Size};

use crate::failure::Failure;
use crate::words::excerpt;

#[derive(Clone, PartialEq)]
pub enum Goal {
    /// The tiles in order, the blank last.
    Usual,
    /// The blank, then the tiles in order.
    First,
    /// Clockwise from the top left, the blank last.
    Snail,
    Given(Board),
}

impl Goal {
    pub fn parse(
        text: Option<&str>,
        size: Option<Size>,
        blank: Option<&str>,
    ) -> Result<Self, Failure> {
        match text {
            None => Ok(Self::Usual),
            Some(name) if name.eq_ignore_ascii_case("first") => Ok(Self::First),
            Some(name) if name.eq_ignore_ascii_case("snail") => Ok(Self::Snail),
            Some(name) if name.len() > 1 && name.chars().all(char::is_alphabetic) => {
                Err(Failure::Usage(format!(
                    "--goal `{}` is no board, and neither `first` nor `snail`",
                    excerpt(name)
                )))
            }
            Some(board) => {
                let format = Format {
                    size,
                    blank: blank.map(String::from),
                    ..Format::default()
                };
                let parsed = parse_board(board, &format).map(Self::Given);
                parsed.map_err(|fault| {
                    Failure::Usage(format!("--goal `{}`: {fault}", excerpt(board)))
                })
            }
        }
    }

    pub fn size(&self) -> Option<Size> {
        if let Self::Given(board) = self {
            Some(board.size())
        } else {
            None
        }
    }

    #[inline]
    pub fn board(&self, size: Size) -> Board {
        let tiles: Vec<u32> = match self {
            Self::Usual => return Board::solved(size),
            Self::Given(board) => return board.clone(),
            Self::First => (0..size.cells() as u32).collect(),
            Self::Snail => snail(size),
        };
        Board::new(size, &tiles).expect("a named goal has each tile once")
    }
}

fn snail(size: Size) -> Vec<u32> {
    let columns = size.columns() as isize;
    let mut tiles = vec![0; size.cells()];
    // The legs go right, down, left and up, and each is one shorter than the last on its axis.
    let strides = [1, columns, -1, -columns];
    let mut legs = [size.columns(), size.rows() - 1];
    let mut cell = -1_isize;
    let mut tile = 0;
    let mut turn = 0;
    while legs[turn % 2] > 0 {
        for _ in 0..legs[turn % 2] {
            cell += strides[turn % 4];
            tile += 1;
            // The last cell gets 0, the blank.
            tiles[cell as usize] = tile % size.cells() as u32;
        }
        legs[turn % 2] -= 1;
        turn += 1;
    }
    tiles
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_snail_winds_clockwise_on_any_size() {
        for right in [
            "1 2/x 3",
            "1 2 3/8 x 4/7 6 5",
            "1 2 3 4/12 13 14 5/11 x 15 6/10 9 8 7",
            "1 2 3 4 5/x 9 8 7 6",
            "1 2/x 3/7 4/6 5",
        ] {
            let right: eight::large::Board = right.parse().unwrap();
            assert_eq!(super::Goal::Snail.board(right.size()), right);
        }
    }
}
