//! A person's record against the computer, and the level to try next.

use super::seat::Seat;
use super::strength::Strength;
use crate::common::player::Player;

/// A level is mastered by winning this many games against it, and at least half of all.
const WINS_TO_MASTER: usize = 2;

/// A finished game between a person and a computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    level: Strength,
    is_won: bool,
}

impl Bout {
    /// `None` unless just one of the seats is a computer's.
    pub fn of(seats: &[Seat; 2], winner: Player) -> Option<Self> {
        match (seats[winner].computer, seats[winner.other()].computer) {
            (None, Some(level)) => Some(Self { level, is_won: true }),
            (Some(level), None) => Some(Self { level, is_won: false }),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Results {
    pub bouts: Vec<Bout>,
}

impl Results {
    pub fn wins_and_losses(&self, level: Strength) -> [usize; 2] {
        [true, false].map(|is_won| self.bouts.iter().filter(|&&bout| bout == Bout { level, is_won }).count())
    }

    /// The level above the highest that has been mastered, and easy at least.
    pub fn next_level(&self) -> Strength {
        let is_mastered = |level| {
            let [wins, losses] = self.wins_and_losses(level);
            wins >= WINS_TO_MASTER.max(losses)
        };
        if is_mastered(Strength::Hard) || is_mastered(Strength::Medium) {
            Strength::Hard
        } else if is_mastered(Strength::Easy) {
            Strength::Medium
        } else {
            Strength::Easy
        }
    }
}
