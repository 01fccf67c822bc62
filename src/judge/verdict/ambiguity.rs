//! Whether a description's output can be read back in only one way. If not, a verdict could be
//! wrong.

use super::fault::Fault;
use super::number::Number;
use super::parse::{Form, Stop, board_starts, parse};
use super::text::Text;
use crate::judge::failure::{Failure, refuse, refuse_if};
use crate::judge::problem::{Cases, Field, Layout, Piece, Problem, StepKind, Template, case};
use crate::judge::words::excerpt;
use crate::large::Puzzle;
use crate::rules::Cost;

fn digits() -> Vec<String> {
    ('0'..='9').map(String::from).collect()
}

/// The texts that a step can start with.
fn step_starts(problem: &Problem) -> Vec<String> {
    if problem.labels.is_some() {
        // With several blanks, a step starts with its cell.
        [problem.notation.words.to_vec(), digits()].concat()
    } else if problem.notation.has_directions() {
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

/// The texts that would be taken for more of a field's last number.
fn more_digits(problem: &Problem, field: Field) -> Vec<String> {
    let layout = problem.shown.layout;
    let ends_in_number = match field {
        Field::Path => problem.notation.kind.has_numbers(),
        Field::Board | Field::Goal | Field::Boards => {
            !matches!(layout, Layout::Packed | Layout::Nested | Layout::List)
        }
        Field::Paths => false,
        _ => true,
    };
    if ends_in_number { digits() } else { Vec::new() }
}

/// The texts that would be taken for one more step or board of a field.
fn more_items(problem: &Problem, field: Field, is_length_known: bool) -> Vec<String> {
    let join = &problem.notation.join;
    let after = |gap: &str, starts: Vec<String>| -> Vec<String> {
        starts.iter().map(|start| format!("{gap}{start}")).collect()
    };
    match field {
        Field::Path if is_length_known && join.contains('\n') => Vec::new(),
        Field::Path => [step_starts(problem), after(join, step_starts(problem))].concat(),
        Field::Boards if !is_length_known => {
            after(problem.shown.layout.between_boards(), board_starts(problem))
        }
        _ => Vec::new(),
    }
}

/// Whether one text starts the other, as a checker sees them: without spaces at the ends of lines.
pub fn overlap(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|text| {
        let lines = text.split('\n').map(|line| line.trim_end_matches(' '));
        lines.collect::<Vec<&str>>().join("\n")
    });
    a.starts_with(&b) || b.starts_with(&a)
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
    let mut text = Text::load(&rendered[..], &[], problem.statement.ignores_spacing);
    let start = text.position();
    let form = Form::with_path(problem);
    let could_be_right = |claimed: &Number| match usize::try_from(claimed.value) {
        Ok(length) if length <= problem.at_most() => Ok(()),
        _ => Err(Fault::answer("no answer has this length")),
    };
    match parse(&mut text, problem, solved, 1, form, Some(&could_be_right)) {
        Ok(answer) => {
            answer.count.is_none_or(|count| count.value > 0)
                && answer.cost.is_none_or(|cost| cost.value >= 0)
        }
        // An empty line starts no answer but one that starts with an empty line.
        Err(Stop::Missing) => {
            text.position() != start || problem.answer.line(0).trim_matches(' ').is_empty()
        }
        Err(_) => false,
    }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|character: char| character.is_ascii_digit())
}

/// Why the steps of a path could be read in two ways, if so.
fn unclear_steps(problem: &Problem) -> Option<String> {
    let notation = &problem.notation;
    let join = &notation.join;
    let has_numbers = notation.kind.has_numbers();
    let could_follow_a_step = |rest: &str| {
        join.is_empty() || overlap(rest, join) || (has_numbers && starts_with_digit(rest))
    };
    for word in &notation.words {
        for longer in &notation.words {
            let rest = longer.strip_prefix(word.as_str()).unwrap_or_default();
            if !rest.is_empty() && could_follow_a_step(rest) {
                return Some(format!(
                    "`{word}` is the start of `{longer}`, and `--join` does not tell them apart"
                ));
            }
        }
    }
    let has_digit_after_step = starts_with_digit(join)
        || (join.is_empty() && notation.words.iter().any(|word| starts_with_digit(word)));
    if has_numbers && has_digit_after_step {
        return Some("a digit between steps could belong to the step before it".into());
    }
    let may_have_two_digits = problem.format.size.is_none_or(|size| size.cells() > 10);
    if !notation.has_directions() && join.is_empty() && may_have_two_digits {
        return Some(
            "tile numbers with nothing between them need a `--size` of at most ten cells".into(),
        );
    }
    None
}

/// The texts that can follow an answer.
fn after_answer(problem: &Problem, has_several: bool) -> Vec<String> {
    /// An answer can be an empty line, so what follows it counts too.
    const ANSWERS_AHEAD: usize = 3;
    // No text holds a NUL, so it stands for what cannot be taken for anything.
    let mut texts = vec!["\0".to_owned()];
    if !has_several {
        return texts;
    }
    for _ in 0..ANSWERS_AHEAD {
        let templates = [&problem.answer, &problem.otherwise];
        let answers = templates.map(|template| starts(problem, &template.0, &texts));
        let parted = |start: &String| format!("{}{start}", problem.between);
        texts = answers.iter().flatten().map(parted).collect();
    }
    texts
}

/// Why the end of a field could not be told, if so.
fn unclear_field(problem: &Problem, has_several: bool) -> Option<String> {
    let as_read = |text: &str| -> String {
        if problem.statement.ignores_spacing {
            text.split_ascii_whitespace().collect()
        } else {
            text.into()
        }
    };
    let after_answer = after_answer(problem, has_several);
    for Template(pieces) in [&problem.answer, &problem.otherwise] {
        for (index, piece) in pieces.iter().enumerate() {
            let &Piece::Field(field) = piece else {
                continue;
            };
            let is_length_known = pieces[..index].contains(&Piece::Field(Field::Length));
            let digits = more_digits(problem, field);
            let items = more_items(problem, field, is_length_known);
            let could_be_more = |text: &&String| {
                let is_item = |item: &String| overlap(&as_read(item), &as_read(text));
                digits.iter().any(|digit| overlap(digit, text)) || items.iter().any(is_item)
            };
            let followers = starts(problem, &pieces[index + 1..], &after_answer);
            if let Some(text) = followers.iter().find(could_be_more) {
                let text = excerpt(text.trim_end_matches('\0'));
                let field = field.name();
                return Some(format!(
                    "`{text}` can follow {field}, and could be more of it"
                ));
            }
        }
    }
    None
}

fn unclear_kind(problem: &Problem) -> Option<String> {
    let goal = problem.goal.board(problem.size_to_write());
    otherwise_is_an_answer(problem, &case(goal.clone(), goal))
        .then(|| "what `--otherwise` writes could also be an `--answer`".into())
}

/// Whether `U L2` can be taken for `UL2`. Speed solvers write runs both ways, but a space and a word
/// after a path must not be more of it.
pub fn may_space_steps(problem: &Problem) -> bool {
    let notation = &problem.notation;
    let is_runs = notation.kind == StepKind::Runs;
    let could_be_a_step = |pair: &[Piece]| match pair {
        [Piece::Field(Field::Path), Piece::Text(text)] if text.starts_with(' ') => {
            let rest = text.trim_start_matches(' ');
            notation.words.iter().any(|word| overlap(word, rest))
        }
        _ => false,
    };
    is_runs && notation.join.is_empty() && !problem.answer.0.windows(2).any(could_be_a_step)
}

/// Fails with the cause unless every output can be read back in one way only.
pub fn require_readable(problem: &Problem) -> Result<(), Failure> {
    let has_path = problem.answer.has_any(&[Field::Path, Field::Boards]);
    if problem.cost != Cost::Moves && problem.answer.has_any(&[Field::Length]) && !has_path {
        return refuse(
            "cheapest paths differ in their moves, so a {length} is judged only beside its {path}",
        );
    }
    if problem.answer.has_any(&[Field::Path]) {
        require_clear_steps(problem)?;
    }
    let cause = unclear_field(problem, false).or_else(|| unclear_kind(problem));
    refuse_unclear(cause)?;
    if problem.cases == Cases::One {
        return Ok(());
    }
    require_several_readable(problem)
}

/// The same for the steps of a path.
pub fn require_clear_steps(problem: &Problem) -> Result<(), Failure> {
    refuse_unclear(unclear_steps(problem))
}

/// The same for the place where one answer ends and the next starts.
pub fn require_several_readable(problem: &Problem) -> Result<(), Failure> {
    const CURE: &str = "only one case an input can be judged, as with `--cases one`";
    let cause = unclear_field(problem, true);
    refuse_unclear(cause.map(|cause| format!("{cause}; {CURE}")))
}

fn refuse_unclear(cause: Option<String>) -> Result<(), Failure> {
    const UNCLEAR: &str = "the output could not be read back unambiguously";
    refuse_if(cause.map(|cause| format!("{UNCLEAR}: {cause}")))
}

#[cfg(test)]
mod tests {
    use crate::judge::problem::{Problem, ProblemFlags, judges::JUDGES};

    #[test]
    fn every_judge_s_row_makes_sense_and_can_be_checked() {
        for judge in JUDGES {
            let flags = ProblemFlags {
                judge: Some(judge),
                ..ProblemFlags::default()
            };
            let problem = Problem::new(&flags).unwrap();
            super::require_readable(&problem).unwrap();
            super::require_several_readable(&problem).unwrap();
        }
    }
}
