//! Threads that cannot start, and memory that cannot be had.

#![cfg(target_os = "linux")]

use std::process::Command;

use crate::run::{EIGHT, eight, run};

fn limited(limit: &str, flags: &str, input: &str) -> String {
    run(
        Command::new("bash").args(["-c", &format!("ulimit {limit}; exec \"$0\" {flags}"), EIGHT]),
        input,
    )
    .ok()
}

#[test]
fn the_answer_comes_on_the_threads_and_databases_that_can_be_had() {
    let boards = eight("gen --size 4x4 --solvable --count 2 --seed 3", "").ok();
    let right = eight("--threads 1", &boards).ok();
    // Root is exempt from the limit on processes, so the last limit leaves no room for threads
    // either.
    for (limit, threads) in [("-u 1", 4), ("-v 262144", 16), ("-v 36000", 200)] {
        assert_eq!(
            limited(limit, &format!("--threads {threads}"), &boards),
            right,
            "{limit}"
        );
    }
}

#[test]
fn a_time_limit_says_that_paths_were_being_counted() {
    // The first path is found before the clock is first read, and the search for a second is not.
    let boards = eight("gen --size 5x5 --length 30 --count 40", "").ok();
    let stops = boards
        .lines()
        .map(|board| eight("--print count --time-limit 1e-9", board));
    let stopped = stops
        .filter(|run| run.status == 3)
        .find(|run| !run.err.contains("needs at least"))
        .unwrap();
    stopped.fails(
        3,
        "",
        &[
            "while looking for every shortest path",
            "of 30 moves so far",
        ],
    );
}
