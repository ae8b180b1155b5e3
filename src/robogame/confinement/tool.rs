//! Running a compiler or the like to its end.

use std::io::{self, Read, Seek};
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use super::usage::{Excess, Meter};
use super::{Confinement, Launch, Scratch, Streams};
use crate::common::job::Progress;
use crate::common::words::printable;

const MOST_TIME: Duration = Duration::from_secs(120);
const MOST_MEMORY_MB: u32 = 1024;
const LONGEST_REPORT: u64 = 32 << 10;

#[derive(Debug, thiserror::Error)]
pub enum ToolError {
    #[error("checking it took more than two minutes")]
    TooSlow,
    #[error("checking it {0}")]
    Excess(Excess),
    #[error("stopped before it was ready")]
    Stopped,
    #[error("it could not be checked: {0}")]
    Io(#[from] io::Error),
}

pub struct Output {
    pub status: Option<i32>,
    /// The beginning of stdout and stderr together. Every tool is asked for UTF-8.
    pub text: String,
}

impl Confinement {
    pub fn run(self, launch: &Launch, scratch: &Scratch, progress: &Progress) -> Result<Output, ToolError> {
        // A file never fills up as a pipe does, so nobody has to read it meanwhile.
        let mut output = tempfile::tempfile()?;
        let streams =
            Streams { stdin: Stdio::null(), stdout: output.try_clone()?.into(), stderr: output.try_clone()?.into() };
        let tree = self.start(launch, scratch, streams)?;
        let mut meter = Meter::new(&tree, scratch, MOST_MEMORY_MB);
        let began = Instant::now();
        let status = loop {
            if let Some(status) = tree.exit_status() {
                break status;
            }
            if progress.is_cancelled() || tree.was_shut_down() {
                return Err(ToolError::Stopped);
            }
            if began.elapsed() > MOST_TIME {
                return Err(ToolError::TooSlow);
            }
            if let Some(excess) = meter.excess() {
                return Err(ToolError::Excess(excess));
            }
            thread::sleep(Duration::from_millis(2));
        };
        let mut bytes = Vec::new();
        output.rewind()?;
        output.take(LONGEST_REPORT).read_to_end(&mut bytes)?;
        Ok(Output { status: status.code(), text: printable(String::from_utf8_lossy(&bytes).trim_end()) })
    }
}
