//! The five move options, and the queue in which a player holds them.

use std::fmt;
use std::ops::Index;

use enum_map::Enum;
use strum::{Display, EnumIter, EnumString, IntoEnumIterator, IntoStaticStr, VariantArray};

use super::side::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, EnumIter, VariantArray, IntoStaticStr, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum MoveOption {
    Ryott,
    Chowkidar,
    Cuirassier,
    Faujdar,
    Jazair,
}

impl MoveOption {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The changes of (row, column) that the option gives that player.
    pub fn offsets(self, player: Side) -> impl Iterator<Item = (i16, i16)> {
        let offsets: &[(i16, i16)] = match self {
            Self::Ryott => &[(1, 0), (-1, 0), (0, 1), (0, -1)],
            Self::Chowkidar => &[(1, 1), (1, -1), (-1, 1), (-1, -1), (0, 2), (0, -2)],
            Self::Cuirassier => &[(1, 0), (2, 0), (1, 2), (1, -2)],
            Self::Faujdar => &[(0, 1), (0, -1), (0, 2), (0, -2)],
            Self::Jazair => &[(2, 0), (2, 2), (2, -2), (0, 2), (0, -2), (-1, 1), (-1, -1)],
        };
        offsets.iter().map(move |&(rows, columns)| (rows * forward(player), columns * forward(player)))
    }
}

/// The change of row that takes a player's piece toward the enemy.
#[inline]
pub const fn forward(player: Side) -> i16 {
    match player {
        Side::One => 1,
        Side::Two => -1,
    }
}

/// A place in a queue, from the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumIter, VariantArray)]
pub enum Slot {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
}

impl Slot {
    /// The slots that an ordinary move may use.
    pub const PLAYABLE: [Self; 3] = [Self::First, Self::Second, Self::Third];

    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn from_number(number: i64) -> Option<Self> {
        Self::iter().find(|slot| i64::from(slot.number()) == number)
    }

    /// What an ordinary move with this slot costs, if it can make one.
    #[inline]
    pub const fn move_cost(self) -> Option<i32> {
        match self {
            Self::First => Some(1),
            Self::Second => Some(4),
            Self::Third => Some(7),
            Self::Fourth | Self::Fifth => None,
        }
    }

    /// What it costs to put the offer in this slot.
    pub const fn offer_cost(self) -> i32 {
        match self {
            Self::First => 8,
            Self::Second => 6,
            Self::Third => 4,
            Self::Fourth => 2,
            Self::Fifth => 0,
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "slot {}", self.number())
    }
}

/// A player's five options, front first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Queue(pub [MoveOption; 5]);

impl Queue {
    pub const fn starting(player: Side) -> Self {
        use MoveOption::*;
        match player {
            Side::One => Self([Ryott, Chowkidar, Cuirassier, Faujdar, Jazair]),
            Side::Two => Self([Ryott, Chowkidar, Jazair, Faujdar, Cuirassier]),
        }
    }

    pub(super) fn overwrite(&mut self, slot: Slot, option: MoveOption) {
        self.0[slot as usize] = option;
    }

    #[inline]
    pub(super) fn send_to_back(&mut self, slot: Slot) {
        let [a, b, c, d, e] = self.0;
        self.0 = match slot {
            Slot::First => [b, c, d, e, a],
            Slot::Second => [a, c, d, e, b],
            Slot::Third => [a, b, d, e, c],
            Slot::Fourth => [a, b, c, e, d],
            Slot::Fifth => [a, b, c, d, e],
        };
    }
}

impl Index<Slot> for Queue {
    type Output = MoveOption;

    #[inline]
    fn index(&self, slot: Slot) -> &MoveOption {
        &self.0[slot as usize]
    }
}
