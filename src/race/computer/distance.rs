//! How far each pose is from a flag, in rounds, through this map's squares and with this deck's cards.
//!
//! The shortest route needs just the right cards, so this is the expected time instead: each round the robot
//! plays the best card of a random hand. That prefers places from which many cards are useful.

use crate::common::grid::Size;
use crate::rules::reach::{Landing, Pose, Reach};
use crate::rules::{CardAction, Robot, Square};

/// A point of damage counts as this many rounds.
const DAMAGE: f32 = 0.9;
/// A card that falls or strands the robot counts as this many rounds worse than the best card.
const RUIN: f32 = 10.0;
/// A hand holds five, four and then three cards.
const USUAL_HAND: i32 = 4;
/// Poses to visit in all. Visiting the nearest first, a few passes settle even the largest map.
const VISITS: usize = 300_000;

pub(super) struct Distances {
    size: Size,
    /// Infinite where the flag cannot be reached.
    rounds: Vec<f32>,
    /// What an unreachable flag counts as.
    beyond: f32,
}

impl Distances {
    pub fn to(goal: Square, size: Size, reach: &Reach, mix: [usize; 9]) -> Self {
        let routes = reach.routes_to(goal);
        let mut table = Self { size, rounds: vec![f32::INFINITY; reach.poses()], beyond: 0.0 };
        // Starting from too much, the figures come down faster than they would climb.
        routes.iter().for_each(|&(pose, fewest)| table.rounds[pose.index()] = 4.0 * fewest as f32);
        let cards: usize = mix.iter().sum();
        let shares = mix.map(|count| count as f32 / cards as f32);
        for _ in 0..(VISITS / routes.len()).clamp(4, 20) {
            for &(pose, _) in routes.iter().filter(|(_, fewest)| *fewest > 0) {
                table.rounds[pose.index()] = table.expected(reach.landings(pose), shares);
            }
        }
        table.beyond = RUIN + routes.iter().map(|(pose, _)| table.rounds[pose.index()]).fold(0.0, f32::max);
        table
    }

    #[inline]
    pub fn from(&self, robot: Robot) -> f32 {
        self.rounds[self.pose(robot).index()].min(self.beyond)
    }

    /// The distance by way of that action; infinite if it falls or strands the robot.
    #[inline]
    pub fn after(&self, reach: &Reach, robot: Robot, action: CardAction) -> f32 {
        self.via(reach.landings(self.pose(robot))[action as usize])
    }

    #[inline]
    fn pose(&self, robot: Robot) -> Pose {
        Pose::new(self.size, robot.at(), robot.facing())
    }

    #[inline]
    fn via(&self, landing: Option<Landing>) -> f32 {
        landing.map_or(f32::INFINITY, |landing| {
            1.0 + DAMAGE * f32::from(landing.damage) + self.rounds[landing.pose.index()]
        })
    }

    /// The mean, over random hands, of the distance by way of the hand's best card.
    fn expected(&self, landings: &[Option<Landing>; 9], shares: [f32; 9]) -> f32 {
        let mut options: [(f32, f32); 9] = std::array::from_fn(|action| (self.via(landings[action]), shares[action]));
        options.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let worst = options[0].0 + RUIN;
        // The chance that a whole hand comes from a share of the deck.
        let all_from = |share: f32| (0..USUAL_HAND).fold(1.0, |chance, _| chance * share);
        let (mut mean, mut rest) = (0.0, 1.0);
        for (distance, share) in options {
            mean += distance.min(worst) * (all_from(rest) - all_from(rest - share));
            rest -= share;
        }
        mean
    }
}
