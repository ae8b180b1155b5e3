//! The chapters, each of which teaches one thing.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumMessage, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(EnumIter, VariantArray, EnumMessage, IntoStaticStr)]
pub enum Chapter {
    #[strum(to_string = "First steps", message = "The whole game, on small boards, one idea at a time.")]
    FirstSteps,
    #[strum(message = "Put your cards in the one order that ends on the flag.")]
    Driving,
    #[strum(to_string = "Belts and gears", message = "The square that you stop on can move or turn you for free.")]
    BeltsAndGears,
    #[strum(message = "A wall can be a brake, and its smooth side is a door.")]
    Walls,
    #[strum(message = "A robot with no health is out, however near its flag.")]
    Lasers,
    #[strum(message = "Both robots pay for a shove, but only one of them chooses it.")]
    Shoving,
    #[strum(to_string = "Speed and order", message = "Two cards that do the same are not the same.")]
    SpeedAndOrder,
    #[strum(to_string = "The reply", message = "Playing second, you know what is coming. Answer it.")]
    TheReply,
    #[strum(message = "Every card but one loses. Find the one.")]
    Defence,
    #[strum(message = "Seven cards, a pad to pass, and reboots.")]
    Rally,
}

impl Chapter {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn teaches(self) -> &'static str {
        self.get_message().unwrap_or_default()
    }
}
