//! What is being acted out, and what has been so far in this turn.

use crate::race::view::animation::{Animation, robots_on_board};
use crate::rules::{Event, GameState, Phase};

/// The phase that is being acted out, or that was last.
pub struct Acting {
    pub phase: Phase,
    pub animation: Animation,
    /// Whether it is a move whose first step could not be made.
    pub was_blocked: bool,
    pub spread: Spread,
}

impl Acting {
    pub fn still(game: &GameState) -> Self {
        let animation = Animation::new(robots_on_board(game), &[]);
        Self { phase: game.phase(), animation, was_blocked: false, spread: Spread::of(game) }
    }
}

/// The events of each round of the turn so far, as they were acted out. The game itself forgets a round's cards too
/// soon: before its verdict has been seen.
pub struct Spread {
    pub(super) rounds: Vec<Vec<Event>>,
}

/// Whether all of a round's cards are down, and so their order is known.
pub(super) fn is_settled(round: &[Event]) -> bool {
    round.iter().any(|event| event.settles_order())
}

impl Spread {
    pub fn of(game: &GameState) -> Self {
        let round = game.round();
        let down =
            round.order.into_iter().filter_map(|player| Some(Event::Played { player, card: round.card(player)? }));
        Self { rounds: vec![down.collect()] }
    }

    pub fn take_in(&mut self, events: &[Event]) {
        for &event in events {
            match (event, self.rounds.last_mut()) {
                (Event::Dealt { .. } | Event::Revealed { round: 1 }, _) => self.rounds.clear(),
                (Event::Played { .. }, Some(round)) if !is_settled(round) => round.push(event),
                (Event::Played { .. }, _) => self.rounds.push(vec![event]),
                (_, Some(round)) => round.push(event),
                (_, None) => {}
            }
        }
    }
}
