//! Long work off the calling thread, with progress and cancelling.

use std::panic::{self, AssertUnwindSafe};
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
    stage: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn set_total(&self, total: u64) {
        self.0.total.store(total, Relaxed);
    }

    /// Starts counting again, towards a new total.
    pub fn start_stage(&self, total: u64) {
        self.0.done.store(0, Relaxed);
        self.0.stage.fetch_add(1, Relaxed);
        self.set_total(total);
    }

    /// How many times counting has started again.
    pub fn stage(&self) -> u64 {
        self.0.stage.load(Relaxed)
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

/// A worker's panic. It is a fault of ours, and costs only that piece of work.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Crash(String);

/// Called from a worker's thread, to say that its result can be taken.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Work running on a thread of its own. Dropping the job cancels it, without waiting.
pub struct Job<T> {
    progress: Progress,
    result: Receiver<Result<T, Crash>>,
    began: Instant,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: Waker, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Progress::default();
        let (sender, result) = mpsc::channel();
        let shared = progress.clone();
        thread::spawn(move || {
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(&shared))).map_err(|payload| {
                let words = payload.downcast_ref::<&str>().map(|&words| words.to_owned());
                Crash(words.or_else(|| payload.downcast_ref::<String>().cloned()).unwrap_or_default())
            });
            if sender.send(outcome).is_ok() {
                waker();
            }
        });
        Self { progress, result, began: Instant::now() }
    }
}

impl<T> Job<T> {
    /// If the job in `slot` has ended, empties the slot and says how.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, Crash>> {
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

/// Something that the user can ask for, such as a hint, and that is then worked out on another thread.
pub struct Query<T> {
    job: Option<Job<T>>,
    answer: Option<T>,
    is_new: bool,
}

impl<T> Default for Query<T> {
    fn default() -> Self {
        Self { job: None, answer: None, is_new: false }
    }
}

impl<T> Query<T> {
    pub fn asked(job: Job<T>) -> Self {
        Self { job: Some(job), answer: None, is_new: false }
    }

    pub fn answered(answer: T) -> Self {
        Self { job: None, answer: Some(answer), is_new: true }
    }

    /// Takes in the answer, if it is ready. True if it has just come.
    pub fn poll(&mut self) -> Result<bool, Crash> {
        let Some(answer) = Job::finish(&mut self.job) else { return Ok(std::mem::take(&mut self.is_new)) };
        self.answer = Some(answer?);
        Ok(true)
    }

    pub fn job(&self) -> Option<&Job<T>> {
        self.job.as_ref()
    }

    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn is_asked(&self) -> bool {
        self.job.is_some() || self.answer.is_some()
    }
}
