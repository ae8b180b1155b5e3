//! The house rule `out`: under `reboots`, a robot that is out returns to its home instead of losing.

use super::arena::Arena;
use super::order::Order;
use super::robot::Robot;
use crate::common::grid::Square;
use crate::common::player::{ByPlayer, Player};

/// The robots once those that are out have returned, in player order; and the players who found no square.
#[cold]
pub(super) fn bring_back(arena: Arena, mut robots: ByPlayer<Robot>, order: &[Player]) -> (ByPlayer<Robot>, Order) {
    let is_out = |robot| arena.rules.is_out(robot);
    for &player in order {
        let is_taken = |square| order.iter().any(|&other| !is_out(robots[other]) && robots[other].at == square);
        if is_out(robots[player]) {
            robots[player] = rebooted(arena, robots[player], is_taken).unwrap_or(robots[player]);
        }
    }
    (robots, Order::of(order.iter().copied().filter(|&player| is_out(robots[player]))))
}

/// The robot as it returns, if any square has neither a pit nor another robot.
pub(super) fn rebooted(arena: Arena, robot: Robot, is_taken: impl Fn(Square) -> bool) -> Option<Robot> {
    let board = arena.board;
    let is_free = |&square: &Square| board.size().contains(square) && !board.summary(square).pit && !is_taken(square);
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
