//! A whole game: who plays, how it started, and every step since.

use super::rules::{Action, Game, Position, Refusal, Setup, SetupFault, Step};
use crate::play::history::History;
use crate::play::seat::Seat;

#[derive(Clone)]
pub struct Record {
    setup: Setup,
    pub seats: [Seat; 2],
    pub history: History<Game>,
}

impl Record {
    pub fn new(setup: Setup, seats: [Seat; 2], seed: u64) -> Result<Self, SetupFault> {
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

    pub fn names(&self) -> [&str; 2] {
        self.seats.each_ref().map(|seat| seat.name.as_str())
    }

    /// Takes an action, and then whatever chance is due after it.
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        self.history.push(action.into())?;
        self.roll_on();
        Ok(())
    }

    /// Deals chance until a player must choose or the game is over.
    pub fn roll_on(&mut self) {
        while self.history.current().roll().is_some_and(|chance| self.history.push(Step::Chance(chance)).is_ok()) {}
    }
}
