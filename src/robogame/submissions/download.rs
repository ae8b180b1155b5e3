//! Sorting a folder or zip of submissions by student. Nothing is built or run here.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::platform::{self, Handed, Platform, What};
use crate::common::text::{TextFile, absolute, file_name};
use crate::robogame::programs::archive::{self, Allowance, ArchiveError};
use crate::robogame::programs::finding::{
    can_run, files_under, has_a_move, has_extension, is_litter, is_source, without_txt,
};
use crate::robogame::programs::workspace::{Ignored, Part};
use crate::robogame::programs::{Scratch, Source, kits};

const PAPERWORK: [&str; 6] = ["txt", "md", "csv", "json", "pdf", "class"];

#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    #[error("this is not a folder that can be read ({}), nor a zip", .0.kind())]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    Archive(#[from] ArchiveError),
}

pub struct Submission {
    /// What a teacher's corrections are kept under.
    pub key: String,
    pub name: String,
    pub id: Option<String>,
    pub is_late: bool,
    pub parts: Vec<Part>,
}

pub struct Download {
    pub submissions: Vec<Submission>,
    pub ignored: Vec<Ignored>,
    /// Where a zip was unpacked.
    pub unpacked: Option<Scratch>,
}

/// Whether it is for the roster to read, and not one of the games' own files.
pub fn is_download(path: &Path) -> bool {
    path.is_dir() || has_extension(path, "zip")
}

fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn is_paperwork(path: &Path) -> bool {
    path.is_file() && PAPERWORK.iter().any(|kind| has_extension(path, kind)) && !is_source(&without_txt(path))
}

/// The one folder inside this one, if that holds the whole class and not one student's work.
fn wrapped_class(paths: &[PathBuf]) -> Option<Vec<PathBuf>> {
    let [only] = paths.iter().filter(|path| !is_litter(path) && !is_paperwork(path)).collect::<Vec<_>>()[..] else {
        return None;
    };
    let inside = children(only).ok().filter(|_| platform::read(&file_name(only)).is_none())?;
    let is_attempt = |file: &PathBuf| {
        has_extension(file, "zip") || (is_source(file) && !kits::is_ours(file, file) && has_a_move(file))
    };
    let is_a_students = |path: &&PathBuf| {
        platform::read(&file_name(path)).is_some()
            || is_attempt(path)
            || (!is_litter(path) && files_under(path).iter().any(is_attempt))
    };
    let has_own_starter = inside.iter().any(|path| ["MyRobot.java", "my_robot.py"].contains(&file_name(path).as_str()));
    if inside.iter().filter(is_a_students).count() >= 2 && !has_own_starter {
        Some(inside)
    } else {
        wrapped_class(&inside)
    }
}

impl Download {
    /// `results` is the folder of the tournament's results, which may be kept among the submissions.
    pub fn read(given: &Path, results: Option<&Path>) -> Result<Self, DownloadError> {
        let mut download = Self { submissions: Vec::new(), ignored: Vec::new(), unpacked: None };
        let mut folder = absolute(given);
        if given.is_file() && has_extension(given, "zip") {
            let scratch = Scratch::new()?;
            folder = scratch.path().join("class");
            for entry in archive::unpack(given, &folder, &mut Allowance::CLASS.clone())? {
                download.ignored.push(Ignored { file: entry.name, why: entry.why });
            }
            download.unpacked = Some(scratch);
        }
        let mut paths = children(&folder)?;
        paths.retain(|path| Some(absolute(path)) != results.map(absolute));
        let paths = wrapped_class(&paths).unwrap_or(paths);
        download.sort(paths);
        Ok(download)
    }

    fn ignore(&mut self, path: &Path, why: &str) {
        self.ignored.push(Ignored { file: file_name(path), why: why.to_owned() });
    }

    fn sort(&mut self, paths: Vec<PathBuf>) {
        // Canvas's names are easy to meet by chance, as in `lab_1_2_final.py`, so half of a folder must have them.
        let candidates =
            || paths.iter().filter(|path| !is_litter(path) && !is_paperwork(path) && !kits::is_library_file(path));
        let is_from_platform =
            2 * candidates().filter(|path| platform::read(&file_name(path)).is_some()).count() >= candidates().count();
        let mut students: Vec<Vec<(Handed, &Path)>> = Vec::new();
        for path in &paths {
            let handed = platform::read(&file_name(path))
                .filter(|it| it.platform != Platform::Canvas || (is_from_platform && path.is_file()));
            match handed {
                _ if is_litter(path) => self.ignore(path, "a system or a tool left it"),
                Some(handed) => match students.iter_mut().find(|files| files[0].0.id == handed.id) {
                    Some(files) => files.push((handed, path)),
                    None => students.push(vec![(handed, path)]),
                },
                None if kits::is_library_file(path) => self.ignore(path, "it is part of the kit"),
                None if is_paperwork(path) || file_name(path) == "index.html" => self.ignore(path, "it is not a robot"),
                None => self.submissions.push(Submission {
                    key: file_name(path),
                    name: Source::Path(path.clone()).name(),
                    id: None,
                    is_late: false,
                    parts: vec![Part::of(path)],
                }),
            }
        }
        for files in students {
            self.add_student(files);
        }
    }

    fn add_student(&mut self, mut files: Vec<(Handed, &Path)>) {
        files.sort_by_key(|(handed, _)| std::cmp::Reverse(handed.attempt));
        let newest = files[0].0.clone();
        let id = if newest.platform == Platform::Blackboard { &newest.student } else { &newest.id };
        let mut submission = Submission {
            key: newest.id.clone(),
            name: newest.student.clone(),
            id: Some(id.clone()),
            is_late: files.iter().any(|(handed, _)| handed.is_late),
            parts: Vec::new(),
        };
        let mut taken: Vec<PathBuf> = Vec::new();
        for (handed, path) in &files {
            if handed.what == What::Receipt
                && let Some((name, username)) =
                    TextFile::read(path).ok().as_ref().and_then(|file| platform::read_receipt(&file.text))
            {
                submission.name = name.to_owned();
                submission.id = Some(username.to_owned());
            }
            let What::Work(name) = &handed.what else {
                self.ignore(path, "it is the platform's own page or receipt");
                continue;
            };
            let is_old_attempt = handed.platform == Platform::Blackboard && handed.attempt < newest.attempt;
            let whole = Part { path: path.to_path_buf(), name: name.clone(), label: file_name(path) };
            // Brightspace has a folder for each attempt, and the newest copy of each file counts.
            let parts = if handed.platform == Platform::Brightspace { whole.each_file() } else { vec![whole] };
            for mut part in parts {
                let usual = if part.path == *path { handed.file().unwrap_or_default() } else { part.name.clone() };
                // Data may really be called `level-1.txt` and `level-2.txt`.
                let is_data = !can_run(&without_txt(&usual)) && !has_extension(&usual, "zip") && usual != part.name;
                if is_data {
                    submission.parts.push(part.clone());
                }
                if is_old_attempt || taken.contains(&usual) {
                    self.ignored.extend(
                        (!is_data).then(|| Ignored { file: part.label, why: "a later attempt replaces it".to_owned() }),
                    );
                    continue;
                }
                taken.push(usual.clone());
                part.name = usual;
                submission.parts.push(part);
            }
        }
        self.submissions.push(submission);
    }
}
