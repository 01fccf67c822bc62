//! What `show` has to say, before it is drawn as text or as a picture.

use eight::Moves;
use eight::internal::Unsolvable;
use eight::large::{Board, Puzzle};

use crate::problem::Notation;
use crate::verdict::{Walk, mistake};
use crate::words::counted;

/// A longer path shows only its first and last boards, and a longer heading only its ends.
const MOST_FRAMES: usize = 100;
const MOST_TILES: usize = 2_000;
const LONGEST_HEADING: usize = 1_000;

pub struct Figure {
    pub heading: String,
    pub frames: Vec<Frame>,
    /// Sentences for below the boards.
    pub notes: Vec<String>,
}

pub struct Frame {
    pub caption: String,
    pub board: Board,
    /// The tiles to point out.
    pub marked: Vec<u32>,
}

fn heading(start: &Board, path: &Moves, notation: &Notation) -> String {
    let spelt: Vec<char> = notation
        .spell(start, path)
        .replace(char::is_control, " ")
        .chars()
        .collect();
    let spelt: String = match spelt.len() {
        0 => "the empty path".into(),
        1..=LONGEST_HEADING => spelt.iter().collect(),
        length => spelt[..100]
            .iter()
            .chain(&['.'; 3])
            .chain(&spelt[length - 100..])
            .collect(),
    };
    format!("{spelt} ({})", counted(path.len(), "move"))
}

impl Figure {
    /// The width of the largest tile.
    pub fn digits(&self) -> usize {
        (self.frames[0].board.size().cells() - 1).ilog10() as usize + 1
    }

    pub fn board_alone(board: &Board) -> Self {
        let frame = Frame {
            caption: String::new(),
            board: board.clone(),
            marked: Vec::new(),
        };
        Self {
            heading: String::new(),
            frames: vec![frame],
            notes: Vec::new(),
        }
    }

    /// The boards along a path that stays on the board.
    fn along(start: &Board, path: &Moves, notation: &Notation) -> Self {
        let room = (MOST_TILES / start.size().cells()).clamp(2, MOST_FRAMES);
        let at_each_end = room.min(12) / 2;
        let left_out = if path.len() < room {
            0..0
        } else {
            at_each_end..path.len() + 1 - at_each_end
        };
        let mut frames = vec![Frame {
            caption: "start".into(),
            board: start.clone(),
            marked: Vec::new(),
        }];
        let mut board = start.clone();
        for (number, step) in (1..).zip(path) {
            if left_out.contains(&number) {
                board.make(step);
                continue;
            }
            let spelt = notation.spell(&board, &Moves::from_iter([step]));
            let slid = board.make(step);
            frames.push(Frame {
                caption: format!("{number}: {spelt}"),
                board: board.clone(),
                marked: slid.into_iter().collect(),
            });
        }
        let note = (!left_out.is_empty()).then(|| {
            format!(
                "Left out: {}, after moves {} to {}.",
                counted(left_out.len(), "board"),
                left_out.start,
                left_out.end - 1
            )
        });
        Self {
            heading: heading(start, path, notation),
            frames,
            notes: note.into_iter().collect(),
        }
    }

    pub fn solution(case: &Puzzle, path: &Moves, at_least: usize, notation: &Notation) -> Self {
        let mut figure = Self::along(case.start(), path, notation);
        if path.is_empty() {
            figure.heading = "already solved (0 moves)".into();
        }
        if at_least < path.len() {
            figure.notes.push(format!(
                "This path is not proved shortest: the board needs at least {at_least} moves."
            ));
        }
        figure
    }

    pub fn replay(case: &Puzzle, walk: &Walk, notation: &Notation) -> Self {
        let made: Moves = walk.path.iter().take(walk.length as usize).collect();
        let mut figure = Self::along(case.start(), &made, notation);
        figure.notes.push(match mistake(walk, case, notation) {
            None => "The path reaches the goal.".into(),
            Some(mistake) => format!("The path does not reach the goal: {mistake}."),
        });
        figure
    }

    pub fn unsolvable(case: &Puzzle) -> Self {
        let start = case.start();
        let why = Unsolvable::of(case).expect("the board is unsolvable");
        let [a, b] = why.swap;
        let notes = vec![
            why.reason,
            format!("Swap tiles {a} and {b} to make it solvable."),
        ];
        let frame = |caption: &str, board: Board| Frame {
            caption: caption.into(),
            board,
            marked: vec![a, b],
        };
        let frames = vec![frame("start", start.clone()), frame("cured", why.cured)];
        Self {
            heading: "unsolvable".into(),
            frames,
            notes,
        }
    }
}
