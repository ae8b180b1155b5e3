//! The options of the new-game form. The defaults are the lab's game.

use std::ops::RangeInclusive;

use super::robot::Robot;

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
    /// Every hand lies face up.
    #[default]
    Open,
    /// A hand shows only to its owner.
    Hidden,
}

/// Whether the race leads through a checkpoint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Checkpoint {
    /// A robot may go straight for its flag.
    #[default]
    None,
    /// A robot must first end a round on the pad: the centre square, or the four centre squares of an even board.
    /// Those squares keep their walls and lose every other action.
    Centre,
}

/// What becomes of a robot that has fallen or run out of health.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Out {
    /// It loses the game.
    #[default]
    Loses,
    /// It returns to its [`Robot::home`] with its starting health, or to the nearest square with no pit or robot.
    Reboots,
}

/// How the cards of a turn are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Play {
    /// One in each round, face up and in order.
    #[default]
    Single,
    /// Each player secretly puts three in order, and then the three rounds run.
    Programs,
}

/// The options that a game is played under: start from `HouseRules::default()` and change some.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseRules {
    pub(crate) health: u8,
    pub(crate) knockout: Knockout,
    pub(crate) edge: Edge,
    pub(crate) walls: Walls,
    pub(crate) hands: Hands,
    /// How many cards each player is dealt.
    pub(crate) hand: u8,
    pub(crate) checkpoint: Checkpoint,
    pub(crate) out: Out,
    pub(crate) play: Play,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            health: 5,
            knockout: Knockout::Zero,
            edge: Edge::Wall,
            walls: Walls::Exit,
            hands: Hands::Open,
            hand: 5,
            checkpoint: Checkpoint::None,
            out: Out::Loses,
            play: Play::Single,
        }
    }
}

impl HouseRules {
    pub(crate) const HEALTHS: RangeInclusive<u8> = 1..=20;

    /// Rally, under which the robots must meet: hands of seven, a checkpoint at the centre, and reboots.
    pub fn rally() -> Self {
        Self { hand: 7, checkpoint: Checkpoint::Centre, out: Out::Reboots, ..Self::default() }
    }

    /// Party, in which everyone chooses at once: Rally with hidden hands and programs.
    pub fn party() -> Self {
        Self { hands: Hands::Hidden, play: Play::Programs, ..Self::rally() }
    }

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

    /// With or without a checkpoint.
    #[must_use]
    pub fn with_checkpoint(self, checkpoint: Checkpoint) -> Self {
        Self { checkpoint, ..self }
    }

    /// With that fate for a robot that is out.
    #[must_use]
    pub fn with_out(self, out: Out) -> Self {
        Self { out, ..self }
    }

    /// With single cards or programs.
    #[must_use]
    pub fn with_play(self, play: Play) -> Self {
        Self { play, ..self }
    }

    #[inline]
    pub(crate) fn has_programs(self) -> bool {
        self.play == Play::Programs
    }

    /// Whether a robot's home and its passing of the pad play any part.
    pub(crate) fn has_homes(self) -> bool {
        self.checkpoint != Checkpoint::None || self.out != Out::Loses
    }

    /// Whether a robot has fallen or run out of health.
    #[inline]
    pub(crate) fn is_out(self, robot: Robot) -> bool {
        robot.fallen || robot.health < self.least_health()
    }

    /// The least health with which a robot is still in the game.
    #[inline]
    pub(crate) fn least_health(self) -> i32 {
        match self.knockout {
            Knockout::Zero => 1,
            Knockout::BelowZero => 0,
        }
    }
}
