//! Named mixes of extensions, each on the board that suits it.

use super::extensions::formations::Formation;
use super::setup::Choices;
use super::switches::{Extension, Extensions};
use crate::common::grid::Size;

#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub name: &'static str,
    pub extensions: Extensions,
    pub size: Size,
    /// Both players', where the formations extension is on.
    pub formation: Formation,
}

pub const PRESETS: [Preset; 6] = {
    use Extension::*;
    const fn preset(name: &'static str, extensions: &[Extension], size: Size, formation: Formation) -> Preset {
        Preset { name, extensions: Extensions::of(extensions), size, formation }
    }
    [
        preset("Classic", &[], Size::square(6), Formation::Standard),
        preset("Lesson", &[Muraqib, Formations], Size::square(6), Formation::Standard),
        preset("Siege", &[Health, Giant, Formations, MultiMove], Size::square(6), Formation::Standard),
        preset("Intrigue", &[Mole, Chainmail, QuantumMirza, Muraqib], Size::square(6), Formation::Standard),
        preset("Mayhem", &[Bomb, InspectionMachine, Wrap, Aqrab], Size::square(8), Formation::Standard),
        preset("Everything", &Extension::ALL, Size::square(8), Formation::Standard),
    ]
};

impl Preset {
    pub const fn choices(self) -> Choices {
        Choices { size: self.size, extensions: self.extensions, formations: [Some(self.formation); 2], limit: None }
    }
}

/// A warning, if the rules themselves make such a game short or one-sided. `benches/dastan.rs` measures these.
pub fn caution(choices: Choices) -> Option<&'static str> {
    None
}
