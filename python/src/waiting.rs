//! Long work without the GIL, which a time limit or Ctrl-C ends.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use eight::large::QuickError;
use eight::{Progress, Stopped};
use pyo3::exceptions::{PyMemoryError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;

use crate::boards::invalid;
use crate::solvers::lock;

/// To look for a signal takes the GIL, which another thread may hold for 5 ms.
const SIGNAL_PAUSE: Duration = Duration::from_millis(50);

pub type Listener<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

fn check_signals() -> PyResult<()> {
    Python::attach(|py| py.check_signals())
}

/// Runs one search on this thread.
pub fn watched<T: Send, E: Into<QuickError> + Send>(
    py: Python<'_>,
    time_limit: Option<f64>,
    search: impl FnOnce(Listener<'_>) -> Result<T, E> + Send,
) -> PyResult<T> {
    let limit = seconds(time_limit)?;
    let started = Instant::now();
    let mut looked = started;
    let mut signalled: PyResult<()> = Ok(());
    let mut listener = |_: Progress| {
        if looked.elapsed() > SIGNAL_PAUSE {
            signalled = check_signals();
            looked = Instant::now();
        }
        let is_over = signalled.is_err() || started.elapsed().as_secs_f64() >= limit;
        if is_over { Break(()) } else { Continue(()) }
    };
    let found = py.detach(|| search(&mut listener));
    signalled?;
    found.map_err(|error| match error.into() {
        QuickError::Stopped(Stopped { at_least, .. }) => PyTimeoutError::new_err(format!(
            "stopped at the time limit; no path costs less than {at_least}"
        )),
        error @ QuickError::OutOfMemory { .. } => PyMemoryError::new_err(error.to_string()),
        error => invalid(error),
    })
}

pub fn seconds(time_limit: Option<f64>) -> PyResult<f64> {
    match time_limit.unwrap_or(f64::INFINITY) {
        seconds if seconds > 0.0 => Ok(seconds),
        _ => Err(PyValueError::new_err(
            "time_limit is a number of seconds above 0",
        )),
    }
}

/// Does the tasks on every core, while this thread looks for signals. A task fails only if it is stopped.
pub fn spread<T: Send>(
    py: Python<'_>,
    tasks: Vec<T>,
    work: impl Fn(T, Listener<'_>) -> Result<(), Stopped> + Sync,
) -> PyResult<()> {
    let threads = thread::available_parallelism()
        .map_or(1, usize::from)
        .min(tasks.len());
    let tasks = Mutex::new(tasks.into_iter());
    let is_stopped = AtomicBool::new(false);
    let take_tasks = || {
        let listener = &mut |_: Progress| {
            if is_stopped.load(Relaxed) {
                Break(())
            } else {
                Continue(())
            }
        };
        let next = || lock(&tasks).next().filter(|_| !is_stopped.load(Relaxed));
        _ = std::iter::from_fn(next).try_for_each(|task| work(task, listener));
    };
    py.detach(|| {
        thread::scope(|scope| {
            // The channel closes when the last worker drops its end.
            let (alive, all_done) = mpsc::channel::<()>();
            for alive in vec![alive; threads] {
                scope.spawn(move || (take_tasks(), drop(alive)));
            }
            while all_done.recv_timeout(SIGNAL_PAUSE) == Err(RecvTimeoutError::Timeout) {
                check_signals().inspect_err(|_| is_stopped.store(true, Relaxed))?;
            }
            Ok(())
        })
    })
}
