//! Playing again: with the corners and the lead swapped, and as a match of several games.

use serde::{Deserialize, Serialize};

use super::files::record::{Record, Setup};
use crate::rules::{GameState, Player, Step};

/// The next game's set-up and opening steps. Its seed is the first from `seed` whose draw the other player wins.
pub fn after(earlier: &Record, seed: u64) -> (Setup, Vec<Step>) {
    // With a deck of equal speeds, player 1 wins every draw.
    const TRIES: u64 = 64;
    let leader = earlier.history.state_at(1).first_player();
    let with_seed = |step: u64| Setup { seed: seed.wrapping_add(step), ..earlier.setup.clone() };
    let swaps_lead = |setup: &Setup| draw(setup).is_some_and(|(_, game)| game.first_player() != leader);
    let setup = (0..TRIES).map(with_seed).find(swaps_lead).unwrap_or_else(|| with_seed(0));

    let Some((drawn, game)) = draw(&setup) else { return (setup, Vec::new()) };
    let placed = earlier.history.state_at(3);
    let mut steps = vec![drawn];
    for player in [game.first_player(), game.first_player().other()] {
        if let Some(theirs) = placed.robot(player.other()) {
            steps.push(Step::Place { player, corner: theirs.at(), facing: theirs.facing() });
        }
    }
    (setup, steps)
}

fn draw(setup: &Setup) -> Option<(Step, GameState)> {
    let mut game = setup.start();
    let step = game.chance()?;
    game.begin(&step).ok()?;
    Some((step, game))
}

/// A match, as it stands when one of its games begins. It is kept in the settings, so these names are a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// 1, 3 or 5.
    pub games: u8,
    pub wins: [u8; 2],
    /// The seed of that game.
    pub seed: u64,
}

impl Match {
    pub const LENGTHS: [u8; 3] = [1, 3, 5];

    pub fn new(games: u8, seed: u64) -> Self {
        Self { games, wins: [0; 2], seed }
    }

    pub fn wins_needed(self) -> u8 {
        self.games / 2 + 1
    }

    /// With this game's result counted, if it has one.
    #[must_use]
    pub fn counting(mut self, winner: Option<Player>) -> Self {
        if let Some(winner) = winner {
            self.wins[winner] = self.wins[winner].saturating_add(1);
        }
        self
    }

    pub fn winner(self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.wins[player] >= self.wins_needed())
    }

    /// As it stands at the game with that seed, which begins a new match if this one is decided.
    #[must_use]
    pub fn going_on_to(self, seed: u64) -> Self {
        if self.winner().is_some() { Self::new(self.games, seed) } else { Self { seed, ..self } }
    }
}
