//! Turns the search's value of a position into a chance of winning.

use super::Value;
use crate::rules::{HouseRules, Out};

/// Fitted to games between medium computers by `benches/chances.rs`.
const STEEPNESS_WHEN_OUT_LOSES: f32 = 0.75;
const STEEPNESS_WITH_REBOOTS: f32 = 1.05;

impl Value {
    /// From 0 to 1. A forced result counts as certain.
    pub fn chance(self, rules: HouseRules) -> f32 {
        self.chance_at(match rules.out {
            Out::Loses => STEEPNESS_WHEN_OUT_LOSES,
            Out::Reboots => STEEPNESS_WITH_REBOOTS,
        })
    }

    /// An S-shaped curve from (-1, 0) to (1, 1), which is straight at a steepness of 1.
    pub fn chance_at(self, steepness: f32) -> f32 {
        let ours = (1.0 + self.advantage()).powf(steepness);
        let theirs = (1.0 - self.advantage()).powf(steepness);
        ours / (ours + theirs)
    }
}
