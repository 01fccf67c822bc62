//! A judge's row, or the plain format, with the flags applied.

use eight::internal::{excerpt, parse_board};
use eight::{Board, Moves, Order, Puzzle, Size, Solver};

use crate::args::ProblemArgs;
use crate::boards::along;
use crate::failure::Failure;
use crate::judge::{Judge, PLAIN};
use crate::layout::push_number;

pub struct Problem {
    pub judge: &'static Judge,
    /// Whether `--judge` named it.
    pub named: bool,
    /// Unless a case brings its own goal, or its own size.
    pub goal: Board,
    pub order: Order,
}

/// Reads a BOARD argument.
pub fn board_argument(what: &str, text: &str, size: Option<Size>) -> Result<Board, Failure> {
    let board = size.map_or_else(|| text.parse(), |size| parse_board(text, size));
    board.map_err(|error| Failure::Usage(format!("{what} `{}`: {error}", excerpt(text))))
}

impl Problem {
    pub fn of(judge: &'static Judge) -> Self {
        let goal = judge
            .goal
            .map_or(Ok(Board::solved(judge.size)), str::parse)
            .expect("a judge's goal is a board");
        Self {
            judge,
            named: true,
            goal,
            order: judge.order.parse().expect("a judge's order is one"),
        }
    }

    /// For a command that reads input.
    pub fn to_read(args: &ProblemArgs) -> Result<Self, Failure> {
        match (args.judge, args.size) {
            (Some(judge), None) => Ok(Self::of(judge)),
            (Some(judge), Some(_)) => Err(Failure::Usage(format!(
                "`--size` cannot be used here with `--judge {}`, whose format fixes it",
                judge.name
            ))),
            (None, size) => {
                let usual = Ok(Board::solved(size.unwrap_or(PLAIN.size)));
                let goal = args
                    .goal
                    .as_ref()
                    .map_or(usual, |goal| board_argument("--goal", goal, size))?;
                Ok(Self {
                    named: false,
                    goal,
                    ..Self::of(&PLAIN)
                })
            }
        }
    }

    /// For a command that writes input, and so chooses the side where the format has one.
    pub fn to_write(args: &ProblemArgs) -> Result<Self, Failure> {
        match (args.judge, args.size) {
            (Some(judge), Some(size)) if judge.framing.sided => {
                if size.rows() != size.columns() {
                    return Err(Failure::Usage(format!(
                        "{} takes square boards, not {size}",
                        judge.name
                    )));
                }
                Ok(Self {
                    goal: Board::solved(size),
                    ..Self::of(judge)
                })
            }
            _ => Self::to_read(args),
        }
    }

    pub fn size(&self) -> Size {
        self.goal.size()
    }

    pub fn solver(&self) -> Solver {
        Solver::with_order(self.order)
    }

    /// Appends the cases that a batch of boards makes.
    pub fn push_cases(&self, boards: &[Board], cases: &mut Vec<Puzzle>) {
        if self.judge.framing.paired {
            cases.extend(boards.chunks(2).map(|pair| puzzle(pair[0], pair[1])));
        } else if self.judge.framing.sided {
            cases.extend(boards.iter().map(|&board| Puzzle::from(board)));
        } else {
            cases.extend(boards.iter().map(|&board| puzzle(board, self.goal)));
        }
    }

    /// Appends what comes before the cases of an input.
    pub fn push_count(&self, out: &mut Vec<u8>, count: u64) {
        if self.judge.framing.counted {
            push_number(out, count);
            out.push(b'\n');
        }
    }

    /// Appends a case as input.
    pub fn push_case(&self, out: &mut Vec<u8>, case: Puzzle) {
        let judge = self.judge;
        if judge.spaced {
            out.push(b'\n');
        }
        if judge.framing.sided {
            push_number(out, case.start().size().rows() as u64);
            out.push(b'\n');
        }
        for &board in &[case.start(), case.goal()][..judge.framing.boards_per_case()] {
            judge.layout.push(out, board, judge.blank);
        }
    }

    /// A case, for a message.
    pub fn name_case(&self, number: u64, case: Puzzle) -> String {
        let goal = if self.judge.framing.paired {
            format!(" to {}", case.goal())
        } else {
            String::new()
        };
        format!("case {number}, board {}{goal}", case.start())
    }
}

/// The puzzle of two boards that are known to be of one size.
#[inline]
pub fn puzzle(start: Board, goal: Board) -> Puzzle {
    Puzzle::new(start, goal).expect("the boards of a case have one size")
}

/// What is left of a case after the first moves of a solution.
pub fn after(case: Puzzle, solution: &Moves, made: usize) -> Puzzle {
    let board = along(case.start(), solution).nth(made);
    puzzle(board.expect("a solution stays on the board"), case.goal())
}
