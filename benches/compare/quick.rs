//! `--quick` on one core: the lengths of its paths, and its time for a board.

use std::path::Path;

use crate::Result;
use crate::race::{Entrant, at_most};
use crate::workshop::{Workshop, eight, in_benches};

/// Runs it, prints its figures beside their targets, and returns the total length.
fn run(
    shop: &Workshop,
    title: &str,
    effort: u8,
    boards: &Path,
    most_seconds: Option<f64>,
) -> Result<f64> {
    let entrant = eight()
        .with(&format!("--quick={effort} --print length"))
        .fed(boards)
        .on_one_core();
    let (lengths, figures) = shop.numbers(&entrant)?;
    let (total, count) = (lengths.iter().sum::<usize>() as f64, lengths.len() as f64);
    println!(
        "\n{title}, {count} boards at effort {effort}: {:.1} moves in {:.3} s a board",
        total / count,
        figures.seconds / count
    );
    most_seconds.inspect(|&most| at_most("seconds a board", figures.seconds / count, most));
    at_most(
        "peak MiB",
        figures.mebibytes,
        if effort == 9 { 1024.0 } else { 256.0 },
    );
    Ok(total)
}

/// Each row is a file, how many of its boards to take, and the targets: percent over, and seconds.
fn published(shop: &Workshop, effort: u8, rows: [(&str, usize, f64, Option<f64>); 3]) -> Result {
    for (name, count, most_excess, most_seconds) in rows {
        let Some(file) = shop.published(name, count)? else {
            continue;
        };
        let total = run(shop, name, effort, &file.boards, most_seconds)?;
        at_most(
            "% over the file's lengths",
            100.0 * (total / file.lengths.iter().sum::<usize>() as f64 - 1.0),
            most_excess,
        );
    }
    Ok(())
}

pub fn default_effort(shop: &Workshop) -> Result {
    published(
        shop,
        5,
        [
            ("korf-felner50.tsv", 50, 8.0, Some(0.1)),
            ("deepcubea-6x6.tsv", 100, 12.0, Some(0.3)),
            ("deepcubea-7x7.tsv", 100, 15.0, Some(1.0)),
        ],
    )?;
    for (side, count, most_moves, most_seconds) in
        [(10_u32, 20, 1.35, 1.0), (100, 3, 8.0 / 3.0, 3.0)]
    {
        let boards = shop.generate(&format!("--size {side}x{side} --solvable --count {count}"))?;
        let total = run(
            shop,
            &format!("Random {side}x{side}"),
            5,
            &boards,
            Some(most_seconds),
        )?;
        at_most(
            "moves over n³",
            total / f64::from(count * side.pow(3)),
            most_moves,
        );
    }

    let boards = shop.generate("--size 5x5 --solvable --count 3")?;
    run(shop, "Random 5x5", 5, &boards, None)?;
    match shop.numbers(
        &Entrant::new("slidingpuzzle", "python3".into())
            .with_path(&in_benches("peers/beam.py"))
            .fed(&boards),
    ) {
        Ok((lengths, figures)) => {
            println!(
                "  slidingpuzzle, beam 100: {:.1} moves in {:.1} s a board",
                lengths.iter().sum::<usize>() as f64 / 3.0,
                figures.seconds / 3.0
            );
        }
        Err(_) => println!("  The peer was left out: `pip install slidingpuzzle==0.1.5`."),
    }
    Ok(())
}

/// A board takes many seconds here, so only the first of the larger ones are tried.
pub fn highest_effort(shop: &Workshop) -> Result {
    published(
        shop,
        9,
        [
            ("korf-felner50.tsv", 50, 3.0, Some(10.0)),
            ("deepcubea-6x6.tsv", 5, 0.0, None),
            ("deepcubea-7x7.tsv", 5, 0.0, None),
        ],
    )
}
