//! What `show` has to say, before it is drawn as text or as a picture.

use eight::Moves;
use eight::large::{Board, Puzzle};

use crate::problem::{Notation, swapped};
use crate::verdict::{Walk, mistake};
use crate::words::counted;

/// A longer path shows only its first and last boards, and a longer heading only its ends.
const MOST_FRAMES: usize = 100;
const MOST_TILES: usize = 2_000;
const LONGEST_HEADING: usize = 1_000;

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

impl Story {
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
        let left_out = if path.len() < room {
            0..0
        } else {
            room.min(12) / 2..path.len() + 1 - room.min(12) / 2
        };
        let mut frames = vec![Frame {
            caption: "start".into(),
            board: start.clone(),
            marked: Vec::new(),
        }];
        let mut board = start.clone();
        for (number, step) in (1..).zip(path) {
            let spelt = (!left_out.contains(&number))
                .then(|| notation.spell(&board, &[step].into_iter().collect()));
            let marked = board.make(step);
            frames.extend(spelt.map(|spelt| Frame {
                caption: format!("{number}: {spelt}"),
                board: board.clone(),
                marked: marked.into_iter().collect(),
            }));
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
        let mut story = Self::along(case.start(), path, notation);
        if path.is_empty() {
            story.heading = "already solved (0 moves)".into();
        }
        if at_least < path.len() {
            story.notes.push(format!(
                "This path is not proved shortest: the board needs at least {at_least} moves."
            ));
        }
        story
    }

    pub fn replay(case: &Puzzle, walk: &Walk, notation: &Notation) -> Self {
        let made: Moves = walk.path.iter().take(walk.length as usize).collect();
        let mut story = Self::along(case.start(), &made, notation);
        story.notes.push(match mistake(walk, case, notation) {
            None => "The path reaches the goal.".into(),
            Some(mistake) => format!("The path does not reach the goal: {mistake}."),
        });
        story
    }

    pub fn unsolvable(case: &Puzzle) -> Self {
        let start = case.start();
        let columns = case.size().columns();
        let homes = homes(case.goal());
        let found = counted(inversions(start, &homes), "inversion");
        let mut notes = vec![format!(
            "It has {found}: pairs of tiles that read in one order here and in the other in the goal."
        )];
        notes.push(if columns % 2 == 1 {
            "Every move keeps that number odd, and the goal has 0.".into()
        } else {
            let rows = counted((start.blank() / columns).abs_diff(case.goal().blank() / columns), "row");
            format!("Its blank is {rows} from its goal row. Every move keeps the sum of the two odd, and the goal's is 0.")
        });
        let [a, b] = likeliest_swap(start, &homes);
        notes.push(format!("Swap tiles {a} and {b} to make it solvable."));
        let frame = |caption: &str, board: Board| Frame {
            caption: caption.into(),
            board,
            marked: vec![a, b],
        };
        let frames = vec![
            frame("start", start.clone()),
            frame("cured", swapped(start, [a, b])),
        ];
        Self {
            heading: "unsolvable".into(),
            frames,
            notes,
        }
    }
}

/// Each tile's cell in the goal.
fn homes(goal: &Board) -> Vec<usize> {
    let mut homes = vec![0; goal.size().cells()];
    goal.tiles()
        .enumerate()
        .for_each(|(cell, tile)| homes[tile as usize] = cell);
    homes
}

/// Counted with a Fenwick tree (1994) over the homes of the tiles after each, in O(cells log
/// cells).
fn inversions(board: &Board, homes: &[usize]) -> u64 {
    let mut tree = vec![0_u32; homes.len() + 1];
    let mut inversions = 0;
    for home in board
        .tiles()
        .rev()
        .filter(|&tile| tile != 0)
        .map(|tile| homes[tile as usize])
    {
        let below =
            std::iter::successors(Some(home), |&node| (node > 0).then(|| node & (node - 1)));
        inversions += below.map(|node| u64::from(tree[node])).sum::<u64>();
        let above = std::iter::successors(Some(home + 1), |&node| {
            Some(node + (node & node.wrapping_neg()))
        });
        above
            .take_while(|&node| node <= homes.len())
            .for_each(|node| tree[node] += 1);
    }
    inversions
}

/// Any swap of two tiles cures a board. One that sends both home, or else one, is the likeliest
/// slip.
fn likeliest_swap(board: &Board, homes: &[usize]) -> [u32; 2] {
    let with_squatter = |(cell, tile): (usize, u32)| {
        let squatter = board.tile(homes[tile as usize]);
        let is_mutual = homes[squatter as usize] == cell;
        (tile != 0 && squatter != 0 && squatter != tile)
            .then_some((!is_mutual, [tile.min(squatter), tile.max(squatter)]))
    };
    board
        .tiles()
        .enumerate()
        .filter_map(with_squatter)
        .min()
        .map_or([1, 2], |(_, pair)| pair)
}
