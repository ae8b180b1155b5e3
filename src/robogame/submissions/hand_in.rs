//! For a student: the zip to upload, checked just as the teacher's roster will check it.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use strum::{IntoEnumIterator, VariantArray};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::corrections::Corrections;
use super::roster::{Roster, RosterError};
use crate::common::job::Progress;
use crate::common::stats::Share;
use crate::common::text::{absolute, file_name};
use crate::common::words::{count, list};
use crate::robogame::confinement::{Scratch, Unproven};
use crate::robogame::programs::kinds::{extension, files_under, is_litter, with_slashes};
use crate::robogame::programs::work::Work;
use crate::robogame::programs::{PrepareError, Workshop, entry, kits, lone_file};
use crate::robogame::record::Setup;
use crate::robogame::robots::built_in::BuiltIn;
use crate::robogame::robots::{self, Entrant, Limits, PlayError};
use crate::robogame::rules::{Level, USUAL_TICKS};

#[derive(Debug, thiserror::Error)]
pub enum HandInError {
    #[error(transparent)]
    Prepare(#[from] PrepareError),
    #[error("{}: there is no such file to add", .0.display())]
    NothingToAdd(PathBuf),
    #[error("{}: hidden files and caches are never copied, so give it another name", .0.display())]
    Litter(PathBuf),
    #[error("the teacher's roster would not enter it:\n{why}\n{contents}")]
    NotReady { why: String, contents: String },
    #[error(transparent)]
    Roster(#[from] RosterError),
    #[error(transparent)]
    Play(#[from] PlayError),
    #[error("the zip could not be made: {0}")]
    Io(#[from] io::Error),
}

impl HandInError {
    pub fn unproven(&self) -> Option<&Unproven> {
        match self {
            Self::Prepare(error) => error.unproven(),
            Self::Roster(error) => error.unproven(),
            _ => None,
        }
    }
}

pub struct HandIn {
    pub zip: Vec<u8>,
    /// The student's own files, which the zip must not be written over.
    pub files: Vec<PathBuf>,
    pub report: Vec<String>,
}

/// Each name in the zip, with the file that it is made from.
type Contents = BTreeMap<String, PathBuf>;

/// `extras` are files and folders to pack that the code does not name.
pub fn check(robot: &Path, extras: &[PathBuf], workshop: Workshop) -> Result<HandIn, HandInError> {
    let work = lone_file::read(robot, workshop)?;
    let choice = entry::choose(&work, &HashSet::new())?;
    let used = work.used_by(choice.file).into_iter().map(|file| work.file(file));
    let mut files: Vec<PathBuf> = used.clone().map(|file| file.part.path.clone()).collect();
    let mut packed: Contents = used.map(|file| (with_slashes(&file.part.place), file.copy.clone())).collect();

    let main = &work.file(choice.file).part;
    let top = main.path.ancestors().nth(main.place.iter().count()).unwrap_or(&main.path);
    for extra in extras {
        if !extra.exists() {
            return Err(HandInError::NothingToAdd(extra.clone()));
        }
        let extra = absolute(extra);
        if is_litter(&extra) {
            return Err(HandInError::Litter(extra));
        }
        for file in if extra.is_dir() { files_under(&extra) } else { vec![extra.clone()] } {
            // What lies outside the robot's folders goes beside it.
            let beside = main.place.with_file_name(file_name(&extra)).join(file.strip_prefix(&extra).unwrap_or(&file));
            let inside = file.strip_prefix(top).ok().filter(|place| !place.iter().any(|name| name == ".."));
            packed.entry(with_slashes(inside.unwrap_or(&beside))).or_insert_with(|| file.clone());
            files.push(file);
        }
    }
    let zip = zipped(&packed)?;
    let contents = describe(&packed, &left_out(&work, top, &files));

    let class = Scratch::new()?;
    class.write("robot.zip", &zip)?;
    let roster = Roster::check(&[class.path().to_owned()], None, &Corrections::new(), &Limits::default(), workshop)?;
    let entry = roster.entries.into_iter().next().ok_or(PrepareError::NoRobot)?;
    if let Some(other) = entry.robot.filter(|label| !label.ends_with(&with_slashes(&main.place))) {
        return Err(HandInError::NotReady { why: format!("it would play {other} in its place"), contents });
    }
    let entrant = entry.outcome.map_err(|why| HandInError::NotReady { why, contents: contents.clone() })?;

    let progress = workshop.progress;
    progress.set_total(progress.total() + (BuiltIn::VARIANTS.len() * Level::VARIANTS.len() * 2) as u64);
    let results = BuiltIn::VARIANTS.par_iter().map(|&opponent| against(&entrant, opponent, progress));
    let results = results.collect::<Result<Vec<_>, _>>()?;
    let verdict = if results.iter().any(|it| it.was_retired) {
        "It starts, but does not last every match."
    } else {
        "It is ready."
    };
    let mut report = vec![format!("{verdict} {contents}")];
    report.extend(choice.notes);
    report.extend(results.into_iter().map(|result| result.sentence));
    Ok(HandIn { zip, files, report })
}

/// The names of the student's own files under `top` that are not packed.
fn left_out(work: &Work, top: &Path, packed: &[PathBuf]) -> Vec<String> {
    let ours = (0..work.snapshot.files.len()).filter(|&file| work.came_with_the_kit(file));
    let passed: HashSet<&PathBuf> = ours.map(|file| &work.file(file).part.path).chain(packed).collect();
    let mut left = files_under(top);
    left.retain(|file| !passed.contains(file) && !kits::is_library_file(file) && extension(file) != "class");
    left.iter().map(|file| with_slashes(file.strip_prefix(top).unwrap_or(file))).collect()
}

fn describe(packed: &Contents, left: &[String]) -> String {
    const MOST_LISTED: usize = 12;
    let mut text = format!("The zip holds {}.", list(&packed.keys().collect::<Vec<_>>()));
    if !left.is_empty() {
        let mut names = left[..left.len().min(MOST_LISTED)].to_vec();
        if left.len() > MOST_LISTED {
            names.push(count(left.len() - MOST_LISTED, "other file"));
        }
        text += &format!(
            "\nIt leaves out what your code does not name: {}.\nIf it needs one of those, add it with “Add a file…” in the window, or --with on the command line.",
            list(&names)
        );
    }
    text
}

fn zipped(contents: &Contents) -> io::Result<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, file) in contents {
        writer.start_file(name, SimpleFileOptions::default())?;
        io::copy(&mut File::open(file)?, &mut writer)?;
    }
    Ok(writer.finish()?.into_inner())
}

struct Outcome {
    sentence: String,
    was_retired: bool,
}

/// Plays that opponent on each level, from both seats.
fn against(robot: &Entrant, opponent: BuiltIn, progress: &Progress) -> Result<Outcome, PlayError> {
    let other = Entrant::from(opponent);
    let mut wins = Share::default();
    let mut trouble = String::new();
    for level in Level::iter() {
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
    let sentence = format!("{verdict} {}: {} of {} won.{trouble}", opponent.name(), wins.hits, wins.tries);
    Ok(Outcome { sentence, was_retired: !trouble.is_empty() })
}
