//! The limits that Linux and macOS both put on a confined process.

use std::io;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Processes, and on Linux threads too.
const MOST_TASKS: u64 = 128;
const LARGEST_FILE: u64 = 16 << 20;
const MOST_OPEN_FILES: u64 = 256;

/// `other_tasks` is how many of the user's tasks the system counts against the same limit.
pub fn set(other_tasks: u64) -> io::Result<()> {
    // Whoever started RoboRace may have left it files that are open.
    close_fds::set_fds_cloexec(3, &[]);
    for (resource, wanted) in [
        (Resource::Nproc, MOST_TASKS + other_tasks),
        (Resource::Fsize, LARGEST_FILE),
        (Resource::Nofile, MOST_OPEN_FILES),
        (Resource::Core, 0),
    ] {
        let limit = Some(wanted.min(getrlimit(resource).maximum.unwrap_or(wanted)));
        setrlimit(resource, Rlimit { current: limit, maximum: limit })?;
    }
    Ok(())
}
