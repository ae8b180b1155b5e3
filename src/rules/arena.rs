//! The things that never change during a game, and what they let through.

use super::board::Board;
use super::house_rules::{Edge, HouseRules, Walls};
use crate::common::grid::{Direction, Square};

/// A board under some house rules. It is the board as played: see [`Board::as_played`].
#[derive(Clone, Copy)]
pub struct Arena<'a> {
    pub board: &'a Board,
    pub rules: HouseRules,
}

/// What lies between a square and the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    Wall,
    Edge,
}

impl Arena<'_> {
    /// What would stop a beam from leaving `from` that way.
    #[inline(always)]
    pub(super) fn barrier(self, from: Square, way: Direction) -> Option<Barrier> {
        let ahead = from.step(way);
        if self.board.summary(from).blocks(way) {
            Some(Barrier::Wall)
        } else if !self.board.size().contains(ahead) {
            Some(Barrier::Edge)
        } else if self.rules.walls == Walls::Both && self.board.summary(ahead).blocks(way.opposite()) {
            Some(Barrier::Wall)
        } else {
            None
        }
    }

    /// What would stop a robot, for which an open edge is no barrier.
    #[inline]
    pub fn obstacle(self, from: Square, way: Direction) -> Option<Barrier> {
        self.barrier(from, way).filter(|&barrier| barrier == Barrier::Wall || self.rules.edge == Edge::Wall)
    }
}
