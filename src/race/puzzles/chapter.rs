//! The chapters, each of which teaches one thing.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, EnumIter, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Chapter {
    FirstSteps,
    Driving,
    BeltsAndGears,
    Walls,
    Lasers,
    Shoving,
    SpeedAndOrder,
    TheReply,
    Defence,
    Rally,
}

impl Chapter {
    pub const fn name(self) -> &'static str {
        match self {
            Self::FirstSteps => "First steps",
            Self::Driving => "Driving",
            Self::BeltsAndGears => "Belts and gears",
            Self::Walls => "Walls",
            Self::Lasers => "Lasers",
            Self::Shoving => "Shoving",
            Self::SpeedAndOrder => "Speed and order",
            Self::TheReply => "The reply",
            Self::Defence => "Defence",
            Self::Rally => "Rally",
        }
    }

    pub const fn teaches(self) -> &'static str {
        match self {
            Self::FirstSteps => "The whole game, on small boards, one idea at a time.",
            Self::Driving => "Put your cards in the one order that ends on the flag.",
            Self::BeltsAndGears => "The square that you stop on can move or turn you for free.",
            Self::Walls => "A wall can be a brake, and its smooth side is a door.",
            Self::Lasers => "A robot with no health is out, however near its flag.",
            Self::Shoving => "Both robots pay for a shove, but only one of them chooses it.",
            Self::SpeedAndOrder => "Two cards that do the same are not the same.",
            Self::TheReply => "Playing second, you know what is coming. Answer it.",
            Self::Defence => "Every card but one loses. Find the one.",
            Self::Rally => "Seven cards, a pad to pass, and reboots.",
        }
    }
}
