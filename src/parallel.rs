//! Spreads work over threads of the library's own, which end before the call returns.
//!
//! No pool is shared with the host, so a call neither waits for the host's jobs nor runs them. The
//! calling thread works too, so a call makes progress even if no other thread can start.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

/// Polled during long work. Once it says yes, the work winds up.
pub(crate) type ShouldStop<'a> = &'a mut dyn FnMut() -> bool;

/// More threads than this only cost memory.
const MAX_THREADS: usize = 256;
/// Small, so that many threads fit under a limit on address space.
const STACK_BYTES: usize = 512 << 10;
const HEADROOM_BYTES: usize = 16 << 20;

/// Room for this many items, if it can be had.
pub(crate) fn try_reserve<T>(count: usize) -> Option<Vec<T>> {
    let mut room = Vec::new();
    room.try_reserve_exact(count).ok()?;
    // An allocation that is only a test must not be optimised away.
    Some(std::hint::black_box(room))
}

/// The number of threads that a solver was given, where 0 leaves it to the environment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Threads(pub(crate) usize);

struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

impl Threads {
    pub(crate) const ONE: Self = Self(1);

    pub(crate) fn count(self) -> usize {
        static DEFAULT: OnceLock<usize> = OnceLock::new();
        let default = || {
            let asked = std::env::var("RAYON_NUM_THREADS")
                .ok()
                .and_then(|text| text.parse().ok());
            let asked = asked.filter(|&count: &usize| count > 0);
            asked.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from))
        };
        match self.0 {
            _ if !cfg!(feature = "parallel") => 1,
            0 => *DEFAULT.get_or_init(default),
            count => count,
        }
        .min(MAX_THREADS)
    }

    /// Hands the items to idle threads, first to last, until `should_stop` says yes. Only the
    /// calling thread polls it; `work` gets a stand-in that passes its word on to the others.
    pub(crate) fn for_each<T>(
        self,
        items: impl Iterator<Item = T> + Send,
        should_stop: ShouldStop<'_>,
        work: impl Fn(T, ShouldStop<'_>) + Sync,
    ) {
        let helpers = self
            .count()
            .min(items.size_hint().1.unwrap_or(usize::MAX))
            .saturating_sub(1);
        // A thread that starts on the last of the address space aborts the process.
        let fits = |&helpers: &usize| {
            helpers == 0 || try_reserve::<u8>(2 * helpers * STACK_BYTES + HEADROOM_BYTES).is_some()
        };
        let helpers = std::iter::successors(Some(helpers), |helpers| Some(helpers / 2))
            .find(fits)
            .unwrap_or(0);
        let items = Mutex::new(items);
        let stopped = AtomicBool::new(false);
        let next = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
        let drain = |should_stop: ShouldStop<'_>| {
            while let Some(item) = (!should_stop()).then(next).flatten() {
                work(item, should_stop);
            }
        };
        let mut poll = || {
            stopped.fetch_or(stopped.load(Relaxed) || should_stop(), Relaxed);
            stopped.load(Relaxed)
        };
        if helpers == 0 {
            return drain(&mut poll);
        }

        let caller = thread::current();
        let finished = AtomicUsize::new(0);
        let help = || {
            let _sign_off = OnDrop(|| {
                finished.fetch_add(1, Relaxed);
                caller.unpark();
            });
            drain(&mut || stopped.load(Relaxed));
        };
        thread::scope(|scope| {
            // If the caller's own callback panics, the helpers must not carry on without it.
            let _call_off = OnDrop(|| stopped.store(true, Relaxed));
            let start = |_| {
                thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, help)
                    .ok()
            };
            let started: Vec<_> = (0..helpers).map_while(start).collect();
            drain(&mut poll);
            // A helper signs off a moment before it ends, but one that fails to start up never
            // does.
            while finished.load(Relaxed) < started.len()
                && !started.iter().all(|helper| helper.is_finished())
            {
                thread::park_timeout(Duration::from_millis(1));
                poll();
            }
        });
    }
}
