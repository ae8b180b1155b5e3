//! The house rule `checkpoint`: a flag counts only for a robot that has ended a round on the pad at the centre.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::arena::Arena;
use super::board::{Board, SquareAction};
use super::events::{Event, Sink};
use super::house_rules::{Checkpoint, HouseRules};
use super::robot::Robot;
use crate::common::grid::Square;
use crate::common::player::Player;

/// Where a robot must end a round next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Any square of [`GameState::pad`](super::GameState::pad).
    Pad,
    /// Its [`Robot::destination`].
    Flag,
}

impl Board {
    /// The squares of the pad in reading order; without a checkpoint, none.
    pub(crate) fn pad(&self, rules: HouseRules) -> Vec<Square> {
        if rules.checkpoint == Checkpoint::None {
            return Vec::new();
        }
        self.middle().flat_map(|row| self.middle().map(move |column| Square::new(row, column))).collect()
    }

    /// The middle row or column, or the middle two.
    #[inline]
    fn middle(&self) -> RangeInclusive<i16> {
        let side = self.side() as i16;
        (side + 1) / 2..=side / 2 + 1
    }

    /// This map as it is played under those rules, with only walls left on the pad.
    pub(crate) fn as_played(&self, rules: HouseRules) -> Cow<'_, Self> {
        let mut board = Cow::Borrowed(self);
        for square in self.pad(rules) {
            let mut walls = self.actions(square).to_vec();
            walls.retain(|action| matches!(action, SquareAction::Block(_)));
            if walls != self.actions(square) {
                board.to_mut().set(square, walls);
            }
        }
        board
    }
}

impl Arena<'_> {
    #[inline]
    pub fn is_pad(self, square: Square) -> bool {
        let middle = self.board.middle();
        self.rules.checkpoint == Checkpoint::Centre
            && middle.contains(&square.row())
            && middle.contains(&square.column())
    }
}

impl HouseRules {
    #[inline]
    pub(crate) fn next_goal(self, robot: Robot) -> Goal {
        if self.checkpoint == Checkpoint::Centre && !robot.passed { Goal::Pad } else { Goal::Flag }
    }

    /// Whether a robot stands on its flag, and that counts.
    #[inline]
    pub(crate) fn has_arrived(self, robot: Robot) -> bool {
        robot.at == robot.destination && !self.is_out(robot) && self.next_goal(robot) == Goal::Flag
    }
}

/// A robot that is still in the game passes the pad by standing on it, and makes that square its home.
#[inline]
pub(super) fn pass(arena: Arena, player: Player, robot: &mut Robot, sink: &mut impl Sink) {
    if !robot.passed && arena.is_pad(robot.at) && !arena.rules.is_out(*robot) {
        robot.passed = true;
        robot.home = robot.at;
        sink.report(Event::Passed { player, at: robot.at });
    }
}
