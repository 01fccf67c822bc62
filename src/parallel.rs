//! Spreads work over threads of the library's own, which end before the call returns.
//!
//! No pool is shared with the host, so a call neither waits for the host's jobs nor runs them. The
//! calling thread works too, so a call makes progress even if no other thread can start.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use crate::watch::{Stopped, Watch};

/// More threads than this only cost memory.
const MAX_THREADS: usize = 256;
/// Small, so that many threads fit under a limit on address space.
const STACK_BYTES: usize = 512 << 10;
/// The address space that glibc's allocator sets aside for a thread. A thread that cannot have it
/// takes a page for each allocation, however small, and soon runs out.
const ARENA_BYTES: usize = if cfg!(all(unix, target_env = "gnu")) {
    64 << 20
} else {
    0
};
/// An arena is never given back, and databases gain more than a thread does, so they get room first.
const HEADROOM_BYTES: usize = 192 << 20;

/// A panic on another thread is reported there, and not here again.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Room for this many items, if it can be had.
pub(crate) fn try_reserve<T>(count: usize) -> Option<Vec<T>> {
    let mut room = Vec::new();
    room.try_reserve_exact(count).ok()?;
    // An allocation that is only a test must not be optimised away.
    Some(std::hint::black_box(room))
}

/// Runs work that is compiled twice: for any processor, and with AVX2 and its bit instructions. It must
/// be inlined, with all that it calls.
#[inline(always)]
pub(crate) fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    if let Some(simd) = pulp::x86::V3::try_new() {
        return simd.vectorize(work);
    }
    work()
}

/// Sends for what will soon be read, where the processor can be told so.
#[derive(Clone, Copy)]
pub(crate) struct Prefetcher(
    #[cfg(all(feature = "simd", target_arch = "x86_64"))] Option<pulp::core_arch::x86::Sse>,
);

impl Prefetcher {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self(
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            pulp::core_arch::x86::Sse::try_new(),
        )
    }

    #[inline(always)]
    pub(crate) fn send_for<T>(self, _item: &T) {
        #[cfg(all(feature = "simd", target_arch = "x86_64"))]
        if let Some(sse) = self.0 {
            sse._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
                std::ptr::from_ref(_item).cast(),
            );
        }
    }
}

/// The number of threads that a solver was given, where 0 leaves it to the environment.
#[derive(Clone, Copy, Debug)]
pub struct Threads(pub usize);

struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

impl Threads {
    pub(crate) const ONE: Self = Self(1);

    /// How many threads may work, the calling one included.
    pub fn count(self) -> usize {
        static DEFAULT: OnceLock<usize> = OnceLock::new();
        let count = match self.0 {
            _ if !cfg!(feature = "parallel") => 1,
            0 => *DEFAULT.get_or_init(default_count),
            count => count,
        };
        count.min(MAX_THREADS)
    }

    /// What `work` makes of each item, in their order. It is spread as by `for_each`.
    pub(crate) fn map<T: Send, R: Send>(
        self,
        items: Vec<T>,
        watch: &mut Watch<'_>,
        work: impl Fn(T, &mut Watch<'_>) -> R + Sync,
    ) -> Result<Vec<R>, Stopped> {
        let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
        let slots = items.into_iter().zip(&mut results);
        self.for_each(slots, watch, |(item, result), watch| {
            *result = Some(work(item, watch));
        });
        watch.require_running()?;
        Ok(results.into_iter().flatten().collect())
    }

    /// Hands the items to idle threads, first to last, until `watch` stops the work. Only the
    /// calling thread asks it. The watch that `work` gets passes its word on to every thread.
    pub(crate) fn for_each<T>(
        self,
        items: impl Iterator<Item = T> + Send,
        watch: &mut Watch<'_>,
        work: impl Fn(T, &mut Watch<'_>) + Sync,
    ) {
        let most_items = items.size_hint().1.unwrap_or(usize::MAX);
        let helpers = helpers_that_fit(self.count().min(most_items).saturating_sub(1));
        let items = Mutex::new(items);
        let take_items = |watch: &mut Watch<'_>| {
            while !watch.should_stop() {
                let next = lock(&items).next();
                let Some(item) = next else { break };
                work(item, watch);
            }
        };
        if helpers == 0 {
            return Watch::until(|| watch.should_stop(), take_items);
        }

        let is_stopped = AtomicBool::new(false);
        let mut pass_word_on = || {
            if watch.should_stop() {
                is_stopped.store(true, Relaxed);
            }
            is_stopped.load(Relaxed)
        };
        let caller = thread::current();
        let finished = AtomicUsize::new(0);
        let help = || {
            let _sign_off = OnDrop(|| {
                finished.fetch_add(1, Relaxed);
                caller.unpark();
            });
            Watch::until(|| is_stopped.load(Relaxed), take_items);
        };
        thread::scope(|scope| {
            // If the caller's own listener panics, the helpers must not carry on without it.
            let _call_off = OnDrop(|| is_stopped.store(true, Relaxed));
            let start = |_| {
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                builder.spawn_scoped(scope, help).ok()
            };
            let started: Vec<_> = (0..helpers).map_while(start).collect();
            Watch::until(&mut pass_word_on, take_items);
            // A helper signs off a moment before it ends, but one that fails to start up never
            // does.
            while finished.load(Relaxed) < started.len()
                && !started.iter().all(|helper| helper.is_finished())
            {
                thread::park_timeout(Duration::from_millis(1));
                pass_word_on();
            }
        });
    }
}

fn default_count() -> usize {
    let asked = std::env::var("RAYON_NUM_THREADS").unwrap_or_default();
    match asked.parse() {
        Ok(count @ 1..) => count,
        _ => thread::available_parallelism().map_or(1, usize::from),
    }
}

/// A thread that starts on the last of the address space aborts the process, so fewer are started
/// where room is short.
fn helpers_that_fit(mut helpers: usize) -> usize {
    let fit = |helpers: usize| {
        let bytes = helpers.saturating_mul(2 * STACK_BYTES + ARENA_BYTES);
        try_reserve::<u8>(bytes.saturating_add(HEADROOM_BYTES)).is_some()
    };
    while helpers > 0 && !fit(helpers) {
        helpers /= 2;
    }
    helpers
}
