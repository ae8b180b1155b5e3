//! Several races with one winner, such as a match of three, and how they stand.

use crate::common::player::{Headcount, Player};

/// A lone race is a series of one. It is won with more than half of its races, so with three or four players it may
/// run past its length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    best_of: u8,
    /// Who won each race so far, the earliest first.
    winners: Vec<Player>,
}

impl Default for Series {
    fn default() -> Self {
        Self::best_of(1)
    }
}

impl Series {
    pub const LENGTHS: [u8; 3] = [1, 3, 5];

    pub const fn best_of(races: u8) -> Self {
        Self { best_of: races, winners: Vec::new() }
    }

    /// `None` unless a series of that length can have had those winners, and still have a race to come.
    pub fn after(best_of: u8, winners: Vec<Player>) -> Option<Self> {
        let series = Self { best_of, winners };
        (Self::LENGTHS.contains(&best_of) && series.winner().is_none()).then_some(series)
    }

    pub const fn length(&self) -> u8 {
        self.best_of
    }

    pub const fn is_lone_race(&self) -> bool {
        self.best_of == 1
    }

    pub fn winners(&self) -> &[Player] {
        &self.winners
    }

    pub fn wins(&self, player: Player) -> usize {
        self.winners.iter().filter(|&&winner| winner == player).count()
    }

    pub fn wins_needed(&self) -> usize {
        usize::from(self.best_of) / 2 + 1
    }

    /// Such as "Best of 3". Among more than two, three races may leave nobody with two wins, so it is "First to 2".
    pub fn name(&self, players: Headcount) -> String {
        if players.is_crowd() {
            format!("First to {}", self.wins_needed())
        } else {
            format!("Best of {}", self.best_of)
        }
    }

    pub fn winner(&self) -> Option<Player> {
        self.winners.iter().copied().find(|&player| self.wins(player) >= self.wins_needed())
    }

    /// The standings with one more race counted, if that has a winner yet.
    #[must_use]
    pub fn counting(&self, winner: Option<Player>) -> Self {
        let mut series = self.clone();
        series.winners.extend(winner);
        series
    }
}
