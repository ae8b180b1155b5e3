//! The five moves.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Skip,
    TurnLeft,
    TurnRight,
    AheadWithCrumbs,
    AheadWithoutCrumbs,
}

impl Move {
    pub const ALL: [Self; 5] =
        [Self::Skip, Self::TurnLeft, Self::TurnRight, Self::AheadWithCrumbs, Self::AheadWithoutCrumbs];

    /// As robots spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Skip => "SKIP",
            Self::TurnLeft => "TURN_LEFT",
            Self::TurnRight => "TURN_RIGHT",
            Self::AheadWithCrumbs => "AHEAD_WITH_CRUMBS",
            Self::AheadWithoutCrumbs => "AHEAD_WITHOUT_CRUMBS",
        }
    }
}
