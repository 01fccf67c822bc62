//! A figure as boards side by side, wrapped to the terminal's width.

use console::{Alignment, Term, pad_str, style};

use super::figure::{Figure, Frame};
use crate::judge::words::wrap;

const WIDTH_OFF_TERMINAL: usize = 80;
const GAP: &str = "    ";

/// A file gets neither the terminal's colours nor its width.
pub fn draw(figure: &Figure, is_for_file: bool) -> String {
    if is_for_file {
        console::set_colors_enabled(false);
    }
    let digits = figure.digits();
    let longest_caption = figure
        .frames
        .iter()
        .map(|frame| console::measure_text_width(&frame.caption) + 1)
        .max()
        .unwrap_or(0);
    let frame_width = longest_caption.max(figure.columns * (digits + 2));
    let width = Term::stdout()
        .size_checked()
        .filter(|_| !is_for_file)
        .map_or(WIDTH_OFF_TERMINAL, |(_, columns)| columns.into());
    let per_band = ((width + GAP.len()) / (frame_width + GAP.len())).max(1);

    if figure.heading.is_empty() {
        return lines(figure, &figure.frames[0])[1..]
            .iter()
            .map(|row| format!("{}\n", row.trim_end()))
            .collect();
    }
    let mut text = format!(
        "{}\n",
        style(wrap(&figure.heading, width).join("\n")).bold()
    );
    for band in figure.frames.chunks(per_band) {
        text.push('\n');
        let frames: Vec<Vec<String>> = band.iter().map(|frame| lines(figure, frame)).collect();
        for line in 0..=figure.rows() {
            let parts: Vec<_> = frames
                .iter()
                .map(|lines| pad_str(&lines[line], frame_width, Alignment::Left, None))
                .collect();
            text += parts.join(GAP).trim_end();
            text.push('\n');
        }
    }
    let notes = figure.notes.iter();
    let lines: Vec<&str> = notes.flat_map(|note| wrap(&note.text, width)).collect();
    if !lines.is_empty() {
        text += &format!("\n{}\n", lines.join("\n"));
    }
    text
}

fn lines(figure: &Figure, frame: &Frame) -> Vec<String> {
    let digits = figure.digits();
    let cell = |&tile: &u32| {
        let name = if tile == 0 {
            ".".into()
        } else {
            figure.name(tile)
        };
        let name = pad_str(&name, digits, Alignment::Right, None);
        match frame.marked.contains(&tile) {
            true => style(format!("[{name}]")).yellow().bold().to_string(),
            false => format!(" {name} "),
        }
    };
    let cells: Vec<String> = frame.tiles.iter().map(cell).collect();
    let rows = cells.chunks(figure.columns).map(|row| row.concat());
    [format!(" {}", style(&frame.caption).cyan())]
        .into_iter()
        .chain(rows)
        .collect()
}
