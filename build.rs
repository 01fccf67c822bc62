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
    let paths: Vec<u8> =
        (0..table.links.len()).flat_map(|slot| table.walk(slot).to_marked_word().to_le_bytes()).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("links"), table.links.as_flattened())?;
    fs::write(out.join("paths"), paths)
}
