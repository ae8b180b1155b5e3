//! How much memory a robot's processes hold. One survey of the machine serves every robot.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

const SURVEY_EVERY: Duration = Duration::from_millis(100);
/// Ids are used again, so a chain of parents can run in a circle.
const MOST_GENERATIONS: usize = 16;

struct Process {
    parent: Option<Pid>,
    started: u64,
    bytes: u64,
}

struct Survey {
    processes: HashMap<Pid, Process>,
    taken: Instant,
}

static SURVEY: Mutex<Option<Survey>> = Mutex::new(None);

/// In bytes, for that process and all that it has started. It is 0 while another thread takes the survey.
pub fn used_by(id: u32) -> u64 {
    let Ok(mut survey) = SURVEY.try_lock() else { return 0 };
    if survey.as_ref().is_none_or(|survey| survey.taken.elapsed() > SURVEY_EVERY) {
        *survey = take_survey();
    }
    let Some(Survey { processes, .. }) = &*survey else { return 0 };
    let Some(first) = processes.get(&Pid::from_u32(id)) else { return 0 };
    let descends = |process: &&Process| {
        let line = std::iter::successors(Some(*process), |child| processes.get(&child.parent?));
        process.started >= first.started && line.take(MOST_GENERATIONS).any(|elder| std::ptr::eq(elder, first))
    };
    processes.values().filter(descends).map(|process| process.bytes).sum()
}

/// A `System` holds a file open for every process on the machine, so none is kept.
fn take_survey() -> Option<Survey> {
    let mut system = System::new().ok()?;
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        true,
        ProcessRefreshKind::nothing().without_tasks().with_memory(),
    );
    let facts = |it: &sysinfo::Process| Process { parent: it.parent(), started: it.start_time(), bytes: it.memory() };
    Some(Survey {
        processes: system.processes().iter().map(|(&id, it)| (id, facts(it))).collect(),
        taken: Instant::now(),
    })
}
