//! A position with its dice. Only this knows the seed, so whoever gets a position cannot see a future roll.

use super::action::{Chance, Step};
use super::event::Event;
use super::position::{Phase, Position};
use super::refusal::Refusal;
use super::side::Side;
use crate::common::dice::Dice;
use crate::play::history;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    seed: u64,
    offers_drawn: u64,
}

impl Game {
    pub fn new(position: Position, seed: u64) -> Self {
        Self { position, seed, offers_drawn: 0 }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The game without the other player's secrets. It keeps the seed, since a lesson is judged with the game's own
    /// dice. The computer and the hints use that only to vary their play.
    #[must_use]
    pub fn seen_by(self, viewer: Side) -> Self {
        Self { position: self.position.seen_by(viewer), ..self }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// What chance deals now, if it is due. The same turn, or the same draw of an offer, always has the same dice.
    pub fn roll(&self) -> Option<Chance> {
        let ply = u64::from(self.position.plies());
        let (purpose, count) = match self.position.phase() {
            Phase::OfferDraw => ("offer", self.offers_drawn),
            Phase::MachineStart | Phase::MachineStep => ("machine", ply),
            Phase::BombRoll => ("bomb", ply),
            Phase::BlastRoll => ("blast", ply),
            Phase::PlacingMuraqib | Phase::Acting | Phase::Over(_) => return None,
        };
        self.position.roll(&mut Dice::new(self.seed, purpose, count))
    }
}

impl history::Game for Game {
    type Step = Step;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, step: &Step) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.position.apply(*step, &mut events)?;
        if let Step::Chance(Chance::Offer(_)) = step {
            self.offers_drawn += 1;
        }
        Ok(events)
    }
}
