//! Long work off the calling thread, with progress and cancelling.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::sync::lock;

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

impl Crash {
    fn of_panic(payload: &(dyn Any + Send)) -> Self {
        let fixed = payload.downcast_ref::<&str>().copied();
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        Self(fixed.or(formatted).unwrap_or_default().to_owned())
    }
}

/// Starts jobs, and gathers their crashes so that the window can tell of them all in one place.
#[derive(Clone)]
pub struct Tasks {
    /// Tests set this, so that a job has ended by the time that `spawn` returns.
    pub runs_inline: bool,
    on_end: Arc<dyn Fn() + Send + Sync>,
    crashes: Arc<Mutex<Vec<Crash>>>,
}

impl Tasks {
    /// `on_end` is called on a worker's thread, once its result can be taken.
    pub fn new(on_end: impl Fn() + Send + Sync + 'static) -> Self {
        Self { runs_inline: false, on_end: Arc::new(on_end), crashes: Arc::default() }
    }

    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Job<T> {
        let progress = Progress::default();
        let (sender, result) = mpsc::channel();
        let job = Job { progress: progress.clone(), result, began: Instant::now() };
        let tasks = self.clone();
        let run = move || {
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(&progress)));
            let outcome = outcome.map_err(|payload| Crash::of_panic(&*payload));
            if let Err(crash) = &outcome {
                tasks.report_fault(crash.to_string());
            }
            if sender.send(outcome).is_ok() {
                (tasks.on_end)();
            }
        };
        if self.runs_inline {
            run();
        } else {
            thread::spawn(run);
        }
        job
    }

    /// For work that waits for the user, and so can never run inline.
    pub fn always_threaded(&self) -> Self {
        Self { runs_inline: false, ..self.clone() }
    }

    /// For work that did not panic, but whose result turns out to be wrong.
    pub fn report_fault(&self, words: String) {
        lock(&self.crashes).push(Crash(words));
    }

    pub fn take_crashes(&self) -> Vec<Crash> {
        std::mem::take(&mut lock(&self.crashes))
    }
}

/// Work that has been started. Dropping the job cancels it, without waiting.
pub struct Job<T> {
    progress: Progress,
    result: Receiver<Result<T, Crash>>,
    began: Instant,
}

impl<T> Job<T> {
    /// If the job in `slot` has ended, empties the slot and says how. It never waits.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, Crash>> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }

    /// As [`Self::finish`], for a caller that has nothing to do after a crash.
    pub fn take(slot: &mut Option<Self>) -> Option<T> {
        Self::finish(slot)?.ok()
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

/// Work that follows from a key, such as a map's warnings or a position's hint. It knows which key its answer is for.
pub struct Keyed<K, T> {
    /// The key of the job that was started last.
    asked: Option<K>,
    job: Option<Job<T>>,
    answer: Option<(K, T)>,
}

/// Work that is asked for once, and so needs no key.
pub type Query<T> = Keyed<(), T>;

impl<K, T> Default for Keyed<K, T> {
    fn default() -> Self {
        Self { asked: None, job: None, answer: None }
    }
}

impl<K: Clone + PartialEq, T> Keyed<K, T> {
    pub fn asked(key: K, job: Job<T>) -> Self {
        Self { asked: Some(key), job: Some(job), answer: None }
    }

    pub fn answered(key: K, answer: T) -> Self {
        Self { asked: Some(key.clone()), job: None, answer: Some((key, answer)) }
    }

    /// Takes in the answer, if it is ready. True if it has just come.
    pub fn poll(&mut self) -> bool {
        let (Some(answer), Some(key)) = (Job::take(&mut self.job), &self.asked) else { return false };
        self.answer = Some((key.clone(), answer));
        true
    }

    /// Keeps up with a key that changes. A stale job is cancelled, and the next starts only once it has stopped.
    pub fn follow(&mut self, key: K, start: impl FnOnce() -> Job<T>) {
        self.poll();
        if self.is_asked(&key) {
            return;
        }
        if let Some(stale) = &self.job {
            stale.progress.cancel();
            self.asked = None;
        } else {
            self.asked = Some(key);
            self.job = Some(start());
        }
    }

    pub fn is_asked(&self, key: &K) -> bool {
        self.asked.as_ref() == Some(key)
    }

    pub fn job(&self) -> Option<&Job<T>> {
        self.job.as_ref()
    }

    pub fn answer_for(&self, key: &K) -> Option<&T> {
        self.answer.as_ref().filter(|(answered, _)| answered == key).map(|(_, answer)| answer)
    }

    /// The newest answer, even if it is stale.
    pub fn latest(&self) -> Option<&T> {
        self.answer.as_ref().map(|(_, answer)| answer)
    }
}
