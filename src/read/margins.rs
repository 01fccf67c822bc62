//! A delimiter at a row's edge, as in `4,6,`, may mark an empty cell or be a mere margin. The other
//! rows decide.

use super::line::Line;

/// The margins of some rows, at their starts and at their ends.
#[derive(Default)]
pub(super) struct Margins {
    /// The widest that held no blank.
    widest: [Option<usize>; 2],
    /// The narrowest that held one, and its line.
    filled: [Option<(usize, u64)>; 2],
}

impl Margins {
    /// Takes a row, and the piece of it that was read as the blank.
    pub(super) fn push(&mut self, line: &Line, hole: Option<usize>) {
        let edges = [0, line.pieces().count().saturating_sub(1)];
        for (side, margin) in line.margins().into_iter().enumerate() {
            if hole == Some(edges[side]) {
                let narrowest = self.filled[side].get_or_insert((margin, line.number));
                *narrowest = (margin, line.number).min(*narrowest);
            } else if line.has_words() {
                // In a row that is no table, no margin of any width marks a cell.
                let margin = if line.is_table { margin } else { usize::MAX };
                self.widest[side] = self.widest[side].max(Some(margin));
            }
        }
    }

    /// A line whose blank lies in a margin that another row has too, and that margin's name.
    /// `if_alone` is the answer where there is no other row.
    pub(super) fn doubtful(&self, if_alone: bool) -> Option<(u64, &'static str)> {
        (0..2).find_map(|side| {
            let (margin, line) = self.filled[side]?;
            let is_shared = self.widest[side].map_or(if_alone, |widest| widest >= margin);
            is_shared.then_some((line, ["start", "end"][side]))
        })
    }
}
