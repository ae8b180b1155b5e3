//! What preparing a robot gives or fails with, and running the tools that it needs.

use std::ffi::OsString;
use std::io::{self, Read, Seek};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::archive::ArchiveError;
use super::machine::is_machines_fault;
use super::script::ScriptFault;
use super::tree::{Scratch, Tree};
use crate::common::job::Progress;
use crate::common::text::{ReadError, decode};
use crate::common::words::printable;
use crate::store::safe_write::WriteError;

const TOOL_TIME: Duration = Duration::from_secs(120);
const LONGEST_REPORT: u64 = 8 << 10;

/// Why a robot cannot play, in words for its author. Each reads well after the robot's path and a colon.
#[derive(Debug, thiserror::Error)]
pub enum PrepareError {
    #[error("there is no such file, and no built-in robot of that name (predictable, random, greedy, champion)")]
    Missing,
    #[error(
        "this is not a robot; give a .java, .py or .jar file, a program that can be run, or a folder or zip with one"
    )]
    NotARobot,
    #[error("the folder holds no robot: no .java, .py or .jar file, and no program")]
    EmptyFolder,
    #[error("the folder holds more than one robot ({0}); keep one, or choose its file")]
    SeveralRobots(String),
    #[error(
        "Java robots need a JDK, and none was found. Install one (version 8 or later, for example from adoptium.net), \
         then start RoboRace again. If you have one, put its bin folder on PATH or set JAVA_HOME. A JRE is not enough"
    )]
    NoJdk,
    #[error(
        "Python robots need Python 3.8 or later, and none was found. Install it from python.org, \
         then start RoboRace again. If you have it, put it on PATH or set ROBORACE_PYTHON to its path"
    )]
    NoPython,
    #[error("it does not compile. Mend the first error, and try again:\n{0}")]
    Compile(String),
    #[error(transparent)]
    Script(#[from] ScriptFault),
    #[error("{name}: {why}")]
    Archive { name: String, why: ArchiveError },
    #[error("checking it took more than two minutes")]
    TooSlow,
    #[error("stopped before it was ready")]
    Stopped,
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error("it could not be prepared: {0}")]
    Io(#[from] io::Error),
}

impl PrepareError {
    /// Whether the student is not to blame, so that it must not be held against them.
    pub fn is_machines_fault(&self) -> bool {
        match self {
            Self::Read(ReadError::Io(error)) => is_machines_fault(error),
            other => matches!(other, Self::Io(_) | Self::Write(_)),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Runtime {
    Java,
    Other,
}

/// How to start a robot. Arguments go to the system as they are, never through a shell.
pub(super) struct Launch {
    pub executable: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub runtime: Runtime,
    /// Holds what was compiled or unpacked for it.
    pub _scratch: Option<Scratch>,
}

impl Launch {
    pub fn of(executable: PathBuf) -> Self {
        Self { executable, arguments: Vec::new(), environment: Vec::new(), runtime: Runtime::Other, _scratch: None }
    }
}

pub(super) struct ToolOutput {
    pub status: Option<i32>,
    /// The beginning of stdout and stderr together.
    pub text: String,
}

/// Runs a compiler or the like to its end. `Ok(None)` if it is not installed.
pub(super) fn run_tool(mut command: Command, progress: &Progress) -> Result<Option<ToolOutput>, PrepareError> {
    // A file never fills up as a pipe does, so nobody has to read it meanwhile.
    let mut output = tempfile::tempfile()?;
    command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output.try_clone()?);
    let tree = match Tree::spawn(command) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied) => {
            return Ok(None);
        }
        started => started?,
    };
    let began = Instant::now();
    let status = loop {
        match tree.exit_status() {
            Some(status) => break status,
            None if progress.is_cancelled() || tree.was_shut_down() => return Err(PrepareError::Stopped),
            None if began.elapsed() > TOOL_TIME => return Err(PrepareError::TooSlow),
            None => thread::sleep(Duration::from_millis(5)),
        }
    };
    let mut bytes = Vec::new();
    output.rewind()?;
    output.take(LONGEST_REPORT).read_to_end(&mut bytes)?;
    Ok(Some(ToolOutput { status: status.code(), text: printable(decode(&bytes).trim_end()) }))
}
