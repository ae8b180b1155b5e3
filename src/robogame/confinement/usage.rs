//! How much memory and disk a program and its helpers are using. One look at the machine's processes serves them all.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use walkdir::WalkDir;

use super::scratch::Scratch;
use super::tree::Tree;
use crate::common::sync::lock;

const LOOK_EVERY: Duration = Duration::from_millis(100);
const WALK_EVERY: Duration = Duration::from_millis(500);
const MOST_MB_WRITTEN: u64 = 1024;
/// Room for a student's own 5,000 files, their folders, and what the robot adds.
const MOST_FILES: u64 = 30_000;

/// A limit that a program went over. It completes "It …".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Excess {
    #[error("went over its memory limit of {limit_mb} MB")]
    Memory { limit_mb: u32 },
    #[error("wrote more than its limit of {} MB in one match", MOST_MB_WRITTEN)]
    Writing,
    #[error("made more than its limit of {} files", MOST_FILES)]
    Files,
}

/// Watches one program.
pub struct Meter {
    first: Pid,
    folder: PathBuf,
    memory_mb: u32,
    last_look: Instant,
    last_walk: Instant,
}

impl Meter {
    pub fn new(tree: &Tree, scratch: &Scratch, memory_mb: u32) -> Self {
        let now = Instant::now();
        Self {
            first: Pid::from_u32(tree.id),
            folder: scratch.path().to_owned(),
            memory_mb,
            last_look: now,
            last_walk: now,
        }
    }

    /// It may be asked as often as one likes, and looks only now and then.
    pub fn excess(&mut self) -> Option<Excess> {
        if self.last_look.elapsed() < LOOK_EVERY {
            return None;
        }
        self.last_look = Instant::now();
        let family = family(self.first);
        if family.iter().map(|process| process.memory).sum::<u64>() > u64::from(self.memory_mb) << 20 {
            return Some(Excess::Memory { limit_mb: self.memory_mb });
        }
        // A walk of the folder alone would miss deleted files that are still open.
        if family.iter().map(Process::written).sum::<u64>() > MOST_MB_WRITTEN << 20 {
            return Some(Excess::Writing);
        }
        if self.last_walk.elapsed() < WALK_EVERY {
            return None;
        }
        self.last_walk = Instant::now();
        excess_in(&self.folder)
    }
}

fn excess_in(folder: &Path) -> Option<Excess> {
    let mut bytes = 0;
    for (count, entry) in (0..).zip(WalkDir::new(folder).into_iter().flatten()) {
        bytes += entry.metadata().map_or(0, |about| about.len());
        if count > MOST_FILES {
            return Some(Excess::Files);
        }
    }
    // The folder also holds the copy of its own files, and twice the limit leaves room for those.
    (bytes > (2 * MOST_MB_WRITTEN) << 20).then_some(Excess::Writing)
}

#[derive(Clone, Copy)]
struct Process {
    id: Pid,
    started: u64,
    memory: u64,
    written_to_disk: u64,
}

impl Process {
    /// Linux's count for disks leaves out a temporary folder that is kept in memory, so there every write counts.
    fn written(&self) -> u64 {
        if !cfg!(target_os = "linux") {
            return self.written_to_disk;
        }
        let counts = std::fs::read_to_string(format!("/proc/{}/io", self.id)).unwrap_or_default();
        counts.lines().find_map(|line| line.strip_prefix("wchar: ")?.parse().ok()).unwrap_or(0)
    }
}

struct Census {
    /// By their parent.
    children: HashMap<Pid, Vec<Process>>,
    taken: Instant,
}

/// One of our own children, and all that it has started.
fn family(first: Pid) -> Vec<Process> {
    static CENSUS: Mutex<Option<Census>> = Mutex::new(None);
    let mut census = lock(&CENSUS);
    census.take_if(|census| census.taken.elapsed() > LOOK_EVERY);
    let census = census.get_or_insert_with(take_census);
    let children = |parent: Pid| census.children.get(&parent).into_iter().flatten().copied();

    let mut family: Vec<Process> = children(Pid::from_u32(std::process::id())).filter(|it| it.id == first).collect();
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        next += 1;
        // Windows uses ids again, and an older process may still name one as its parent.
        family.extend(children(parent.id).filter(|child| child.started >= parent.started && child.id != first));
    }
    family
}

/// A `System` holds a file open for every process on the machine, so none is kept.
fn take_census() -> Census {
    let mut wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    if !cfg!(target_os = "linux") {
        wanted = wanted.with_disk_usage();
    }
    let mut children: HashMap<Pid, Vec<Process>> = HashMap::new();
    if let Ok(mut system) = System::new() {
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        for (&id, process) in system.processes() {
            let Some(parent) = process.parent() else { continue };
            children.entry(parent).or_default().push(Process {
                id,
                started: process.start_time(),
                memory: process.memory(),
                written_to_disk: process.disk_usage().total_written_bytes,
            });
        }
    }
    Census { children, taken: Instant::now() }
}
