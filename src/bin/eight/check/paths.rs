//! Reads a path, follows it, and names the likely mistake when it goes astray.

use eight::{Board, Move, Moves, Puzzle};

use super::fault::{Fault, quote};

/// The move that each byte names, in small letters and in capitals.
const MOVES: [[Option<Move>; 256]; 2] = {
    let mut moves = [[None; 256]; 2];
    let mut index = 0;
    while index < 4 {
        let step = Move::ALL[index];
        moves[0][step.letter() as usize] = Some(step);
        moves[1][step.letter().to_ascii_uppercase() as usize] = Some(step);
        index += 1;
    }
    moves
};

/// A line's moves. `otherwise` is what else the line could rightly have been.
pub fn read(line: &[u8], capitals: bool, otherwise: Option<&str>) -> Result<Moves, Fault> {
    let moves = &MOVES[usize::from(capitals)];
    let path: Moves = line
        .iter()
        .map_while(|&byte| moves[usize::from(byte)])
        .collect();
    match line[path.len()..] {
        [] => Ok(path),
        [0, ..] => Err(Fault::format(format!(
            "a NUL byte stands after the path {}",
            quote(&line[..path.len()])
        ))),
        _ => {
            let letters = if capitals {
                "U, D, L and R"
            } else {
                "u, d, l and r"
            };
            let otherwise = otherwise
                .map(|word| format!(" or `{word}`"))
                .unwrap_or_default();
            let mut fault = Fault::unexpected(line, &format!("a path of {letters}{otherwise}"));
            fault.reason += &format!("; byte {} is no move", path.len() + 1);
            Err(fault)
        }
    }
}

/// Fails unless the path leads from the start to the goal.
pub fn follow(case: Puzzle, path: &Moves) -> Result<(), Fault> {
    let cause = match case.start().apply(path) {
        Ok(end) if end == case.goal() => return Ok(()),
        Ok(_) if path.is_empty() => "the path is empty, but the board is not the goal".into(),
        Ok(end) => format!("the path ends on {end}, not on {}", case.goal()),
        Err(off_board) => off_board.to_string(),
    };
    Err(Fault::answer(match hint(case, path) {
        _ if !case.is_solvable() => {
            format!("the board is unsolvable, but the output is a path: {cause}")
        }
        Some(hint) => format!("{cause}; {hint}"),
        None => cause,
    }))
}

fn hint(case: Puzzle, path: &Moves) -> Option<&'static str> {
    let transposed = |step: Move| match step {
        Move::Up => Move::Left,
        Move::Left => Move::Up,
        Move::Down => Move::Right,
        Move::Right => Move::Down,
    };
    let repairs: [(Moves, &str); 4] = [
        (
            path.iter().rev().collect(),
            "the path would be right reversed",
        ),
        (
            path.iter().map(Move::opposite).collect(),
            "the letters name the tile's move, and should name the blank's",
        ),
        (
            path.iter().rev().map(Move::opposite).collect(),
            "the path leads from the goal to the board: it would be right reversed, with each letter turned round",
        ),
        (
            path.iter().map(transposed).collect(),
            "the path would be right with rows and columns swapped",
        ),
    ];
    repairs
        .into_iter()
        .find(|(repaired, _)| case.start().apply(repaired) == Ok(case.goal()))
        .map(|(_, hint)| hint)
}

/// The move that makes one board of the other.
pub fn step_between(before: Board, after: Board) -> Option<Move> {
    Move::ALL
        .into_iter()
        .find(|&step| before.step(step) == Some(after))
}
