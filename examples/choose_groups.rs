//! Chooses the tile groups of the 4x4 pattern databases, by hill climbing.
//!
//! `cargo run --release --example choose_groups -- 'aaac aaab bbbc bbcc' BOARDS` swaps two cells'
//! groups whenever that lowers the nodes that random boards take, and prints each better partition.
//! The last cell is the blank's. Confirm a result on other boards, with the benchmark.

use eight::internal::nodes_under_groups;
use eight::{Board, Size};

/// Far from the seeds that the benchmark uses.
const FIRST_SEED: u64 = 1_000_000;

fn drawing(cells: &[u8]) -> String {
    let rows: Vec<_> = cells.chunks(4).map(String::from_utf8_lossy).collect();
    rows.join(" ")
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [groups, count] = &args[..] else {
        return Err("expected GROUPS BOARDS".into());
    };
    let mut best = groups.replace(' ', "").into_bytes();
    let tiles = |group: u8| {
        best.iter()
            .take(15)
            .filter(|&&letter| letter == group)
            .count()
    };
    let sizes = [b'a', b'b', b'c'].map(tiles);
    if best.len() != 16
        || !b"abc".contains(&best[15])
        || sizes.iter().sum::<usize>() != 15
        || sizes.iter().any(|&size| size > 7)
    {
        return Err(
            "GROUPS is sixteen of the letters a, b and c, with at most seven tiles in a group"
                .into(),
        );
    }
    let boards: Vec<Board> = (0..count.parse()?)
        .map(|index: u64| Board::random(Size::FIFTEEN, FIRST_SEED + index))
        .collect();
    let cost = |cells: &[u8]| nodes_under_groups(&drawing(cells), &boards).ok_or("out of memory");

    let (mut fewest, mut has_improved) = (cost(&best)?, true);
    println!("{}: {fewest} nodes", drawing(&best));
    while std::mem::take(&mut has_improved) {
        for (a, b) in (0..15).flat_map(|a| (a + 1..15).map(move |b| (a, b))) {
            let mut swapped = best.clone();
            swapped.swap(a, b);
            let nodes = if swapped == best {
                fewest
            } else {
                cost(&swapped)?
            };
            if nodes < fewest {
                (best, fewest, has_improved) = (swapped, nodes, true);
                println!("{}: {fewest} nodes", drawing(&best));
            }
        }
    }
    Ok(())
}
