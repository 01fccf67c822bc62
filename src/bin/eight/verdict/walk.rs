//! Follows a path step by step in flat memory, and names the likely mistake when it goes astray.

use eight::large::{Board, Puzzle};
use eight::{Move, Moves};

use crate::problem::{Notation, Step};
use crate::words::{briefly, counted};

/// As many steps are remembered, for hints and for comparing with the first shortest path.
const REMEMBERED: usize = 1 << 20;

/// Whether to reverse a path, what to make of each move, and what to say if that cures it.
type Repair = (bool, fn(Move) -> Move, String);

pub struct Walk {
    pub board: Board,
    /// The moves made.
    pub length: u64,
    /// The first moves, also those after a step that could not be made.
    pub path: Moves,
    /// The same for steps that name tiles.
    tiles: Vec<u32>,
    /// The first step that could not be made.
    stuck: Option<Step>,
}

impl Walk {
    pub fn new(start: &Board) -> Self {
        Self {
            board: start.clone(),
            length: 0,
            path: Moves::new(),
            tiles: Vec::new(),
            stuck: None,
        }
    }

    /// A short cut for a new walk on a small board. It stops before a move that cannot be made, and
    /// leaves that to `take`.
    #[inline]
    pub fn start_with(&mut self, moves: impl Iterator<Item = Move>) {
        let Some(mut board) = self.board.small() else {
            return;
        };
        for step in moves.take(REMEMBERED) {
            let Some(next) = board.step(step) else { break };
            board = next;
            self.path.push(step);
        }
        self.board = board.into();
        self.length = self.path.len() as u64;
    }

    #[inline]
    pub fn take(&mut self, step: Step) {
        match step {
            Step::Moves(direction, repeats) => {
                // No side is this long, so the rest of such a run could change nothing.
                for _ in 0..repeats.min(1 << 10) {
                    self.remember(direction);
                    let is_made = self.stuck.is_none() && self.board.make(direction).is_some();
                    self.note(step, is_made);
                }
            }
            Step::Tile(tile) => {
                if self.tiles.len() < REMEMBERED {
                    self.tiles.push(tile);
                }
                let made = self
                    .stuck
                    .is_none()
                    .then(|| self.board.make_slide(tile))
                    .flatten();
                made.inspect(|&direction| self.remember(direction));
                self.note(step, made.is_some());
            }
        }
    }

    #[inline]
    fn remember(&mut self, direction: Move) {
        if self.path.len() < REMEMBERED {
            self.path.push(direction);
        }
    }

    #[inline]
    fn note(&mut self, step: Step, is_made: bool) {
        match is_made {
            true => self.length += 1,
            false => _ = self.stuck.get_or_insert(step),
        }
    }

    pub const fn is_empty(&self) -> bool {
        self.length == 0 && self.stuck.is_none()
    }

    /// What is wrong, unless the path leads from the start to the goal.
    pub fn mistake(&self, case: &Puzzle, notation: &Notation) -> Option<String> {
        let number = self.length + 1;
        let board = || briefly(&self.board);
        let cause = match self.stuck {
            None if self.board == *case.goal() => return None,
            None if self.length == 0 => "the path is empty, but the board is not the goal".into(),
            None => format!(
                "the path ends on {}, not on {}",
                board(),
                briefly(case.goal())
            ),
            Some(Step::Moves(direction, _)) => {
                format!(
                    "move {number}, `{}`, leaves the board at {}",
                    notation.words[direction as usize],
                    board()
                )
            }
            Some(Step::Tile(tile)) => format!(
                "move {number}, tile {tile}, does not touch the blank at {}",
                board()
            ),
        };
        Some(match self.hint(case, notation) {
            _ if !case.is_solvable() => {
                format!("the board is unsolvable, but the output is a path: {cause}")
            }
            Some(hint) => format!("{cause}; {hint}"),
            None => cause,
        })
    }

    fn hint(&self, case: &Puzzle, notation: &Notation) -> Option<String> {
        let solves = |steps: &mut dyn Iterator<Item = Step>| {
            let mut walk = Self::new(case.start());
            steps.for_each(|step| walk.take(step));
            walk.stuck.is_none() && walk.board == *case.goal()
        };
        let transposed = |step: Move| Move::ALL[step as usize ^ 2];
        let movers = if notation.kind.follows_tile {
            ["blank", "tile"]
        } else {
            ["tile", "blank"]
        };
        let repairs: [Repair; 4] = [
            (true, |step| step, "the path would be right reversed".into()),
            (false, Move::opposite, format!("the letters name the {}'s move, and should name the {}'s", movers[0], movers[1])),
            (true, Move::opposite, "the path leads from the goal to the board: it would be right reversed, with each letter turned round".into()),
            (false, transposed, "the path would be right with rows and columns swapped".into()),
        ];
        let is_cure = |&(is_reversed, change, _): &Repair| {
            let mut steps = self.path.iter().map(|step| Step::Moves(change(step), 1));
            match (self.tiles.is_empty(), is_reversed) {
                (true, false) => solves(&mut steps),
                (true, true) => solves(&mut steps.rev()),
                (false, _) => {
                    is_reversed
                        && solves(&mut self.tiles.iter().rev().map(|&tile| Step::Tile(tile)))
                }
            }
        };
        repairs
            .into_iter()
            .find(is_cure)
            .map(|(.., hint)| hint)
            .or_else(|| self.shortfall(case))
    }

    /// Whether the path was on its way: it ends a move or two from the goal, or on a shortest path.
    fn shortfall(&self, case: &Puzzle) -> Option<String> {
        let rest = Puzzle::new(self.board.clone(), case.goal().clone())
            .ok()
            .filter(|_| self.stuck.is_none() && self.length > 0)?;
        let mut polls = 0..20;
        let mut length = |puzzle: &Puzzle| {
            let briefly = |_| {
                polls.next().map_or(std::ops::ControlFlow::Break(()), |_| {
                    std::ops::ControlFlow::Continue(())
                })
            };
            Some(
                eight::Solver::new()
                    .solve_large(puzzle, briefly)
                    .ok()??
                    .len() as u64,
            )
        };
        let left = length(&rest)?;
        let is_on_its_way = length(case).map_or(left <= 2, |whole| {
            self.length + left == whole || (left <= 2 && left < whole)
        });
        is_on_its_way.then(|| format!("it stops {} short", counted(left, "move")))
    }
}
