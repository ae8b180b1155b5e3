//! What a puzzle asks for, which cards achieve it, and the line that follows with best play.

use serde::{Deserialize, Serialize};

use crate::race::computer::{Brain, Value};
use crate::rules::{Event, GameState, Outcome, Phase, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    /// Force a win within the turn.
    Win,
    /// Avoid a forced loss within it.
    Survive,
}

impl Aim {
    pub fn is_met_by(self, value: Value) -> bool {
        match self {
            Self::Win => value.is_win(),
            Self::Survive => !value.is_loss(),
        }
    }

    /// The places of the cards that achieve it, for whoever is to play.
    pub fn cards(self, brain: &Brain, game: &GameState) -> Vec<usize> {
        let values = brain.solve(game);
        (0..values.len()).filter(|&index| self.is_met_by(values[index])).collect()
    }
}

/// All that happens after one card, to the end of the turn.
pub struct BestPlay {
    pub events: Vec<Event>,
}

impl BestPlay {
    /// The card at `index` is played, and then both players play their best.
    pub fn after(brain: &Brain, game: &GameState, mut index: usize) -> Self {
        let mut game = game.clone();
        let mut events = Vec::new();
        while let Phase::Play(player) = game.phase()
            && game.play_into(player, index, &mut events).is_ok()
        {
            game.finish_round(&mut events);
            index = brain.surest_card(&game);
        }
        Self { events }
    }

    pub fn rounds(&self) -> usize {
        self.events.iter().filter(|event| event.settles_order()).count()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.events.last()?.outcome()
    }

    pub fn has(&self, is_it: impl Fn(Event) -> bool) -> bool {
        self.events.iter().any(|&event| is_it(event))
    }

    pub fn reboots(&self, who: Player) -> bool {
        self.has(|event| matches!(event, Event::Rebooted { player, .. } if player == who))
    }
}
