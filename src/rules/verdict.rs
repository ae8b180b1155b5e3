//! The end of a round: who loses, passes the pad, wins or reboots, in that order.

use super::arena::Arena;
use super::checkpoint::{self, Goal};
use super::events::{Outcome, Sink, Victory};
use super::house_rules::{Checkpoint, Out};
use super::reboot;
use super::robot::Robot;
use crate::common::player::{ByPlayer, Player};

#[inline(always)]
pub(super) fn give(arena: Arena, robots: &mut ByPlayer<Robot>, first: Player, sink: &mut impl Sink) -> Option<Outcome> {
    let rules = arena.rules;
    let any_out = robots.iter().any(|&robot| rules.is_out(robot));
    if any_out && rules.out == Out::Loses {
        return decide(robots, first, Victory::Fall, |robot| robot.fallen)
            .or_else(|| decide(robots, first, Victory::Knockout, |robot| rules.is_out(robot)));
    }
    if rules.checkpoint == Checkpoint::Centre {
        for player in [first, first.other()] {
            checkpoint::pass(arena, player, &mut robots[player], sink);
        }
    }
    let has_arrived =
        |robot: Robot| robot.at == robot.destination && !rules.is_out(robot) && rules.next_goal(robot) == Goal::Flag;
    let won = decide(robots, first, Victory::Destination, has_arrived);
    if won.is_some() || !any_out {
        return won;
    }
    let stranded = reboot::bring_back(arena, robots, first, sink).err()?;
    Some(Outcome { winner: stranded.other(), by: Victory::Knockout, by_order: false, stranded: true })
}

/// The game's end, if `applies` to either robot. The first player is tried first.
#[inline]
fn decide(robots: &ByPlayer<Robot>, first: Player, by: Victory, applies: impl Fn(Robot) -> bool) -> Option<Outcome> {
    let to_first = applies(robots[first]);
    let to_second = applies(robots[first.other()]);
    let player = if to_first { first } else { first.other() };
    let winner = if by == Victory::Destination { player } else { player.other() };
    (to_first || to_second).then_some(Outcome { winner, by, by_order: to_first && to_second, stranded: false })
}
