//! Flags come in three layers: a judge's, a problem's file over those, and the command line on top.

use clap::{CommandFactory, FromArgMatches, Parser};

use super::file::FlagFile;
use super::flags::ProblemFlags;
use super::judges::Judge;
use super::notation::StepKind;
use super::terms::Terms;
use crate::judge::failure::Failure;
use crate::large::Board;
use crate::read::Each;

#[derive(Parser, Clone)]
#[command(no_binary_name = true, disable_help_flag = true)]
#[command(args_override_self = true)]
pub struct Layer {
    #[command(flatten)]
    pub flags: ProblemFlags,
    #[command(flatten)]
    pub terms: Terms,
}

/// Puts a value in the place of another, if there is one.
fn cover<T>(under: &mut Option<T>, over: Option<T>) {
    *under = over.or(under.take());
}

impl Layer {
    pub fn from_words(words: Vec<String>) -> Result<Self, Failure> {
        let nested = |_: &str| Err::<FlagFile, &str>("a problem's file cannot name another");
        let command = Self::command().mut_arg("problem", |flag| flag.value_parser(nested));
        let matches = command.try_get_matches_from(words);
        let layer = matches.and_then(|matches| Self::from_arg_matches(&matches));
        layer.map_err(|error| Failure::Usage(cause_alone(&error)))
    }

    pub fn of_judge(judge: &Judge) -> Self {
        let words = shell_words::split(judge.flags).expect("a judge's flags are quoted rightly");
        Self::from_words(words).expect("a judge's flags are valid")
    }

    /// These flags, with those of `base` wherever they leave something open.
    pub fn over(self, mut base: Self) -> Self {
        let Self { flags, terms } = self;
        let under = &mut base.flags;
        forget_settled(under, &flags);
        cover(&mut under.judge, flags.judge);
        cover(&mut under.puzzle.size, flags.puzzle.size);
        cover(&mut under.puzzle.goal, flags.puzzle.goal);
        cover(&mut under.puzzle.order, flags.puzzle.order);
        cover(&mut under.puzzle.cost, flags.puzzle.cost);
        cover(&mut under.cases, flags.cases);
        cover(&mut under.each, flags.each);
        cover(&mut under.layout, flags.layout);
        cover(&mut under.blank, flags.blank);
        cover(&mut under.print, flags.print);
        cover(&mut under.answer, flags.answer);
        cover(&mut under.otherwise, flags.otherwise);
        cover(&mut under.within, flags.within);
        cover(&mut under.between, flags.between);
        cover(&mut under.notation.notation, flags.notation.notation);
        cover(&mut under.notation.words, flags.notation.words);
        cover(&mut under.notation.join, flags.notation.join);
        cover(&mut under.accept, flags.accept);
        under.puzzle.labels |= flags.puzzle.labels;
        under.spaced |= flags.spaced;
        under.shortest |= flags.shortest;

        let under = &mut base.terms;
        under.promise.solvable |= terms.promise.solvable;
        cover(&mut under.promise.length, terms.promise.length);
        cover(&mut under.ignored.patterns, terms.ignored.patterns);
        cover(&mut under.calling.time_limit, terms.calling.time_limit);
        cover(&mut under.calling.as_argument, terms.calling.as_argument);
        cover(&mut under.calling.input_file, terms.calling.input_file);
        cover(&mut under.calling.output_file, terms.calling.output_file);
        base
    }
}

/// Some flags also settle what others would say.
fn forget_settled(under: &mut ProblemFlags, over: &ProblemFlags) {
    if over.print.is_some() {
        under.answer = None;
        under.otherwise = None;
    }
    if over.answer.is_some() {
        under.print = None;
    }
    // A goal that is a board shows its own size.
    if over
        .puzzle
        .goal
        .iter()
        .any(|goal| goal.parse::<Board>().is_ok())
    {
        under.puzzle.size = None;
    }
    if over.each == Some(Each::Pair) {
        under.puzzle.goal = None;
    }
    if over.notation.notation == Some(StepKind::Number) {
        under.notation.words = None;
    }
    if over.accept.is_some() {
        under.shortest = false;
    }
}

/// An error's first paragraph. The others are about the command line.
fn cause_alone(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text.trim_start_matches("error: ").lines().map(str::trim);
    let cause: Vec<&str> = lines.take_while(|line| !line.is_empty()).collect();
    cause.join(" ")
}
