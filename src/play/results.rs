//! A person's record against the computer, and the level to try next.

use super::seat::Seat;
use super::strength::Strength;
use crate::common::player::{ByPlayer, Player};

/// A level is mastered by winning this many games against it, and at least half of all.
const WINS_TO_MASTER: usize = 2;

/// A finished game between a person and a computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    level: Strength,
    is_won: bool,
}

impl Bout {
    /// `None` unless there are two seats, and just one is a computer's.
    pub fn of(seats: &ByPlayer<Seat>, winner: Player) -> Option<Self> {
        let [one, two] = seats.as_slice() else { return None };
        Some(Self { level: one.computer().xor(two.computer())?, is_won: seats[winner].computer().is_none() })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Results {
    pub bouts: Vec<Bout>,
}

impl Results {
    pub fn wins(&self, level: Strength) -> usize {
        self.bouts.iter().filter(|bout| bout.level == level && bout.is_won).count()
    }

    pub fn losses(&self, level: Strength) -> usize {
        self.bouts.iter().filter(|bout| bout.level == level && !bout.is_won).count()
    }

    /// The level above the highest that has been mastered, and easy at least.
    pub fn next_level(&self) -> Strength {
        let is_mastered = |level| self.wins(level) >= WINS_TO_MASTER.max(self.losses(level));
        if is_mastered(Strength::Hard) || is_mastered(Strength::Medium) {
            Strength::Hard
        } else if is_mastered(Strength::Easy) {
            Strength::Medium
        } else {
            Strength::Easy
        }
    }
}
