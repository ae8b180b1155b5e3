//! A robot's file or folder, made ready to start.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::conversation::Conversation;
use super::finding::{self, has_extension};
use super::launch::{Launch, PrepareError};
use super::{java, python};
use crate::common::dice::mix;
use crate::common::job::Progress;
use crate::common::text::read_bytes;
use crate::robogame::robots::{Briefing, Driver, External, Limits, Log};

pub struct Program {
    launch: Launch,
    /// It runs in the folder of its file, so that it finds its own data.
    folder: PathBuf,
    fingerprint: u64,
}

impl Program {
    pub fn prepare(given: &Path, progress: &Progress) -> Result<Self, PrepareError> {
        if !given.exists() {
            return Err(PrepareError::Missing);
        }
        let given = std::path::absolute(given)?;
        let project = given.is_dir().then_some(given.as_path());
        let file = project.map_or_else(|| Ok(given.clone()), finding::main_file)?;
        let launch = if has_extension(&file, "java") {
            java::compile(&file, project, progress)?
        } else if has_extension(&file, "jar") {
            java::jar(&file)?
        } else if has_extension(&file, "py") {
            python::check(&file, progress)?
        } else if finding::is_executable(&file) {
            Launch::of(file.clone())
        } else {
            return Err(PrepareError::NotARobot);
        };
        let mut parts = vec![file.clone()];
        if let Some(folder) = project {
            for extension in finding::EXTENSIONS {
                parts.extend(finding::own_files(folder, extension));
            }
        }
        let folder = file.parent().unwrap_or(&file).to_owned();
        Ok(Self { launch, folder, fingerprint: parts.iter().fold(0, |hash, part| mix(hash ^ digest(part))) })
    }
}

impl External for Program {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn await_debugger(&mut self, port: u16) -> bool {
        if self.launch.is_java {
            let agent = format!("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:{port}");
            self.launch.arguments.insert(0, agent.into());
        }
        self.launch.is_java
    }

    fn start(&self, briefing: &Briefing, limits: &Limits, log: &Log, progress: &Progress) -> Box<dyn Driver> {
        let mut command = Command::new(&self.launch.executable);
        command.args(&self.launch.arguments).envs(self.launch.environment.iter().cloned()).current_dir(&self.folder);
        Box::new(Conversation::open(command, briefing, limits, log, progress))
    }
}

/// Of the contents, or of the length alone for a file too large to read.
fn digest(file: &Path) -> u64 {
    let length = file.metadata().map_or(0, |about| about.len());
    read_bytes(file).unwrap_or_default().into_iter().fold(length, |hash, byte| mix(hash ^ u64::from(byte)))
}
