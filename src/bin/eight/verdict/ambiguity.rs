//! Whether a description's output can be read back in only one way. If not, a verdict could be
//! wrong.

use eight::large::Puzzle;

use super::fault::Fault;
use super::parse::{Number, Parser, Referee, Stop, board_starts};
use super::text::Text;
use crate::failure::{Failure, refuse};
use crate::problem::{Cases, Field, Layout, Piece, Problem, Template, case};

fn digits() -> Vec<String> {
    ('0'..='9').map(String::from).collect()
}

/// The texts that a step can start with.
fn step_starts(problem: &Problem) -> Vec<String> {
    if problem.notation.has_directions() {
        problem.notation.words.to_vec()
    } else {
        digits().split_off(1)
    }
}

/// The texts that these pieces can start with, up to the start of their first field, if `then`
/// follows.
fn starts(problem: &Problem, pieces: &[Piece], then: &[String]) -> Vec<String> {
    let Some((first, rest)) = pieces.split_first() else {
        return then.to_vec();
    };
    match first {
        Piece::Text(text) => starts(problem, rest, then)
            .iter()
            .map(|next| format!("{text}{next}"))
            .collect(),
        Piece::Field(Field::Board | Field::Goal | Field::Boards) => board_starts(problem),
        Piece::Field(Field::Path | Field::Paths) => {
            [step_starts(problem), starts(problem, rest, then)].concat()
        }
        Piece::Field(_) => digits(),
    }
}

/// The texts that would be taken for more of a field.
fn continuations(problem: &Problem, field: Field, is_length_known: bool) -> Vec<String> {
    let notation = &problem.notation;
    let board_end = || {
        if matches!(problem.shown.layout, Layout::Packed | Layout::Nested) {
            Vec::new()
        } else {
            digits()
        }
    };
    let joined = |join: &str, starts: Vec<String>| -> Vec<String> {
        starts
            .iter()
            .map(|start| format!("{join}{start}"))
            .collect()
    };
    let step_end = || {
        if notation.kind.has_numbers {
            digits()
        } else {
            Vec::new()
        }
    };
    match field {
        Field::Path if is_length_known && notation.join.contains('\n') => step_end(),
        Field::Path => [
            step_starts(problem),
            joined(&notation.join, step_starts(problem)),
            step_end(),
        ]
        .concat(),
        Field::Boards if !is_length_known => {
            [board_end(), joined("\n\n", board_starts(problem))].concat()
        }
        Field::Board | Field::Goal | Field::Boards => board_end(),
        Field::Paths => Vec::new(),
        _ => digits(),
    }
}

fn overlap(a: &str, b: &str) -> bool {
    let trimmed = |text: &str| {
        text.split('\n')
            .map(|line| line.trim_end_matches(' '))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let a = trimmed(a);
    let b = trimmed(b);
    a.starts_with(&b) || b.starts_with(&a)
}

/// Takes any length that a right answer could have.
struct Lenient<'a>(&'a Problem);

impl Referee for Lenient<'_> {
    fn length(&self, claimed: &Number) -> Result<(), Fault> {
        let is_possible =
            usize::try_from(claimed.value).is_ok_and(|length| length <= self.0.at_most());
        if is_possible {
            Ok(())
        } else {
            Err(Fault::answer(""))
        }
    }

    fn paths(&self) -> Result<String, Fault> {
        Ok(String::new())
    }
}

/// Whether the answer for a board with no path could also be, or start, one for a board with a
/// path.
fn otherwise_is_an_answer(problem: &Problem, solved: &Puzzle) -> bool {
    let mut rendered = Vec::new();
    for piece in &problem.otherwise.0 {
        match piece {
            Piece::Text(text) => rendered.extend(text.as_bytes()),
            Piece::Field(Field::Case) => rendered.push(b'1'),
            Piece::Field(Field::Count) => rendered.push(b'0'),
            Piece::Field(_) => problem.shown.push(&mut rendered, solved.start()),
        }
    }
    let mut text = Text::new(&rendered[..], problem.statement.ignores_spacing);
    match Parser::new(&mut text, problem, solved, 1).read(&problem.answer, Some(&Lenient(problem)))
    {
        Ok(claims) => claims.count.is_none_or(|count| count.value > 0),
        // An empty line starts no answer but one that starts with an empty line.
        Err(Stop::Missing) => {
            text.position() > 0 || problem.answer.line(0).trim_matches(' ').is_empty()
        }
        Err(_) => false,
    }
}

/// Why the steps of a path could be read in two ways, if so.
fn unclear_steps(problem: &Problem) -> Option<String> {
    let notation = &problem.notation;
    let words = &notation.words;
    let join = &notation.join;
    let starts_with_digit =
        |text: &str| text.starts_with(|character: char| character.is_ascii_digit());
    let extends = |(word, longer): (&String, &String)| {
        let rest = longer
            .strip_prefix(word.as_str())
            .filter(|rest| !rest.is_empty());
        rest.is_some_and(|rest| {
            join.is_empty()
                || overlap(rest, join)
                || (notation.kind.has_numbers && starts_with_digit(rest))
        })
    };
    if let Some((word, longer)) = words
        .iter()
        .flat_map(|word| words.iter().map(move |other| (word, other)))
        .find(|&pair| extends(pair))
    {
        Some(format!(
            "`{word}` is the start of `{longer}`, and `--join` does not tell them apart"
        ))
    } else if notation.kind.has_numbers
        && (starts_with_digit(join)
            || (join.is_empty() && words.iter().any(|word| starts_with_digit(word))))
    {
        Some("a digit between steps could belong to the step before it".into())
    } else if !notation.has_directions()
        && join.is_empty()
        && (problem.size_to_read().is_none_or(|size| size.cells() > 10))
    {
        Some("tile numbers with nothing between them need a `--size` of at most ten cells".into())
    } else {
        None
    }
}

/// Fails with the cause unless every output can be read back in one way only.
pub fn require_readable(problem: &Problem) -> Result<(), Failure> {
    let unreadable = |cause: String| {
        refuse(format!(
            "the output could not be read back unambiguously: {cause}"
        ))
    };
    if let Some(cause) = unclear_steps(problem).filter(|_| problem.answer.has_any(&[Field::Path])) {
        return unreadable(cause);
    }
    // No text holds a NUL, so it stands for what cannot be taken for anything.
    let end = ["\0".to_owned()];
    let templates = [&problem.answer, &problem.otherwise];
    let next_answers = templates
        .iter()
        .flat_map(|template| starts(problem, &template.0, &end));
    let next: Vec<String> = match problem.cases {
        Cases::One => end.to_vec(),
        _ => next_answers
            .map(|start| format!("{}{start}", problem.between))
            .collect(),
    };
    for Template(pieces) in templates {
        for (index, piece) in pieces.iter().enumerate() {
            let &Piece::Field(field) = piece else {
                continue;
            };
            let more = continuations(
                problem,
                field,
                pieces[..index].contains(&Piece::Field(Field::Length)),
            );
            let follows = starts(problem, &pieces[index + 1..], &next);
            if let Some(text) = follows
                .iter()
                .find(|text| more.iter().any(|more| overlap(more, text)))
            {
                let text = crate::words::excerpt(text.trim_end_matches('\0'));
                return unreadable(format!(
                    "`{text}` can follow {}, and could be more of it",
                    field.name()
                ));
            }
        }
    }
    let goal = problem.goal.board(problem.size_to_write());
    if otherwise_is_an_answer(problem, &case(goal.clone(), goal)) {
        return unreadable("what `--otherwise` writes could also be an `--answer`".into());
    }
    Ok(())
}
