//! The house rule `out`: under `reboots`, a robot that is out returns to its home instead of losing.

use super::arena::Arena;
use super::events::{Event, Sink};
use super::robot::Robot;
use crate::common::grid::Square;
use crate::common::player::{ByPlayer, Player};

/// Brings back the robots that are out, in player order. If one finds no square, nothing changes and it is named.
#[cold]
pub(super) fn bring_back(
    arena: Arena,
    robots: &mut ByPlayer<Robot>,
    first: Player,
    sink: &mut impl Sink,
) -> Result<(), Player> {
    let before = *robots;
    let returning = || [first, first.other()].into_iter().filter(|&player| arena.rules.is_out(before[player]));
    let mut after = before;
    for player in returning() {
        let other = after[player.other()];
        let taken = if arena.rules.is_out(other) { None } else { Some(other.at) };
        after[player] = rebooted(arena, before[player], taken).ok_or(player)?;
    }
    for player in returning() {
        sink.report(Event::Rebooted { player, from: before[player].at, robot: after[player] });
    }
    *robots = after;
    Ok(())
}

/// The robot as it returns, if any square has neither a pit nor the other robot, which is on `taken`.
pub(super) fn rebooted(arena: Arena, robot: Robot, taken: Option<Square>) -> Option<Robot> {
    let board = arena.board;
    let is_free =
        |&square: &Square| board.size().contains(square) && !board.summary(square).pit && taken != Some(square);
    let at = (0..2 * board.side() as i16).flat_map(|distance| ring(robot.home, distance)).find(is_free)?;
    Some(Robot { at, health: arena.rules.health.into(), fallen: false, ..robot })
}

/// The squares at that distance, in rows apart plus columns apart, lowest row and then lowest column first.
fn ring(centre: Square, distance: i16) -> impl Iterator<Item = Square> {
    (-distance..=distance).flat_map(move |rows| {
        let columns = distance - rows.abs();
        [centre.shifted(rows, -columns), centre.shifted(rows, columns)]
    })
}
