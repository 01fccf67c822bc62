// PART prelude
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

type Input = io::Bytes<BufReader<io::Stdin>>;

fn open_input() -> io::Result<Input> {
    let mut input = BufReader::new(io::stdin());
    // Skip a byte-order mark.
    if input.fill_buf()?.starts_with(b"\xef\xbb\xbf") {
        input.consume(3);
    }
    Ok(input.bytes())
}

fn is_gap(byte: u8) -> bool {
    byte <= b' ' || byte == b',' || byte == b'[' || byte == b']'
}

// PART read_number
/// The next word as a number, 0 if it is none, or `None` at the end of the input.
fn read_number(input: &mut Input) -> Option<usize> {
    let bytes = input.map(|byte| byte.expect("input can be read"));
    let mut word = bytes.skip_while(|&byte| is_gap(byte)).take_while(|&byte| !is_gap(byte));
    let append = |number: Option<usize>, byte: u8| {
        number?.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)? as usize)
    };
    let first = append(Some(0), word.next()?);
    Some(word.fold(first, append).unwrap_or(0))
}

// PART read_symbols
/// A character that is no tile is the blank.
fn read_tile(input: &mut Input) -> Option<usize> {
    let mut bytes = input.map(|byte| byte.expect("input can be read"));
    // In UTF-8, bytes that start with the bits 10 go on with the last character.
    let symbol = bytes.find(|&byte| !is_gap(byte) && byte & 0xc0 != 0x80)?;
    let digit = usize::from(symbol.wrapping_sub(b'0'));
    Some(if digit < CELLS { digit } else { 0 })
}

// PART read_words
/// A word that is no tile is the blank.
fn read_tile(input: &mut Input) -> Option<usize> {
    read_number(input).map(|number| if number < CELLS { number } else { 0 })
}

// PART read_board
fn read_board(input: &mut Input) -> Option<Board> {
    let mut board = [0; CELLS];
    for tile in &mut board {
        *tile = read_tile(input)?;
    }
    Some(board)
}

// PART case_board
fn read_case(input: &mut Input, _solver: &mut Solver) -> Option<Board> {
    read_board(input)
}

// PART case_pair
fn read_case(input: &mut Input, solver: &mut Solver) -> Option<Board> {
    let start = read_board(input)?;
    solver.goal = read_board(input)?;
    Some(start)
}

// PART case_sides
/// A side of 0 ends the input. This program is for one size, and fails on another.
fn read_case(input: &mut Input, _solver: &mut Solver) -> Option<Board> {
    for &expected in &[ROWS, COLUMNS][..__SIDES__] {
        assert_eq!(read_tile(input).filter(|&side| side != 0)?, expected);
    }
    read_board(input)
}

// PART case_farthest
/// Finds the first path that leads ever farther from the goal.
fn descend(solver: &mut Solver, board: &Board, depth: usize, path: &mut [u8]) -> bool {
    let length = path.len();
    if solver.solve(board, length).map(|back| back.len()) != Some(depth) {
        return false;
    }
    let mut leads_on = |way: u8| {
        path[depth] = way;
        moved(board, way).map_or(false, |next| descend(solver, &next, depth + 1, path))
    };
    depth == length || (0..4).any(&mut leads_on)
}

thread_local! {
    /// One path serves each cell of the blank, whatever the tiles.
    static PATHS_TO_FARTHEST: std::cell::RefCell<[Vec<u8>; CELLS]> = Default::default();
}

/// The goal is a board farthest from the start.
fn read_case(input: &mut Input, solver: &mut Solver) -> Option<Board> {
    let start = read_board(input)?;
    solver.goal = start;
    solver.goal = PATHS_TO_FARTHEST.with(|paths| {
        let path = &mut paths.borrow_mut()[blank_of(&start)];
        if path.is_empty() {
            *path = solver.table().follow(BOARDS as u32);
            descend(solver, &start, 0, path);
        }
        path.iter().try_fold(start, |board, &way| moved(&board, way))
    })?;
    Some(start)
}
