//! The order of play: the players who are still racing, the first one first.

use std::array;
use std::cmp::Reverse;
use std::hint::select_unpredictable;
use std::iter::Take;
use std::ops::Deref;

use crate::common::player::{MOST_PLAYERS, Player};

/// A short list that is `Copy`, as a round must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// Past the end it is all player 1, so that equal orders compare equal.
    players: [Player; MOST_PLAYERS],
    length: u8,
}

impl Order {
    /// Takes at most four.
    #[inline]
    pub fn of(players: impl IntoIterator<Item = Player>) -> Self {
        let mut order = Self { players: [Player::One; MOST_PLAYERS], length: 0 };
        for (place, player) in order.players.iter_mut().zip(players) {
            *place = player;
            order.length += 1;
        }
        order
    }

    /// Fastest first. Equal speeds stay as they were.
    #[inline]
    pub(super) fn sort(&mut self, speed: impl Fn(Player) -> u32) {
        if self.length == 2 {
            // A search for two does this millions of times a second, and no branch could guess the faster card.
            let [first, second, ..] = self.players;
            let kept = [first, second, Player::One, Player::One];
            let swapped = [second, first, Player::One, Player::One];
            self.players = select_unpredictable(speed(second) > speed(first), swapped, kept);
        } else {
            self.players[..usize::from(self.length)].sort_by_key(|&player| Reverse(speed(player)));
        }
    }

    /// The same players, with that one moved to the front.
    #[must_use]
    pub fn led_by(self, first: Player) -> Self {
        Self::of([first].into_iter().chain(self.without(first)))
    }

    #[must_use]
    pub fn without(self, leaver: Player) -> Self {
        Self::of(self.into_iter().filter(|&player| player != leaver))
    }
}

impl IntoIterator for Order {
    type Item = Player;
    type IntoIter = Take<array::IntoIter<Player, MOST_PLAYERS>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.players.into_iter().take(self.length.into())
    }
}

impl Deref for Order {
    type Target = [Player];

    #[inline]
    fn deref(&self) -> &[Player] {
        &self.players[..usize::from(self.length)]
    }
}
