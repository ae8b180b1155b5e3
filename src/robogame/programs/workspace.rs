//! One student's files, where they can be built: where they lie, or in a private copy if they were zipped, renamed
//! or filed too deep.

use std::fs;
use std::path::{Path, PathBuf};

use super::archive::{self, Allowance, ArchiveError};
use super::finding::{files_under, has_extension, is_source, without_txt, without_upload_mark};
use super::kits;
use super::launch::PrepareError;
use super::tree::Scratch;
use crate::common::text::file_name;

const DEEPEST_ZIP: usize = 3;
/// Windows starts no program in a folder, and Python there opens no file, whose path is near 260 characters.
/// Every system keeps to this, so that a class behaves alike on all.
const LONGEST_PATH: usize = 240;

/// A file or folder that a student handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub path: PathBuf,
    /// What the student called it. It is empty for a folder that holds the student's files directly.
    pub name: PathBuf,
    /// What the teacher sees it called.
    pub label: String,
}

#[derive(Clone, Debug)]
pub struct OwnFile {
    pub path: PathBuf,
    pub label: String,
}

/// A file that nothing will use.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Ignored {
    pub file: String,
    pub why: String,
}

pub struct Workspace {
    pub root: PathBuf,
    /// A lone file's neighbours are not among these, though it may use some.
    pub files: Vec<OwnFile>,
    pub is_loose: bool,
    pub ignored: Vec<Ignored>,
    /// The folder that `root` stands in for, if that was too deep.
    copied_from: Option<PathBuf>,
    /// The folders that must outlive the robot.
    pub(super) scratch: Vec<Scratch>,
}

impl Part {
    pub fn of(path: &Path) -> Self {
        let name = if path.is_dir() { PathBuf::new() } else { file_name(path).into() };
        Self { path: path.to_owned(), name, label: file_name(path) }
    }

    /// A part for each file in it.
    pub fn each_file(&self) -> Vec<Self> {
        self.files().into_iter().map(|(OwnFile { path, label }, name)| Self { path, name, label }).collect()
    }

    /// Each file, with its place among the student's own.
    fn files(&self) -> Vec<(OwnFile, PathBuf)> {
        if !self.path.is_dir() {
            return vec![(OwnFile { path: self.path.clone(), label: self.label.clone() }, self.name.clone())];
        }
        let inside = |path: PathBuf| {
            let rest = path.strip_prefix(&self.path).unwrap_or(&path).to_owned();
            let label = format!("{}/{}", self.label, rest.to_string_lossy().replace('\\', "/"));
            (OwnFile { path, label }, self.name.join(rest))
        };
        files_under(&self.path).into_iter().map(inside).collect()
    }
}

impl Workspace {
    /// `unpacked` is the folder that the parts lie in, if they came out of a class's zip.
    pub fn of(parts: &[Part], unpacked: Option<&Scratch>) -> Result<Self, PrepareError> {
        let files: Vec<(OwnFile, PathBuf)> = parts.iter().flat_map(Part::files).collect();
        let scratch = Vec::from_iter(unpacked.cloned());
        if let [only] = parts
            && only.name == Part::of(&only.path).name
            && !needs_a_copy(&files)
        {
            let is_loose = !only.path.is_dir();
            let root = if is_loose { only.path.parent().unwrap_or(&only.path) } else { &only.path }.to_owned();
            let files = files.into_iter().map(|(file, _)| file).collect();
            return Self { root, files, is_loose, ignored: Vec::new(), copied_from: None, scratch }.within_reach();
        }
        let mut workspace = Self::empty(scratch)?;
        let mut allowance = Allowance::STUDENT;
        workspace.take_in(files, 0, &mut allowance)?;
        workspace.within_reach()
    }

    fn empty(mut scratch: Vec<Scratch>) -> Result<Self, PrepareError> {
        let own = Scratch::new()?;
        let root = own.path().join("work");
        scratch.push(own);
        fs::create_dir(&root)?;
        Ok(Self { root, files: Vec::new(), is_loose: false, ignored: Vec::new(), copied_from: None, scratch })
    }

    /// Itself or, if a path is too long, a copy without the folders that all its files share.
    fn within_reach(self) -> Result<Self, PrepareError> {
        if self.paths().all(|path| path.as_os_str().len() <= LONGEST_PATH) {
            return Ok(self);
        }
        let holds_all = |folder: &&Path| self.paths().all(|path| path.starts_with(folder));
        let shared = self.files[0].path.ancestors().skip(1).find(holds_all).unwrap_or(&self.root).to_owned();
        let mut near = Self {
            is_loose: self.is_loose,
            ignored: self.ignored,
            copied_from: Some(shared.clone()),
            ..Self::empty(Vec::new())?
        };
        let moved = |near: &Self, path: &Path| near.root.join(path.strip_prefix(&shared).unwrap_or(path));
        if self.is_loose {
            for path in files_under(&shared).into_iter().filter(|path| *path != self.files[0].path) {
                let target = moved(&near, &path);
                near.copy(OwnFile { label: file_name(&path), path }, &target)?;
            }
            near.files.clear();
        }
        for file in self.files {
            let target = moved(&near, &file.path);
            near.copy(file, &target)?;
        }
        Ok(near)
    }

    /// Where a file lay before it was brought within reach.
    pub fn original(&self, path: &Path) -> PathBuf {
        match (&self.copied_from, path.strip_prefix(&self.root)) {
            (Some(folder), Ok(rest)) => folder.join(rest),
            _ => path.to_owned(),
        }
    }

    pub fn label(&self, path: &Path) -> String {
        self.files.iter().find(|file| file.path == path).map_or_else(|| file_name(path), |file| file.label.clone())
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| file.path.as_path())
    }

    fn take_in(
        &mut self,
        files: Vec<(OwnFile, PathBuf)>,
        depth: usize,
        allowance: &mut Allowance,
    ) -> Result<(), PrepareError> {
        let places: Vec<PathBuf> = files.iter().map(|(_, place)| place.clone()).collect();
        let has_robot = has_own_source(&files);
        for (file, place) in files {
            let target = self.root.join(proper_place(&place, &places));
            if !has_extension(&place, "zip") {
                self.copy(file, &target)?;
                continue;
            }
            // Beside a robot, a zip may be its data or an old backup.
            if has_robot {
                self.copy(file, &target)?;
            } else if let Err(error) = self.unzip(&file, &place, depth, allowance) {
                match error {
                    PrepareError::Archive { why, .. } if places.len() > 1 && depth == 0 => {
                        self.ignored.push(Ignored { file: file.label, why: why.to_string() });
                    }
                    error => return Err(error),
                }
            }
        }
        Ok(())
    }

    fn copy(&mut self, file: OwnFile, target: &Path) -> Result<(), PrepareError> {
        let copied = fs::create_dir_all(target.parent().unwrap_or(target)).and_then(|()| fs::copy(&file.path, target));
        match copied {
            Ok(_) => self.files.push(OwnFile { path: target.to_owned(), label: file.label }),
            Err(error) if super::machine::is_machines_fault(&error) => return Err(error.into()),
            Err(error) => self.ignored.push(Ignored { file: file.label, why: format!("it cannot be copied: {error}") }),
        }
        Ok(())
    }

    fn unzip(
        &mut self,
        zip: &OwnFile,
        place: &Path,
        depth: usize,
        allowance: &mut Allowance,
    ) -> Result<(), PrepareError> {
        let refuse = |why| match why {
            ArchiveError::Machine(error) => PrepareError::Io(error),
            why => PrepareError::Archive { name: file_name(place), why },
        };
        if depth == DEEPEST_ZIP {
            return Err(refuse(ArchiveError::TooDeep));
        }
        let unpacked = Scratch::new()?;
        let skipped = archive::unpack(&zip.path, unpacked.path(), allowance).map_err(refuse)?;
        for entry in skipped {
            self.ignored.push(Ignored { file: format!("{}/{}", zip.label, entry.name), why: entry.why });
        }
        let inside =
            Part { path: unpacked.path().to_owned(), name: place.with_extension(""), label: zip.label.clone() };
        self.take_in(inside.files(), depth + 1, allowance)
    }
}

fn has_own_source(files: &[(OwnFile, PathBuf)]) -> bool {
    files.iter().any(|(file, place)| is_source(&without_txt(place)) && !kits::is_ours(place, &file.path))
}

fn needs_a_copy(files: &[(OwnFile, PathBuf)]) -> bool {
    let places: Vec<PathBuf> = files.iter().map(|(_, place)| place.clone()).collect();
    let has_zip = places.iter().any(|place| has_extension(place, "zip"));
    (has_zip && !has_own_source(files)) || places.iter().any(|place| proper_place(place, &places) != *place)
}

/// The name by which Java or Python will know a source, unless another of the student's files has that already.
fn proper_place(place: &Path, all: &[PathBuf]) -> PathBuf {
    let mut proper = without_txt(place);
    // A Java file is named after its class when it is compiled, but a module can be imported only by its own name.
    let is_module = |path: &Path| has_extension(&without_txt(path), "py");
    let shares_name = |other: &&PathBuf| without_upload_mark(&without_txt(other)) == without_upload_mark(&proper);
    if is_module(place)
        && all.iter().filter(|it| is_module(it)).count() > 1
        && all.iter().filter(shares_name).count() == 1
    {
        proper = without_upload_mark(&proper);
    }
    if all.contains(&proper) { place.to_owned() } else { proper }
}
