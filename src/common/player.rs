//! The players, and a value for each of them.

use std::fmt;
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
/// Indexing by a player who is not in the game panics. The constructors that name no number make it for two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "[T; 2]")]
pub struct ByPlayer<T>([Option<T>; MOST_PLAYERS]);

impl<T> ByPlayer<T> {
    #[inline]
    pub const fn new(one: T, two: T) -> Self {
        Self([Some(one), Some(two), None, None])
    }

    /// `None` unless there are two to four values.
    pub fn from_list(values: Vec<T>) -> Option<Self> {
        let is_a_game = (2..=MOST_PLAYERS).contains(&values.len());
        let mut values = values.into_iter();
        is_a_game.then(|| Self(std::array::from_fn(|_| values.next())))
    }

    /// The same value for both.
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

    /// How many players the game began with.
    #[inline]
    pub fn count(&self) -> usize {
        self.iter().count()
    }

    pub fn players(&self) -> impl Iterator<Item = Player> + use<T> {
        Player::ALL.into_iter().take(self.count())
    }

    /// `None` for a player who is not in the game.
    #[inline]
    pub fn get(&self, player: Player) -> Option<&T> {
        self.0[player as usize].as_ref()
    }

    #[inline]
    pub fn each_ref(&self) -> ByPlayer<&T> {
        ByPlayer(self.0.each_ref().map(Option::as_ref))
    }

    #[inline]
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> ByPlayer<U> {
        let [one, two, three, four] = self.0;
        ByPlayer([one.map(&mut change), two.map(&mut change), three.map(&mut change), four.map(&mut change)])
    }

    /// As [`Self::map`], but gives the first error if there is one.
    pub fn try_map<U, E>(self, mut change: impl FnMut(T) -> Result<U, E>) -> Result<ByPlayer<U>, E> {
        let mut changed = ByPlayer(Default::default());
        for (place, value) in changed.0.iter_mut().zip(self.0) {
            *place = value.map(&mut change).transpose()?;
        }
        Ok(changed)
    }

    /// The values, player 1's first.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter().flatten()
    }

    /// The first player whose value passes the test.
    #[inline]
    pub fn find(&self, test: impl Fn(&T) -> bool) -> Option<Player> {
        self.players().find(|&player| test(&self[player]))
    }

    /// The values of players 1 and 2.
    #[inline]
    pub fn into_pair(self) -> [T; 2] {
        let [Some(one), Some(two), ..] = self.0 else { unreachable!("every game has two players") };
        [one, two]
    }
}

impl<T: Default> Default for ByPlayer<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<T> From<[T; 2]> for ByPlayer<T> {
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
        self.get(player).expect("the player is in the game")
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        self.0[player as usize].as_mut().expect("the player is in the game")
    }
}
