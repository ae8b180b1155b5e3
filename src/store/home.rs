//! The folder that holds settings, the shelf and the crash log.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::patience;
use super::safe_write::write_with_folder;
use crate::common::text::file_name;

#[derive(Clone, Debug)]
pub struct Home {
    folder: PathBuf,
    /// For what people must be able to find.
    documents: PathBuf,
}

impl Home {
    /// `ROBORACE_HOME` if it is set, or else the system's places for a program's data and for documents.
    pub fn of_user() -> Self {
        if let Some(chosen) = env::var_os("ROBORACE_HOME").filter(|folder| !folder.is_empty()) {
            return Self::at(chosen);
        }
        let usual = directories::ProjectDirs::from("", "", "RoboRace").map(|dirs| dirs.data_local_dir().to_owned());
        let folder = usual.unwrap_or_else(|| env::temp_dir().join("roborace"));
        let documents = directories::UserDirs::new().map(|dirs| {
            dirs.document_dir().map_or_else(|| dirs.home_dir().join("Documents"), Path::to_owned).join("RoboRace")
        });
        Self { documents: documents.unwrap_or_else(|| folder.clone()), folder }
    }

    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { documents: folder.clone(), folder }
    }

    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.join(name)
    }

    /// Under Documents, unless an earlier release has made it in the data folder.
    pub fn document(&self, name: impl AsRef<Path>) -> PathBuf {
        let earlier = self.join(&name);
        if earlier.exists() { earlier } else { self.documents.join(name) }
    }
}

/// A path to show, with `~` for the user's own folder on systems where that is the custom.
pub fn shortened(path: &Path) -> String {
    let inside = env::home_dir().and_then(|own| path.strip_prefix(own).ok());
    match inside {
        Some(rest) if cfg!(unix) => Path::new("~").join(rest).display().to_string(),
        _ => path.display().to_string(),
    }
}

/// A name like `name.why-1.txt` that no file has.
pub fn free_name(path: &Path, why: &str) -> io::Result<PathBuf> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let mut names = (1..u32::MAX).map(|n| path.with_extension(format!("{why}-{n}.{extension}")));
    Ok(names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?)
}

/// Renames a file to a [`free_name`], which nothing will overwrite.
pub fn set_aside(path: &Path, why: &str) -> io::Result<PathBuf> {
    let free = free_name(path, why)?;
    patience::rename(path, &free)?;
    Ok(free)
}

/// An earlier file that differs is kept. One that Excel holds cannot be moved, so the new one goes beside it.
pub fn write_keeping_earlier(path: &Path, contents: &[u8]) -> Result<(), String> {
    if fs::read(path).is_ok_and(|earlier| earlier == contents) {
        return Ok(());
    }
    if path.exists() && set_aside(path, "earlier").is_err() {
        let beside = free_name(path, "new").map_err(|error| error.to_string())?;
        write_with_folder(&beside, contents).map_err(|error| error.to_string())?;
        return Err(format!("{} is in use, so the new one is {}", file_name(path), file_name(&beside)));
    }
    write_with_folder(path, contents).map_err(|error| error.to_string())
}
