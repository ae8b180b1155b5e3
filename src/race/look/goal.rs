//! Flags, and the marks that say where each robot must go next.

use super::robot::{Figure, kit, side_of};
use crate::common::livery::in_livery;
use crate::common::svg::{Art, Layer, Spot, art};
use crate::rules::{Arena, Checkpoint, Goal, Headcount, Player, Robot};

/// Laid over a flag that does not count until its robot has passed the pad.
const LOCK: Art = art!("squares/flag-lock");

/// What a robot must reach next, in a race that has a pad.
pub fn goal_to_mark(arena: Arena, robot: Robot) -> Option<Goal> {
    (arena.rules.checkpoint != Checkpoint::None).then(|| arena.rules.next_goal(robot))
}

/// A destination on its chequered pad: locked while the goal is the pad, and pinned once it is the flag.
pub fn flag(player: Player, goal: Option<Goal>) -> Vec<Layer> {
    let spot = Spot::CENTRE;
    let mut layers = vec![spot.put(in_livery(art!("squares/flag-pad"), player)), spot.put(kit(player).pennant)];
    match goal {
        Some(Goal::Pad) => layers.push(spot.put(LOCK)),
        Some(Goal::Flag) => layers.extend(pin(spot.moved(0.27, 0.54).scaled(1.05), player)),
        None => {}
    }
    layers
}

/// From the middle of the pad: a pin for a robot that must come, and a lamp for one that has been.
pub fn on_pad(player: Player, goal: Goal, racers: Headcount) -> Vec<Layer> {
    let side = side_of(player);
    // With more than two, each has a corner of the pad.
    let (down, size) = match player {
        _ if !racers.is_crowd() => (0.0, 1.2),
        Player::One | Player::Two => (-0.3, 0.95),
        Player::Three | Player::Four => (0.3, 0.95),
    };
    let lift = if racers.is_crowd() { 0.16 } else { -0.2 };
    match goal {
        Goal::Pad => pin(Spot::CENTRE.moved(side * 0.34, down + lift).scaled(size), player),
        Goal::Flag => vec![Spot::CENTRE.moved(side * 0.4, down).scaled(size).put(kit(player).lamp)],
    }
}

/// It has a robot's face on it, and points at the spot.
pub(super) fn pin(spot: Spot, player: Player) -> Vec<Layer> {
    let pin = spot.moved(0.0, -0.22);
    let mut layers = vec![pin.put(in_livery(art!("marks/goal"), player))];
    layers.extend(Figure::new(player).head_at(pin.moved(0.0, -0.045).scaled(0.33), [0.0; 2]));
    layers
}
