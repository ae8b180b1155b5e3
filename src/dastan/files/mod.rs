//! File formats.

/// Whether the text is meant as one of this game's files, sound or not.
pub fn recognises(_text: &str) -> bool {
    false
}
