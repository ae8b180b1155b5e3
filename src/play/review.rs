//! A finished game looked back on: the winning chances, the luck, the mistakes and each player's accuracy.

use crate::common::player::{ByPlayer, Headcount, Player};

/// How much winning chance a move must give up to be a mistake, and to be a blunder.
pub const MISTAKE: f32 = 0.1;
const BLUNDER: f32 = 0.25;
/// A move's accuracy halves with each this much chance that it gives up.
const HALVING: f32 = 0.12;

#[derive(Clone, Debug)]
pub struct Review<Step> {
    /// In the order of their moments.
    pub points: Vec<Point>,
    pub mistakes: Vec<Mistake<Step>>,
    /// The winning chance that each of a player's moves gave up.
    pub costs: ByPlayer<Vec<f32>>,
}

#[derive(Clone, Debug)]
pub struct Point {
    pub moment: usize,
    /// They add up to 1.
    pub chances: ByPlayer<f32>,
    /// Whether the change since the last point was chance's doing.
    pub is_luck: bool,
    /// For the graph's axis.
    pub label: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Mistake<Step> {
    /// Just before the move.
    pub moment: usize,
    /// That moment as the game names it.
    pub when: String,
    pub player: Player,
    pub played: Step,
    pub better: Step,
    /// The player's winning chance after the move that was played.
    pub chance_played: f32,
    /// What it would have been after the better one.
    pub chance_better: f32,
    /// A true sentence about the difference.
    pub why: String,
}

/// Both players' chances of winning a game for two, given that player's.
pub fn between_two(player: Player, chance: f32) -> ByPlayer<f32> {
    ByPlayer::from_fn(Headcount::Two, |each| if each == player { chance } else { 1.0 - chance })
}

pub fn percent(share: f32) -> String {
    format!("{:.0}%", 100.0 * share)
}

impl<Step> Mistake<Step> {
    /// The winning chance that it gave up.
    pub fn cost(&self) -> f32 {
        self.chance_better - self.chance_played
    }

    pub fn is_blunder(&self) -> bool {
        self.cost() >= BLUNDER
    }
}

impl<Step> Review<Step> {
    pub fn new(players: Headcount) -> Self {
        Self { points: Vec::new(), mistakes: Vec::new(), costs: ByPlayer::same(players, Vec::new()) }
    }

    /// From 0 to 1, or `None` for a player who made no move.
    pub fn accuracy(&self, player: Player) -> Option<f32> {
        let costs = &self.costs[player];
        let total: f32 = costs.iter().map(|cost| 0.5_f32.powf(cost / HALVING)).sum();
        (!costs.is_empty()).then(|| total / costs.len() as f32)
    }

    /// The winning chance that luck gave the player in all, less what it took.
    pub fn luck(&self, player: Player) -> f32 {
        let swings = self.points.array_windows().filter(|[_, after]| after.is_luck);
        swings.map(|[before, after]| after.chances[player] - before.chances[player]).sum()
    }

    pub fn mistake_at(&self, moment: usize) -> Option<&Mistake<Step>> {
        self.mistakes.iter().find(|mistake| mistake.moment == moment)
    }
}
