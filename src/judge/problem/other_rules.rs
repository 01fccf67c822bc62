//! `--labels` and `--cost`: what they rule out, and how a case under them is written.

use super::description::Problem;
use super::digits::push_number;
use super::flags::{Accept, Cases, ProblemFlags};
use super::layout::Layout;
use super::notation::{Notation, StepKind};
use super::template::Field;
use crate::judge::failure::{Failure, refuse, refuse_if};
use crate::judge::words::excerpt;
use crate::large;
use crate::read::Each;
use crate::rules::{Board, Cost, Error, Puzzle, Step};
use crate::{BoardError, Moves};

/// How boards of labels are read.
#[derive(Clone)]
pub struct Labels {
    /// Rows and columns, where the flags or the goal give them.
    pub size: Option<[usize; 2]>,
    pub blank: Option<String>,
    pub goal: Option<Board>,
}

impl Labels {
    /// It takes the flags that would be read as an ordinary board's.
    pub(super) fn take_from(flags: &mut ProblemFlags) -> Result<Self, Failure> {
        let mut labels = Self {
            size: flags.puzzle.size.take(),
            blank: flags.blank.take(),
            goal: None,
        };
        if let Some(text) = flags.puzzle.goal.take() {
            if ["first", "snail"].contains(&&*text.to_lowercase()) {
                return refuse("with `--labels`, write the goal out");
            }
            let in_flag =
                |cause: String| Failure::Usage(format!("--goal `{}`: {cause}", excerpt(&text)));
            let goal = labels.board(&text, labels.size).map_err(in_flag)?;
            labels.size = Some(goal.size());
            labels.goal = Some(goal);
        }
        Ok(labels)
    }

    pub fn board(&self, text: &str, size: Option<[usize; 2]>) -> Result<Board, String> {
        Board::read(text, size, self.blank.as_deref()).map_err(|error| match error {
            Error::Unclear([rows, columns]) => {
                let side = columns.isqrt();
                format!("{error}; give `--size {side}x{side}` or `--size {rows}x{columns}`")
            }
            _ => error.to_string(),
        })
    }
}

impl Problem {
    /// The flag that makes the rules other than the usual ones, if any.
    pub fn other_rules(&self) -> Option<&'static str> {
        match self.labels {
            Some(_) => Some("`--labels`"),
            None => (self.cost != Cost::Moves).then_some("`--cost`"),
        }
    }

    /// Why the description does not go with its rules, if so.
    pub(super) fn clash_with_rules(&self, has_order: bool) -> Option<String> {
        let flag = self.other_rules()?;
        let has_labels = self.labels.is_some();
        let cause = if self.judge.is_some() {
            "a judge has its own rules; `eight judges NAME` gives its format as flags"
        } else if self.needs.every_path || self.otherwise.has_any(&[Field::Count]) {
            "one cheapest path is found, so there is no count and no `--print all`"
        } else if has_order || self.accept == Accept::First {
            "any cheapest path may come, so there is no `--order` and no `--accept first`"
        } else if self.within.is_some() {
            "there is no `--within`, which bounds an ordinary puzzle's moves"
        } else if has_labels && self.notation.kind == StepKind::Number {
            "tiles can be alike, so `--notation number` could not tell them apart"
        } else if has_labels && (self.each.sides() > 0 || self.writes(&[Field::Boards])) {
            "a case has no sides before it, and an answer has no {boards}"
        } else if has_labels && self.promise.is_of_solvable() {
            "boards are not held to `--solvable` or `--length`"
        } else {
            return None;
        };
        Some(format!("with {flag}, {cause}"))
    }

    /// For a command that knows only numbered boards.
    pub fn refuse_labels(&self, command: &str) -> Result<(), Failure> {
        let cause = format!("`{command}` knows only ordinary boards, so it takes no `--labels`");
        refuse_if(self.labels.as_ref().map(|_| cause))
    }

    /// An ordinary case under this problem's cost.
    pub fn priced(&self, case: &large::Puzzle) -> Result<Puzzle, Failure> {
        Puzzle::new(case.start().into(), case.goal().into(), self.cost)
            .or_else(|error| refuse(error.to_string()))
    }

    pub fn cost_of(&self, case: &large::Puzzle, path: &Moves) -> Result<usize, Failure> {
        if self.cost == Cost::Moves {
            return Ok(path.len());
        }
        let puzzle = self.priced(case)?;
        Ok(puzzle.cost_of(&puzzle.start().steps(path)))
    }

    /// A board as an answer shows it.
    pub fn show_labelled(&self, board: &Board) -> String {
        let text = laid_out(board, self.shown.layout);
        match self.shown.layout {
            Layout::Slashed => crate::judge::words::json_string(&text),
            _ => text,
        }
    }

    /// A whole input.
    pub fn labelled_input(&self, cases: &[Puzzle]) -> Vec<u8> {
        let mut out = Vec::new();
        if self.cases == Cases::Counted {
            push_number(&mut out, cases.len() as u64);
            out.push(b'\n');
        }
        for case in cases {
            out.extend(self.spaced.then_some(b'\n'));
            for board in &[case.start(), case.goal()][..self.each.boards()] {
                out.extend(laid_out(board, self.written.layout).as_bytes());
                out.push(b'\n');
            }
        }
        out
    }

    /// A case, for a message.
    pub fn name_labelled(&self, number: u64, case: &Puzzle) -> String {
        let mut name = format!("case {number}, board {}", brief(case.start()));
        if self.each == Each::Pair {
            name += &format!(" to {}", brief(case.goal()));
        }
        name
    }
}

/// What to add to the message for an ordinary board's fault, if it could be a board of labels.
pub const fn labels_advice(cause: &BoardError) -> &'static str {
    use BoardError::{LargeTile, NoTile, Repeated, TwoBlanks};
    match cause {
        NoTile { .. } | Repeated { .. } | TwoBlanks | LargeTile { repeated: true, .. } => {
            "; --labels allows letters, alike tiles, several blanks and partial goals"
        }
        _ => "",
    }
}

/// A board for a message.
pub fn brief(board: &Board) -> String {
    const MOST_CHARACTERS: usize = 150;
    console::truncate_str(&board.to_string(), MOST_CHARACTERS, "...").into()
}

fn laid_out(board: &Board, layout: Layout) -> String {
    let punctuation = layout.punctuation();
    let [_, columns] = board.size();
    let mut text = String::new();
    for (place, cell) in board.cells().iter().enumerate() {
        text += punctuation.before(place / columns, place % columns);
        text += board.word(cell);
    }
    text + punctuation.close
}

impl Notation {
    /// With several blanks a step starts with its blank's cell, and this stands between two steps.
    /// `None` with one blank.
    pub fn gap_between_cells(&self, start: &Board) -> Result<Option<&str>, Failure> {
        match (start.blanks().count(), self.kind, self.join.as_str()) {
            (..=1, _, _) => Ok(None),
            (_, StepKind::Blank, "") => Ok(Some(" ")),
            (_, StepKind::Blank, join) => Ok(Some(join)),
            _ => refuse(
                "with several blanks, a step names a blank's move, so there is no `--notation`",
            ),
        }
    }

    pub fn spell_steps(&self, start: &Board, steps: &[Step]) -> Result<String, Failure> {
        let Some(gap) = self.gap_between_cells(start)? else {
            // Only tile numbers would need the board.
            let any_board = large::Board::solved(crate::Size::EIGHT.into());
            return Ok(self.spell(
                &any_board,
                &steps.iter().map(|step| step.direction).collect(),
            ));
        };
        let spelt =
            |step: &Step| format!("{}{}", step.cell + 1, self.words[step.direction as usize]);
        Ok(Vec::from_iter(steps.iter().map(spelt)).join(gap))
    }
}
