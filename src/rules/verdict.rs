//! The end of a round: who leaves the game, passes the pad, wins or reboots, in that order.

use super::checkpoint;
use super::events::{Event, Outcome, Sink, Victory};
use super::house_rules::{Checkpoint, Out};
use super::order::Order;
use super::phases::Field;
use super::reboot;
use super::robot::Robot;
use crate::common::player::{ByPlayer, Player};

/// Takes those who leave out of `racing`, unless their leaving ends the game.
#[inline(always)]
pub(super) fn give<const N: usize>(field: Field<impl Sink, N>, racing: &mut Order) -> Option<Outcome> {
    let Field { arena, robots, order, sink } = field;
    let rules = arena.rules;
    let any_out = order.iter().any(|&player| rules.is_out(robots[player]));
    if any_out && rules.out == Out::Loses {
        let fallen = order.into_iter().filter(|&player| robots[player].fallen);
        let spent = order.into_iter().filter(|&player| !robots[player].fallen && rules.is_out(robots[player]));
        if let Some(LastTwo { winner, loser }) = leave(fallen.chain(spent), racing, robots, sink) {
            let by = if robots[loser].fallen { Victory::Fall } else { Victory::Knockout };
            let by_order = rules.is_out(robots[winner]) && robots[winner].fallen == robots[loser].fallen;
            return Some(Outcome { winner, loser: Some(loser), by, by_order, stranded: false });
        }
    }
    if rules.checkpoint == Checkpoint::Centre {
        for player in order {
            checkpoint::pass(arena, player, &mut robots[player], sink);
        }
    }

    let mut arrivals = order.into_iter().filter(|&player| rules.has_arrived(robots[player]));
    if let Some(winner) = arrivals.next() {
        let by_order = arrivals.next().is_some();
        return Some(Outcome { winner, loser: None, by: Victory::Destination, by_order, stranded: false });
    }
    if !any_out || rules.out == Out::Loses {
        return None;
    }
    let (after, stranded) = reboot::bring_back(arena, *robots, &order);
    if let Some(LastTwo { winner, loser }) = leave(stranded.iter().copied(), racing, robots, sink) {
        return Some(Outcome { winner, loser: Some(loser), by: Victory::Knockout, by_order: false, stranded: true });
    }
    for &player in racing.iter().filter(|&&player| rules.is_out(robots[player])) {
        sink.report(Event::Rebooted { player, from: robots[player].at, robot: after[player] });
    }
    *robots = after;
    None
}

/// Who were racing when the game ended by one of them leaving.
struct LastTwo {
    winner: Player,
    loser: Player,
}

/// Those players leave one by one, until only one would be left.
#[cold]
fn leave(
    leavers: impl Iterator<Item = Player>,
    racing: &mut Order,
    robots: &ByPlayer<Robot>,
    sink: &mut impl Sink,
) -> Option<LastTwo> {
    let mut staying = *racing;
    for player in leavers {
        staying = staying.without(player);
        // With two, the game's end says it all.
        if robots.count().is_crowd() {
            sink.report(Event::Left { player });
        }
        if let [winner] = *staying {
            return Some(LastTwo { winner, loser: player });
        }
    }
    *racing = staying;
    None
}
