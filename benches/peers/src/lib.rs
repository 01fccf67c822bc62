//! What the entrants share: a board a line in, a length a line out.

use std::io::{self, BufWriter, Write};

/// Prints each board's length, or `unsolvable`. The blank reaches `solve` as 0.
pub fn answer_each(mut solve: impl FnMut(Vec<u64>) -> Option<u64>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lines() {
        match solve(
            line?
                .split_whitespace()
                .map(|tile| tile.parse().unwrap_or(0))
                .collect(),
        ) {
            Some(length) => writeln!(out, "{length}")?,
            None => writeln!(out, "unsolvable")?,
        }
    }
    out.flush()
}
