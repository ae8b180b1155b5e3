//! How a position stands where the search stops. Only exact arithmetic is used, so every machine agrees.

use super::distance::Course;
use crate::common::player::ByPlayer;
use crate::rules::{Headcount, HouseRules, Out, Player, Robot, Round};

// These three weights were chosen by duels.
const LEAD: f32 = 0.6;
const EACH_HEALTH: f32 = 0.05;
const LAST_HEALTH: f32 = 4.0;

/// The chance of a reboot for a robot with no health to spare, which falls as it has more.
const REBOOT_RISK: f32 = 0.6;
/// What having to spare one's health costs, in rounds, even at home.
const CAUTION: f32 = 2.0;

/// What a unit of [`sturdiness`] is worth in rounds, to a robot that thinks only of itself.
const ROUNDS_FOR_STURDINESS: f32 = 5.0;

/// How one robot is doing, whatever the others do.
#[derive(Clone, Copy)]
pub(super) struct Form {
    rounds: f32,
    sturdiness: f32,
}

impl Form {
    #[inline]
    pub fn of(rules: HouseRules, course: &Course, robot: Robot) -> Self {
        match rules.out {
            Out::Loses => Self {
                rounds: course.leg(robot).from(robot.at(), robot.facing()),
                sturdiness: sturdiness(rules, robot),
            },
            Out::Reboots => Self { rounds: rounds_with_reboots(rules, course, robot), sturdiness: 0.0 },
        }
    }

    /// The rounds that it has to go, with poor health counted as more.
    #[inline]
    pub fn cost(self) -> f32 {
        self.rounds - ROUNDS_FOR_STURDINESS * self.sturdiness
    }

    /// From -1 (lost) to 1 (won), in a race of these two.
    #[inline]
    pub fn against(self, rival: Self) -> f32 {
        squashed(self.edge_over(rival))
    }

    #[inline]
    fn edge_over(self, rival: Self) -> f32 {
        lead(self.rounds, rival.rounds) + self.sturdiness - rival.sturdiness
    }
}

/// A player's chance of winning, from 0 to 1, among any number. The odds against beating each rival add up.
pub(super) fn chance(rules: HouseRules, courses: ByPlayer<&Course>, round: &Round, player: Player) -> f32 {
    if !round.order.contains(&player) {
        return 0.0;
    }
    let form = |player: Player| Form::of(rules, courses[player], round.robots[player]);
    let ours = form(player);
    let mut odds_against = 0.0;
    for &rival in round.order.iter().filter(|&&rival| rival != player) {
        let advantage = squashed(trust_in_a_lead(rules, courses.count()) * ours.edge_over(form(rival)));
        odds_against += (1.0 - advantage) / (1.0 + advantage);
    }
    1.0 / (1.0 + odds_against)
}

/// More robots upset more leads, and most of all where one blow can end a race. These are fitted to games between
/// medium computers, and `measure_table_chances` checks them on others.
fn trust_in_a_lead(rules: HouseRules, racers: Headcount) -> f32 {
    match rules.out {
        _ if !racers.is_crowd() => 1.6,
        Out::Reboots => 1.15,
        Out::Loses => 0.7,
    }
}

/// Brings any edge to between -1 and 1.
#[inline]
fn squashed(edge: f32) -> f32 {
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
