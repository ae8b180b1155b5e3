//! The options of the new-game form. The defaults are the lab's game.

use std::ops::RangeInclusive;

/// When a robot that has not fallen is out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Knockout {
    /// At 0 health or less.
    #[default]
    Zero,
    /// Only below 0.
    BelowZero,
}

/// What the board's edge is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edge {
    /// A wall, which costs 1 health to drive into.
    #[default]
    Wall,
    /// A drop.
    Pit,
}

/// Which way walls work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Walls {
    /// They stop robots and beams from leaving their square.
    #[default]
    Exit,
    /// They also stop them from coming in.
    Both,
}

/// Whether players see each other's cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hands {
    /// Both hands lie face up.
    #[default]
    Open,
    /// A hand shows only to its owner.
    Hidden,
}

/// The options that a game is played under: start from `HouseRules::default()` and change some.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseRules {
    pub(crate) health: u8,
    pub(crate) knockout: Knockout,
    pub(crate) edge: Edge,
    pub(crate) walls: Walls,
    pub(crate) hands: Hands,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self { health: 5, knockout: Knockout::Zero, edge: Edge::Wall, walls: Walls::Exit, hands: Hands::Open }
    }
}

impl HouseRules {
    #[doc(hidden)]
    pub const HEALTHS: RangeInclusive<u8> = 1..=20;

    /// With that starting health, or `None` if it is not from 1 to 20.
    pub fn with_health(self, health: u8) -> Option<Self> {
        Self::HEALTHS.contains(&health).then_some(Self { health, ..self })
    }

    /// With that rule for knockouts.
    #[must_use]
    pub fn with_knockout(self, knockout: Knockout) -> Self {
        Self { knockout, ..self }
    }

    /// With that kind of edge.
    #[must_use]
    pub fn with_edge(self, edge: Edge) -> Self {
        Self { edge, ..self }
    }

    /// With that kind of wall.
    #[must_use]
    pub fn with_walls(self, walls: Walls) -> Self {
        Self { walls, ..self }
    }

    /// With open or hidden hands.
    #[must_use]
    pub fn with_hands(self, hands: Hands) -> Self {
        Self { hands, ..self }
    }

    /// The least health with which a robot is still in the game.
    #[inline]
    pub(crate) fn least_health(self) -> i32 {
        i32::from(self.knockout == Knockout::Zero)
    }
}
