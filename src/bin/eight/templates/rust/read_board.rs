type Board = [u8; 9];

/// Any symbol but 1 to 8 is the blank. `None` at the end of the input.
fn read_board(input: &mut Input) -> Option<Board> {
    let mut symbols = input.map(|byte| byte.expect("input can be read")).filter(|&byte| byte > b' ');
    let mut board = [0; 9];
    for tile in &mut board {
        let digit = symbols.next()?.wrapping_sub(b'0');
        *tile = if digit <= 8 { digit } else { 0 };
    }
    Some(board)
}

fn blank_of(board: &Board) -> usize {
    (0..9).fold(0, |blank, cell| if board[cell] == 0 { cell } else { blank })
}
