//! What happens to the robots in the Move, Locations and Lasers phases, and in the single step that they share.

use super::arena::{Arena, Barrier};
use super::board::SquareAction;
use super::cards::Card;
use super::events::{BeamEnd, Cause, Event, Force, Sink};
use super::robot::Robot;
use crate::common::grid::Direction;
use crate::common::player::{ByPlayer, Player};

/// The robots in their arena, for the length of one phase.
pub(super) struct Field<'a, S> {
    pub arena: Arena<'a>,
    pub robots: &'a mut ByPlayer<Robot>,
    pub first: Player,
    pub sink: &'a mut S,
}

/// How a step went.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stride {
    Stopped,
    Moved,
    /// Both robots moved.
    Shoved,
}

impl<S: Sink> Field<'_, S> {
    #[inline(always)]
    pub fn move_robot(&mut self, player: Player, card: Option<Card>) {
        let Some(action) = card.map(Card::action) else { return };
        if self.robots[player].fallen {
            return self.sink.report(Event::LostCard { player });
        }
        self.turn(player, action.quarter_turns(), Force::Card);
        let way = self.robots[player].facing.turned(if action.steps() < 0 { 2 } else { 0 });
        for _ in 0..action.steps().abs() {
            if self.step(player, way, Force::Card) == Stride::Stopped || self.robots[player].fallen {
                break;
            }
        }
    }

    #[inline]
    pub fn apply_locations(&mut self) {
        for player in self.order() {
            self.suffer_square(player);
        }
        if self.robots.iter().all(|robot| !self.arena.board.summary(robot.at).shifts) {
            return;
        }
        let mut shifted = ByPlayer::same(false);
        for force in [Force::Pusher, Force::Belt] {
            for player in self.order() {
                let robot = self.robots[player];
                if self.arena.board.summary(robot.at).shifts && !shifted[player] && !robot.fallen {
                    self.ride_square(player, force, &mut shifted);
                }
            }
        }
    }

    #[inline]
    pub fn fire_lasers(&mut self) {
        for player in self.order() {
            let Robot { at: from, facing: way, fallen, .. } = self.robots[player];
            let target = self.robots[player.other()];
            if fallen || !(S::LISTENS || from.faces(way, target.at)) {
                continue;
            }
            let mut to = from;
            let end = loop {
                match self.arena.barrier(to, way) {
                    Some(Barrier::Wall) => break BeamEnd::Wall,
                    Some(Barrier::Edge) => break BeamEnd::Edge,
                    None => to = to.step(way),
                }
                if target.stands_on(to) {
                    break BeamEnd::Robot;
                }
            };
            self.sink.report(Event::Fired { player, from, way, to, end });
            if end == BeamEnd::Robot {
                self.damage(player.other(), 1, Cause::Shot);
            }
        }
    }

    #[inline]
    fn order(&self) -> [Player; 2] {
        [self.first, self.first.other()]
    }

    /// The standing actions: Pit, then Laser, then Rotate.
    #[inline]
    fn suffer_square(&mut self, player: Player) {
        if self.robots[player].fallen {
            return;
        }
        let square = self.arena.board.summary(self.robots[player].at);
        if square.pit {
            return self.fall(player, None);
        }
        if square.lasers > 0 {
            self.damage(player, square.lasers, Cause::LaserSquare);
        }
        self.turn(player, square.turn, Force::Gear);
    }

    /// Tries the square's Pushes, or its Moves, in the order listed until one shifts the robot.
    fn ride_square(&mut self, player: Player, force: Force, shifted: &mut ByPlayer<bool>) {
        for action in self.arena.board.actions(self.robots[player].at) {
            let way = match (*action, force) {
                (SquareAction::Push(way), Force::Pusher) | (SquareAction::Move(way), Force::Belt) => way,
                _ => continue,
            };
            if force == Force::Pusher {
                self.damage(player, 1, Cause::Pusher);
            }
            let arrivals: &[Player] = match self.step(player, way, force) {
                Stride::Stopped => continue,
                Stride::Moved => &[player],
                Stride::Shoved => &self.order(),
            };
            for &arrival in arrivals {
                shifted[arrival] = true;
                self.suffer_square(arrival);
            }
            return;
        }
    }

    #[inline(always)]
    fn step(&mut self, player: Player, way: Direction, by: Force) -> Stride {
        let from = self.robots[player].at;
        if let Some(barrier) = self.arena.obstacle(from, way) {
            self.sink.report(Event::Bumped { player, way, by });
            self.crash(player, barrier);
            return Stride::Stopped;
        }
        if !self.robots[player.other()].stands_on(from.step(way)) {
            self.enter(player, way, by);
            return Stride::Moved;
        }
        self.shove(player, way, by)
    }

    /// A step into the other robot.
    #[cold]
    fn shove(&mut self, player: Player, way: Direction, by: Force) -> Stride {
        let from = self.robots[player].at;
        let other = player.other();
        let pinned_by = self.arena.obstacle(from.step(way), way);
        if pinned_by.is_some() {
            self.sink.report(Event::Bumped { player, way, by });
        }
        self.damage(player, 1, Cause::Collision);
        self.damage(other, 1, Cause::Collision);
        if let Some(barrier) = pinned_by {
            self.sink.report(Event::Bumped { player: other, way, by: Force::Shove });
            self.crash(other, barrier);
            return Stride::Stopped;
        }
        self.enter(other, way, Force::Shove);
        self.enter(player, way, by);
        Stride::Shoved
    }

    /// Leaves a square by a way that is known to be clear.
    #[inline]
    fn enter(&mut self, player: Player, way: Direction, by: Force) {
        let from = self.robots[player].at;
        let to = from.step(way);
        if !self.arena.board.size().contains(to) {
            return self.fall(player, Some(way));
        }
        self.robots[player].at = to;
        self.sink.report(Event::Moved { player, from, way, by });
        if self.arena.board.summary(to).pit {
            self.fall(player, None);
        }
    }

    #[inline]
    fn turn(&mut self, player: Player, quarters: i8, by: Force) {
        let to = self.robots[player].facing.turned(quarters);
        self.robots[player].facing = to;
        if quarters != 0 {
            self.sink.report(Event::Turned { player, quarters, to, by });
        }
    }

    #[inline]
    fn crash(&mut self, player: Player, barrier: Barrier) {
        self.damage(player, 1, if barrier == Barrier::Wall { Cause::Wall } else { Cause::Edge });
    }

    #[inline]
    fn damage(&mut self, player: Player, amount: i32, cause: Cause) {
        let robot = &mut self.robots[player];
        robot.health = robot.health.saturating_sub(amount);
        self.sink.report(Event::Damaged { player, at: robot.at, amount, health: robot.health, cause });
    }

    fn fall(&mut self, player: Player, over_edge: Option<Direction>) {
        let robot = &mut self.robots[player];
        robot.fallen = true;
        robot.health = robot.health.min(0);
        self.sink.report(Event::Fell { player, at: robot.at, over_edge, health: robot.health });
    }
}
