//! A student's work, made ready to start.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::choosing::{self, Choice};
use super::conversation::Conversation;
use super::finding::{self, has_extension, is_source, text_of};
use super::launch::{Launch, PrepareError, Runtime};
use super::tree::Scratch;
use super::workspace::{Part, Workspace};
use super::{java, python, script};
use crate::common::dice::mix;
use crate::common::job::Progress;
use crate::common::text::{file_name, read_bytes};
use crate::robogame::robots::{Briefing, Driver, External, Limits, Log};

pub struct Program {
    launch: Launch,
    /// It runs in the folder of its file, so that it finds its own data.
    folder: PathBuf,
    fingerprint: u64,
    _workspace: Vec<Scratch>,
}

/// What a robot is made of, as far as that was found out.
#[derive(Default)]
pub struct Makeup {
    pub main: Option<PathBuf>,
    /// The main file, its helpers and libraries, and the data that they name.
    pub used: Vec<PathBuf>,
    pub notes: Vec<String>,
}

impl Program {
    /// From a file, a folder or a zip.
    pub fn of_path(given: &Path, progress: &Progress) -> Result<Self, PrepareError> {
        if !given.exists() {
            return Err(PrepareError::Missing);
        }
        let workspace = Workspace::of(&[Part::of(&std::path::absolute(given)?)], None)?;
        Self::build(&workspace, None, &mut Makeup::default(), progress)
    }

    /// `pick` is the file that the teacher has chosen, if any.
    pub fn build(
        workspace: &Workspace,
        pick: Option<&Path>,
        makeup: &mut Makeup,
        progress: &Progress,
    ) -> Result<Self, PrepareError> {
        let Choice { file, notes } = match pick {
            Some(file) => Choice { file: file.to_owned(), notes: Vec::new() },
            None => choosing::choose(workspace, progress)?,
        };
        *makeup = Makeup { main: Some(file.clone()), used: vec![file.clone()], notes };
        let launch = if has_extension(&file, "java") {
            java::compile(&file, workspace, &mut makeup.used, progress)?
        } else if has_extension(&file, "jar") {
            java::jar(&file)?
        } else if has_extension(&file, "py") {
            python::check(&file, workspace, &mut makeup.used, progress)?
        } else if finding::is_executable(&file) || script::is_script(&file) {
            script::check(&file)?;
            Launch::of(file.clone())
        } else {
            return Err(PrepareError::NotARobot);
        };
        add_named_data(&mut makeup.used, workspace);

        // A robot can make up the name of a file, so in a folder of its own every file counts.
        let others = workspace.paths().filter(|path| !makeup.used.iter().any(|used| used == path));
        let parts = makeup.used.iter().map(PathBuf::as_path).chain(others.filter(|path| !has_extension(path, "class")));
        Ok(Self {
            launch,
            folder: file.parent().unwrap_or(&file).to_owned(),
            fingerprint: parts.fold(0, |hash, part| mix(hash ^ digest(part))),
            _workspace: workspace.scratch.clone(),
        })
    }
}

fn add_named_data(used: &mut Vec<PathBuf>, workspace: &Workspace) {
    let code: String = used.iter().filter(|path| is_source(path)).map(|path| text_of(path)).collect();
    let mut nearby: Vec<PathBuf> = workspace.paths().map(Path::to_owned).collect();
    if workspace.is_loose {
        nearby = finding::files_under(&workspace.root);
    }
    nearby.retain(|path| !is_source(path) && !used.contains(path) && code.contains(&file_name(path)));
    used.extend(nearby);
}

impl External for Program {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn await_debugger(&mut self, port: u16) -> bool {
        let is_java = self.launch.runtime == Runtime::Java;
        if is_java {
            let agent = format!("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:{port}");
            self.launch.arguments.insert(0, agent.into());
        }
        is_java
    }

    fn start(&self, briefing: &Briefing, limits: &Limits, log: &Log, progress: &Progress) -> Box<dyn Driver> {
        let command = || {
            let mut command = Command::new(&self.launch.executable);
            if self.launch.runtime == Runtime::Java {
                command.arg(java::heap_option(limits.memory_mb));
            }
            command
                .args(&self.launch.arguments)
                .envs(self.launch.environment.iter().cloned())
                .current_dir(&self.folder);
            command
        };
        Box::new(Conversation::open(command, briefing, limits, log, progress))
    }
}

/// Of the contents, or of the length alone for a file too large to read.
fn digest(file: &Path) -> u64 {
    let length = file.metadata().map_or(0, |about| about.len());
    read_bytes(file).unwrap_or_default().into_iter().fold(length, |hash, byte| mix(hash ^ u64::from(byte)))
}
