//! What a robot prints, kept within a fixed size: the beginning in full, and always the last few lines.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::common::sync::lock;
use crate::robogame::record::LogLine;

const LAST_LINES: usize = 40;
/// What a line is charged on top of its text, so that a flood of tiny lines is capped too.
const LINE_OVERHEAD: usize = 32;

/// Clones share one log, which the robot's threads write and the window reads.
#[derive(Clone, Debug)]
pub struct Log(Arc<Mutex<Lines>>);

#[derive(Debug, Default)]
struct Lines {
    tick: u32,
    room: usize,
    /// Temporary folders, which are cut out of the paths in every line.
    folders: Vec<String>,
    head: Vec<LogLine>,
    left_out: usize,
    tail: VecDeque<LogLine>,
}

impl Log {
    pub(in crate::robogame) fn with_room(bytes: usize) -> Self {
        Self(Arc::new(Mutex::new(Lines { room: bytes, ..Lines::default() })))
    }

    fn lines(&self) -> MutexGuard<'_, Lines> {
        lock(&self.0)
    }

    /// Later lines belong to this tick.
    pub(in crate::robogame) fn begin_tick(&self, tick: u32) {
        self.lines().tick = tick;
    }

    /// Leaves a temporary folder out of paths. It means nothing to the reader, and differs from one run to the next.
    pub(in crate::robogame) fn leave_out(&self, folder: &Path) {
        self.lines().folders.push(folder.join("").display().to_string());
    }

    pub(in crate::robogame) fn add(&self, printed: &[u8]) {
        let text = String::from_utf8_lossy(printed).trim_end().replace('\t', "    ").replace(char::is_control, " ");
        if text.is_empty() {
            return;
        }
        let mut lines = self.lines();
        let text = lines.folders.iter().fold(text, |text, folder| text.replace(folder, ""));
        let line = LogLine { tick: lines.tick, text };
        if lines.room > 0 {
            lines.room = lines.room.saturating_sub(line.text.len() + LINE_OVERHEAD);
            lines.head.push(line);
        } else {
            lines.tail.push_back(line);
            if lines.tail.len() > LAST_LINES {
                lines.tail.pop_front();
                lines.left_out += 1;
            }
        }
    }

    /// The last few lines, oldest first.
    pub(in crate::robogame) fn last_lines(&self) -> Vec<String> {
        let lines = self.lines();
        let skipped = (lines.head.len() + lines.tail.len()).saturating_sub(LAST_LINES);
        lines.head.iter().chain(&lines.tail).skip(skipped).map(|line| line.text.clone()).collect()
    }

    /// Brings a copy up to date. The copy must be empty, or come from earlier calls.
    pub fn copy_into(&self, copy: &mut Vec<LogLine>) {
        let lines = self.lines();
        copy.truncate(lines.head.len());
        copy.extend_from_slice(&lines.head[copy.len()..]);
        if lines.left_out > 0 {
            let tick = lines.head.last().map_or(0, |line| line.tick);
            copy.push(LogLine::gap(tick, lines.left_out));
        }
        copy.extend(lines.tail.iter().cloned());
    }
}
