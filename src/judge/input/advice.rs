//! Each kind of fault proposes a few flags. One is named only if the text at hand reads with it.

use super::flags::ReadingFlags;
use crate::judge::problem::{Goal, Problem, labels_advice};
use crate::large::Size;
use crate::read::{Clues, Each, Fault, Format, is_blank_word, parse_boards};
use crate::{BoardError, ReadError};

const MOST_SUGGESTIONS: usize = 2;
/// The most words before a board that `--take` is proposed without.
const MOST_BEFORE: usize = 3;

/// The flags that a command lets its user add.
#[derive(Clone, Copy)]
pub enum Choice<'a> {
    /// A description's flags, and those for reading, which are these so far.
    Any(&'a ReadingFlags),
    OnlySize,
    None,
}

/// Flags as they are typed, and the format that they give.
type Proposal = (String, Format);

#[derive(Clone, Copy)]
pub struct Adviser<'a> {
    pub problem: &'a Problem,
    pub choice: Choice<'a>,
}

impl Adviser<'_> {
    /// The format that the user asked for.
    pub fn format(self) -> Format {
        match self.choice {
            Choice::Any(reading) => reading.format(self.problem),
            Choice::OnlySize | Choice::None => ReadingFlags::default().format(self.problem),
        }
    }

    fn propose(self, flags: impl Into<String>, change: impl FnOnce(&mut Format)) -> Proposal {
        let mut format = self.format();
        change(&mut format);
        (flags.into(), format)
    }

    /// The words to add to a fault's message. `reads` says whether the text reads in a format.
    pub fn advice(
        self,
        fault: &ReadError,
        clues: &Clues<'_>,
        reads: impl Fn(&Format) -> bool,
    ) -> String {
        // Text that reads when it comes all at once was cut by a pause, which only a size can mend.
        let was_paused = reads(&self.format());
        let header = self.propose("--header", |format| format.header = true);
        let kinds = match fault {
            ReadError::Framing { cause, .. } => vec![match cause {
                Fault::HiddenBoard | Fault::HiddenRest => self.blanks(fault),
                Fault::StrayGoal | Fault::UnlikeLabels => self.each(&[Each::Pair, Each::Board]),
                Fault::CountsUp => vec![
                    header,
                    self.propose("--layout commas", |format| format.may_count_up = true),
                ],
                Fault::OtherSize { .. } => self.sizes(clues),
                Fault::SeveralFields(one, other) if self.problem.each != Each::Pair => {
                    self.fields([one, other])
                }
                Fault::NotOneCase(_) | Fault::TooManyFields => self.each(&[Each::Pair]),
                _ => self.around(None),
            }],
            // It is also a smaller board whose last tile is the blank, but only by chance.
            ReadError::Board {
                cause: BoardError::NoBlank { .. },
                ..
            } => vec![self.blanks(fault)],
            _ => vec![
                self.blanks(fault),
                self.around(clues.counts_up.then_some(header)),
                self.sizes(clues),
                self.columns(clues),
            ],
        };
        let helps = |(flags, format): &Proposal| {
            self.allows(flags) && (!was_paused || flags.starts_with("--size")) && reads(format)
        };
        // The first kind of flag that helps is the likeliest to be meant.
        let mut working = kinds
            .into_iter()
            .map(|kind| kind.into_iter().filter(helps).collect());
        let working: Vec<Proposal> = working
            .find(|kind: &Vec<Proposal>| !kind.is_empty())
            .unwrap_or_default();
        let quoted: Vec<String> = working
            .iter()
            .take(MOST_SUGGESTIONS)
            .map(|(flags, _)| format!("`{flags}`"))
            .collect();
        let flags = quoted.join(" or ");
        let remark = match (fault, self.problem.judge) {
            (ReadError::LooksLikeCount { .. }, Some(judge)) => {
                return format!("; {} takes no count", judge.name);
            }
            (
                ReadError::Framing {
                    cause: Fault::StrayGoal,
                    ..
                },
                None,
            ) if !flags.contains("pair") => "; --each pair reads a start and then its goal",
            (
                ReadError::Framing {
                    cause: Fault::SeveralFields(..),
                    ..
                },
                _,
            ) => "; --each pair --field START,GOAL reads both",
            _ if was_paused && flags.contains("size") => {
                "; a pause made a part of the first board pass for all of it"
            }
            _ => "",
        };
        let may_add_labels = self.problem.judge.is_none() && !matches!(self.choice, Choice::None);
        match fault {
            _ if !flags.is_empty() => format!("{remark}; try {flags}"),
            ReadError::Board { cause, .. } if remark.is_empty() && may_add_labels => {
                labels_advice(cause).into()
            }
            _ => remark.into(),
        }
    }

    fn allows(self, flags: &str) -> bool {
        let is_size = flags.starts_with("--size");
        let changes_problem =
            is_size || flags.starts_with("--each") || flags.starts_with("--cases");
        match self.choice {
            _ if is_size && self.problem.goal.size().is_some() => false,
            _ if flags == "--each pair" && self.problem.goal != Goal::Usual => false,
            Choice::Any(_) => self.problem.judge.is_none() || !changes_problem,
            Choice::OnlySize => is_size,
            Choice::None => false,
        }
    }

    /// The words that could be the blank: one that starts a comment, and one that is no tile.
    fn blanks(self, fault: &ReadError) -> Vec<Proposal> {
        let mut words: Vec<String> = vec!["#".into()];
        if let ReadError::Board {
            cause: BoardError::NoTile { excerpt, .. },
            ..
        } = fault
        {
            // In a packed word, the blank is what is left without the digits.
            words.push(excerpt.replace(char::is_numeric, ""));
        }
        let propose = |word: String| {
            self.propose(format!("--blank {}", shell_words::quote(&word)), |format| {
                format.blank = Some(word)
            })
        };
        words
            .into_iter()
            .filter(|word| is_blank_word(word))
            .map(propose)
            .collect()
    }

    fn each(self, choices: &[Each]) -> Vec<Proposal> {
        let propose = |&each: &Each| {
            self.propose(format!("--each {each:?}").to_lowercase(), |format| {
                format.each = Some(each)
            })
        };
        choices.iter().map(propose).collect()
    }

    fn fields(self, names: [&String; 2]) -> Vec<Proposal> {
        let propose = |name: &String| {
            self.propose(format!("--field {}", shell_words::quote(name)), |format| {
                format.fields = vec![name.clone()]
            })
        };
        names.map(propose).into()
    }

    /// What may stand around the boards.
    fn around(self, header: Option<Proposal>) -> Vec<Proposal> {
        let counted = self.propose("--cases counted", |format| format.counted = true);
        [
            vec![counted],
            self.each(&[Each::Side, Each::Sides]),
            Vec::from_iter(header),
        ]
        .concat()
    }

    /// The size that the text shows by itself, and those that one line could fill.
    fn sizes(self, clues: &Clues<'_>) -> Vec<Proposal> {
        let free = Format {
            size: None,
            ..self.format()
        };
        let boards = parse_boards(clues.text, clues.is_whole, &free).unwrap_or_default();
        let widths = (2..=clues.words)
            .rev()
            .filter(|&width| clues.words.is_multiple_of(width));
        let sizes: Vec<Size> = match boards.first() {
            Some(board) => vec![board.size()],
            None => widths
                .filter_map(|width| Size::new(clues.words / width, width).ok())
                .collect(),
        };
        let propose =
            |size: Size| self.propose(format!("--size {size}"), |format| format.size = Some(size));
        sizes.into_iter().map(propose).collect()
    }

    /// The ranges of words that leave out an id before the tiles, or what follows a square board.
    fn columns(self, clues: &Clues<'_>) -> Vec<Proposal> {
        let header = if clues.counts_up { "--header " } else { "" };
        let ranges = (0..=MOST_BEFORE.min(clues.words)).flat_map(|before| {
            let rest = clues.words - before;
            [rest, rest.isqrt().pow(2)].map(|taken| before + 1..=before + taken)
        });
        let mut proposals: Vec<Proposal> = Vec::new();
        for range in ranges.filter(|range| !range.is_empty()) {
            let left_out = clues.words - range.clone().count();
            let flags = format!("{header}--take {}..{}", range.start(), range.end());
            let (flags, format) = self.propose(flags, |format| {
                format.header |= clues.counts_up;
                format.take = Some(range);
            });
            // Any four words may be a 2x2 board by chance, so most of the words must be tiles.
            let boards = parse_boards(clues.text, clues.is_whole, &format).unwrap_or_default();
            if left_out > 0
                && boards
                    .first()
                    .is_some_and(|board| board.size().cells() > 2 * left_out)
            {
                proposals.push((flags, format));
            }
        }
        proposals.dedup_by(|one, other| one.0 == other.0);
        proposals
    }
}
