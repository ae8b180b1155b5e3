//! The shelf: every game played and every map made, as ordinary files. Only the user deletes from it.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use super::format::{Format, Kind, SaveError, checked_text};
use super::home::Home;
use super::patience;
use super::safe_write::{self, WriteError};
use crate::common::text::{TextFile, absolute, file_name, file_stem};

/// In letters. Even at four bytes each, with a number and an extension, it is a legal file name.
const LONGEST_TITLE: usize = 56;

/// The part of the shelf that holds one kind of file.
#[derive(Clone, Debug)]
pub struct Shelf {
    folder: PathBuf,
    extension: &'static str,
    finished_index: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub path: PathBuf,
    pub modified: SystemTime,
    length: u64,
}

impl Entry {
    fn of(path: PathBuf) -> Option<Self> {
        let about = path.metadata().ok()?;
        // An empty file is a name that has been claimed, and one that starts with a dot is being written.
        let is_whole = about.is_file() && about.len() > 0 && !file_name(&path).starts_with('.');
        is_whole.then_some(Self { path, modified: about.modified().ok()?, length: about.len() })
    }

    /// It changes whenever the file does.
    fn index_line(&self) -> String {
        let age = self.modified.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        format!("{} {} {}", age.as_nanos(), self.length, file_name(&self.path))
    }
}

impl Shelf {
    pub fn new(home: &Home, kind: Kind) -> Self {
        Self {
            folder: absolute(&home.join("shelf").join(kind.folder)),
            extension: kind.extensions[0],
            finished_index: home.join("cache").join(format!("finished-{}.txt", kind.folder)),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn holds(&self, path: &Path) -> bool {
        absolute(path).parent() == Some(&self.folder)
    }

    /// The newest first.
    pub fn entries(&self) -> Vec<Entry> {
        let Ok(files) = fs::read_dir(&self.folder) else { return Vec::new() };
        let mut entries: Vec<Entry> = files.flatten().filter_map(|file| Entry::of(file.path())).collect();
        entries.sort_by_cached_key(|entry| (Reverse(entry.modified), entry.path.clone()));
        entries
    }

    /// What Continue opens. Files that cannot be read are passed over here, and explained in the list.
    ///
    /// Those that turn out to be finished are noted in an index, so that each is read only once.
    pub fn newest_unfinished<F: Format>(&self) -> Option<(TextFile, F)> {
        let index = fs::read_to_string(&self.finished_index).unwrap_or_default();
        let known: HashSet<&str> = index.lines().collect();
        let (mut finished, others): (Vec<Entry>, Vec<Entry>) =
            self.entries().into_iter().partition(|entry| known.contains(entry.index_line().as_str()));
        let noted = finished.len();
        let mut found = None;
        for entry in others {
            let Ok(file) = TextFile::read(&entry.path) else { continue };
            let Ok(value) = F::read(&file) else { continue };
            if !value.is_finished() {
                found = Some((file, value));
                break;
            }
            finished.push(entry);
        }
        if finished.len() > noted {
            let lines: Vec<String> = finished.iter().map(Entry::index_line).collect();
            // Without the index, the next search is only slower.
            let _ = safe_write::write_with_folder(&self.finished_index, lines.join("\n"));
        }
        found
    }

    /// Keeps Continue from offering a line of play that the user has left for another, until its file changes.
    pub fn pass_over(&self, path: &Path) {
        if let Some(entry) = Entry::of(path.to_owned()) {
            // At worst it is offered after all.
            let _ = safe_write::append_line(&self.finished_index, &entry.index_line());
        }
    }

    /// The file that has this title, or a numbered form of it, and this very text.
    pub fn find(&self, title: &str, text: &str) -> Option<PathBuf> {
        let stem = file_title(title);
        let is_number = |rest: &str| rest.trim_start().chars().all(|letter| letter.is_ascii_digit());
        let is_namesake = |path: &PathBuf| file_stem(path).strip_prefix(&stem).is_some_and(is_number);
        let mut namesakes = self.entries().into_iter().map(|entry| entry.path).filter(is_namesake);
        namesakes.find(|path| TextFile::read(path).is_ok_and(|file| file.text == text))
    }

    /// Puts something on the shelf, unless it is there already.
    pub fn put<F: Format>(&self, value: &F) -> Result<PathBuf, SaveError> {
        let text = checked_text(value)?;
        match self.find(&value.title(), &text) {
            Some(path) => Ok(path),
            None => Ok(self.add(&value.title(), &text)?),
        }
    }

    /// Writes a new file, under a name that no other has.
    pub fn add(&self, title: &str, text: &str) -> Result<PathBuf, WriteError> {
        self.fill_new(title, |path| safe_write::write(path, text))
    }

    /// Moves a file here under a new title, keeping its date.
    pub fn move_in(&self, from: &Path, title: &str) -> Result<PathBuf, WriteError> {
        self.fill_new(title, |path| patience::rename(from, path).map_err(|source| WriteError::of_io(path, source)))
    }

    fn fill_new(&self, title: &str, fill: impl FnOnce(&Path) -> Result<(), WriteError>) -> Result<PathBuf, WriteError> {
        let path = self.claim_name(title).map_err(|source| WriteError::of_io(&self.folder, source))?;
        if let Err(error) = fill(&path) {
            let _ = fs::remove_file(&path);
            return Err(error);
        }
        Ok(path)
    }

    /// Makes an empty file, which only one of two windows can do for the same name.
    fn claim_name(&self, title: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.folder)?;
        let stem = file_title(title);
        let mut path = self.folder.join(format!("{stem}.{}", self.extension));
        let mut number = 1;
        loop {
            match fs::File::create_new(&path) {
                Ok(_) => return Ok(path),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(error),
            }
            path = self.folder.join(format!("{stem} {number}.{}", self.extension));
        }
    }
}

/// A title as every system allows it in a file's name.
pub fn file_title(title: &str) -> String {
    let is_barred = |letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter);
    let plain: String = title.replace(is_barred, " ").chars().take(LONGEST_TITLE).collect();
    let plain = plain.trim_matches([' ', '.']);
    // Windows keeps these names for devices, whatever follows a dot.
    let head = plain.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_port = head.len() == 4 && matches!(head.trim_end_matches(|c: char| c.is_ascii_digit()), "COM" | "LPT");
    if plain.is_empty() {
        "Untitled".to_owned()
    } else if is_port || matches!(head.as_str(), "CON" | "PRN" | "AUX" | "NUL") {
        format!("_{plain}")
    } else {
        plain.to_owned()
    }
}
