//! A 3x3 query allocates nothing. This has a program of its own because it replaces the allocator.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use eight::{Board, Method, Puzzle, Solver};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations(solver: &Solver, puzzle: Puzzle) -> usize {
    let before = ALLOCATIONS.get();
    let end = solver.solve(puzzle).map(|path| puzzle.start().apply(&path));
    black_box((
        end,
        solver.distance(puzzle),
        solver.within(puzzle, 20),
        solver.count(puzzle),
        puzzle.is_solvable(),
    ));
    ALLOCATIONS.get() - before
}

#[test]
fn the_usual_goal_needs_no_allocation_from_the_first_query() {
    for method in [Method::Table, Method::Search] {
        for board in ["8672543x1", "21345678x", "12345678x"] {
            assert_eq!(
                allocations(
                    &Solver::new().using(method),
                    board.parse::<Board>().unwrap().into()
                ),
                0
            );
        }
    }
}

#[test]
fn another_table_is_built_once_and_only_when_needed() {
    let puzzle =
        |goal: &str| Puzzle::new("283164705".parse().unwrap(), goal.parse().unwrap()).unwrap();
    let solver = Solver::new();
    assert!(allocations(&solver, puzzle("123804765")) > 0);
    assert_eq!(allocations(&solver, puzzle("123804765")), 0);
    assert_eq!(
        allocations(&solver, puzzle("876501234")),
        0,
        "the same blank cell shares the table"
    );
    assert_eq!(
        allocations(&solver, puzzle("876543210")),
        0,
        "the built-in table serves any goal with the blank last"
    );
    assert!(allocations(&solver, puzzle("012345678")) > 0);
}
