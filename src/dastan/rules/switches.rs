//! The extensions that can be switched on. Preview, saving and board size need no switch.

use enumset::{EnumSet, EnumSetType};
use strum::{Display, EnumIter, EnumString, IntoStaticStr, VariantArray};

use crate::common::words::{closest, list, quoted};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, VariantArray, IntoStaticStr, Display, EnumString, EnumSetType,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = String, parse_err_fn = unknown)]
#[enumset(no_ops, no_super_impls)]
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

/// The extensions that are on.
pub type Extensions = EnumSet<Extension>;

impl Extension {
    /// The word used in saves and on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn names(extensions: Extensions) -> Vec<&'static str> {
        extensions.iter().map(Self::name).collect()
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Health => "Health",
            Self::Bomb => "Unguided bomb",
            Self::InspectionMachine => "Inspection machine",
            Self::MultiMove => "Multi-move",
            Self::Mole => "Mole",
            Self::Formations => "Formations",
            Self::Giant => "Giant",
            Self::Chainmail => "Chainmail",
            Self::Wrap => "Wrap",
            Self::Muraqib => "Muraqib",
            Self::Aqrab => "Aqrab",
            Self::QuantumMirza => "Quantum Mirza",
        }
    }

    pub const fn summary(self) -> &'static str {
        match self {
            Self::Health => "Pieces have 10 health; a hit takes slot plus distance.",
            Self::Bomb => "A bomb turns up. Throw it before it goes off.",
            Self::InspectionMachine => "A neutral hunter takes the first thing it reaches.",
            Self::MultiMove => "Move one piece twice, with any two slots, for 25.",
            Self::Mole => "Once a game, a piece tunnels under the board.",
            Self::Formations => "Each player chooses how their pieces start.",
            Self::Giant => "Mirza plus piece: it captures all around it.",
            Self::Chainmail => "Secretly shield two pieces from the front.",
            Self::Wrap => "The left and right sides of the board join up.",
            Self::Muraqib => "A lookout warns you of every threat.",
            Self::Aqrab => "A scorpion paralyses the enemies next to it.",
            Self::QuantumMirza => "Swap your Mirza with a piece, once a turn.",
        }
    }
}

fn unknown(typed: &str) -> String {
    let names = Extension::names(Extensions::all());
    match closest(typed, names.iter().copied()) {
        Some(near) => format!("unknown extension {}; did you mean {near}?", quoted(typed)),
        None => format!("unknown extension {}; they are {}", quoted(typed), list(&names)),
    }
}
