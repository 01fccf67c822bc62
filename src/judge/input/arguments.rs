//! A case that is typed on the command line, where files are also named.

use std::path::{Path, PathBuf};

use super::advice::{Adviser, Choice};
use super::flags::ReadingFlags;
use crate::judge::failure::{Failure, refuse};
use crate::judge::problem::Problem;
use crate::judge::source::{is_file_name, is_standard};
use crate::judge::words::excerpt;
use crate::large::{Board, Puzzle};
use crate::read::{Clues, Fault, Format, parse_boards};
use crate::rules::{self, shows_rows};

/// The case that the arguments spell, if they name no file.
pub fn case_in_arguments(
    arguments: &[PathBuf],
    problem: &Problem,
    reading: &ReadingFlags,
) -> Result<Option<Puzzle>, Failure> {
    let Some(words) = words(arguments).filter(|words| !words.is_empty()) else {
        return Ok(None);
    };
    if reading.header && looks_like_tiles(&words) {
        return refuse("`--header` skips a file's first line, and these arguments are a board");
    }
    let choice = Choice::Any(reading);
    match read_case(&words, Adviser { problem, choice }) {
        Ok(boards) => Ok(problem.cases_of(boards.into_iter()).next()),
        Err(cause) if looks_like_tiles(&words) => {
            refuse(format!("neither a file nor a board: {cause}"))
        }
        Err(_) => Ok(None),
    }
}

/// The one board that some words spell, for a command whose only flag for reading is `--size`.
pub fn board_in_arguments(words: &[String], problem: &Problem) -> Result<Board, Failure> {
    let choice = Choice::OnlySize;
    let boards = read_case(&[&words.join(" ")], Adviser { problem, choice });
    Ok(boards.map_err(Failure::Usage)?.remove(0))
}

/// The arguments as text, unless one names a file.
pub(super) fn words(arguments: &[PathBuf]) -> Option<Vec<&str>> {
    // Among several tiles, `.` and `-` are blanks, and `/` ends a row.
    let is_alone = arguments.len() == 1;
    let names_file =
        |path: &Path| path.is_file() || (is_alone && (path.exists() || is_standard(path)));
    arguments
        .iter()
        .map(|path| path.to_str().filter(|_| !names_file(path)))
        .collect()
}

/// What is mostly tiles, or rows of labels, was meant as a board, even if it is none.
fn looks_like_tiles(words: &[&str]) -> bool {
    let text = words.concat();
    let digits = text.matches(|one: char| one.is_ascii_digit()).count();
    let letters = text.matches(char::is_alphabetic).count();
    let has_gaps = text.contains([' ', ',', '\n']);
    let labelled = text
        .parse::<rules::Board>()
        .ok()
        .filter(|_| shows_rows(&text));
    let has_labels = labelled.is_some_and(|board| has_gaps || board.blanks().count() > 0);
    !is_file_name(&text) && (has_labels || digits >= 3 && (digits > letters || has_gaps))
}

/// The boards of the one case that some words spell. A case has no count and no sides here.
fn read_case(words: &[&str], adviser: Adviser<'_>) -> Result<Vec<Board>, String> {
    let asked = adviser.format();
    let per_case = |format: &Format| format.each.unwrap_or_default().boards();
    let text = words.join(if words.len() == per_case(&asked) {
        "\n"
    } else {
        " "
    });
    let read = |format: &Format| {
        let each = format.each.filter(|each| each.sides() == 0);
        parse_boards(
            text.as_bytes(),
            true,
            &Format {
                each,
                counted: false,
                ..format.clone()
            },
        )
    };
    let fault = match read(&asked) {
        Ok(boards) if boards.len() == per_case(&asked) => return Ok(boards),
        Ok(boards) => Fault::NotOneCase(boards.len()).at(1),
        Err(fault) => fault,
    };
    let clues = Clues {
        text: text.as_bytes(),
        is_whole: true,
        words: text
            .split([' ', ','])
            .filter(|word| !word.is_empty())
            .count(),
        counts_up: false,
    };
    let reads = |format: &Format| read(format).is_ok_and(|boards| boards.len() == per_case(format));
    let advice = adviser.advice(&fault, &clues, reads);
    Err(format!(
        "`{}`: {}{advice}",
        excerpt(&text),
        fault.into_cause()
    ))
}
