//! The folder that holds settings, the shelf and the crash log.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// `ROBORACE_HOME` if it is set, or else the system's place for a program's data.
    pub fn of_user() -> Self {
        let chosen = env::var_os("ROBORACE_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "RoboRace")?.data_local_dir().to_owned());
        Self(chosen.or_else(usual).unwrap_or_else(|| env::temp_dir().join("roborace")))
    }

    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.join(name)
    }
}

/// A path to show, with `~` for the user's own folder on systems where that is the custom.
pub fn shortened(path: &Path) -> String {
    let inside = env::home_dir().filter(|_| cfg!(unix)).and_then(|own| path.strip_prefix(own).ok());
    inside.map_or_else(|| path.to_owned(), |rest| Path::new("~").join(rest)).display().to_string()
}

/// Renames a file to one like `name.why-1.txt`, which nothing will overwrite.
pub fn set_aside(path: &Path, why: &str) -> io::Result<PathBuf> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let mut names = (1..u32::MAX).map(|n| path.with_extension(format!("{why}-{n}.{extension}")));
    let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}
