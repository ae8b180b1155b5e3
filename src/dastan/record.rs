//! A whole game: who plays, how it started, and every step since.

use super::rules::{Game, Position, Setup, SetupFault, Side};
use crate::common::player::ByPlayer;
use crate::play::history::History;
use crate::play::seat::Seat;

#[derive(Clone)]
pub struct Record {
    setup: Setup,
    pub seats: ByPlayer<Seat>,
    pub history: History<Game>,
}

impl Record {
    pub fn new(setup: Setup, seats: ByPlayer<Seat>, seed: u64) -> Result<Self, SetupFault> {
        let history = History::new(Game::new(Position::start(&setup)?, seed));
        Ok(Self { setup, seats, history })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn position(&self) -> &Position {
        self.history.current().position()
    }

    pub fn seed(&self) -> u64 {
        self.history.start().seed()
    }

    pub fn names(&self) -> ByPlayer<&str> {
        self.seats.each_ref().map(|seat| seat.name.as_str())
    }

    /// The same start with the players in each other's seats. A player who is named after their colour is renamed.
    pub fn rematch(&self, seed: u64) -> Self {
        let own_name = |side: Side| {
            let name = self.names()[side];
            if name == Seat::usual(side).name { "" } else { name }
        };
        let swapped = ByPlayer::new(Side::Two, Side::One);
        let seats = Seat::all(swapped.map(own_name), swapped.map(|side| self.seats[side].holder));
        let start = Game::new(*self.history.start().position(), seed);
        Self { setup: self.setup.clone(), seats, history: History::new(start) }
    }
}
