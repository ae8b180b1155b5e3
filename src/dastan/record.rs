//! A whole game: who plays, how it started, and every step since.

use super::rules::{Game, Position, Setup, SetupFault};
use crate::common::player::{ByPlayer, Headcount};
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
        let names = ByPlayer::from_fn(Headcount::Two, |player| {
            let name = self.names()[player.other()];
            if name == Seat::usual(player.other()).name { "" } else { name }
        });
        let computers = ByPlayer::from_fn(Headcount::Two, |player| self.seats[player.other()].computer());
        let start = Game::new(*self.history.start().position(), seed);
        Self { setup: self.setup.clone(), seats: Seat::all(names, computers), history: History::new(start) }
    }
}
