//! RoboRace's formats: maps, decks, saves, positions and cups. They work on text, and never touch the disk.

pub mod answer;
pub mod cards;
pub mod cup;
mod lab_text;
pub mod map;
pub mod named;
pub mod question;
pub mod record;
pub mod save;
mod series;
pub mod spelling;
mod stored;

pub use lab_text::{Reading, inexact};

use crate::common::json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Map,
    Deck,
    Save,
    Position,
    Cup,
}

/// What a file is meant to be, however faulty. Anything unlike the others is taken for a map.
pub fn kind_of(text: &str) -> FileKind {
    if save::resembles(&json::as_meant(text)) {
        if question::resembles(text) { FileKind::Position } else { FileKind::Save }
    } else if cup::resembles(text) {
        FileKind::Cup
    } else if lab_text::resembles_deck(text) {
        FileKind::Deck
    } else {
        FileKind::Map
    }
}
