//! The players, and a value for each of them.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two players. It also indexes any `[T; 2]`, player 1 first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Player {
    /// Player 1.
    One,
    /// Player 2.
    Two,
}

impl Player {
    /// Both players, player 1 first.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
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

    pub(crate) const fn from_number(number: u8) -> Option<Self> {
        match number {
            1 => Some(Self::One),
            2 => Some(Self::Two),
            _ => None,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "player {}", self.number())
    }
}

impl<T> Index<Player> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        &self[player as usize]
    }
}

impl<T> IndexMut<Player> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[player as usize]
    }
}

/// One value for each player. In JSON it is a list, player 1's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ByPlayer<T>([T; 2]);

impl<T> ByPlayer<T> {
    #[inline]
    pub const fn new(one: T, two: T) -> Self {
        Self([one, two])
    }

    /// The same value for everyone.
    #[inline]
    pub const fn same(value: T) -> Self
    where
        T: Copy,
    {
        Self::new(value, value)
    }

    #[inline]
    pub fn from_fn(mut value: impl FnMut(Player) -> T) -> Self {
        Self::new(value(Player::One), value(Player::Two))
    }

    #[inline]
    pub fn each_ref(&self) -> ByPlayer<&T> {
        ByPlayer(self.0.each_ref())
    }

    #[inline]
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> ByPlayer<U> {
        ByPlayer(self.0.map(change))
    }

    /// As [`Self::map`], but gives the first error if there is one.
    pub fn try_map<U, E>(self, mut change: impl FnMut(T) -> Result<U, E>) -> Result<ByPlayer<U>, E> {
        let [one, two] = self.0;
        Ok(ByPlayer::new(change(one)?, change(two)?))
    }

    /// The values, player 1's first.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter()
    }

    /// The first player whose value passes the test.
    #[inline]
    pub fn find(&self, test: impl Fn(&T) -> bool) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| test(&self[player]))
    }

    #[inline]
    pub fn into_array(self) -> [T; 2] {
        self.0
    }
}

impl<T> From<[T; 2]> for ByPlayer<T> {
    fn from(values: [T; 2]) -> Self {
        Self(values)
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        &self.0[player]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player]
    }
}
