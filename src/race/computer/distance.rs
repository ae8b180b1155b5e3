//! How far each pose is from winning the race, in rounds, through this map's squares and with this deck's cards.
//!
//! The shortest route needs just the right cards, so this is the expected time instead: each round the robot
//! plays the best card of a random hand. That prefers places from which many cards are useful.

use enum_map::EnumMap;

use crate::common::grid::Size;
use crate::rules::reach::{Landing, Landings, Pose, Reach};
use crate::rules::{Arena, CardAction, Direction, Out, Robot, Square};

/// A point of damage counts as this many rounds, when running out of health loses and when it reboots.
const DAMAGE: f32 = 0.9;
const DAMAGE_WITH_REBOOTS: f32 = 0.5;
/// No card counts as more than this many rounds worse than the best card, even one that loses.
const RUIN: f32 = 10.0;
/// Poses to visit in all. Visiting the nearest first, a few passes settle even the largest map.
const VISITS: usize = 300_000;

/// The way to one flag: a leg to the pad, if there is one, and a leg to the flag.
pub(super) struct Course {
    to_pad: Option<Leg>,
    to_flag: Leg,
}

impl Course {
    /// Falls are taken to lead to the usual homes: the corner opposite the flag, and then the pad.
    pub fn to(flag: Square, arena: Arena, reach: &Reach, mix: EnumMap<CardAction, usize>) -> Self {
        let start = arena.board.opposite(flag);
        let pad = arena.board.pad(arena.rules);
        let finish = reach.poses_on(flag).map(|pose| (pose, 0.0));
        let to_flag = Leg::new(&finish, pad.first().copied().unwrap_or(start), arena, reach, mix);
        let on_pad = pad.iter().flat_map(|&square| reach.poses_on(square));
        let onward: Vec<(Pose, f32)> = on_pad.map(|pose| (pose, to_flag.at(pose))).collect();
        let to_pad = (!pad.is_empty()).then(|| Leg::new(&onward, start, arena, reach, mix));
        Self { to_pad, to_flag }
    }

    /// The leg that a robot is on.
    #[inline]
    pub fn leg(&self, robot: Robot) -> &Leg {
        match &self.to_pad {
            Some(to_pad) if !robot.has_passed() => to_pad,
            _ => &self.to_flag,
        }
    }

    /// Whether a robot can still finish, with the right cards and the board to itself.
    pub fn is_open_to(&self, robot: Robot) -> bool {
        let leg = self.leg(robot);
        let reaches_end_of_leg = leg.rounds[leg.pose(robot.at(), robot.facing()).index()].is_finite();
        let leg_leads_on = leg.least < self.to_flag.beyond;
        reaches_end_of_leg && leg_leads_on
    }
}

/// The rounds that are left of the whole race, from each pose on one leg of it.
pub(super) struct Leg {
    size: Size,
    /// Infinite where the leg's end cannot be reached.
    rounds: Vec<f32>,
    /// The fewest rounds that are left at the leg's end.
    least: f32,
    /// The rounds that a pose counts as if the end cannot be reached from it.
    beyond: f32,
    /// Where a fall leads, if it does not lose.
    home: Option<Square>,
    /// What a point of damage counts as.
    damage: f32,
}

impl Leg {
    /// `ends` are the poses that end the leg, each with the rounds that are left from there.
    fn new(ends: &[(Pose, f32)], home: Square, arena: Arena, reach: &Reach, mix: EnumMap<CardAction, usize>) -> Self {
        let reboots = arena.rules.out == Out::Reboots;
        let mut leg = Self {
            size: arena.board.size(),
            rounds: vec![f32::INFINITY; reach.poses()],
            least: ends.iter().map(|&(_, rounds)| rounds).fold(f32::INFINITY, f32::min),
            beyond: 0.0,
            home: reboots.then_some(home),
            damage: if reboots { DAMAGE_WITH_REBOOTS } else { DAMAGE },
        };
        let routes = reach.routes_to(&ends.iter().map(|&(pose, _)| pose).collect::<Vec<_>>());
        // The first guess is too high on purpose: the passes below correct that faster than one that is too low.
        for &(pose, fewest) in &routes {
            leg.rounds[pose.index()] = leg.least + 4.0 * fewest as f32;
        }
        for &(pose, rounds) in ends {
            leg.rounds[pose.index()] = rounds;
        }

        let cards: usize = mix.values().sum();
        let shares = mix.map(|_, count| count as f32 / cards as f32);
        // A hand shrinks by a card a round, so this is its size in the middle round.
        let usual_hand = arena.rules.hand - 1;
        for _ in 0..(VISITS / routes.len()).clamp(4, 20) {
            for &(pose, _) in &routes[ends.len()..] {
                leg.rounds[pose.index()] = leg.expected(reach.landings(pose), shares, usual_hand);
            }
        }
        if reboots {
            leg.free_the_stranded(home, arena.rules.health, reach);
        }
        leg.beyond = RUIN + leg.rounds.iter().copied().filter(|rounds| rounds.is_finite()).fold(0.0, f32::max);
        leg
    }

    /// A robot with no route can still reboot: at once by a fall, or else by losing a point of health a round.
    fn free_the_stranded(&mut self, home: Square, health: u8, reach: &Reach) {
        let from_home = reach.poses_on(home).map(|pose| self.rounds[pose.index()]).into_iter().fold(0.0, f32::max);
        for pose in self.size.squares().flat_map(|square| reach.poses_on(square)) {
            if self.rounds[pose.index()].is_infinite() {
                let can_fall = reach.landings(pose).values().any(|landing| matches!(landing, Landing::Falls(_)));
                self.rounds[pose.index()] = from_home + 2.0 + if can_fall { 0.0 } else { f32::from(health) };
            }
        }
    }

    #[inline]
    pub fn from(&self, square: Square, facing: Direction) -> f32 {
        self.at(self.pose(square, facing))
    }

    /// Where each card would leave a robot that had the board to itself.
    #[inline]
    pub fn landings<'a>(&self, reach: &'a Reach, robot: Robot) -> &'a Landings {
        reach.landings(self.pose(robot.at(), robot.facing()))
    }

    /// The distance by way of that action; infinite if it loses or strands the robot.
    #[inline]
    pub fn after(&self, landings: &Landings, action: CardAction) -> f32 {
        match (landings[action], self.home) {
            (Landing::Stands { pose, damage }, _) => 1.0 + self.damage * f32::from(damage) + self.rounds[pose.index()],
            (Landing::Falls(facing), Some(home)) => 1.0 + self.rounds[self.pose(home, facing).index()],
            (Landing::Falls(_) | Landing::Never, _) => f32::INFINITY,
        }
    }

    #[inline]
    fn at(&self, pose: Pose) -> f32 {
        self.rounds[pose.index()].min(self.beyond)
    }

    #[inline]
    fn pose(&self, square: Square, facing: Direction) -> Pose {
        Pose::new(self.size, square, facing)
    }

    /// The mean, over random hands of that many cards, of the distance by way of the hand's best card.
    fn expected(&self, landings: &Landings, shares: EnumMap<CardAction, f32>, hand: u8) -> f32 {
        let mut options = shares.map(|action, share| (self.after(landings, action), share)).into_array();
        options.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let worst = options[0].0 + RUIN;
        // The chance that a whole hand comes from a share of the deck.
        let all_from = |share: f32| (0..hand).fold(1.0, |chance, _| chance * share);
        let mut mean = 0.0;
        let mut rest = 1.0;
        for (distance, share) in options {
            mean += distance.min(worst) * (all_from(rest) - all_from(rest - share));
            rest -= share;
        }
        mean
    }
}
