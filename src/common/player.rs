//! The players, and a value for each of them.

use std::convert::Infallible;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize, Serializer};

/// A player. A game for two has only the first two, which also index any `[T; 2]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Player {
    /// Player 1.
    One,
    /// Player 2.
    Two,
    /// Player 3.
    Three,
    /// Player 4.
    Four,
}

pub const MOST_PLAYERS: usize = 4;

impl Player {
    /// Both players of a game for two, player 1 first.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];
    pub(crate) const ALL: [Self; MOST_PLAYERS] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// The opponent in a game for two. Players 3 and 4 give each other, which means nothing in the rules.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
            Self::Three => Self::Four,
            Self::Four => Self::Three,
        }
    }

    /// From 1 to 4.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The player with that number, in a game for so many.
    pub(crate) fn from_number(number: u8, players: usize) -> Option<Self> {
        Self::ALL.into_iter().take(players).find(|player| player.number() == number)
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

/// One value for each player of a game, who number two to four. In JSON it is a list, player 1's first.
///
/// The constructors that name no number make it for two.
#[derive(Clone, Copy, Deserialize)]
#[serde(from = "[T; 2]", bound = "T: Clone + Deserialize<'de>")]
pub struct ByPlayer<T> {
    /// The places beyond `count` hold copies that mean nothing. Indexing thus needs no test, which search would feel.
    values: [T; MOST_PLAYERS],
    count: u8,
}

impl<T: Clone> ByPlayer<T> {
    #[inline]
    pub fn new(one: T, two: T) -> Self {
        Self { values: [one, two.clone(), two.clone(), two], count: 2 }
    }

    /// `None` unless there are two to four values.
    pub fn from_list(list: &[T]) -> Option<Self> {
        if !(2..=MOST_PLAYERS).contains(&list.len()) {
            return None;
        }
        let values = std::array::from_fn(|place| list.get(place).unwrap_or(&list[0]).clone());
        Some(Self { values, count: list.len() as u8 })
    }

    /// The same value for both.
    #[inline]
    pub fn same(value: T) -> Self {
        Self::new(value.clone(), value)
    }

    #[inline]
    pub fn from_fn(mut value: impl FnMut(Player) -> T) -> Self {
        Self::new(value(Player::One), value(Player::Two))
    }
}

impl<T> ByPlayer<T> {
    /// How many players the game began with.
    #[inline]
    pub fn count(&self) -> usize {
        self.count.into()
    }

    pub fn players(&self) -> impl Iterator<Item = Player> + use<T> {
        Player::ALL.into_iter().take(self.count())
    }

    /// `None` for a player who is not in the game.
    #[inline]
    pub fn get(&self, player: Player) -> Option<&T> {
        self.as_slice().get(player as usize)
    }

    #[inline]
    pub fn each_ref(&self) -> ByPlayer<&T> {
        ByPlayer { values: self.values.each_ref(), count: self.count }
    }

    #[inline]
    pub fn map<U: Clone>(self, mut change: impl FnMut(T) -> U) -> ByPlayer<U> {
        let Ok(changed) = self.try_map(|value| Ok::<U, Infallible>(change(value)));
        changed
    }

    /// As [`Self::map`], but gives the first error if there is one.
    #[inline]
    pub fn try_map<U: Clone, E>(self, mut change: impl FnMut(T) -> Result<U, E>) -> Result<ByPlayer<U>, E> {
        let [one, two, three, four] = self.values;
        let (one, two) = (change(one)?, change(two)?);
        let three = if self.count > 2 { change(three)? } else { two.clone() };
        let four = if self.count > 3 { change(four)? } else { two.clone() };
        Ok(ByPlayer { values: [one, two, three, four], count: self.count })
    }

    /// The values, player 1's first.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.as_slice().iter()
    }

    /// The first player whose value passes the test.
    #[inline]
    pub fn find(&self, test: impl Fn(&T) -> bool) -> Option<Player> {
        self.players().find(|&player| test(&self[player]))
    }

    /// The values of players 1 and 2.
    #[inline]
    pub fn into_pair(self) -> [T; 2] {
        let [one, two, ..] = self.values;
        [one, two]
    }

    #[inline]
    fn as_slice(&self) -> &[T] {
        &self.values[..self.count()]
    }
}

impl<T: PartialEq> PartialEq for ByPlayer<T> {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl<T: Eq> Eq for ByPlayer<T> {}

impl<T: Hash> Hash for ByPlayer<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.as_slice().hash(hasher);
    }
}

impl<T: fmt::Debug> fmt::Debug for ByPlayer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}

impl<T: Clone + Default> Default for ByPlayer<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<T: Clone> From<[T; 2]> for ByPlayer<T> {
    fn from([one, two]: [T; 2]) -> Self {
        Self::new(one, two)
    }
}

impl<T: Serialize> Serialize for ByPlayer<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        debug_assert!(player.number() <= self.count, "{player} is not in the game");
        &self.values[player as usize]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        debug_assert!(player.number() <= self.count, "{player} is not in the game");
        &mut self.values[player as usize]
    }
}
