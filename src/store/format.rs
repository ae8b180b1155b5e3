//! A kind of thing that users make and keep: a race, a Dastan game, a replay or a map.

use super::safe_write::WriteError;
use crate::common::faults::Faults;
use crate::common::text::{LARGEST_FILE, TextFile};

/// What a kind of file is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// As in "Save the …".
    pub noun: &'static str,
    /// Its folder on the shelf.
    pub folder: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
}

pub trait Format: Clone + Send + 'static {
    const KIND: Kind;

    fn read(file: &TextFile) -> Result<Self, Faults>;
    fn write(&self) -> String;
    /// What to call its file.
    fn title(&self) -> String;
    /// How it stands, in a few words.
    fn summary(&self) -> String;

    /// Whether there is nothing to continue.
    fn is_finished(&self) -> bool {
        false
    }

    /// If the game is over, forgets that the user has gone back to an earlier moment.
    fn go_to_end_if_over(&mut self) {}

    /// Whether this may take the place of `earlier` on the shelf. A game may only if it has all the same steps.
    fn continues(&self, earlier: &Self) -> bool {
        self.title() == earlier.title()
    }

    /// Whether that text has titles or comments, which writing it again would drop.
    fn has_title_or_comments(_text: &str) -> bool {
        false
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error("it would be over the limit of 16 MiB for a file")]
    TooLarge,
    #[error("it could not be opened again: {0}")]
    Unreadable(Faults),
    #[error("autosaving has met a fault, and has stopped")]
    Stopped,
}

/// The text to write. It has been read back, so that no good file is ever replaced by one that we would refuse.
pub fn checked_text<F: Format>(value: &F) -> Result<String, SaveError> {
    let file = TextFile { path: value.title().into(), text: value.write() };
    if file.text.len() as u64 > LARGEST_FILE {
        return Err(SaveError::TooLarge);
    }
    F::read(&file).map_err(SaveError::Unreadable)?;
    Ok(file.text)
}
