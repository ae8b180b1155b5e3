//! A robot that is given as one file. It may lie among anybody's files, so it gets only those that its code names.

use std::collections::HashSet;
use std::env;
use std::path::{Path, PathBuf};

use super::error::PrepareError;
use super::kinds::{Kind, files_under, with_slashes, without_txt, without_upload_mark};
use super::snapshot::Part;
use super::survey::has_named_class;
use super::toolchain::Workshop;
use super::work::Work;
use super::{java, kits};
use crate::common::text::{TextFile, absolute, file_name, file_stem};

/// The folders of a project that no code has to name.
const PROJECT_FOLDERS: [&str; 5] = ["src", "main", "java", "resources", "res"];

/// Reads a robot that the user has named: a file, a folder or an archive.
pub fn read(given: &Path, workshop: Workshop) -> Result<Work, PrepareError> {
    let path = absolute(given);
    if !path.exists() {
        return Err(PrepareError::Missing);
    }
    let work = Work::read(&[Part::of(&path)], workshop)?;
    if !is_lone_file(&path) || work.snapshot.files.is_empty() {
        return Ok(work);
    }
    let project = project_of(&path, &work.facts[0].package);
    let mut neighbours = files_under(project);
    if holds_home(project) {
        neighbours.retain(|neighbour| neighbour.parent() == Some(project));
    }
    gather(work, project, &neighbours, workshop)
}

pub fn is_lone_file(path: &Path) -> bool {
    !path.is_dir() && Kind::by_name(path) != Kind::Archive
}

/// Adds the neighbours that the work's one file names, and those that they name in turn. All lie under `project`.
pub fn gather(
    mut work: Work,
    project: &Path,
    neighbours: &[PathBuf],
    workshop: Workshop,
) -> Result<Work, PrepareError> {
    let Some(main) = work.snapshot.files.first().map(|file| file.part.path.clone()) else { return Ok(work) };
    let part = |path: &Path| {
        let place = path.strip_prefix(project).unwrap_or(path);
        Part { place: place.to_owned(), label: with_slashes(place), ..Part::of(path) }
    };
    let mut parts = vec![part(&main)];
    let mut left: Vec<&PathBuf> = neighbours.iter().filter(|&neighbour| *neighbour != main).collect();
    loop {
        let code = work.code_of(0);
        let wants = Wants { main: &main, project, names: work.names_in(&code), paths: work.paths_in(&code) };
        let is_jar = |path: &Path| Kind::by_name(path) == Kind::Jar;
        let named: Vec<&PathBuf> =
            left.iter().copied().filter(|it| is_jar(it) && has_named_class(it, &wants.names)).collect();
        // One library may need the others in its folder of libraries.
        let is_library = |path: &Path| {
            named.iter().any(|&jar| jar == path || (jar.parent() == path.parent() && jar.parent() != Some(project)))
        };
        let is_wanted = |it: &mut &PathBuf| wants.names_file(it) || (is_jar(it) && is_library(it));
        let taken = parts.len();
        parts.extend(left.extract_if(.., is_wanted).filter(|path| !is_ours(path)).map(|path| part(path)));
        if parts.len() == taken {
            return Ok(Work { is_lone_file: true, ..work });
        }
        work = Work::read(&parts, workshop)?;
    }
}

struct Wants<'a> {
    main: &'a Path,
    project: &'a Path,
    names: HashSet<&'a str>,
    paths: HashSet<&'a str>,
}

impl Wants<'_> {
    /// Whether the code names the file, and every folder on the way to it from the robot's own.
    fn names_file(&self, file: &Path) -> bool {
        let is_spelt_out = |words: &HashSet<&str>, name: &str| {
            let mut folders =
                file.ancestors().skip(1).take_while(|folder| !self.main.starts_with(folder)).map(file_name);
            let is_in_a_project = self.main.strip_prefix(self.project).is_ok_and(|place| place.starts_with("src"));
            words.contains(name)
                && folders.all(|it| {
                    words.contains(it.as_str())
                        || self.paths.contains(it.as_str())
                        || (is_in_a_project && PROJECT_FOLDERS.contains(&&*it))
                })
        };
        let kind = Kind::by_name(file);
        let module = match file_stem(&without_upload_mark(&without_txt(file))) {
            stem if stem != "__init__" => stem,
            _ if file.parent().is_some_and(|package| self.main.starts_with(package)) => return kind == Kind::Python,
            _ => file.parent().map(file_name).unwrap_or_default(),
        };
        is_spelt_out(&self.paths, &file_name(file)) || (kind.is_source() && is_spelt_out(&self.names, &module))
    }
}

/// Our own copy of the kit takes the place of such a file. The starter is ours too, but a robot may extend it.
fn is_ours(path: &Path) -> bool {
    kits::is_library_file(path) && TextFile::read(path).is_ok_and(|file| kits::is_ours(&file.text))
}

/// The folder above the file's packages, and above any `src` that holds them.
fn project_of<'a>(file: &'a Path, java_package: &str) -> &'a Path {
    let folder = file.parent().unwrap_or(file);
    let top = match Kind::by_name(file) {
        Kind::Java => java::source_root(folder, java_package),
        Kind::Python => folder.ancestors().find(|it| !it.join("__init__.py").is_file()).unwrap_or(folder),
        _ => folder,
    };
    let layout = ["src/main/java", "src"].into_iter().map(Path::new).find(|layout| top.ends_with(layout));
    let project = top.ancestors().nth(layout.map_or(0, |layout| layout.iter().count()));
    project.into_iter().chain([top]).find(|it| !holds_home(it)).unwrap_or(folder)
}

/// Whether it is the user's home folder, or one above it. Private files lie under those, so no robot may reach into
/// their subfolders by naming them.
fn holds_home(folder: &Path) -> bool {
    let home = env::home_dir().and_then(|home| home.canonicalize().ok()).unwrap_or_default();
    folder.canonicalize().is_ok_and(|folder| home.starts_with(folder))
}
