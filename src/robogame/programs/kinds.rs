//! What sort of thing a file is, from its name and its first bytes.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::common::text::file_name;

const ARCHIVES: [&str; 14] =
    ["zip", "tar", "gz", "tgz", "7z", "rar", "bz2", "tbz2", "xz", "txz", "zst", "lzh", "cab", "sitx"];
const LITTER: [&str; 7] =
    ["__MACOSX", "__pycache__", "venv", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"];
const BUILD_WRAPPERS: [&str; 5] = ["gradlew", "gradlew.bat", "gradle-wrapper.jar", "mvnw", "mvnw.cmd"];
/// The folders of a virtual environment, which may have been made right among the student's files.
const ENVIRONMENT: [&str; 6] = ["bin", "scripts", "lib", "lib64", "include", "share"];
const LINUX_PROGRAM: &[u8] = b"\x7fELF";
const MAC_PROGRAMS: [&[u8]; 2] = [b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Java,
    Python,
    Jar,
    /// It begins with `#!`, or is a Windows batch file.
    Script,
    Compiled,
    Archive,
    Data,
}

impl Kind {
    /// The kind that a file's name suggests, without opening it.
    pub fn by_name(name: &Path) -> Self {
        match extension(&without_txt(name)).as_str() {
            "java" => Self::Java,
            "py" => Self::Python,
            "jar" => Self::Jar,
            "bat" | "cmd" => Self::Script,
            "exe" => Self::Compiled,
            other if ARCHIVES.contains(&other) => Self::Archive,
            _ => Self::Data,
        }
    }

    /// Zips and memory sticks lose or invent the run bit, so a program is known by how it begins.
    pub fn of(name: &Path, path: &Path) -> Self {
        let by_name = Self::by_name(name);
        if by_name != Self::Data || ["class", "o", "so", "dylib"].contains(&extension(name).as_str()) {
            return by_name;
        }
        let start = first_bytes(path, 5).unwrap_or_default();
        if start.starts_with(b"#!") || start == "\u{feff}#!".as_bytes() {
            Self::Script
        } else if start.starts_with(LINUX_PROGRAM) || MAC_PROGRAMS.iter().any(|mark| start.starts_with(mark)) {
            Self::Compiled
        } else {
            Self::Data
        }
    }

    pub fn is_source(self) -> bool {
        matches!(self, Self::Java | Self::Python)
    }

    pub fn can_run(self) -> bool {
        !matches!(self, Self::Archive | Self::Data)
    }
}

/// Whether this system can run that script or compiled program.
pub(super) fn is_for_this_system(name: &Path, path: &Path) -> bool {
    let is_for_windows = Kind::by_name(name) != Kind::Data;
    let start = first_bytes(path, 4).unwrap_or_default();
    is_for_windows == cfg!(windows)
        && (start != LINUX_PROGRAM || cfg!(target_os = "linux"))
        && (!MAC_PROGRAMS.contains(&&start[..]) || cfg!(target_os = "macos"))
}

pub(super) fn first_bytes(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    // Opening a pipe would wait for ever.
    if path.is_file() {
        File::open(path)?.take(most).read_to_end(&mut start)?;
    }
    Ok(start)
}

/// The file's extension, in lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether it is what systems, archivers and tools leave behind.
pub(super) fn is_litter_by_name(name: &str) -> bool {
    name.starts_with('.') || LITTER.contains(&name) || BUILD_WRAPPERS.contains(&name)
}

/// Whether it is litter by its name, part of a virtual environment, or a folder of a tournament's results.
pub fn is_litter(path: &Path) -> bool {
    let name = file_name(path);
    is_litter_by_name(&name)
        || (ENVIRONMENT.contains(&name.to_lowercase().as_str()) && path.with_file_name("pyvenv.cfg").exists())
        || (path.join("tournament.json").exists() && path.join("replays").exists())
}

/// What is in a folder and its subfolders, litter aside. No link is followed. A folder's files come before its
/// subfolders, so that a huge subfolder cannot crowd them out.
pub fn walk(folder: &Path) -> impl Iterator<Item = Result<PathBuf, walkdir::Error>> {
    let walk = WalkDir::new(folder).min_depth(1);
    let walk = walk.sort_by_key(|entry| (entry.file_type().is_dir(), entry.file_name().to_owned()));
    walk.into_iter().filter_entry(|entry| !is_litter(entry.path())).map(|entry| Ok(entry?.into_path()))
}

/// The files under a folder, and no links. A folder that was chosen by mistake may be a whole disk, so it stops early.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    const MOST_ENTRIES: usize = 5000;
    walk(folder).flatten().take(MOST_ENTRIES).filter(|path| path.is_file() && !path.is_symlink()).collect()
}

/// With `/` between its names on every system.
pub fn with_slashes(path: &Path) -> String {
    path.iter().map(|name| name.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// `robot.py.txt`, as Notepad or a platform that takes only text leaves it, is `robot.py`.
pub fn without_txt(path: &Path) -> PathBuf {
    let shorter = path.with_extension("");
    let is_source = ["java", "py"].contains(&extension(&shorter).as_str());
    if extension(path) == "txt" && is_source { shorter } else { path.to_owned() }
}

/// Without the `-1`, or the `-` and a UUID, that Canvas puts before the extensions of a name that it has seen before.
pub fn without_upload_mark(path: &Path) -> PathBuf {
    let name = file_name(path);
    let (stem, extensions) = name.split_at(name.find('.').unwrap_or(name.len()));
    let pieces: Vec<&str> = stem.split('-').collect();
    let last_five = || pieces.iter().rev().take(5);
    let is_uuid = last_five().map(|piece| piece.len()).eq([12, 4, 4, 4, 8])
        && last_five().all(|piece| piece.chars().all(|letter| letter.is_ascii_hexdigit()));
    let is_counter = pieces[pieces.len() - 1].parse::<u16>().is_ok();
    let mark = if is_uuid { 5 } else { usize::from(is_counter) };
    match pieces[..pieces.len() - mark].join("-") {
        before if before.is_empty() => path.to_owned(),
        before => path.with_file_name(format!("{before}{extensions}")),
    }
}
