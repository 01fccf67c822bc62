//! The solvers, which keep their tables between calls.
//!
//! These locks are taken only under the GIL, and never across a search. So a fork finds them open.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use eight::{Order, Solver, rules};
use pyo3::prelude::*;

static ORDINARY: Mutex<BTreeMap<Order, Arc<Solver>>> = Mutex::new(BTreeMap::new());
/// A call takes it out, and puts it back.
pub static OTHER_RULES: Mutex<Option<rules::Solver>> = Mutex::new(None);

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn with_order(order: Order) -> Arc<Solver> {
    let new = || Arc::new(Solver::with_order(order));
    Arc::clone(lock(&ORDINARY).entry(order).or_insert_with(new))
}

pub fn usual() -> Arc<Solver> {
    with_order(Order::default())
}

/// A solver that another thread was using may be locked for ever in a forked child.
#[pyfunction]
pub fn _after_fork() {
    lock(&ORDINARY).retain(|_, solver| Arc::strong_count(solver) == 1);
}
