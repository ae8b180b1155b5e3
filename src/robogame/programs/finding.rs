//! Finding robots among files: the submissions in a folder, and the robot within one submission.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use super::kits::is_library_file;
use super::launch::PrepareError;
use crate::common::text::{TextFile, file_name};
use crate::common::words::list;

/// The files that are robots without being executable themselves.
pub(super) const EXTENSIONS: [&str; 3] = ["java", "py", "jar"];

/// A folder chosen by mistake may be a whole disk.
const MOST_ENTRIES: usize = 5000;
const DEEPEST: usize = 8;

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

#[cfg(unix)]
pub(super) fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|about| about.is_file() && about.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
pub(super) fn is_executable(path: &Path) -> bool {
    path.is_file() && ["exe", "com", "bat", "cmd"].iter().any(|extension| has_extension(path, extension))
}

/// Whether it is what systems, archivers and tools leave behind.
fn is_litter(path: &Path) -> bool {
    let name = file_name(path);
    name.starts_with('.') || ["__MACOSX", "__pycache__", "venv", "Thumbs.db", "desktop.ini"].contains(&name.as_str())
}

/// Every file and subfolder that may be a student's entry. One that is no robot is refused, by name, when prepared.
pub fn submissions(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_paperwork =
        |path: &Path| ["txt", "md", "csv", "json", "pdf", "class"].iter().any(|kind| has_extension(path, kind));
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_litter(path));
    paths.retain(|path| path.is_dir() || !(is_library_file(path) || is_paperwork(path)));
    paths.sort();
    Ok(paths)
}

/// The files in a folder and its subfolders, the shallowest first.
pub(super) fn files_under(folder: &Path) -> Vec<PathBuf> {
    // A folder's files come before its subfolders, so that a huge subfolder cannot crowd them out.
    let walk = WalkDir::new(folder).follow_links(true).min_depth(1).max_depth(DEEPEST);
    let walk = walk.sort_by_key(|entry| (entry.path().is_dir(), entry.file_name().to_owned()));
    let entries = walk.into_iter().filter_entry(|entry| !is_litter(entry.path())).flatten().take(MOST_ENTRIES);
    let mut files: Vec<_> = entries.filter(|entry| !entry.file_type().is_dir()).collect();
    files.sort_by_key(|file| file.depth());
    files.into_iter().map(|file| file.into_path()).collect()
}

fn mentions(path: &Path, words: &str) -> bool {
    TextFile::read(path).is_ok_and(|file| file.text.contains(words))
}

/// The student's own files of one kind: neither the kit nor tests, which may need libraries that we lack.
pub(super) fn own_files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let is_test = |path: &Path| {
        let name = file_name(path);
        name.starts_with("test_") || name == "MyRobotTest.java" || (extension == "java" && mentions(path, "org.junit"))
    };
    let mut files = files_under(folder);
    files.retain(|path| has_extension(path, extension) && !is_library_file(path) && !is_test(path));
    files
}

/// A robot's own file, and every source beside or below it, any of which it may use.
pub(super) fn parts(robot: &Path) -> Vec<PathBuf> {
    let (main, folder) = if robot.is_dir() {
        (main_file(robot).ok(), robot)
    } else {
        (Some(robot.to_owned()), robot.parent().unwrap_or(robot))
    };
    let mut parts = files_under(folder);
    parts.retain(|path| EXTENSIONS.iter().any(|extension| has_extension(path, extension)));
    main.into_iter().chain(parts).collect()
}

/// The file that stands for the robot in a folder.
pub(super) fn main_file(folder: &Path) -> Result<PathBuf, PrepareError> {
    let programs = || files_under(folder).into_iter().filter(|path| is_executable(path)).collect();
    let mut kinds = EXTENSIONS.iter().map(|extension| own_files(folder, extension));
    let mut files: Vec<PathBuf> = kinds.find(|files| !files.is_empty()).unwrap_or_else(programs);
    let signs: [&dyn Fn(&Path) -> bool; 4] = [
        &|path| ["MyRobot.java", "my_robot.py"].contains(&file_name(path).as_str()),
        &|path| mentions(path, "getMove") || mentions(path, "get_move"),
        &|path| !mentions(path, "abstract class"),
        &|path| mentions(path, "RobotAlgorithm") || mentions(path, "__main__"),
    ];
    for is_likely in signs {
        if files.iter().any(|path| is_likely(path)) {
            files.retain(|path| is_likely(path));
        }
    }
    match &files[..] {
        [] => Err(PrepareError::EmptyFolder),
        [only] => Ok(only.clone()),
        several => {
            let short = |path: &PathBuf| path.strip_prefix(folder).unwrap_or(path).display().to_string();
            Err(PrepareError::SeveralRobots(list(&several.iter().take(5).map(short).collect::<Vec<_>>())))
        }
    }
}
