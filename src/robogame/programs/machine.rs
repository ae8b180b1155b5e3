//! Telling the machine's faults from a student's.

use std::io;

/// Whether the machine has run out of something: processes, open files, memory or disk.
pub(super) fn is_machines_fault(error: &io::Error) -> bool {
    use io::ErrorKind::{OutOfMemory, QuotaExceeded, StorageFull, WouldBlock};
    // Too many open files has no kind of its own. On Windows the numbers are for that, and for a lack of resources.
    let numbers: &[i32] = if cfg!(windows) { &[4, 1450, 1455] } else { &[23, 24] };
    matches!(error.kind(), OutOfMemory | QuotaExceeded | StorageFull | WouldBlock)
        || error.raw_os_error().is_some_and(|number| numbers.contains(&number))
}
