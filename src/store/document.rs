//! Something that is open, with its files: the user's own, if it has one, and its copy on the shelf.
//!
//! Undo lives inside the value. Opening another file makes another document, so no undo and no path carries over.

use std::path::{Path, PathBuf};

use super::autosave::{Autosave, ShelfCopy};
use super::format::{Format, SaveError, checked_text};
use super::home::Home;
use super::safe_write;
use super::shelf::Shelf;
use crate::common::text::{ReadError, TextFile, absolute};

/// What a document holds: a game being played, a match being watched or a map being drawn.
pub trait Contents {
    type Stored: Format;

    fn from_stored(stored: Self::Stored) -> Self;
    fn to_stored(&self) -> Self::Stored;
    /// A number that changes whenever the stored form does.
    fn revision(&self) -> u64;
    /// Whether the user has made anything yet. Only then does it go on the shelf.
    fn is_worth_keeping(&self) -> bool;

    /// A game that was opened is usually meant to stay as it was, so the first save over it asks.
    fn asks_before_first_save(&self) -> bool {
        true
    }

    /// For what takes its name from its file.
    fn was_saved_as(&mut self, _path: &Path) {}
}

/// What Save would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saving {
    /// There is no file yet.
    NeedsPath,
    /// Another program has changed the file.
    Conflict(PathBuf),
    /// It would drop a title or comments that the user typed.
    DropsLines(PathBuf),
    /// It would replace what was opened, for the first time.
    FirstOver(PathBuf),
    Safe(PathBuf),
}

/// The user's file, as it was when it was last read or written.
struct OwnFile {
    file: TextFile,
    /// The value's revision at that time.
    revision: u64,
    has_been_written: bool,
}

pub struct Document<T: Contents> {
    pub value: T,
    own: Option<OwnFile>,
    autosave: Autosave<T::Stored>,
    /// What was opened from the user's file, until the first change. If that cuts it short, it is shelved too.
    opened: Option<T::Stored>,
    is_shelved: bool,
    /// The last revision that was sent to the shelf, or that needed no sending.
    shelved_revision: u64,
}

impl<T: Contents> Document<T> {
    /// Something new, which has no file.
    pub fn new(value: T, home: &Home) -> Self {
        Self::with_copy(value, home, None)
    }

    /// `stored` is what was read from `file`, which may be on the shelf or anywhere else.
    pub fn of_file(file: &TextFile, stored: T::Stored, home: &Home) -> Self {
        let shelf = Shelf::new(home, T::Stored::KIND);
        let file = TextFile { path: absolute(&file.path), text: file.text.clone() };
        let is_on_shelf = shelf.holds(&file.path);
        // A file that we saved has a twin on the shelf, which carries on with it instead of being joined by another.
        let twin = if is_on_shelf { Some(file.path.clone()) } else { shelf.find(&stored.title(), &file.text) };
        let copy =
            twin.map(|path| ShelfCopy { file: TextFile { path, text: file.text.clone() }, value: stored.clone() });
        let mut document = Self::with_copy(T::from_stored(stored.clone()), home, copy);
        if !document.is_shelved {
            document.opened = Some(stored);
        }
        if !is_on_shelf {
            document.own = Some(OwnFile { file, revision: document.value.revision(), has_been_written: false });
        }
        document
    }

    fn with_copy(value: T, home: &Home, copy: Option<ShelfCopy<T::Stored>>) -> Self {
        Self {
            own: None,
            opened: None,
            is_shelved: copy.is_some(),
            shelved_revision: value.revision(),
            autosave: Autosave::start(Shelf::new(home, T::Stored::KIND), copy),
            value,
        }
    }

    /// Goes on to a rematch, which is shelved at once. A series' next race continues it, and so takes over its file.
    pub fn go_on_to(&mut self, stored: T::Stored) {
        self.queue_changes();
        self.autosave.write(stored.clone());
        self.value = T::from_stored(stored);
        self.own = None;
        self.opened = None;
        self.is_shelved = true;
        self.shelved_revision = self.value.revision();
    }

    pub fn path(&self) -> Option<&Path> {
        self.own.as_ref().map(|own| own.file.path.as_path())
    }

    /// Whether it is anywhere on disk, or on its way there.
    pub fn is_kept(&self) -> bool {
        self.is_shelved || self.own.is_some()
    }

    /// Whether it has a file of the user's, and has changed since that was read or written.
    pub fn is_changed(&self) -> bool {
        self.own.as_ref().is_some_and(|own| own.revision != self.value.revision())
    }

    /// Whether the user's file now holds something that we have not seen. One that has gone holds nothing to lose.
    pub fn is_changed_outside(&self) -> bool {
        self.own.as_ref().is_some_and(|own| match TextFile::read(&own.file.path) {
            Ok(now) => now.text != own.file.text,
            Err(error) => !matches!(error, ReadError::Missing),
        })
    }

    pub fn saving(&self) -> Saving {
        let Some(own) = &self.own else { return Saving::NeedsPath };
        let path = own.file.path.clone();
        if self.is_changed_outside() {
            Saving::Conflict(path)
        } else if T::Stored::has_title_or_comments(&own.file.text) {
            Saving::DropsLines(path)
        } else if !own.has_been_written && self.value.asks_before_first_save() {
            Saving::FirstOver(path)
        } else {
            Saving::Safe(path)
        }
    }

    /// Writes it to a file, which is its own from then on. A failure changes nothing.
    pub fn save_to(&mut self, path: &Path) -> Result<(), SaveError> {
        let text = checked_text(&self.value.to_stored())?;
        safe_write::write(path, &text)?;
        self.value.was_saved_as(path);
        let file = TextFile { path: absolute(path), text };
        self.own = Some(OwnFile { file, revision: self.value.revision(), has_been_written: true });
        Ok(())
    }

    /// Sends any change to the shelf, without waiting. An error is about an earlier write, and is given once.
    pub fn autosave(&mut self) -> Result<(), SaveError> {
        self.queue_changes();
        self.autosave.take_failure().map_or(Ok(()), Err)
    }

    /// Waits until all that is worth keeping is on the shelf, and gives the file there.
    pub fn shelve(&mut self) -> Result<Option<TextFile>, SaveError> {
        self.queue_changes();
        self.autosave.flush()
    }

    fn queue_changes(&mut self) {
        if self.shelved_revision != self.value.revision() && (self.is_shelved || self.value.is_worth_keeping()) {
            self.shelved_revision = self.value.revision();
            self.is_shelved = true;
            let stored = self.value.to_stored();
            if let Some(longer) = self.opened.take().filter(|opened| !stored.continues(opened)) {
                self.autosave.write(longer);
            }
            self.autosave.write(stored);
        }
    }
}

impl<T: Contents> Drop for Document<T> {
    fn drop(&mut self) {
        // Whoever could tell the user of a failure has tried already.
        let _ = self.shelve();
    }
}
