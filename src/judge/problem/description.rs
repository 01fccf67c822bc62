//! A description, with the judge's flags and the defaults filled in.

use regex_lite::Regex;

use super::flags::{Accept, Cases, ProblemFlags};
use super::goal::Goal;
use super::judges::{Judge, Statement, UNBOUNDED};
use super::layer::Layer;
use super::layout::{Layout, Style};
use super::needs::Needs;
use super::notation::Notation;
use super::other_rules::Labels;
use super::printed::Print;
use super::template::{Field, Template, parse_text};
use super::terms::{Argument, Calling, Promise, Terms};
use crate::judge::failure::{Failure, refuse_if};
use crate::judge::words::json_string;
use crate::large::Size;
use crate::read::{Each, Format, is_blank_word};
use crate::rules::Cost;
use crate::{Order, Solver};

/// What a command does with a problem, where that changes it.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Plain,
    /// It answers with paths that are not proved shortest.
    Quick,
    /// It runs a program.
    Running,
}

/// It is made once, and then only read.
pub struct Problem {
    pub judge: Option<&'static Judge>,
    pub statement: Statement,
    /// Where it is given. Otherwise the input shows it, and what the command writes is 3x3.
    pub size: Option<Size>,
    pub goal: Goal,
    pub order: Order,
    pub cost: Cost,
    /// With these, the size, the goal and the blank here are not used.
    pub labels: Option<Labels>,
    pub cases: Cases,
    pub each: Each,
    pub spaced: bool,
    /// What the reader must know of the input.
    pub format: Format,
    /// How boards are written in the input, and in the output.
    pub written: Style,
    pub shown: Style,
    pub answer: Template,
    pub otherwise: Template,
    /// The answer of `--keep-going` for a board past its time limit.
    pub stopped: Template,
    pub within: Option<usize>,
    pub between: String,
    pub notation: Notation,
    pub accept: Accept,
    /// No flag demands a shortest path, but the answer states a length.
    pub is_shortest_implied: bool,
    pub needs: Needs,
    /// Why a path that is not proved shortest cannot answer the problem, if so.
    pub bars_quick: Option<&'static str>,
    pub promise: Promise,
    /// What is no part of an output.
    pub ignored: Vec<Regex>,
    pub calling: Calling,
}

fn in_flag(flag: &str) -> impl FnOnce(String) -> Failure {
    move |cause| Failure::Usage(format!("{flag}: {cause}"))
}

impl Problem {
    /// Fails if the description makes no sense.
    pub fn new(flags: &ProblemFlags) -> Result<Self, Failure> {
        Self::with_terms(flags, Terms::default(), Purpose::Plain)
    }

    /// The same, for a command that takes some terms too.
    pub fn with_terms(
        flags: &ProblemFlags,
        terms: Terms,
        purpose: Purpose,
    ) -> Result<Self, Failure> {
        let typed = Layer {
            flags: flags.clone(),
            terms,
        };
        let Some(file) = &flags.problem else {
            return Self::described(typed, purpose);
        };
        file.apply(|words| Self::described(typed.clone().over(Layer::from_words(words)?), purpose))
    }

    fn described(mut layer: Layer, purpose: Purpose) -> Result<Self, Failure> {
        let judge = layer.flags.judge;
        let has_goal = layer.flags.puzzle.goal.is_some();
        let has_labels = layer.flags.puzzle.labels;
        let labels = has_labels
            .then(|| Labels::take_from(&mut layer.flags))
            .transpose()?;
        let own_size = layer.flags.puzzle.size()?;
        let mut judge_s_size = None;
        if let Some(under) = judge.map(Layer::of_judge) {
            judge_s_size = under.flags.puzzle.size()?;
            layer = layer.over(under);
        }
        let Layer { flags, terms } = layer;
        let names_form = flags.layout.is_some() || flags.blank.is_some();
        let each = flags.each.unwrap_or_default();
        let written = Style {
            layout: flags.layout.unwrap_or_default(),
            blank: flags.blank.unwrap_or_else(|| "x".into()),
        };
        let goal = flags.puzzle.goal.as_deref();
        let goal = Goal::parse(goal, flags.puzzle.size()?, Some(&written.blank))?;

        let mut size = flags.puzzle.size()?.or(goal.size());
        // A judge that names no size has 3x3, unless each case brings its own.
        if judge.is_some() && each.sides() == 0 {
            size.get_or_insert(crate::Size::EIGHT.into());
        }
        let mut statement = judge.map_or(UNBOUNDED, |judge| judge.statement);
        // A statement's bounds on lengths hold only for its own size.
        if size != judge_s_size {
            statement.most_moves = None;
            statement.longest_path = None;
        }
        let mut cases = flags.cases.unwrap_or_default();
        // An argument holds one case, and no white space but the layout's.
        if purpose == Purpose::Running && terms.calling.as_argument == Some(Argument::Board) {
            cases = Cases::One;
            statement.spacing = None;
        }
        let format = Format {
            // Where cases have sides, a judge's size is only the one in which they are made.
            size: match each.sides() {
                0 => size,
                _ => own_size.or(goal.size()),
            },
            counted: cases == Cases::Counted,
            each: flags.each,
            labels_may_differ: judge.is_some(),
            may_count_up: judge.is_some() || names_form,
            blank: Some(written.blank.clone()),
            ..Format::default()
        };

        let print = flags.print.unwrap_or(Print::Path);
        let has_cost = has_labels || flags.puzzle.cost.is_some();
        let [mut answer, mut otherwise, stopped] =
            print.templates(purpose == Purpose::Quick, has_cost, flags.within);
        if let Some(source) = &flags.answer {
            answer = Template::parse(source).map_err(in_flag("--answer"))?;
        }
        if let Some(source) = &flags.otherwise {
            otherwise = Template::parse(source).map_err(in_flag("--otherwise"))?;
        }
        let cost = flags.puzzle.cost.unwrap_or_default();
        if cost == Cost::Moves {
            answer.replace(Field::Cost, Field::Length);
        }
        let between = flags.between.unwrap_or_default();
        let between = parse_text(&between).map_err(in_flag("--between"))?;
        let mut notation = Notation::new(&flags.notation)?;
        let mut shown = written.clone();
        shown.layout = statement.shown_layout.unwrap_or(written.layout);
        if flags.print == Some(Print::Json) {
            shown.layout = Layout::Slashed;
            shown.blank = "x".into();
            notation = notation.escaped(json_string);
        }
        let is_shortest_implied = answer.has_any(&[Field::Length, Field::Cost])
            && flags.accept.is_none()
            && !flags.shortest;
        let mut accept = flags.accept.unwrap_or_default();
        if flags.shortest || is_shortest_implied {
            accept = accept.max(Accept::Shortest);
        }

        let needs = Needs::new(&answer, flags.within.is_some(), statement.asks_farthest);
        let judge_asks_length = judge.is_some_and(|judge| judge.flags.contains("{length}"));
        let bars_quick = if flags.within.is_some() || needs.every_path {
            Some("it cannot serve `--within`, a count or `--print all`")
        } else if judge_asks_length || statement.longest_path.is_some() {
            Some("the judge could reject its answers")
        } else if accept != Accept::Any && !is_shortest_implied {
            Some("it cannot serve a problem that accepts only shortest paths")
        } else if is_shortest_implied && flags.print.is_none() {
            Some("it cannot state the least length; `--accept any` lets an answer state another")
        } else {
            None
        };

        let problem = Self {
            judge,
            statement,
            size,
            goal,
            order: flags.puzzle.order.unwrap_or_default(),
            cost,
            labels,
            cases,
            each,
            spaced: flags.spaced,
            format,
            written,
            shown,
            answer,
            otherwise,
            stopped,
            within: flags.within,
            between,
            notation,
            accept,
            is_shortest_implied,
            needs,
            bars_quick,
            promise: terms.promise,
            ignored: terms.ignored.patterns.unwrap_or_default(),
            calling: terms.calling,
        };
        refuse_if(problem.nonsense(has_goal))?;
        refuse_if(problem.clash_with_rules(flags.puzzle.order.is_some()))?;
        Ok(problem)
    }

    /// Why the parts of the description do not go together, if so.
    fn nonsense(&self, has_goal: bool) -> Option<String> {
        let blank = &self.written.blank;
        let size = self.size_to_write();
        let cause = if let Some(field) = self.otherwise.fields().find(|field| field.needs_path()) {
            format!("--otherwise: a board with no path has no {}", field.name())
        } else if !is_blank_word(blank) {
            let blank = blank.escape_debug();
            format!("`--blank` takes one word with no separator in it, not `{blank}`")
        } else if self.written.layout == Layout::Packed && blank.chars().count() > 1 {
            format!("`--layout packed` needs a blank of one character, not `{blank}`")
        } else if let Some(clash) = self.written.clash(size) {
            clash
        } else if self.each == Each::Pair && (has_goal || self.goal != Goal::Usual) {
            "with `--each pair` each case brings its own goal, so `--goal` has no use".into()
        } else if self.each == Each::Side && size.rows() != size.columns() {
            format!(
                "a case with one side takes square boards, not {size}; `--each sides` takes any"
            )
        } else if self.needs.farthest && !self.can_name_farthest() {
            "this judge asks for a farthest board: that takes single boards of at most nine cells, \
             no `--goal` or `--within`, and an answer that starts from {goal}"
                .into()
        } else {
            return None;
        };
        Some(cause)
    }

    /// An answer must name its farthest board before it says anything of the way there.
    fn can_name_farthest(&self) -> bool {
        let is_about_goal =
            |field: &Field| field.needs_path() || matches!(field, Field::Goal | Field::Count);
        self.answer.fields().find(is_about_goal) == Some(Field::Goal)
            && self.size_to_write().has_table()
            && self.each == Each::Board
            && self.goal == Goal::Usual
            && self.within.is_none()
    }

    /// What to add to the reason why a path is too long.
    pub fn why_shortest(&self) -> &'static str {
        if self.is_shortest_implied && self.answer.has_any(&[Field::Path, Field::Boards]) {
            "; a stated length must be the least, unless `--accept any` is given"
        } else {
            ""
        }
    }

    pub fn size_to_write(&self) -> Size {
        self.size.unwrap_or_else(|| crate::Size::EIGHT.into())
    }

    /// The answer for a board with a path, or for one without.
    #[inline]
    pub const fn template(&self, has_path: bool) -> &Template {
        if has_path {
            &self.answer
        } else {
            &self.otherwise
        }
    }

    /// Whether an answer can hold one of these fields, with a path or without.
    pub fn writes(&self, fields: &[Field]) -> bool {
        self.answer.has_any(fields) || self.otherwise.has_any(fields)
    }

    /// The most moves that count as a path.
    pub fn at_most(&self) -> usize {
        self.within.unwrap_or(usize::MAX)
    }

    pub const fn solver(&self) -> Solver {
        Solver::with_order(self.order)
    }

    /// What the bounds come from, for a message.
    pub fn name(&self) -> &'static str {
        self.judge.map_or("this problem", |judge| judge.name)
    }
}
