//! 4x4 from a cold start, beside the release and the crate `slidy`.

use std::path::Path;

use crate::Result;
use crate::race::{all_reading, at_least, at_most, measure, median, race};
use crate::workshop::{Workshop, eight};

fn beside_the_release(shop: &Workshop, title: &str, rounds: usize, input: &Path) -> Result {
    let [ours, released] = [eight(), shop.released()].map(|entrant| entrant.with("--size 4x4"));
    let entrants = [
        ours.clone(),
        released.clone(),
        ours.on_one_core(),
        released.on_one_core(),
    ];
    let [ours, released, ours_alone, released_alone] =
        race(title, rounds, all_reading(input, entrants))?;
    at_least(
        "speed over the release",
        released.seconds / ours.seconds,
        1.0,
    );
    at_least(
        "the same on one core",
        released_alone.seconds / ours_alone.seconds,
        1.0,
    );
    at_most("peak MiB", ours.mebibytes.max(ours_alone.mebibytes), 128.0);
    Ok(())
}

pub fn batches(shop: &Workshop) -> Result {
    let random = shop.generate("--size 4x4 --solvable --count 200")?;
    beside_the_release(shop, "200 random solvable 4x4 boards", 3, &random)?;
    if let Some(korf) = shop.published("korf100.tsv", 100)? {
        if shop
            .numbers(&eight().with("--print length").fed(&korf.boards))?
            .0
            != korf.lengths
        {
            return Err("Korf's lengths differ from the file's".into());
        }
        beside_the_release(
            shop,
            "Korf's boards, whose lengths match the file's",
            3,
            &korf.boards,
        )?;
    }

    let mut times = [Vec::new(), Vec::new()];
    for seed in 0..20 {
        let board = shop.generate(&format!("--size 4x4 --length 30 --seed {seed}"))?;
        let figures = measure(
            11,
            &all_reading(
                &board,
                [
                    eight().with("--size 4x4"),
                    shop.released().with("--size 4x4"),
                ],
            ),
        )?;
        times
            .iter_mut()
            .zip(figures)
            .for_each(|(times, run)| times.push(run.seconds));
    }
    let [ours, released] = times.map(median);
    println!(
        "\nOne 30-move board (median of 20 boards): {:.2} ms, and the release {:.2} ms",
        ours * 1e3,
        released * 1e3
    );
    Ok(())
}

pub fn hardest(shop: &Workshop) -> Result {
    for (title, board) in [
        ("An 80-move board", "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1"),
        (
            "The transposed goal, 72 moves",
            "1 5 9 13 2 6 10 14 3 7 11 15 4 8 12 0",
        ),
    ] {
        beside_the_release(shop, title, 1, &shop.write("hardest.txt", board)?)?;
    }
    Ok(())
}

pub fn beside_slidy(shop: &Workshop) -> Result {
    let Some(korf) = shop.published("korf100.tsv", 100)? else {
        return Ok(());
    };
    let entrants = [eight(), eight().on_one_core(), shop.peer("slidy").with("4")];
    let [ours, _, slidy] = race(
        "Korf's boards, beside slidy",
        1,
        all_reading(&korf.boards, entrants),
    )?;
    at_least("speed over slidy", slidy.seconds / ours.seconds, 20.0);
    Ok(())
}
