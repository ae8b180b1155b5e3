//! The winning chances through a finished race, for its review. A deal's luck is the jump that the new hands bring.

use super::lines::Rehearsal;
use super::{Brain, estimate};
use crate::common::player::ByPlayer;
use crate::play::history::History;
use crate::play::review::{Point, between_two};
use crate::rules::{GameState, Player, ROUNDS_PER_TURN, Round, Step};

/// A player's chances before and after one card of a race for two, with both hands in sight.
#[derive(Clone, Copy)]
pub(super) struct Swing {
    pub moment: usize,
    pub player: Player,
    pub before: f32,
    pub after: f32,
}

/// A point for each card, where a search has valued them all.
pub(super) fn by_cards(history: &History<GameState>, swings: impl Iterator<Item = Swing>) -> Vec<Point> {
    let mut points = Vec::new();
    let mut before_deal = between_two(Player::One, 0.5);
    let mut turn = 0;
    for Swing { moment, player, before, after } in swings {
        let follows_deal = matches!(history.steps()[..moment].last(), Some(Step::Deal(_)));
        if follows_deal {
            turn += 1;
            points.push(Point { moment: moment - 1, chances: before_deal, is_luck: false, label: None });
        }
        let label = follows_deal.then(|| format!("T{turn}"));
        points.push(Point { moment, chances: between_two(player, before), is_luck: follows_deal, label });
        before_deal = between_two(player, after);
    }
    points
}

/// Two points for each turn: as the robots stand, and as they would if each made the most of its new hand undisturbed.
pub(super) fn by_turns(brain: &Brain, history: &History<GameState>) -> Vec<Point> {
    let mut points = Vec::new();
    for (moment, step) in history.steps().iter().enumerate() {
        if !matches!(step, Step::Deal(_)) {
            continue;
        }
        let game = history.state_at(moment + 1);
        let mut round = game.round();
        points.push(Point { moment, chances: brain.chances(&round), is_luck: false, label: None });
        for player in round.order {
            let hand = game.hand(player);
            round.robots[player] =
                Rehearsal::new(brain, round.robots[player], &hand, ROUNDS_PER_TURN.into()).best().robot;
        }
        let label = Some(format!("T{}", game.turn()));
        points.push(Point { moment: moment + 1, chances: brain.chances(&round), is_luck: true, label });
    }
    points
}

impl Brain {
    /// Each player's chance of winning from how the robots stand, before any cards are known.
    pub fn chances(&self, round: &Round) -> ByPlayer<f32> {
        let courses = self.courses_of(round);
        let rough = ByPlayer::from_fn(courses.count(), |player| estimate::chance(self.rules, courses, round, player));
        let total: f32 = rough.iter().sum();
        rough.map(|chance| chance / total)
    }
}
