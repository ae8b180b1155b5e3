//! What the new-game form asks for.

use std::path::PathBuf;

use crate::race::files::FileKind;

pub enum FormRequest {
    Start,
    Back,
    /// A map, or cards.
    Open(FileKind),
    EditMap,
    /// That file has left the shelf, so nothing may go on keeping it.
    LetGoOf(PathBuf),
}
