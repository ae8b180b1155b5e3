//! The five moves.

use strum::{EnumIter, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Move {
    Skip,
    TurnLeft,
    TurnRight,
    AheadWithCrumbs,
    AheadWithoutCrumbs,
}

impl Move {
    /// As robots spell it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
