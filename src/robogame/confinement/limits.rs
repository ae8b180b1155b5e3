//! The limits that Linux and macOS both put on a confined process.

use std::io;

use nix::sys::resource::{Resource, getrlimit, setrlimit};

/// Processes, and on Linux threads too.
const MOST_TASKS: u64 = 128;
const LARGEST_FILE: u64 = 16 << 20;
const MOST_OPEN_FILES: u64 = 256;

/// `other_tasks` is how many of the user's tasks the system counts against the same limit.
pub fn set(other_tasks: u64) -> io::Result<()> {
    // Whoever started RoboRace may have left it files that are open.
    close_fds::set_fds_cloexec(3, &[]);
    for (resource, wanted) in [
        (Resource::RLIMIT_NPROC, MOST_TASKS + other_tasks),
        (Resource::RLIMIT_FSIZE, LARGEST_FILE),
        (Resource::RLIMIT_NOFILE, MOST_OPEN_FILES),
        (Resource::RLIMIT_CORE, 0),
    ] {
        let (_, highest) = getrlimit(resource)?;
        let limit = wanted.min(highest);
        setrlimit(resource, limit, limit)?;
    }
    Ok(())
}
