//! A figure as one picture, shaped for a slide.

use super::figure::{Figure, Frame};
use crate::judge::words::{wrap, xml_text};

const GAP: usize = 28;
const MARGIN: usize = 32;
/// The margin of a board that stands alone.
const EDGE: usize = 6;
const LINE: usize = 30;
const HEADING_SIZE: usize = 26;
const NOTE_SIZE: usize = 18;
const INK: &str = "#1f2937";

pub fn draw(figure: &Figure) -> String {
    let cell = (14 * figure.digits() + 12).max(40);
    let longest_caption = figure
        .frames
        .iter()
        .map(|frame| console::measure_text_width(&frame.caption))
        .max()
        .unwrap_or(0);
    let pitch_x = (figure.columns * cell).max(11 * longest_caption) + GAP;
    let pitch_y = figure.rows() * cell + LINE + GAP / 2;
    if figure.heading.is_empty() {
        let body = board(figure, &figure.frames[0], EDGE, EDGE, cell);
        return picture(
            figure.columns * cell + 2 * EDGE,
            figure.rows() * cell + 2 * EDGE,
            &body,
        );
    }
    // As near to 16 by 9 as whole boards allow, and wide enough for a sentence.
    let count = figure.frames.len();
    let widest = (count * pitch_y * 16 / (pitch_x * 9)).isqrt().max(5) + 1;
    let per_band = count.div_ceil(count.div_ceil(widest));
    let width = (per_band * pitch_x - GAP).max(560);

    let mut body = String::new();
    let mut y = MARGIN;
    write(&mut body, &mut y, &figure.heading, HEADING_SIZE, width);
    y += GAP / 2;
    for band in figure.frames.chunks(per_band) {
        body.extend(
            band.iter().enumerate().map(|(place, frame)| {
                board(figure, frame, MARGIN + place * pitch_x, y + LINE, cell)
            }),
        );
        y += pitch_y;
    }
    for note in figure.notes.iter().filter(|note| !note.is_tip) {
        write(&mut body, &mut y, &note.text, NOTE_SIZE, width);
    }
    picture(width + 2 * MARGIN, y + MARGIN - GAP / 4, &body)
}

fn picture(width: usize, height: usize, body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" fill="{INK}">
<rect width="{width}" height="{height}" fill="white"/>
{body}</svg>
"#
    )
}

/// Writes text from `y` down, wrapped to `width`.
fn write(body: &mut String, y: &mut usize, text: &str, font_size: usize, width: usize) {
    // A monospaced letter is about 0.6 of its size wide.
    for line in wrap(text, width * 100 / (font_size * 61))
        .into_iter()
        .map(xml_text)
    {
        *body += &format!(
            "<text x=\"{MARGIN}\" y=\"{}\" font-size=\"{font_size}\">{line}</text>\n",
            *y + font_size
        );
        *y += font_size * 3 / 2;
    }
}

fn board(figure: &Figure, frame: &Frame, x: usize, y: usize, pitch: usize) -> String {
    let width = figure.columns * pitch;
    let height = figure.rows() * pitch;
    let mut svg = format!(
        r##"<g transform="translate({x} {})" font-size="22" text-anchor="middle"><text x="{}" y="-9" font-size="18">{}</text><rect x="-2" y="-2" width="{}" height="{}" rx="7" fill="#64748b"/>"##,
        y,
        width / 2,
        xml_text(&frame.caption),
        width + 4,
        height + 4,
    );
    for (cell, &tile) in frame
        .tiles
        .iter()
        .enumerate()
        .filter(|&(_, &tile)| tile != 0)
    {
        let name = xml_text(&figure.name(tile));
        let left = cell % figure.columns * pitch + 2;
        let top = cell / figure.columns * pitch + 2;
        let side = pitch - 4;
        let fill = if frame.marked.contains(&tile) {
            "#fbbf24"
        } else if name == "=" {
            INK
        } else {
            "#f8fafc"
        };
        svg += &format!(
            r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" rx="4" fill="{fill}"/><text x="{}" y="{}">{name}</text>"#,
            left + side / 2,
            top + side / 2 + 8,
        );
    }
    svg + "</g>\n"
}
