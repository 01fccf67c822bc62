//! Wording that the messages share.

use std::fmt::Display;

/// A number and its noun: `1 move`, `2 moves`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// ASCII text in lines of at most `width`, broken at spaces where it has any.
pub fn wrap(mut text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while text.len() > width.max(1) {
        let end = text[..=width].rfind(' ').unwrap_or(width.max(1));
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines.push(text);
    lines
}
