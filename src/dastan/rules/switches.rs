//! The extensions that can be switched on. Preview, saving and board size need no switch.

use std::fmt;
use std::str::FromStr;

use crate::common::words::{closest, list, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extension {
    Health,
    Bomb,
    InspectionMachine,
    MultiMove,
    Mole,
    Formations,
    Giant,
    Chainmail,
    Wrap,
    Muraqib,
    Aqrab,
    QuantumMirza,
}

impl Extension {
    pub const ALL: [Self; 12] = [
        Self::Health,
        Self::Bomb,
        Self::InspectionMachine,
        Self::MultiMove,
        Self::Mole,
        Self::Formations,
        Self::Giant,
        Self::Chainmail,
        Self::Wrap,
        Self::Muraqib,
        Self::Aqrab,
        Self::QuantumMirza,
    ];

    /// The word used in saves and on the command line.
    pub const fn name(self) -> &'static str {
        self.words()[0]
    }

    pub const fn title(self) -> &'static str {
        self.words()[1]
    }

    pub const fn summary(self) -> &'static str {
        self.words()[2]
    }

    const fn words(self) -> [&'static str; 3] {
        match self {
            Self::Health => ["health", "Health", "Pieces have 10 health; a hit takes slot plus distance."],
            Self::Bomb => ["bomb", "Unguided bomb", "A bomb turns up. Throw it before it goes off."],
            Self::InspectionMachine => {
                ["inspection-machine", "Inspection machine", "A neutral hunter takes the first thing it reaches."]
            }
            Self::MultiMove => ["multi-move", "Multi-move", "Move one piece twice, with any two slots, for 25."],
            Self::Mole => ["mole", "Mole", "Once a game, a piece tunnels under the board."],
            Self::Formations => ["formations", "Formations", "Each player chooses how their pieces start."],
            Self::Giant => ["giant", "Giant", "Mirza plus piece: it captures all around it."],
            Self::Chainmail => ["chainmail", "Chainmail", "Secretly shield two pieces from the front."],
            Self::Wrap => ["wrap", "Wrap", "The left and right sides of the board join up."],
            Self::Muraqib => ["muraqib", "Muraqib", "A lookout warns you of every threat."],
            Self::Aqrab => ["aqrab", "Aqrab", "A scorpion paralyses the enemies next to it."],
            Self::QuantumMirza => ["quantum-mirza", "Quantum Mirza", "Swap your Mirza with a piece, once a turn."],
        }
    }
}

impl fmt::Display for Extension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("unknown extension {}; {}", quoted(.0), advice(.0))]
pub struct UnknownExtension(String);

fn advice(typed: &str) -> String {
    let names = Extension::ALL.map(Extension::name);
    closest(typed, names).map_or_else(|| format!("they are {}", list(&names)), |near| format!("did you mean {near}?"))
}

impl FromStr for Extension {
    type Err = UnknownExtension;

    fn from_str(text: &str) -> Result<Self, UnknownExtension> {
        let named = |extension: &Self| extension.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownExtension(text.to_owned()))
    }
}

/// The extensions that are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Extensions(u16);

impl Extensions {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::of(&Extension::ALL);

    pub const fn of(extensions: &[Extension]) -> Self {
        match extensions {
            [] => Self::NONE,
            [first, rest @ ..] => Self::of(rest).with(*first, true),
        }
    }

    #[inline]
    pub const fn has(self, extension: Extension) -> bool {
        self.0 >> extension as u16 & 1 == 1
    }

    #[must_use]
    pub const fn with(self, extension: Extension, on: bool) -> Self {
        Self(self.0 & !(1 << extension as u16) | (on as u16) << extension as u16)
    }

    pub fn iter(self) -> impl Iterator<Item = Extension> {
        Extension::ALL.into_iter().filter(move |&extension| self.has(extension))
    }

    pub fn names(self) -> Vec<&'static str> {
        self.iter().map(Extension::name).collect()
    }
}

impl FromIterator<Extension> for Extensions {
    fn from_iter<I: IntoIterator<Item = Extension>>(extensions: I) -> Self {
        extensions.into_iter().fold(Self::NONE, |set, extension| set.with(extension, true))
    }
}
