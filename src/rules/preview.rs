//! What a card would do, found by running the real rules on a copy.

use super::events::Event;
use super::game::GameState;
use super::robot::Robot;
use super::round::{Phase, Round};
use crate::common::player::Player;

#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub player: Player,
    /// True for the second card of a round. The first is tried alone, since all else depends on the reply.
    pub exact: bool,
    pub events: Vec<Event>,
    pub before: [Robot; 2],
    pub after: [Robot; 2],
}

impl GameState {
    /// The outcome of the card at `index` in the hand of whoever is to play. No other card in a hand matters.
    #[doc(hidden)]
    pub fn preview(&self, index: usize) -> Option<Preview> {
        let Phase::Play(player) = self.phase() else { return None };
        let card = self.card(*self.hand_ids(player).get(index)?);
        let (mut round, mut events) = (self.round(), Vec::new());
        let (before, exact) = (round.robots, round.card(player.other()).is_some());
        if exact {
            round.play(card, &mut events);
            round.finish(self.arena(), &mut events);
        } else {
            round.robots[player] = Round::alone(self.arena(), player, before[player], card, &mut events);
        }
        Some(Preview { player, exact, events, before, after: round.robots })
    }
}
