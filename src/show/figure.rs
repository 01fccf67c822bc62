//! What `show` has to say, before it is drawn as text or as a picture.

use crate::judge::answer::OtherGoals;
use crate::judge::problem::Notation;
use crate::judge::verdict::{Walk, mistake};
use crate::judge::words::{briefly, counted};
use crate::large::Unsolvable;
use crate::large::{Board, Puzzle};
use crate::rules::{self, Step};
use crate::{Move, Moves};

/// A longer path shows only its first and last boards, and a longer heading only its ends.
const MOST_FRAMES: usize = 100;
const MOST_TILES: usize = 2_000;
const LONGEST_HEADING: usize = 1_000;

#[derive(Default)]
pub struct Figure {
    pub heading: String,
    pub columns: usize,
    /// By a tile's number, if it has a label in its place. A wall is one with `=`.
    pub labels: Vec<String>,
    pub frames: Vec<Frame>,
    /// Sentences for below the boards.
    pub notes: Vec<Note>,
}

pub struct Note {
    pub text: String,
    /// A tip is about a flag, and has no place on a slide.
    pub is_tip: bool,
}

/// How a path is drawn.
#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub notation: &'a Notation,
    pub has_all_boards: bool,
}

#[derive(Clone, Default)]
pub struct Frame {
    pub caption: String,
    /// In reading order, with 0 for a blank.
    pub tiles: Vec<u32>,
    /// The tiles to point out.
    pub marked: Vec<u32>,
}

impl Frame {
    fn new(caption: &str, board: &Board, marked: &[u32]) -> Self {
        Self {
            caption: caption.into(),
            tiles: board.tiles().collect(),
            marked: marked.into(),
        }
    }
}

/// `spelt` is a path of so many moves.
pub(super) fn heading(spelt: &str, moves: usize, cost: Option<usize>) -> String {
    let spelt: Vec<char> = spelt.replace(char::is_control, " ").chars().collect();
    let spelt: String = match spelt.len() {
        0 => "the empty path".into(),
        1..=LONGEST_HEADING => spelt.iter().collect(),
        length => spelt[..100]
            .iter()
            .chain(&['.'; 3])
            .chain(&spelt[length - 100..])
            .collect(),
    };
    let cost = cost
        .map(|cost| format!(", cost {cost}"))
        .unwrap_or_default();
    format!("{spelt} ({}{cost})", counted(moves, "move"))
}

impl Figure {
    /// What is written on a tile.
    pub fn name(&self, tile: u32) -> String {
        self.labels
            .get(tile as usize)
            .cloned()
            .unwrap_or_else(|| tile.to_string())
    }

    /// The width of the widest tile.
    pub fn digits(&self) -> usize {
        let widths = self
            .labels
            .iter()
            .map(|label| console::measure_text_width(label));
        let largest = self.frames[0].tiles.len().max(2) - 1;
        widths.max().unwrap_or(largest.ilog10() as usize + 1)
    }

    pub fn rows(&self) -> usize {
        self.frames[0].tiles.len() / self.columns
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.notes.push(Note {
            text,
            is_tip: false,
        });
    }

    fn tip(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.notes.push(Note { text, is_tip: true });
    }

    pub fn board_alone(board: &Board) -> Self {
        Self {
            columns: board.size().columns(),
            frames: vec![Frame::new("", board, &[])],
            ..Self::default()
        }
    }

    /// The boards along a path that stays on the board.
    fn along(start: &Board, path: &Moves, cost: Option<usize>, style: Style<'_>) -> Self {
        let mut figure = Self::board_alone(start);
        figure.heading = heading(&style.notation.spell(start, path), path.len(), cost);
        figure.follow(&rules::Board::from(start).steps(path), false, style);
        if !path.is_empty() && style.notation.has_directions() {
            figure.tip("`--notation number` names the tiles instead.");
        }
        figure
    }

    /// Adds the boards after its first. With `names_cells`, a caption says which blank moves.
    pub(super) fn follow(&mut self, steps: &[Step], names_cells: bool, style: Style<'_>) {
        let notation = style.notation;
        self.frames[0].caption = "start".into();
        let mut tiles = self.frames[0].tiles.clone();
        let room = (MOST_TILES / tiles.len()).clamp(2, MOST_FRAMES);
        let at_each_end = room.min(12) / 2;
        let left_out = if style.has_all_boards || steps.len() < room {
            0..0
        } else {
            at_each_end..steps.len() + 1 - at_each_end
        };
        for (number, &Step { cell, direction }) in (1..).zip(steps) {
            let next = match direction {
                Move::Up => cell - self.columns,
                Move::Down => cell + self.columns,
                Move::Left => cell - 1,
                Move::Right => cell + 1,
            };
            tiles.swap(cell, next);
            if left_out.contains(&number) {
                continue;
            }
            let word = &notation.words[direction as usize];
            let spelt = match notation.has_directions() {
                true if names_cells => format!("{}{word}", cell + 1),
                true => word.clone(),
                false => tiles[cell].to_string(),
            };
            self.frames.push(Frame {
                caption: format!("{number}: {spelt}"),
                tiles: tiles.clone(),
                marked: vec![tiles[cell]],
            });
        }
        if !steps.is_empty() {
            self.explain(notation);
        }
        if !left_out.is_empty() {
            self.say(format!(
                "Left out: {}, after moves {} to {}.",
                counted(left_out.len(), "board"),
                left_out.start,
                left_out.end - 1
            ));
            self.tip("`--all-boards` leaves none out.");
        }
    }

    /// A tile goes down where the blank goes up, so a caption alone would mislead.
    fn explain(&mut self, notation: &Notation) {
        let meaning = if !notation.has_directions() {
            "Each number is the tile that slides."
        } else if notation.kind.follows_tile() {
            "Each step says where the marked tile moves."
        } else if notation.letters().is_some() {
            "Each letter moves the blank, so the marked tile goes the other way."
        } else {
            "Each word moves the blank, so the marked tile goes the other way."
        };
        self.say(meaning);
    }

    /// `cost` is given where it is not the number of moves.
    pub fn solution(
        case: &Puzzle,
        path: &Moves,
        cost: Option<usize>,
        at_least: usize,
        style: Style<'_>,
    ) -> Self {
        let mut figure = Self::along(case.start(), path, cost, style);
        figure.conclude(path.len(), cost, at_least);
        figure
    }

    /// Says what is proved of a solution.
    pub(super) fn conclude(&mut self, moves: usize, cost: Option<usize>, at_least: usize) {
        if moves == 0 {
            self.heading = "already solved (0 moves)".into();
        }
        match cost {
            Some(cost) if at_least < cost => self.say(format!(
                "This path is not proved cheapest: none costs less than {at_least}."
            )),
            None if at_least < moves => self.say(format!(
                "This path is not proved shortest: the board needs at least {at_least} moves."
            )),
            _ => {}
        }
    }

    pub fn replay(case: &Puzzle, walk: &Walk, cost: Option<usize>, style: Style<'_>) -> Self {
        let made: Moves = walk.path.iter().take(walk.length as usize).collect();
        let mut figure = Self::along(case.start(), &made, cost, style);
        figure.judge(mistake(walk, case, style.notation, &crate::Solver::new()));
        figure
    }

    pub(super) fn judge(&mut self, mistake: Option<String>) {
        self.say(match mistake {
            None => "The path reaches the goal.".into(),
            Some(mistake) => format!("The path does not reach the goal: {mistake}."),
        });
    }

    pub fn unsolvable(case: &Puzzle) -> Self {
        let why = Unsolvable::of(case).expect("the board is unsolvable");
        let [a, b] = why.swap;
        let mut figure = Self {
            heading: "unsolvable".into(),
            frames: vec![
                Frame::new("start", case.start(), &why.swap),
                Frame::new("cured", &why.cured, &why.swap),
                Frame::new("goal", case.goal(), &[]),
            ],
            ..Self::board_alone(case.start())
        };
        figure.say(format!(
            "This board cannot reach the goal {}.",
            briefly(case.goal())
        ));
        figure.say(why.reason);
        figure.say(format!("Swap tiles {a} and {b} to make it solvable."));
        let mut other_goals = OtherGoals::default();
        other_goals.see(case);
        if let Some(flags) = other_goals.reached() {
            figure.tip(format!("As it stands, it reaches {flags}."));
        }
        figure
    }
}
