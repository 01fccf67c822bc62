//! Runs the library's own BFS for the usual goal, so that a program starts with that table in place.

// The script uses a small part of the modules that it shares with the library.
#![allow(dead_code)]

#[path = "src/board.rs"]
mod board;
#[path = "src/cantor.rs"]
mod cantor;
#[path = "src/moves.rs"]
mod moves;
#[path = "src/size.rs"]
mod size;
#[path = "src/table.rs"]
mod table;

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    // Cargo also reruns the script when a module above changes, since that recompiles it.
    println!("cargo::rerun-if-changed=build.rs");
    let table = table::Table::build(size::Size::EIGHT, 8, moves::Order::UDLR);
    let paths: Vec<u8> = (0..table.links.len())
        .flat_map(|slot| table.walk(slot).to_marked_word().to_le_bytes())
        .collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("links"), table.links.as_flattened())?;
    fs::write(out.join("paths"), paths)?;
    fs::write(out.join("rank_parts"), rank_parts().as_flattened())
}

/// See `RANK_PARTS` in `prebuilt.rs`.
fn rank_parts() -> Vec<[u8; 2]> {
    use cantor::FACTORIALS;
    let mut parts = vec![[0; 2]; 0x10000];
    for rank in 0..FACTORIALS[8] {
        let (items, last_digits) = (cantor::unrank_valid(rank, 8), rank % FACTORIALS[4]);
        for (half, part) in [rank - last_digits, last_digits].into_iter().enumerate() {
            let key = items[4 * half..][..4]
                .iter()
                .rfold(0, |key, &item| key << 4 | usize::from(item + 1) & 7);
            let digit_sum: u64 = (1..8)
                .map(|place| part / FACTORIALS[place] % (place as u64 + 1))
                .sum();
            parts[half << 15 | key] = ((part & !1 | digit_sum & 1) as u16).to_le_bytes();
        }
    }
    parts
}
