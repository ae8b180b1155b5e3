//! Long work off the calling thread, with progress and cancelling.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// Shared by a worker and whoever watches it; clones see the same figures.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Counters>);

#[derive(Debug, Default)]
struct Counters {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn set_total(&self, total: u64) {
        self.0.total.store(total, Relaxed);
    }

    pub fn advance(&self) {
        self.0.done.fetch_add(1, Relaxed);
    }

    pub fn done(&self) -> u64 {
        self.0.done.load(Relaxed)
    }

    pub fn total(&self) -> u64 {
        self.0.total.load(Relaxed)
    }

    pub fn fraction(&self) -> f32 {
        self.done() as f32 / self.total().max(1) as f32
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }
}

/// Work running on a thread of its own. Dropping the job cancels it, without waiting.
pub struct Job<T> {
    progress: Progress,
    result: Receiver<T>,
    began: Instant,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, and calls `wake` once its result can be taken.
    pub fn spawn(wake: impl FnOnce() + Send + 'static, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Progress::default();
        let (sender, result) = mpsc::channel();
        let shared = progress.clone();
        thread::spawn(move || {
            if sender.send(work(&shared)).is_ok() {
                wake();
            }
        });
        Self { progress, result, began: Instant::now() }
    }
}

impl<T> Job<T> {
    /// If the job in `slot` has finished, empties the slot and gives the result.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// An estimate from the pace so far.
    pub fn time_left(&self) -> Option<Duration> {
        let fraction = self.progress.fraction().min(1.0);
        (fraction > 0.0).then(|| self.began.elapsed().mul_f32((1.0 - fraction) / fraction))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
