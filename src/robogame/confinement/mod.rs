//! Running a program that nobody trusts, away from all that is the user's. Nothing here knows what a robot is.
//!
//! A confined program may read its language's installation, and read and write one scratch folder. It has no network,
//! and cannot see the user's other files, their environment or their other programs.

pub mod gate;
mod installation;
#[cfg(unix)]
mod limits;
mod probe;
mod removal;
mod scratch;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "macos.rs")]
mod system;
mod tool;
mod tree;
mod usage;
mod warden;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::{env, fs, io};

pub use installation::{Runtime, name_own_program};
pub use probe::{Unproven, compiled_probe};
pub use scratch::Scratch;
#[cfg(feature = "gui")]
pub use scratch::remove_abandoned;
pub use tool::{Output, ToolError};
pub use tree::{Tree, end_all};
pub use usage::{Excess, Meter};

/// The folder in a scratch that stands in for the home folder and the temporary one.
pub const HOME_FOLDER: &str = "home";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Confinement {
    #[default]
    On,
    /// The program has the user's own rights. Only the user may choose this.
    Off,
}

/// What to start. Arguments go to the system as they are, never through a shell.
#[derive(Clone, Debug)]
pub struct Launch {
    pub runtime: Runtime,
    pub arguments: Vec<OsString>,
    /// Where in its scratch folder it starts.
    pub folder: PathBuf,
}

impl Launch {
    pub fn new(runtime: &Runtime, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self {
            runtime: runtime.clone(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            folder: PathBuf::new(),
        }
    }
}

/// A new process's standard streams.
pub struct Streams {
    pub stdin: Stdio,
    pub stdout: Stdio,
    pub stderr: Stdio,
}

impl Confinement {
    pub fn is_on(self) -> bool {
        self == Self::On
    }

    /// The one way in which a program that reads a student's work is started.
    pub fn start(self, launch: &Launch, scratch: &Scratch, streams: Streams) -> io::Result<Arc<Tree>> {
        let home = scratch.path().join(HOME_FOLDER);
        fs::create_dir_all(&home)?;
        // An installed program has an absolute path, which this leaves as it is.
        let program = scratch.path().join(&launch.runtime.program);
        let mut command = match self {
            Self::On => confined(&program, &launch.runtime, scratch.path(), &home)?,
            Self::Off => Command::new(program),
        };
        command.args(&launch.arguments).current_dir(scratch.path().join(&launch.folder));
        command.envs(launch.runtime.environment.iter().cloned());
        // These would add the user's options to ours, and Java does not start if two of them clash.
        for name in ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"] {
            command.env_remove(name);
        }
        command.stdin(streams.stdin).stdout(streams.stdout).stderr(streams.stderr);
        Tree::spawn(command)
    }
}

fn confined(program: &Path, runtime: &Runtime, scratch: &Path, home: &Path) -> io::Result<Command> {
    let mut command = gate::command(scratch, &runtime.readable, program)?;
    command.env_clear();
    command.env("PATH", env::join_paths(&runtime.search_path).map_err(io::Error::other)?);
    for name in ["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"] {
        command.env(name, home);
    }
    command.envs(system::environment());
    Ok(command)
}
