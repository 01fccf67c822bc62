//! What `show` has to say, before it is drawn as text or as a picture.

use eight::internal::{blank_rows, inversions};
use eight::{Board, Moves, Puzzle};

use crate::boards::{along, swapped};
use crate::words::counted;

pub struct Story {
    pub heading: String,
    pub frames: Vec<Frame>,
    /// Sentences for below the boards.
    pub notes: Vec<String>,
}

pub struct Frame {
    pub caption: String,
    pub board: Board,
    /// The tiles to point out.
    pub marked: Vec<u8>,
}

/// The boards along a path, as far as it stays on the board.
fn frames(start: Board, path: &Moves) -> Vec<Frame> {
    let mut frames = vec![Frame {
        caption: "start".into(),
        board: start,
        marked: Vec::new(),
    }];
    let mut before = start;
    for ((number, step), board) in (1_usize..).zip(path.iter()).zip(along(start, path).skip(1)) {
        let marked = board.tiles().nth(before.blank()).into_iter().collect();
        frames.push(Frame {
            caption: format!("{number}: {step}"),
            board,
            marked,
        });
        before = board;
    }
    frames
}

impl Story {
    pub fn solution(case: Puzzle, path: &Moves) -> Self {
        let heading = match path.len() {
            0 => "already solved (0 moves)".into(),
            length => format!("{path} ({})", counted(length, "move")),
        };
        Self {
            heading,
            frames: frames(case.start(), path),
            notes: Vec::new(),
        }
    }

    pub fn replay(case: Puzzle, path: &Moves) -> Self {
        let note = match case.start().apply(path) {
            Ok(end) if end == case.goal() => "The path reaches the goal.".into(),
            Ok(end) => format!("The path ends on {end}, not on the goal {}.", case.goal()),
            Err(off_board) => format!("The path stops here: {off_board}."),
        };
        let mut notes = vec![note];
        notes.extend(
            (!case.is_solvable())
                .then(|| "No path can reach the goal: the board is unsolvable.".into()),
        );
        let letters = if path.is_empty() {
            "the empty path".into()
        } else {
            path.to_string()
        };
        let heading = format!("{letters} ({})", counted(path.len(), "move"));
        Self {
            heading,
            frames: frames(case.start(), path),
            notes,
        }
    }

    pub fn unsolvable(case: Puzzle) -> Self {
        let start = case.start();
        let found = counted(inversions(case), "inversion");
        let mut notes = vec![format!(
            "It has {found}: pairs of tiles that read in one order here and in the other in the goal."
        )];
        notes.push(if start.size().columns() % 2 == 1 {
            "Every move keeps that number odd, and the goal has 0.".into()
        } else {
            let rows = counted(blank_rows(case), "row");
            format!("Its blank is {rows} from its goal row. Every move keeps the sum of the two odd, and the goal's is 0.")
        });
        let (cured, [a, b]) = best_swap(case);
        notes.push(format!("Swap tiles {a} and {b} to make it solvable."));
        let frame = |caption: &str, board: Board| Frame {
            caption: caption.into(),
            board,
            marked: vec![a, b],
        };
        Self {
            heading: "unsolvable".into(),
            frames: vec![frame("start", start), frame("cured", cured)],
            notes,
        }
    }
}

/// Any swap of two tiles cures a board. The one that sends most tiles home is the likeliest slip.
fn best_swap(case: Puzzle) -> (Board, [u8; 2]) {
    let (start, cells) = (case.start(), case.start().size().cells() as u8);
    let swap = |pair: [u8; 2]| (swapped(start, pair), pair);
    let misplaced = |board: Board| {
        board
            .tiles()
            .zip(case.goal().tiles())
            .filter(|(tile, home)| tile != home)
            .count()
    };
    let swaps = (1..cells)
        .flat_map(|a| (a + 1..cells).map(move |b| [a, b]))
        .map(swap);
    swaps
        .min_by_key(|&(board, _)| misplaced(board))
        .expect("a board has at least three tiles")
}
