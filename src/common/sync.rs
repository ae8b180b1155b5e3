//! Sharing a value between threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A job that panics is reported by itself, and must not take with it every thread that shares one of its locks.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
