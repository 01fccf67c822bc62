//! The two ways in which work is spread over cores. Without the `parallel` feature both run in place.

#[cfg(feature = "parallel")]
mod threads {
    use rayon::iter::{ParallelBridge, ParallelIterator};

    pub(crate) fn count() -> usize {
        rayon::current_num_threads()
    }

    /// Hands the items to idle threads, first to last.
    pub(crate) fn for_each<T: Send>(
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) + Sync + Send,
    ) {
        items.par_bridge().for_each(work);
    }

    /// Runs `work` in a pool of its own, for a caller that holds a lock. A waiting rayon thread takes
    /// other jobs from its pool, and one of those could wait for that same lock.
    pub(crate) fn isolated<R: Send>(work: impl FnOnce() -> R + Send) -> R {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count()).build();
        let pool = pool.expect("the system can start threads");
        let outcome = std::thread::scope(|scope| scope.spawn(|| pool.install(work)).join());
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

#[cfg(not(feature = "parallel"))]
mod threads {
    pub(crate) fn count() -> usize {
        1
    }

    pub(crate) fn for_each<T>(items: impl Iterator<Item = T>, work: impl Fn(T)) {
        items.for_each(work);
    }

    pub(crate) fn isolated<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}

pub(crate) use threads::{count, for_each, isolated};
