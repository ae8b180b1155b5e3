//! The files of a submission, and what their names say.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::common::text::{TextFile, file_name};

/// The files that are robots without being executable themselves.
pub const EXTENSIONS: [&str; 3] = ["java", "py", "jar"];

/// A folder chosen by mistake may be a whole disk.
const MOST_ENTRIES: usize = 5000;
const DEEPEST: usize = 24;

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

pub fn is_source(path: &Path) -> bool {
    has_extension(path, "java") || has_extension(path, "py")
}

/// Whether it is of a kind that can be played.
pub fn can_run(path: &Path) -> bool {
    EXTENSIONS.iter().any(|extension| has_extension(path, extension)) || is_executable(path)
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
pub fn is_litter(path: &Path) -> bool {
    let name = file_name(path);
    name.starts_with('.') || ["__MACOSX", "__pycache__", "venv", "Thumbs.db", "desktop.ini"].contains(&name.as_str())
}

/// The files in a folder and its subfolders, the shallowest first.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    // A folder's files come before its subfolders, so that a huge subfolder cannot crowd them out.
    let walk = WalkDir::new(folder).follow_links(true).min_depth(1).max_depth(DEEPEST);
    let walk = walk.sort_by_key(|entry| (entry.file_type().is_dir(), entry.file_name().to_owned()));
    let entries = walk.into_iter().filter_entry(|entry| !is_litter(entry.path())).flatten().take(MOST_ENTRIES);
    let mut files: Vec<_> = entries.filter(|entry| entry.file_type().is_file()).collect();
    files.sort_by_key(|file| file.depth());
    files.into_iter().map(|file| file.into_path()).collect()
}

/// Empty if it cannot be read.
pub(super) fn text_of(path: &Path) -> String {
    TextFile::read(path).map(|file| file.text).unwrap_or_default()
}

/// Whether someone has at least tried to write a robot in it.
pub fn has_a_move(path: &Path) -> bool {
    let text = text_of(path);
    ["getMove", "get_move", "READY"].iter().any(|word| text.contains(word))
}

/// `robot.py.txt`, as Notepad or a platform that takes only text leaves it, is `robot.py`.
pub fn without_txt(path: &Path) -> PathBuf {
    let shorter = path.with_extension("");
    if has_extension(path, "txt") && is_source(&shorter) { shorter } else { path.to_owned() }
}

/// Without the `-1`, or the `-` and a UUID, that Canvas puts before the extensions of a name that it has seen before.
pub fn without_upload_mark(path: &Path) -> PathBuf {
    const UUID_LENGTH: usize = 36;
    let name = file_name(path);
    let (stem, extensions) = name.split_at(name.find('.').unwrap_or(name.len()));
    let is_uuid = |mark: &str| {
        let groups = || mark.split('-');
        groups().map(str::len).eq([8, 4, 4, 4, 12]) && groups().flat_map(str::chars).all(|c| c.is_ascii_hexdigit())
    };
    let by_uuid = stem.len().checked_sub(UUID_LENGTH).and_then(|at| stem.split_at_checked(at));
    let by_uuid = by_uuid.filter(|(_, mark)| is_uuid(mark)).and_then(|(before, _)| before.strip_suffix('-'));
    let by_number = stem.rsplit_once('-').filter(|(_, mark)| mark.parse::<u16>().is_ok()).map(|(before, _)| before);
    match by_uuid.or(by_number).filter(|before| !before.is_empty()) {
        Some(before) => path.with_file_name(format!("{before}{extensions}")),
        None => path.to_owned(),
    }
}

/// A robot's own file, and every source beside or below it, any of which it may use.
pub(super) fn parts(robot: &Path) -> Vec<PathBuf> {
    let mut parts = files_under(if robot.is_dir() { robot } else { robot.parent().unwrap_or(robot) });
    parts.retain(|path| can_run(&without_txt(path)));
    parts.push(robot.to_owned());
    parts
}
