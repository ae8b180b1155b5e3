//! The players, and a value for each of them.

use std::convert::Infallible;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize, Serializer};
use strum::EnumIter;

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
    pub(crate) fn from_number(number: u8, count: Headcount) -> Option<Self> {
        count.players().find(|player| player.number() == number)
    }
}

/// How many players a game begins with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumIter)]
#[non_exhaustive]
pub enum Headcount {
    /// Players 1 and 2.
    #[default]
    Two = 2,
    /// Players 1 to 3.
    Three,
    /// Players 1 to 4.
    Four,
}

impl Headcount {
    /// `None` unless it is 2, 3 or 4.
    pub const fn of(players: usize) -> Option<Self> {
        match players {
            2 => Some(Self::Two),
            3 => Some(Self::Three),
            4 => Some(Self::Four),
            _ => None,
        }
    }

    /// 2, 3 or 4.
    #[inline]
    pub const fn get(self) -> usize {
        self as usize
    }

    /// The players, player 1 first.
    #[inline]
    pub fn players(self) -> impl Iterator<Item = Player> + Clone + use<> {
        Player::ALL.into_iter().take(self.get())
    }

    /// Whether it is more than two.
    #[inline]
    pub(crate) fn is_crowd(self) -> bool {
        self != Self::Two
    }
}

impl fmt::Display for Headcount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Two => "two",
            Self::Three => "three",
            Self::Four => "four",
        })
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
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<T>", bound = "T: Clone + Deserialize<'de>")]
pub struct ByPlayer<T> {
    /// The places beyond `count` hold copies that mean nothing. Indexing thus needs no test, which search would feel.
    values: [T; MOST_PLAYERS],
    count: Headcount,
}

impl<T: Clone> ByPlayer<T> {
    /// For two.
    #[inline]
    pub fn new(one: T, two: T) -> Self {
        Self { values: [one, two.clone(), two.clone(), two], count: Headcount::Two }
    }

    /// `None` unless there are two to four values.
    pub fn from_list(list: &[T]) -> Option<Self> {
        Some(Self::from_fn(Headcount::of(list.len())?, |player| list[player as usize].clone()))
    }

    #[inline]
    pub fn same(count: Headcount, value: T) -> Self {
        Self { values: std::array::from_fn(|_| value.clone()), count }
    }

    #[inline]
    pub fn from_fn(count: Headcount, value: impl FnMut(Player) -> T) -> Self {
        ByPlayer { values: Player::ALL, count }.map(value)
    }
}

impl<T> ByPlayer<T> {
    #[inline]
    pub fn count(&self) -> Headcount {
        self.count
    }

    #[inline]
    pub fn players(&self) -> impl Iterator<Item = Player> + Clone + use<T> {
        self.count.players()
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
        let one = change(one)?;
        let two = change(two)?;
        let three = if self.count.get() > 2 { change(three)? } else { two.clone() };
        let four = if self.count.get() > 3 { change(four)? } else { two.clone() };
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
    pub fn as_slice(&self) -> &[T] {
        &self.values[..self.count.get()]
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

impl<T: Clone> TryFrom<Vec<T>> for ByPlayer<T> {
    type Error = String;

    fn try_from(list: Vec<T>) -> Result<Self, String> {
        Self::from_list(&list)
            .ok_or_else(|| format!("a game has two, three or four players, but this lists {}", list.len()))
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
        debug_assert!((player as usize) < self.count.get(), "{player} is not in the game");
        &self.values[player as usize]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        debug_assert!((player as usize) < self.count.get(), "{player} is not in the game");
        &mut self.values[player as usize]
    }
}
