//! Writing a file so that a crash or a full disk leaves the old one whole.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("{} could not be written: {}", path.display(), plain(source))]
pub struct WriteError {
    path: PathBuf,
    source: io::Error,
}

/// The cause without the name of our temporary file, which means nothing to the user.
fn plain(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist".into(),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            "the file or its folder is read-only".into()
        }
        io::ErrorKind::StorageFull => "the disk is full".into(),
        io::ErrorKind::IsADirectory => "it is a folder".into(),
        kind => kind.to_string(),
    }
}

/// Writes beside `path`, flushes to disk, and only then swaps the new file in.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), WriteError> {
    replace(path, contents.as_ref()).map_err(|source| WriteError { path: path.to_owned(), source })
}

/// As [`write`], making the file's folder first.
pub fn write_with_folder(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), WriteError> {
    fs::create_dir_all(folder_of(path)).map_err(|source| WriteError { path: path.to_owned(), source })?;
    write(path, contents)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A link keeps pointing at the file; it is the file that is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old_permissions = target.metadata().ok().map(|old| old.permissions());
    if old_permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // Made as any new file is, where `tempfile` would make it private to this user.
    let mut draft =
        tempfile::Builder::new().prefix(".saving-").make_in(folder_of(&target), |p| fs::File::create_new(p))?;
    draft.write_all(contents)?;
    if let Some(permissions) = old_permissions {
        // Some shared drives refuse this, and the save is good without it.
        let _ = draft.as_file().set_permissions(permissions);
    }
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}
