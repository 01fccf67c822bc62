//! A case that is typed on the command line, where files are also named.

use std::path::{Path, PathBuf};

use eight::internal::{Format, parse_board};
use eight::large::{Board, Puzzle};

use super::flags::ReadingFlags;
use super::source::is_standard;
use crate::failure::{Failure, refuse};
use crate::problem::Problem;
use crate::words::excerpt;

/// The case that the arguments spell, if they name no file.
pub fn case_in_arguments(
    arguments: &[PathBuf],
    problem: &Problem,
    reading: &ReadingFlags,
) -> Result<Option<Puzzle>, Failure> {
    let Some(words) = words(arguments).filter(|words| !words.is_empty()) else {
        return Ok(None);
    };
    let boards = match boards(&words, &reading.format(problem)) {
        Ok(boards) => boards,
        Err(cause) if looks_like_tiles(&words) => {
            return refuse(format!("no such file, and no board: {cause}"));
        }
        Err(_) => return Ok(None),
    };
    let sizes_differ = boards.iter().any(|board| board.size() != boards[0].size());
    if boards.len() < problem.each.boards() || sizes_differ {
        return refuse("with `--each pair`, the arguments are a start and a goal of one size");
    }
    if reading.header {
        return refuse("`--header` skips a file's first line, and these arguments are a board");
    }
    Ok(problem.cases_of(boards.into_iter()).next())
}

/// The arguments as text, unless one names a file.
fn words(arguments: &[PathBuf]) -> Option<Vec<&str>> {
    // Among several tiles, `.` and `-` are blanks, and `/` ends a row.
    let is_alone = arguments.len() == 1;
    let names_file =
        |path: &Path| path.is_file() || (is_alone && (path.exists() || is_standard(path)));
    arguments
        .iter()
        .map(|path| path.to_str().filter(|_| !names_file(path)))
        .collect()
}

/// The boards of a case, each from an equal share of the words.
fn boards(words: &[&str], format: &Format) -> Result<Vec<Board>, String> {
    let board = |share: &[&str]| {
        let text = share.join(" ");
        parse_board(&text, format)
            .map_err(|fault| format!("the board `{}`: {fault}", excerpt(&text)))
    };
    let words_a_board = words.len().div_ceil(format.each.boards());
    words.chunks(words_a_board).map(board).collect()
}

/// What is mostly digits was meant as a board, even if it is none.
fn looks_like_tiles(words: &[&str]) -> bool {
    let characters = words.iter().flat_map(|word| word.chars());
    let digits = characters.clone().filter(char::is_ascii_digit).count();
    let letters = characters.filter(|one| one.is_alphabetic()).count();
    digits >= 3 && letters <= 2
}
