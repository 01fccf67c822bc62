//! The usual first solution to HDU 1043: one backward BFS over strings in a hash map.

use std::collections::{HashMap, VecDeque};
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let goal = b"12345678x".to_vec();
    let mut links: HashMap<Vec<u8>, Option<(Vec<u8>, char)>> =
        HashMap::from([(goal.clone(), None)]);
    let mut queue = VecDeque::from([goal]);
    while let Some(board) = queue.pop_front() {
        let blank = board.iter().position(|&tile| tile == b'x').unwrap_or(0);
        for (down, right, letter) in [(1, 0, 'u'), (-1, 0, 'd'), (0, 1, 'l'), (0, -1, 'r')] {
            let (row, column) = (
                (blank / 3).wrapping_add_signed(down),
                (blank % 3).wrapping_add_signed(right),
            );
            if row < 3 && column < 3 {
                let mut child = board.clone();
                child.swap(blank, row * 3 + column);
                links.entry(child).or_insert_with_key(|child| {
                    queue.push_back(child.clone());
                    Some((board.clone(), letter))
                });
            }
        }
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lines() {
        let first = links.get(line?.replace(' ', "").as_bytes());
        let steps = std::iter::successors(first.and_then(Option::as_ref), |(parent, _)| {
            links[parent].as_ref()
        });
        let path: String = steps.map(|(_, letter)| letter).collect();
        writeln!(
            out,
            "{}",
            if first.is_some() { &path } else { "unsolvable" }
        )?;
    }
    out.flush()
}
