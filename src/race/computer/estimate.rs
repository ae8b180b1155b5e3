//! How a position stands where the search stops. Only exact arithmetic is used, so every machine agrees.

use super::distance::Course;
use crate::common::player::ByPlayer;
use crate::rules::{HouseRules, Out, Player, Robot};

// These three weights were chosen by duels.
const LEAD: f32 = 0.6;
const EACH_HEALTH: f32 = 0.05;
const LAST_HEALTH: f32 = 4.0;

/// The chance of a reboot for a robot with no health to spare, which falls as it has more.
const REBOOT_RISK: f32 = 0.6;
/// What having to spare one's health costs, in rounds, even at home.
const CAUTION: f32 = 2.0;

/// From -1 (lost) to 1 (won), for `player`.
#[inline]
pub(super) fn estimate(rules: HouseRules, courses: ByPlayer<&Course>, robots: &ByPlayer<Robot>, player: Player) -> f32 {
    let other = player.other();
    let edge = match rules.out {
        Out::Loses => {
            let rounds = |player: Player| {
                let robot = robots[player];
                courses[player].leg(robot).from(robot.at(), robot.facing())
            };
            lead(rounds(player), rounds(other)) + sturdiness(rules, robots[player]) - sturdiness(rules, robots[other])
        }
        Out::Reboots => {
            let rounds = |player: Player| rounds_with_reboots(rules, courses[player], robots[player]);
            lead(rounds(player), rounds(other))
        }
    };
    edge / (1.0 + edge * edge).sqrt()
}

/// A lead is the safer, the less of the race is left.
#[inline]
fn lead(ours: f32, theirs: f32) -> f32 {
    LEAD * (theirs - ours) / (1.0 + ours.min(theirs)).sqrt()
}

/// The last points of health are worth the most.
#[inline]
fn sturdiness(rules: HouseRules, robot: Robot) -> f32 {
    let spare = spare_health(rules, robot);
    EACH_HEALTH * spare - LAST_HEALTH / (spare + 2.0)
}

/// Low health costs the chance of a reboot times the ground that it would lose, which is negative behind home.
#[inline]
fn rounds_with_reboots(rules: HouseRules, course: &Course, robot: Robot) -> f32 {
    let leg = course.leg(robot);
    let rounds = leg.from(robot.at(), robot.facing());
    let ground = leg.from(robot.home(), robot.facing()) - rounds;
    let risk = REBOOT_RISK / (1.0 + spare_health(rules, robot));
    rounds + risk * (ground + CAUTION)
}

#[inline]
fn spare_health(rules: HouseRules, robot: Robot) -> f32 {
    (robot.health() - rules.least_health()).max(0) as f32
}
