//! For a student: the zip to upload, checked just as the teacher's roster will check it.

use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::roster::{Corrections, Roster, RosterError};
use crate::common::job::Progress;
use crate::common::stats::Share;
use crate::common::text::absolute;
use crate::robogame::programs::finding::{can_run, has_extension};
use crate::robogame::programs::workspace::{Part, Workspace};
use crate::robogame::programs::{Makeup, PrepareError, Program, Scratch};
use crate::robogame::record::Setup;
use crate::robogame::robots::built_in::BuiltIn;
use crate::robogame::robots::{self, Entrant, Limits, PlayError};
use crate::robogame::rules::{Level, USUAL_TICKS};

#[derive(Debug, thiserror::Error)]
pub enum HandInError {
    #[error(transparent)]
    Prepare(#[from] PrepareError),
    #[error("the teacher's roster would not enter it:\n{0}")]
    NotReady(String),
    #[error(transparent)]
    Roster(#[from] RosterError),
    #[error(transparent)]
    Play(#[from] PlayError),
    #[error("the zip could not be made: {0}")]
    Io(#[from] io::Error),
}

pub struct HandIn {
    pub zip: Vec<u8>,
    /// The student's own files, which the zip must not be written over.
    pub files: Vec<PathBuf>,
    pub report: Vec<String>,
}

pub fn check(robot: &Path, progress: &Progress) -> Result<HandIn, HandInError> {
    if !robot.exists() {
        return Err(PrepareError::Missing.into());
    }
    let workspace = Workspace::of(&[Part::of(&absolute(robot))], None)?;
    let mut makeup = Makeup::default();
    Program::build(&workspace, None, &mut makeup, progress)?;
    let is_data = |path: &&Path| !can_run(path) && !["class", "zip"].iter().any(|kind| has_extension(path, kind));
    let mut files: Vec<PathBuf> =
        makeup.used.iter().cloned().chain(workspace.paths().filter(is_data).map(Path::to_owned)).collect();
    files.sort();
    files.dedup();
    let (zip, names) = zipped(&files, &workspace.root)?;

    let class = Scratch::new()?;
    fs::write(class.path().join("robot.zip"), &zip)?;
    let roster = Roster::check(&[class.path().to_owned()], None, &Corrections::new(), &Limits::default(), progress)?;
    let entry = roster.entries.into_iter().next().ok_or(PrepareError::EmptyFolder)?;
    let entrant = entry.outcome.map_err(HandInError::NotReady)?;

    let mut report = vec![format!("It is ready. The zip holds {}.", names.join(", "))];
    report.extend(makeup.notes);
    progress.set_total(progress.total() + (BuiltIn::ALL.len() * Level::ALL.len() * 2) as u64);
    report.extend(
        BuiltIn::ALL
            .par_iter()
            .map(|&opponent| against(&entrant, opponent, progress))
            .collect::<Result<Vec<_>, _>>()?,
    );
    Ok(HandIn { zip, files, report })
}

/// Also gives the names inside it.
fn zipped(files: &[PathBuf], root: &Path) -> io::Result<(Vec<u8>, Vec<String>)> {
    // A lone file in a package has its helpers above it.
    let top = root.ancestors().find(|folder| files.iter().all(|file| file.starts_with(folder))).unwrap_or(root);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let mut names = Vec::new();
    for file in files {
        let name = file.strip_prefix(top).unwrap_or(file).to_string_lossy().replace('\\', "/");
        writer.start_file(
            &name,
            SimpleFileOptions::default().unix_permissions(if can_run(file) { 0o755 } else { 0o644 }),
        )?;
        writer.write_all(&fs::read(file)?)?;
        names.push(name);
    }
    Ok((writer.finish()?.into_inner(), names))
}

/// On each level, from both seats.
fn against(robot: &Entrant, opponent: BuiltIn, progress: &Progress) -> Result<String, PlayError> {
    let other = Entrant::from(opponent);
    let mut wins = Share::default();
    let mut trouble = String::new();
    for level in Level::ALL {
        for (seat, seated) in [[robot, &other], [&other, robot]].iter().enumerate() {
            let record = robots::play(&Setup::of_level(level, 1, USUAL_TICKS), seated, &Limits::default(), progress)?;
            wins.record(record.winner().is_some_and(|winner| winner.index() == seat));
            if let Some(retired) = &record.robots()[seat].retirement {
                trouble = format!(" On level {} it {}.", level.number(), retired.why);
            }
            progress.advance();
        }
    }
    let verdict = if 2 * wins.hits > wins.tries { "It beats" } else { "It does not beat" };
    Ok(format!("{verdict} {}: {} of {} won.{trouble}", opponent.name(), wins.hits, wins.tries))
}
