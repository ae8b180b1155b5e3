//! RoboGame's file formats: cities, which people type, and replays, which the program writes.

pub mod city;
pub mod replay;
mod stored;

/// Whether the text is meant as one of this game's files, sound or not.
pub fn recognises(text: &str) -> bool {
    replay::recognises(text) || city::recognises(text)
}
