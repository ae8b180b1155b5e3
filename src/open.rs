//! Tells which game a file belongs to, by its contents and never by its name.

use crate::{dastan, robogame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    RoboRace,
    RoboGame,
    Dastan,
}

/// A file that no game claims goes to RoboRace, which says what is wrong with it.
pub fn recognise(text: &str) -> GameKind {
    if dastan::files::recognises(text) {
        GameKind::Dastan
    } else if robogame::files::recognises(text) {
        GameKind::RoboGame
    } else {
        GameKind::RoboRace
    }
}
