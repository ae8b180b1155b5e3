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
        ["SKIP", "TURN_LEFT", "TURN_RIGHT", "AHEAD_WITH_CRUMBS", "AHEAD_WITHOUT_CRUMBS"][self as usize]
    }
}
