//! Runs the library's own BFS for the usual goal, so that a program starts with that table in
//! place.

// The script uses a small part of the modules that it shares with the library.
#![allow(dead_code)]

#[path = "src/board.rs"]
mod board;
#[path = "src/cantor.rs"]
mod cantor;
#[path = "src/moves.rs"]
mod moves;
#[path = "src/path.rs"]
mod path;
#[path = "src/size.rs"]
mod size;
#[path = "src/table/bfs.rs"]
mod table;

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    // Cargo also reruns the script when a module above changes, since that recompiles it.
    println!("cargo::rerun-if-changed=build.rs");
    let table = table::Table::build(size::Size::EIGHT, 8, moves::Order::UDLR);
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("links"), table.links.as_flattened())?;
    fs::write(out.join("paths"), table.gather().as_flattened())?;
    fs::write(out.join("rank_parts"), rank_parts().as_flattened())
}

/// The table that ranks eight tiles in two lookups, one for each half of them.
///
/// The first four digits of a Cantor rank depend on the first four tiles alone, and the last four
/// on the last four. `2 3 4 1 5 7 6 8` has the digits 1 1 1 0 and 0 1 0 0, so its halves give
/// 5040 + 720 + 120 and 2. A half's key is the low three bits of each tile, a nibble apart as on a
/// board. A slot drops the rank's lowest bit, so that bit holds the parity of the digits instead.
fn rank_parts() -> Vec<[u8; 2]> {
    use cantor::FACTORIALS;
    const SECOND_HALF: usize = 0x8000;
    let mut parts = vec![[0; 2]; 2 * SECOND_HALF];
    for rank in 0..FACTORIALS[8] {
        let tiles = cantor::unrank_valid(rank, 8).map(|item| usize::from(item + 1));
        let last_part = rank % FACTORIALS[4];
        for (half, part) in [rank - last_part, last_part].into_iter().enumerate() {
            let key = tiles[4 * half..][..4]
                .iter()
                .rfold(0, |key, tile| (key << 4) | (tile & 7));
            let digit = |place: usize| part / FACTORIALS[place] % (place as u64 + 1);
            let parity = (1..8).map(digit).sum::<u64>() % 2;
            parts[half * SECOND_HALF + key] = (((part & !1) | parity) as u16).to_le_bytes();
        }
    }
    parts
}
