//! Whole processes, side by side: `cargo bench -- [SECTION]... [--korf FILE]`.
//!
//! It needs `gcc` and `g++`. FILE has a line for each of Korf's boards, in tab-separated columns: its length
//! in the second, and its tiles, for the goal with the blank last, in the last.

mod race;
mod sections;
mod workshop;

use std::path::PathBuf;

use workshop::Workshop;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
type Section = fn(&Workshop) -> Result;

const SECTIONS: [(&str, Section); 7] = [
    ("start", sections::start),
    ("batch", sections::batch),
    ("judges", sections::judges),
    ("export", sections::export),
    ("check", sections::check),
    ("fifteen", sections::fifteen),
    ("hardest", sections::hardest),
];

fn main() -> Result {
    let (mut wanted, mut korf, mut benchmarking) = (Vec::new(), None, false);
    let mut args = std::env::args().skip(1);
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--bench" => benchmarking = true,
            "--korf" => korf = Some(PathBuf::from(args.next().ok_or("--korf needs a file")?)),
            _ => wanted.push(arg),
        }
    }
    // `cargo test --all-targets` runs this too, unoptimised and without `--bench`.
    if !benchmarking {
        return Ok(());
    }
    let names = SECTIONS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(format!("{unknown} is none of the sections: {}", names.join(", ")).into());
    }
    let workshop = Workshop::new(korf)?;
    let mut chosen = SECTIONS
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.contains(&name.to_string()));
    chosen.try_for_each(|(_, section)| section(&workshop))
}
