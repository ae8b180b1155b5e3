//! Dastan's two sides, and a value for each of them.

use std::fmt;
use std::ops::{Index, IndexMut};

use enum_map::{Enum, EnumMap};

use crate::common::player::{ByPlayer, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Enum)]
pub enum Side {
    One,
    Two,
}

pub type BySide<T> = EnumMap<Side, T>;

impl Side {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn from_number(number: u8) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| side.number() == number)
    }
}

/// The side's place at the table, which gives it its seat and its colour.
impl From<Side> for Player {
    fn from(side: Side) -> Self {
        match side {
            Side::One => Self::One,
            Side::Two => Self::Two,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Player::from(*self).fmt(f)
    }
}

impl<T> Index<Side> for ByPlayer<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[Player::from(side)]
    }
}

impl<T> IndexMut<Side> for ByPlayer<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[Player::from(side)]
    }
}
