//! In a review, a line of play that is acted out on the board, though it never happened.

use super::acting::Acting;
use crate::common::player::ByPlayer;
use crate::race::narration;
use crate::rules::{GameState, Preview};

/// How long the robots stand still after a round, and after the last.
const PAUSE_SECONDS: f32 = 0.7;
const LINGER_SECONDS: f32 = 2.5;

pub struct Demo {
    pub acting: Acting,
    title: &'static str,
    line: Vec<Preview>,
    /// How many of its rounds have begun.
    begun: usize,
    seconds_still: f32,
}

impl Demo {
    pub fn new(title: &'static str, line: Vec<Preview>, game: &GameState) -> Self {
        Self { acting: Acting::still(game), title, line, begun: 0, seconds_still: PAUSE_SECONDS }
    }

    pub fn advance(&mut self, seconds: f32, stretch: f32) {
        // Someone who has asked to watch wants to see it, even with animation turned off.
        self.acting.animation.advance(seconds, stretch.max(1.0));
        if self.acting.animation.is_over() {
            self.seconds_still += seconds;
        }
        if self.seconds_still >= PAUSE_SECONDS
            && let Some(round) = self.line.get(self.begun)
        {
            let robot = |player| round.racing.contains(&player).then(|| round.before[player]);
            let before = ByPlayer::from_fn(round.before.count(), robot);
            self.acting.animation = self.acting.animation.followed_by(before, &round.events);
            self.begun += 1;
            self.seconds_still = 0.0;
        }
    }

    pub fn is_over(&self) -> bool {
        self.begun == self.line.len() && self.seconds_still >= LINGER_SECONDS
    }

    /// `game` is as it stood before the line.
    pub fn sentence(&self, game: &GameState, names: ByPlayer<&str>) -> String {
        let this_turn = usize::from(game.rounds_left());
        let when = match self.begun.max(1) {
            round if round > this_turn => format!("round {} of one possible next turn", round - this_turn),
            round => format!("round {}", usize::from(game.round_number()) + round - 1),
        };
        let round = &self.line[self.begun.max(1) - 1];
        let news = match round.outcome() {
            Some(outcome) => narration::verdict(outcome, names),
            None => narration::headlines(round.events.iter().copied(), names).join(" "),
        };
        format!("{}, {when}. {news}", self.title)
    }
}
