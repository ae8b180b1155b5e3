//! Private folders for copies of students' work.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::removal::Folder;
use super::tree::keep_track_of;

/// A temporary folder that only the user can open. It goes with its last clone, and on Ctrl-C too.
#[derive(Clone)]
pub struct Scratch(Arc<Folder>);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix("robogame-");
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        keep_track_of(|| Ok(builder.tempdir()?.keep())).map(Self)
    }

    pub fn path(&self) -> &Path {
        &self.0.0
    }

    /// Makes the file's folders too.
    pub fn write(&self, place: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<()> {
        fs::write(self.make_room(place.as_ref())?, contents)
    }

    /// Makes the copy's folders too.
    pub fn copy_in(&self, original: &Path, place: impl AsRef<Path>) -> io::Result<()> {
        fs::copy(original, self.make_room(place.as_ref())?).map(drop)
    }

    /// Makes the folders that lead to `place`, and gives its whole path.
    fn make_room(&self, place: &Path) -> io::Result<PathBuf> {
        let path = self.path().join(place);
        fs::create_dir_all(path.parent().unwrap_or(self.path()))?;
        Ok(path)
    }
}
