//! Plays one round on a drawn board, for the tests of the rules.

use super::support::{drawn, staged};
use crate::race::narration::sentences;
use crate::rules::CardAction::TurnAround;
use crate::rules::*;

/// One round to try. Player 1 has the faster card, and player 2 turns around, unless a test says otherwise.
pub struct Case {
    rows: &'static [&'static str],
    cards: [Card; 2],
    rules: HouseRules,
    health: [i32; 2],
}

pub fn on(rows: &'static [&'static str], action: CardAction) -> Case {
    Case {
        rows,
        cards: [Card::new(500, action), Card::new(100, TurnAround)],
        rules: HouseRules::default(),
        health: [5, 5],
    }
}

pub struct After {
    pub game: GameState,
    pub events: Vec<Event>,
}

impl Case {
    pub fn against(self, speed: u32, action: CardAction) -> Self {
        Self { cards: [self.cards[0], Card::new(speed, action)], ..self }
    }

    pub fn under(self, rule: impl Fn(HouseRules) -> HouseRules) -> Self {
        Self { rules: rule(self.rules), ..self }
    }

    pub fn with_health(self, health: [i32; 2]) -> Self {
        Self { health, ..self }
    }

    pub fn game(&self) -> GameState {
        staged(self.rows, self.rules, self.health, [&self.cards[..1], &self.cards[1..]], 1)
    }

    /// Plays the round, and checks where the robots end and with what health.
    #[track_caller]
    pub fn gives(self, rows: &[&str], health: [i32; 2]) -> After {
        let mut game = self.game();
        let mut events = Vec::new();
        for player in Player::BOTH {
            game.play_into(player, 0, &mut events).unwrap();
        }
        game.finish_round(&mut events);
        let pose = |robot: Robot| (robot.at(), robot.facing());
        assert_eq!(game.round().robots.map(pose), drawn(rows).1.map(pose).into());
        assert_eq!(game.round().robots.map(Robot::health), health.into());
        After { game, events }
    }
}

impl After {
    pub fn ending(&self) -> Option<(Player, Victory)> {
        if let Phase::Over(outcome) = self.game.phase() { Some((outcome.winner(), outcome.by())) } else { None }
    }

    pub fn log(&self) -> Vec<String> {
        sentences(&self.events, ["Blue", "Orange"].into()).into_iter().map(|line| line.text).collect()
    }
}

pub fn new_game(deck: Deck, seed: u64) -> GameState {
    GameState::new(Board::empty(5), deck, HouseRules::default(), seed)
}
