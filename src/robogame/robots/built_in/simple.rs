//! The two robots that keep no map.

use crate::common::dice::Dice;
use crate::robogame::robots::driver::Robot;
use crate::robogame::rules::{Move, Senses, Sensor};

/// Drives a small square clockwise, moves along by one side of it, and starts again.
#[derive(Default)]
pub struct Predictable {
    /// Since the last turn, or the start of the square.
    steps: u8,
    /// Steps still to go before the next square.
    gap: u8,
}

impl Predictable {
    const SIDE: u8 = 4;
}

impl Robot for Predictable {
    fn next_move(&mut self, senses: &Senses) -> Move {
        if senses.right.is_open() && (self.steps >= Self::SIDE || !senses.front.is_open()) {
            self.steps = 0;
            Move::TurnRight
        } else if !senses.front.is_open() {
            self.steps = 0;
            Move::TurnLeft
        } else if self.gap > 0 {
            self.gap -= 1;
            Move::AheadWithoutCrumbs
        } else {
            self.steps = self.steps.saturating_add(1);
            self.gap = if senses.front.my_crumbs { Self::SIDE } else { 0 };
            Move::AheadWithCrumbs
        }
    }
}

pub struct Random(pub Dice);

impl Robot for Random {
    fn next_move(&mut self, senses: &Senses) -> Move {
        wander(senses, &mut self.0)
    }
}

/// Any legal way on, with straight ahead the likeliest.
pub fn wander(senses: &Senses, dice: &mut Dice) -> Move {
    if senses.front.is_open() && dice.percent(60) {
        return Move::AheadWithCrumbs;
    }
    // Turning toward its own crumbs would mostly be turning back.
    let is_fresh = |side: Sensor| side.is_open() && !side.my_crumbs;
    match (is_fresh(senses.left), is_fresh(senses.right)) {
        (true, true) if dice.percent(50) => Move::TurnLeft,
        (true, false) => Move::TurnLeft,
        (false, false) if senses.front.is_open() => Move::AheadWithCrumbs,
        _ => Move::TurnRight,
    }
}
