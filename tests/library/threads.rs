//! The library beside a host's own thread pool.

use std::cell::RefCell;
use std::ops::ControlFlow::Continue;
use std::sync::{Barrier, mpsc};
use std::time::{Duration, Instant};

use eight::{Board, Size, Solver};
use rayon::prelude::*;

fn boards(count: u64) -> Vec<Board> {
    (0..count)
        .map(|seed| {
            Solver::new()
                .at_distance(Board::solved(Size::FIFTEEN), 44, seed)
                .unwrap()
        })
        .collect()
}

#[test]
fn a_call_returns_while_the_host_s_pool_is_blocked() {
    static RELEASE: std::sync::RwLock<()> = std::sync::RwLock::new(());
    let (held, (sender, answers)) = (RELEASE.write().unwrap(), mpsc::channel());
    let blocked = std::sync::Arc::new(Barrier::new(rayon::current_num_threads() + 1));
    let arrival = blocked.clone();
    rayon::spawn_broadcast(move |_| {
        arrival.wait();
        drop(RELEASE.read());
    });
    blocked.wait();
    std::thread::spawn(move || {
        let hard: Board = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1".parse().unwrap();
        let stopped = Solver::new().solve_before(hard, Instant::now() + Duration::from_millis(50));
        sender.send((
            stopped.is_err(),
            eight::solve(Board::random(Size::FIFTEEN, 2)).is_some(),
        ))
    });
    let answer = answers.recv_timeout(Duration::from_secs(300));
    drop(held);
    assert_eq!(answer, Ok((true, true)));
}

#[test]
fn no_job_of_the_host_s_runs_inside_a_call() {
    thread_local!(static BORROWED: RefCell<()> = const { RefCell::new(()) });
    let (boards, solver) = (boards(16), Solver::new());
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(4)
        .build()
        .unwrap();
    let solve = |&board: &Board| BORROWED.with_borrow_mut(|()| solver.solve(board));
    let paths: Vec<_> = pool.install(|| boards.par_iter().with_max_len(1).map(solve).collect());
    assert_eq!(paths, solver.solve_batch(boards));
}

#[test]
fn no_answer_depends_on_the_number_of_threads() {
    let boards: Vec<Board> = (0..4)
        .map(|seed| Board::random(Size::FIFTEEN, seed))
        .collect();
    let alone = Solver::new().with_threads(1).solve_batch(&boards);
    let solver = Solver::new().with_threads(5);
    assert_eq!(
        boards
            .iter()
            .map(|&board| solver.solve(board))
            .collect::<Vec<_>>(),
        alone
    );
}

#[test]
fn a_watcher_runs_on_the_calling_thread_and_may_use_the_solver() {
    let (solver, caller, other) = (
        Solver::new().with_threads(3),
        std::thread::current().id(),
        boards(1)[0],
    );
    let mut inside = None;
    let path = solver.solve_watched(Board::random(Size::FIFTEEN, 2), |progress| {
        assert_eq!(std::thread::current().id(), caller);
        if progress.building && inside.is_none() {
            inside = solver.distance(other);
        }
        Continue(())
    });
    assert!(path.is_ok() && inside == Some(44));
}
