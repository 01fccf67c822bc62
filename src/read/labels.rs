//! What a label says about its board.

use super::error::FramingError;
use super::format::Each;
use super::line::Line;

const START_WORDS: [&str; 4] = ["start", "initial", "初始", "起始"];
const GOAL_WORDS: [&str; 2] = ["goal", "target"];

/// A label's letters, without its numbers. Chinese numerals count as letters in Unicode.
pub(super) fn stem(line: &Line) -> String {
    let is_name = |&one: &char| one.is_alphabetic() && !"零一二三四五六七八九十百".contains(one);
    let letters = line.label().flat_map(str::chars).filter(is_name);
    letters.flat_map(char::to_lowercase).collect()
}

/// Fails if a label with this stem may not stand after so many boards.
pub(super) fn check(stem: &str, each: Each, boards_read: u64) -> Result<(), FramingError> {
    let says = |words: &[&str]| words.iter().any(|word| stem.contains(word));
    let is_goal_due = each == Each::Pair && boards_read % 2 == 1;
    match (says(&START_WORDS), says(&GOAL_WORDS)) {
        (false, true) if each != Each::Pair => Err(FramingError::StrayGoal),
        (false, true) if !is_goal_due => Err(FramingError::OutOfOrder),
        (true, false) if is_goal_due => Err(FramingError::OutOfOrder),
        _ => Ok(()),
    }
}
