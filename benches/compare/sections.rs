//! The races and their targets.

use std::path::{Path, PathBuf};

use crate::Result;
use crate::race::{Entrant, at_least, at_most, measure, median, race};
use crate::workshop::{Workshop, eight};

const MILLION: &str = "--count 1000000";
const LANGUAGES: [&str; 3] = ["c", "cpp", "rust"];

fn farthest_board(shop: &Workshop) -> Result<PathBuf> {
    shop.write("farthest.txt", "8 6 7 2 5 4 3 x 1")
}

fn all_reading<const N: usize>(input: &Path, entrants: [Entrant; N]) -> [Entrant; N] {
    entrants.map(|entrant| entrant.reading(input))
}

pub fn start(shop: &Workshop) -> Result {
    let one = farthest_board(shop)?;
    let [empty, ours] = race(
        "One 31-move board",
        2001,
        [shop.peer("empty"), eight().reading(&one)],
    )?;
    at_most(
        "time over an empty program's",
        ours.seconds / empty.seconds,
        1.5,
    );

    let entrants = [
        eight().with("--order dlru"),
        shop.baseline("cantor_bfs"),
        shop.baseline("hash_bfs"),
        shop.peer("slidy").with("3"),
    ];
    let [ours, cantor, ..] = race(
        "One board, building a table at run time",
        31,
        all_reading(&one, entrants),
    )?;
    at_least("speed over cantor_bfs", cantor.seconds / ours.seconds, 4.0);
    Ok(())
}

pub fn batch(shop: &Workshop) -> Result {
    let million = shop.generate(MILLION)?;
    let entrants = all_reading(
        &million,
        [
            eight(),
            shop.baseline("cantor_bfs"),
            shop.baseline("hash_bfs"),
        ],
    );
    let [ours, cantor, _] = race("1,000,000 random boards", 15, entrants)?;
    at_least("speed over cantor_bfs", cantor.seconds / ours.seconds, 10.0);
    race(
        "The same, with the Rust peer",
        3,
        all_reading(&million, [eight(), shop.peer("slidy").with("3")]),
    )?;

    let npsc = shop.generate(&format!("--judge npsc2007h {MILLION}"))?;
    let entrants = all_reading(
        &npsc,
        [
            eight().with("--judge npsc2007h"),
            shop.baseline("depth20_set"),
        ],
    );
    let [ours, set] = race("1,000,000 boards as NPSC input", 15, entrants)?;
    at_least("speed over depth20_set", set.seconds / ours.seconds, 15.0);

    let ten_million = shop.generate("--count 10000000")?;
    let [one, ten] = race(
        "One million boards, and ten million",
        9,
        [eight().reading(&million), eight().reading(&ten_million)],
    )?;
    at_most("peak MiB", one.mebibytes.max(ten.mebibytes), 6.0);
    Ok(std::fs::remove_file(ten_million)?)
}

pub fn judges(shop: &Workshop) -> Result {
    let (pairs, one) = (
        shop.generate("--judge hdu3567 --count 200")?,
        farthest_board(shop)?,
    );
    let entrants = [
        shop.baseline("cantor_bfs").reading(&one),
        eight().with("--judge hdu3567").reading(&pairs),
    ];
    let [cantor, ours] = race(
        "cantor_bfs on one board, and 200 hdu3567 cases",
        31,
        entrants,
    )?;
    at_most("time over cantor_bfs's", ours.seconds / cantor.seconds, 2.0);
    at_most("peak MiB", ours.mebibytes, 16.0);

    let search = eight().with("--method search");
    let entrants = [search.clone(), search.on_one_core(), shop.peer("astar")];
    let boards = shop.generate("--solvable --count 1000")?;
    let [ours, _, astar] = race(
        "1,000 solvable boards without a table",
        15,
        all_reading(&boards, entrants),
    )?;
    at_least("speed over A*", astar.seconds / ours.seconds, 3.0);
    Ok(())
}

pub fn export(shop: &Workshop) -> Result {
    let [c, cpp, rust] = LANGUAGES.map(|language| shop.exported("hdu1043", language));
    let entrants = [shop.baseline("cantor_bfs"), c?, cpp?, rust?];
    for (title, rounds, input) in [
        ("one board", 31, farthest_board(shop)?),
        ("1,000,000 boards", 9, shop.generate(MILLION)?),
    ] {
        let [cantor, ours @ ..] = race(
            &format!("Exported, {title}"),
            rounds,
            all_reading(&input, entrants.clone()),
        )?;
        at_least(
            "slowest one's speed over cantor_bfs",
            cantor.seconds / greatest(ours.map(|run| run.seconds)),
            3.0,
        );
        at_most("peak MiB", greatest(ours.map(|run| run.mebibytes)), 6.0);
    }

    // Where a statement sets no bound, the input is every board. Some judges' limits are not known.
    let largest_inputs = [
        ("zoj1217", "--all", Some((10.0, 32.0))),
        ("poj1077", "--length 31", Some((1.0, 64.0))),
        ("acwing179", "--length 31", Some((1.0, 64.0))),
        ("acwing845", "--length 31", None),
        ("uva652", "--all", None),
        ("npsc2007h", "--all", Some((10.0, 64.0))),
        ("hdu3567", "--count 200", Some((2.0, 64.0))),
        ("lanqiao", "--length 31", Some((1.0, 128.0))),
        ("luogu1379", "--length 30", None),
        ("alds1_13_b", "--length 31", None),
        ("boj1525", "--length 31", Some((1.0, 32.0))),
        ("lightoj1139", "--count 1000", None),
        ("uva10085", "--all", None),
    ];
    for (judge, cases, limits) in largest_inputs {
        let input = shop.generate(&format!("--judge {judge} {cases}"))?;
        let [c, cpp, rust] = LANGUAGES.map(|language| shop.exported(judge, language));
        let entrants = all_reading(
            &input,
            [eight().with(&format!("--judge {judge}")), c?, cpp?, rust?],
        );
        let [_, ours @ ..] = race(&format!("Exported for {judge}, gen {cases}"), 5, entrants)?;
        if let Some((seconds, megabytes)) = limits {
            at_most(
                "% of the time limit",
                100.0 * greatest(ours.map(|run| run.seconds)) / seconds,
                10.0,
            );
            at_most(
                "% of the memory limit",
                100.0 * greatest(ours.map(|run| run.mebibytes)) / megabytes,
                50.0,
            );
        }
    }
    Ok(())
}

fn greatest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, f64::max)
}

pub fn check(shop: &Workshop) -> Result {
    let million = shop.generate(MILLION)?;
    let cantor = shop.baseline("cantor_bfs").reading(&million);
    let check = eight()
        .with("check")
        .with_path(&million)
        .with_path(&shop.save("answers.txt", &cantor)?);
    let [cantor, ours] = race(
        "Answering 1,000,000 boards, and checking the answers",
        9,
        [cantor, check],
    )?;
    at_most(
        "% of cantor_bfs's time",
        100.0 * ours.seconds / cantor.seconds,
        33.3,
    );
    at_most("peak MiB", ours.mebibytes, 8.0);

    let stress = eight()
        .with("stress --judge hdu1043 --")
        .with_path(&shop.path("hash_bfs"));
    if !std::fs::read_to_string(shop.save("report.txt", &stress)?)?.contains("all 362880 boards") {
        return Err("stress did not cover every board".into());
    }
    let alone = shop.baseline("hash_bfs").reading(&shop.generate("--all")?);
    let [alone, ours] = race(
        "hash_bfs on every board, alone and under stress",
        5,
        [alone, stress],
    )?;
    at_most(
        "time over hash_bfs's alone",
        ours.seconds / alone.seconds,
        10.0,
    );
    Ok(())
}

/// `eight` on every core and on one, and `slidy`. Returns `slidy`'s time.
fn race_fifteen(
    shop: &Workshop,
    title: &str,
    rounds: usize,
    input: &Path,
    target: f64,
) -> Result<f64> {
    let ours = eight().with("--size 4x4");
    let entrants = [
        ours.clone(),
        ours.on_one_core(),
        shop.peer("slidy").with("4"),
    ];
    let [ours, _, slidy] = race(title, rounds, all_reading(input, entrants))?;
    at_least("speed over slidy", slidy.seconds / ours.seconds, target);
    at_most("peak MiB", ours.mebibytes, 256.0);
    Ok(slidy.seconds)
}

pub fn fifteen(shop: &Workshop) -> Result {
    let slidy = shop.peer("slidy").with("4");
    race_fifteen(
        shop,
        "200 random solvable 4x4 boards",
        3,
        &shop.generate("--size 4x4 --solvable --count 200")?,
        4.0,
    )?;

    let mut times = [Vec::new(), Vec::new()];
    for seed in 0..20 {
        let board = shop.generate(&format!("--size 4x4 --length 30 --seed {seed}"))?;
        let figures = measure(
            3,
            &all_reading(&board, [eight().with("--size 4x4"), slidy.clone()]),
        )?;
        times
            .iter_mut()
            .zip(figures)
            .for_each(|(times, run)| times.push(run.seconds));
    }
    let [ours, theirs] = times.map(median);
    println!(
        "\nOne 30-move board (median of 20 boards): eight {:.2} ms, slidy {:.2} ms",
        ours * 1e3,
        theirs * 1e3
    );
    at_least("speed over slidy", theirs / ours, 20.0);

    let oblong = eight()
        .with("--size 3x4")
        .reading(&shop.generate("--size 3x4 --solvable --count 100")?);
    let [oblong] = race("100 random solvable 3x4 boards", 9, [oblong])?;

    let Some(korf) = &shop.korf else {
        println!("\nKorf's boards were left out: pass --korf FILE.");
        return Ok(());
    };
    let boards: Vec<&str> = korf.iter().map(|(_, board)| board.as_str()).collect();
    let theirs = race_fifteen(
        shop,
        "Korf's boards",
        3,
        &shop.write("korf.txt", &boards.join("\n"))?,
        4.0,
    )?;
    at_most(
        "the 3x4 boards' % of slidy's time",
        100.0 * oblong.seconds / theirs,
        20.0,
    );

    for (judge, count) in [("alds1_13_c", ""), ("uva10181", "1\n")] {
        let [c, cpp, rust] = LANGUAGES.map(|language| shop.exported(judge, language));
        let (programs, mut ratios) = ([c?, cpp?, rust?], Vec::new());
        for (_, board) in korf.iter().filter(|&&(length, _)| length <= 45) {
            let (framed, bare) = (
                shop.write("framed.txt", &format!("{count}{board}"))?,
                shop.write("bare.txt", board)?,
            );
            let [c, cpp, rust] = all_reading(&framed, programs.clone());
            let ours = eight().with(&format!("--judge {judge}")).reading(&framed);
            let [theirs, _, exported @ ..] =
                measure(3, &[slidy.clone().reading(&bare), ours, c, cpp, rust])?;
            ratios.push(greatest(exported.map(|run| run.seconds)) / theirs.seconds);
        }
        println!(
            "\nExported for {judge}, on each of Korf's {} boards of at most 45 moves",
            ratios.len()
        );
        at_most("worst time over slidy's", greatest(ratios), 3.0);
    }
    Ok(())
}

pub fn hardest(shop: &Workshop) -> Result {
    let board = shop.write("hardest.txt", "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1")?;
    race_fifteen(shop, "An 80-move board", 1, &board, 8.0).map(drop)
}
