//! The folder that holds settings, the shelf and the crash log.

use std::path::{Path, PathBuf};
use std::{env, io};

use super::patience;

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
        Some(self.join(&name)).filter(|old| old.exists()).unwrap_or_else(|| self.documents.join(name))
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
