//! Who would play: each student's robot, built and tried, or the reason why not.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::download::{Download, DownloadError, Submission};
use super::trial::trial;
use crate::common::job::Progress;
use crate::common::text::{absolute, file_name};
use crate::common::words::printable;
use crate::robogame::programs::finding::{can_run, has_a_move};
use crate::robogame::programs::workspace::{Ignored, Workspace};
use crate::robogame::programs::{Makeup, PrepareError, Program, Scratch, is_script, kits};
use crate::robogame::robots::{Entrant, Limits};

/// What the teacher has changed about one entry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Correction {
    pub name: Option<String>,
    /// The file to run, as the roster calls it.
    pub robot: Option<String>,
    pub left_out: bool,
}

/// By [`Entry::key`].
pub type Corrections = BTreeMap<String, Correction>;

#[derive(Debug, thiserror::Error)]
pub enum RosterError {
    #[error("{}: {why}", path.display())]
    Download { path: PathBuf, why: DownloadError },
    #[error("{name} could not be checked, through no fault of theirs: {why}")]
    Machine { name: String, why: String },
    #[error("the roster was stopped")]
    Stopped,
}

pub struct Entry {
    pub key: String,
    pub name: String,
    /// The folder or zip that it is in, which tells namesakes apart.
    pub folder: String,
    pub id: Option<String>,
    pub is_late: bool,
    /// The file that runs, and those that could.
    pub robot: Option<String>,
    pub choices: Vec<String>,
    pub notes: Vec<String>,
    pub outcome: Result<Entrant, String>,
    ignored: Vec<Ignored>,
    used: Vec<PathBuf>,
    /// If it is a lone file with no robot in it, which may be a classmate's helper.
    plain_file: Option<PathBuf>,
}

#[derive(Default)]
pub struct Roster {
    pub entries: Vec<Entry>,
    pub ignored: Vec<Ignored>,
}

impl Roster {
    /// `results` is a folder to pass over. `progress` counts students.
    pub fn check(
        downloads: &[PathBuf],
        results: Option<&Path>,
        corrections: &Corrections,
        limits: &Limits,
        progress: &Progress,
    ) -> Result<Self, RosterError> {
        let mut roster = Self::default();
        for path in downloads {
            let unreadable = |why| RosterError::Download { path: path.clone(), why };
            let Download { submissions, ignored, unpacked } = Download::read(path, results).map_err(unreadable)?;
            progress.set_total(progress.total() + submissions.len() as u64);
            let folder = file_name(&absolute(path));
            let check = |submission: Submission| {
                // With two downloads, one key could stand for two students.
                let key =
                    if downloads.len() > 1 { format!("{folder}/{}", submission.key) } else { submission.key.clone() };
                let correction = corrections.get(&key).cloned().unwrap_or_default();
                let checker = Checker { unpacked: unpacked.as_ref(), correction, limits, progress };
                checker.entry(submission, key, folder.clone())
            };
            roster.entries.extend(submissions.into_par_iter().map(check).collect::<Result<Vec<_>, _>>()?);
            roster.ignored.extend(ignored);
        }
        roster.account_for_files();
        Ok(roster)
    }

    fn account_for_files(&mut self) {
        let helpers: Vec<PathBuf> = self.entries.iter().flat_map(|entry| entry.used.iter().skip(1).cloned()).collect();
        self.entries.retain(|entry| !entry.plain_file.as_ref().is_some_and(|file| helpers.contains(file)));
        self.ignored.retain(|ignored| !helpers.iter().any(|helper| file_name(helper) == ignored.file));
        for entry in &mut self.entries {
            self.ignored.append(&mut entry.ignored);
        }
        for Ignored { file, why } in &mut self.ignored {
            *file = printable(file);
            *why = printable(why);
        }
    }
}

struct Checker<'a> {
    unpacked: Option<&'a Scratch>,
    correction: Correction,
    limits: &'a Limits,
    progress: &'a Progress,
}

impl Checker<'_> {
    fn entry(&self, submission: Submission, key: String, folder: String) -> Result<Entry, RosterError> {
        let name = self.correction.name.clone().filter(|name| !name.trim().is_empty()).unwrap_or(submission.name);
        let mut entry = Entry {
            key,
            name: name.replace(char::is_control, " "),
            folder,
            id: submission.id.map(|id| printable(&id)),
            is_late: submission.is_late,
            robot: None,
            choices: Vec::new(),
            notes: Vec::new(),
            outcome: Err("the teacher left it out".to_owned()),
            ignored: Vec::new(),
            used: Vec::new(),
            plain_file: None,
        };
        if !self.correction.left_out && !self.progress.is_cancelled() {
            let program = Workspace::of(&submission.parts, self.unpacked)
                .and_then(|workspace| self.build(&workspace, &mut entry));
            let machine = |why: String| RosterError::Machine { name: entry.name.clone(), why };
            entry.outcome = match program {
                Ok(program) => {
                    let robot = Entrant::external(entry.name.clone(), program);
                    trial(&robot, self.limits, self.progress)
                        .map_err(|error| machine(error.to_string()))?
                        .map_or(Ok(robot), Err)
                }
                Err(error) if error.is_machines_fault() => return Err(machine(error.to_string())),
                Err(error) => Err(printable(&error.to_string())),
            };
        }
        self.progress.advance();
        entry.plain_file.take_if(|_| entry.outcome.is_ok());
        if self.progress.is_cancelled() { Err(RosterError::Stopped) } else { Ok(entry) }
    }

    fn build(&self, workspace: &Workspace, entry: &mut Entry) -> Result<Program, PrepareError> {
        let may_be_robot = |path: &Path| (can_run(path) || is_script(path)) && !kits::is_library_file(path);
        let runnable = || workspace.files.iter().filter(|file| may_be_robot(&file.path));
        let pick = runnable().find(|file| Some(printable(&file.label)) == self.correction.robot);
        let mut makeup = Makeup::default();
        let program = Program::build(workspace, pick.map(|file| file.path.as_path()), &mut makeup, self.progress);

        entry.choices = runnable().map(|file| printable(&file.label)).collect();
        entry.robot = makeup.main.map(|main| printable(&workspace.label(&main)));
        entry.notes = makeup.notes.iter().map(|note| printable(note)).collect();
        if let (Some(gone), None) = (&self.correction.robot, pick) {
            entry.notes.push(format!("{gone} was chosen, but is no longer there."));
        }
        entry.ignored.clone_from(&workspace.ignored);
        let is_used =
            |label: &str| workspace.files.iter().any(|file| file.label == label && makeup.used.contains(&file.path));
        for file in workspace.files.iter().filter(|file| !is_used(&file.label)) {
            let why = if kits::is_ours(&file.path, &file.path) {
                "it came with the kit"
            } else {
                "the robot does not name it"
            };
            entry.ignored.push(Ignored { file: file.label.clone(), why: why.to_owned() });
        }
        entry.ignored.dedup();
        let plain_file = workspace.paths().next().filter(|path| workspace.is_loose && !has_a_move(path));
        entry.plain_file = plain_file.map(|path| workspace.original(path));
        entry.used = makeup.used.iter().map(|path| workspace.original(path)).collect();
        program
    }
}
