//! Writing a file so that a crash or a full disk leaves the old one whole, and nothing but a file is ever replaced.

use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use super::patience;
use crate::common::text::LINE_END;

#[derive(Debug, thiserror::Error)]
#[error("{} could not be written: {cause}", path.display())]
pub struct WriteError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("it is a folder")]
    Folder,
    #[error("it is a pipe or a device, not a file")]
    NotAFile,
    #[error("that would replace {}, which is one of the inputs; choose another name", .0.display())]
    Input(PathBuf),
    #[error("{}", plain(.0))]
    Io(#[from] io::Error),
}

impl WriteError {
    pub(super) fn of_io(path: &Path, error: io::Error) -> Self {
        Self::new(path, error)
    }

    fn new(path: &Path, cause: impl Into<Cause>) -> Self {
        Self { path: path.to_owned(), cause: cause.into() }
    }
}

/// The cause without the name of our temporary file, which means nothing to the user.
fn plain(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist".into(),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            "the file or its folder is read-only".into()
        }
        io::ErrorKind::StorageFull => "the disk is full".into(),
        io::ErrorKind::ResourceBusy => "another program is holding it, such as Excel, an antivirus or OneDrive".into(),
        kind => {
            error.raw_os_error().map_or(kind.to_string(), |number| io::Error::from_raw_os_error(number).to_string())
        }
    }
}

/// Writes beside `path`, flushes to disk, and only then swaps the new file in.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), WriteError> {
    check_is_a_file_or_new(path)?;
    replace(path, contents.as_ref()).map_err(|error| WriteError::new(path, error))
}

/// Refuses an output that is one of `inputs`, by whatever path or link, or that [`write`] would not replace.
pub fn check_output(path: &Path, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<(), WriteError> {
    check_is_a_file_or_new(path)?;
    let Some(target) = existing_target(path) else { return Ok(()) };
    // A hard link needs no check: writing gives this name a new file, and the other name keeps the old one.
    match inputs.into_iter().find(|input| fs::canonicalize(input).is_ok_and(|input| input == target)) {
        Some(input) => Err(WriteError::new(path, Cause::Input(input.as_ref().to_owned()))),
        None => Ok(()),
    }
}

/// The file that a path names, or will name once its folders are made: `new/../map.txt` is `map.txt`.
fn existing_target(path: &Path) -> Option<PathBuf> {
    let mut target = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir && target.file_name().is_some() && !target.exists() {
            target.pop();
        } else {
            target.push(part);
        }
    }
    fs::canonicalize(target).ok()
}

fn check_is_a_file_or_new(path: &Path) -> Result<(), WriteError> {
    match path.metadata() {
        Ok(about) if about.is_dir() => Err(WriteError::new(path, Cause::Folder)),
        Ok(about) if !about.is_file() => Err(WriteError::new(path, Cause::NotAFile)),
        Ok(_) | Err(_) => Ok(()),
    }
}

/// As [`write`], making the file's folder first.
pub fn write_with_folder(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), WriteError> {
    fs::create_dir_all(folder_of(path)).map_err(|error| WriteError::new(path, error))?;
    write(path, contents)
}

/// Adds a line to a file that other windows may be adding to as well.
pub fn append_line(path: &Path, line: &str) -> Result<(), WriteError> {
    check_is_a_file_or_new(path)?;
    let append = || {
        fs::create_dir_all(folder_of(path))?;
        // The line end comes first, so that a line cut short by a crash cannot spoil the next.
        fs::File::options().create(true).append(true).open(path)?.write_all(format!("{LINE_END}{line}").as_bytes())
    };
    append().map_err(|error| WriteError::new(path, error))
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
        tempfile::Builder::new().prefix(".saving-").make_in(folder_of(&target), |draft| fs::File::create_new(draft))?;
    draft.write_all(contents)?;
    if let Some(permissions) = old_permissions {
        // Some shared drives refuse this, and the save is good without it.
        let _ = draft.as_file().set_permissions(permissions);
    }
    if let Err(error) = draft.as_file().sync_all()
        && !cannot_flush_at_all(&error)
    {
        return Err(error);
    }
    // Some shared drives cannot rename an open file. After the rename, dropping this finds nothing to delete.
    let closed = draft.into_temp_path();
    patience::rename(&closed, &target)
}

/// Some shared drives have no way to flush, which says nothing against what was written.
fn cannot_flush_at_all(error: &io::Error) -> bool {
    // These have no kind of their own: "invalid function" and "not supported" on Windows; ENOTTY and ENOTSUP on macOS.
    let numbers: &[i32] = if cfg!(windows) { &[1, 50] } else { &[25, 45] };
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|number| numbers.contains(&number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drive_that_cannot_flush_is_told_from_one_that_lost_the_data() {
        let (unable, failed) = if cfg!(windows) { ([1, 50], [112, 64]) } else { ([22, 25], [5, 28]) };
        let verdict = |number| cannot_flush_at_all(&io::Error::from_raw_os_error(number));
        assert_eq!((unable.map(verdict), failed.map(verdict)), ([true; 2], [false; 2]));
    }

    #[cfg(windows)]
    #[test]
    fn a_held_file_is_waited_for_and_then_named_as_the_cause() {
        use std::os::windows::fs::OpenOptionsExt;
        const SHARE_READ_ONLY: u32 = 1;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("race.json");
        write(&path, "old").unwrap();
        let held = fs::File::options().read(true).share_mode(SHARE_READ_ONLY).open(&path).unwrap();
        assert!(write(&path, "new").unwrap_err().to_string().contains("another program is holding it"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        std::thread::spawn(move || {
            std::thread::sleep(std::time::Duration::from_millis(50));
            drop(held);
        });
        write(&path, "new").unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
