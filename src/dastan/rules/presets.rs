//! Named mixes of extensions, each on the board that suits it.

use enumset::enum_set;

use super::choices::Choices;
use super::extensions::formations::Formation;
use super::side::BySide;
use super::switches::{Extension, Extensions};
use crate::common::grid::Size;

#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub name: &'static str,
    pub extensions: Extensions,
    pub size: Size,
    pub formations: BySide<Formation>,
}

pub const PRESETS: [Preset; 6] = {
    use Extension::*;
    const fn preset(name: &'static str, extensions: Extensions, side: u16) -> Preset {
        Preset { name, extensions, size: Size::square(side), formations: BySide::from_array([Formation::Standard; 2]) }
    }
    [
        preset("Classic", Extensions::empty(), 6),
        preset("Lesson", enum_set!(Muraqib | Formations), 6),
        // If both had the same formation, whoever moves first would win at least two games in three.
        Preset {
            formations: BySide::from_array([Formation::Fortress, Formation::Standard]),
            ..preset("Siege", enum_set!(Health | Giant | Formations | MultiMove), 6)
        },
        preset("Intrigue", enum_set!(Mole | Chainmail | QuantumMirza | Muraqib), 6),
        // On six rows the machine strikes at once, and on a wider board the bomb's luck outweighs good play.
        Preset { size: Size::new(9, 6), ..preset("Mayhem", enum_set!(Bomb | InspectionMachine | Wrap | Aqrab), 6) },
        preset("Everything", Extensions::all(), 8),
    ]
};

impl Preset {
    pub fn choices(self) -> Choices {
        Choices {
            size: self.size,
            extensions: self.extensions,
            formations: self.formations.map(|_, formation| Some(formation)),
            limit: None,
        }
    }
}

/// A warning, if the rules themselves make such a game short or one-sided. `tests/figures.rs` measures these.
pub fn caution(choices: Choices) -> Option<&'static str> {
    let has = |extension| choices.extensions.contains(extension);
    if choices.size.rows > 6 {
        None
    } else if has(Extension::Health) && has(Extension::QuantumMirza) {
        Some("With health and the quantum Mirza on six rows, good play wins in about six turns.")
    } else if has(Extension::Aqrab) {
        Some("With the Aqrab on six rows, good play makes a short game that favours player 1.")
    } else if (has(Extension::Health) || has(Extension::Giant)) && !has(Extension::Formations) {
        Some("With health or the Giant on six rows, good play strongly favours player 1.")
    } else {
        None
    }
}
