//! Whole processes, side by side: `cargo bench -- [SECTION]... [--data FOLDER]`.
//!
//! It needs `gcc`, `g++`, `python3` and `javac`. `docs/performance.md` says what FOLDER
//! holds.

#[path = "../../tests/model/mod.rs"]
mod model;

mod class;
mod exports;
mod fifteen;
mod library;
mod quick;
mod race;
mod reach;
mod rules;
mod small;
mod workshop;

use std::path::PathBuf;

use workshop::Workshop;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
type Section = fn(&Workshop) -> Result;

const SECTIONS: [(&str, Section); 15] = [
    ("start", small::start),
    ("batch", small::batch),
    ("forms", small::forms),
    ("check", small::check),
    ("grade", class::marking),
    ("library", library::queries),
    ("export", exports::run),
    ("fifteen", fifteen::batches),
    ("hardest", fifteen::hardest),
    ("goals", fifteen::other_goals),
    ("reach", reach::other_sizes),
    ("rules", rules::run),
    ("peer", fifteen::beside_slidy),
    ("quick", quick::default_effort),
    ("highest", quick::highest_effort),
];

fn main() -> Result {
    let (mut wanted, mut data, mut benchmarking) = (Vec::new(), None, false);
    let mut args = std::env::args().skip(1);
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--bench" => benchmarking = true,
            "--data" => data = Some(PathBuf::from(args.next().ok_or("--data needs a folder")?)),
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
    let workshop = Workshop::new(data)?;
    let mut chosen = SECTIONS
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.contains(&name.to_string()));
    chosen.try_for_each(|(_, section)| section(&workshop))
}
