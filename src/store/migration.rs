//! Moving the `autosave` folder of releases that had no shelf onto the shelf.
//!
//! Each window of those wrote `NAME-N.ext` while it held `NAME-N.lock`, and kept the text before as
//! `NAME-N.previous.ext`.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use super::format::Format;
use super::home::Home;
use super::safe_write::WriteError;
use super::shelf::Shelf;
use crate::common::text::{TextFile, file_name, file_stem};

/// Moves the autosaves called `name`, damaged ones too. One that cannot be moved stays, and is tried again next time.
pub fn shelve_autosaves<F: Format>(home: &Home, name: &str) -> Result<(), WriteError> {
    let shelf = Shelf::new(home, F::KIND);
    let Ok(entries) = fs::read_dir(home.join("autosave")) else { return Ok(()) };
    for path in entries.flatten().map(|entry| entry.path()) {
        let file_name = file_name(&path);
        let Some((slot, rest)) = file_name.split_once('.') else { continue };
        let is_ours = slot.starts_with(&format!("{name}-")) && rest.ends_with(F::KIND.extensions[0]);
        if is_ours && !is_in_use(&path.with_file_name(format!("{slot}.lock"))) {
            let mut title = title_of::<F>(&path).unwrap_or_else(|| file_stem(&path));
            if rest.starts_with("previous") {
                title += " (earlier)";
            }
            shelf.move_in(&path, &title)?;
        }
    }
    Ok(())
}

/// Whether a window of an older release is open on that slot.
fn is_in_use(lock: &Path) -> bool {
    File::options().write(true).open(lock).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}

fn title_of<F: Format>(path: &Path) -> Option<String> {
    let file = TextFile::read(path).ok()?;
    // A map's draft has its name in a comment on the first line.
    match file.text.lines().next()?.strip_prefix("# ") {
        Some(name) => Some(name.to_owned()),
        None => F::read(&file).ok().map(|value| value.title()),
    }
}
