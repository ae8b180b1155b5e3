//! What happens to the robots in the Move, Locations and Lasers phases, and in the single step that they share.

use arrayvec::ArrayVec;

use super::arena::{Arena, Barrier};
use super::board::SquareAction;
use super::cards::Card;
use super::events::{BeamEnd, Cause, Event, Force, Sink};
use super::robot::Robot;
use crate::common::grid::{Direction, Square};
use crate::common::player::{ByPlayer, Player};

/// The `N` robots that are still racing, in their arena, for the length of one phase.
pub(super) struct Field<'a, S, const N: usize> {
    pub arena: Arena<'a>,
    pub robots: &'a mut ByPlayer<Robot>,
    pub order: [Player; N],
    pub sink: &'a mut S,
}

impl<S: Sink, const N: usize> Field<'_, S, N> {
    #[inline(always)]
    pub fn move_robot(&mut self, player: Player, card: Option<Card>) {
        let Some(action) = card.map(Card::action) else { return };
        if self.robots[player].fallen {
            return self.sink.report(Event::LostCard { player });
        }
        self.turn(player, action.quarter_turns(), Force::Card);
        let way = self.robots[player].facing.turned(if action.steps() < 0 { 2 } else { 0 });
        for _ in 0..action.steps().abs() {
            if !self.step(player, way, Force::Card) || self.robots[player].fallen {
                break;
            }
        }
    }

    #[inline]
    pub fn apply_locations(&mut self) {
        for player in self.order {
            self.suffer_square(player);
        }
        if self.order.iter().all(|&player| !self.arena.board.summary(self.robots[player].at).shifts) {
            return;
        }
        let mut shifted = self.robots.map(|_| false);
        for force in [Force::Pusher, Force::Belt] {
            for player in self.order {
                let robot = self.robots[player];
                if self.arena.board.summary(robot.at).shifts && !shifted[player] && !robot.fallen {
                    self.ride_square(player, force, &mut shifted);
                }
            }
        }
    }

    #[inline]
    pub fn fire_lasers(&mut self) {
        for player in self.order {
            let Robot { at: from, facing: way, fallen, .. } = self.robots[player];
            let could_hit = |other: Player| other != player && from.faces(way, self.robots[other].at);
            if fallen || !(S::LISTENS || self.order.into_iter().any(could_hit)) {
                continue;
            }
            let mut to = from;
            let (end, target) = loop {
                match self.arena.barrier(to, way) {
                    Some(Barrier::Wall) => break (BeamEnd::Wall, None),
                    Some(Barrier::Edge) => break (BeamEnd::Edge, None),
                    None => to = to.step(way),
                }
                if let Some(target) = self.standing_on(to) {
                    break (BeamEnd::Robot, Some(target));
                }
            };
            self.sink.report(Event::Fired { player, from, way, to, end, other: target });
            if let Some(target) = target {
                self.damage(target, 1, Cause::Shot, Some(player));
            }
        }
    }

    /// Whose robot is on that square. One that has fallen is on none.
    #[inline(always)]
    fn standing_on(&self, square: Square) -> Option<Player> {
        self.order.into_iter().find(|&player| self.robots[player].stands_on(square))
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
            self.damage(player, square.lasers, Cause::LaserSquare, None);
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
                self.damage(player, 1, Cause::Pusher, None);
            }
            let before = self.order.map(|racer| self.robots[racer].at);
            if !self.step(player, way, force) {
                continue;
            }
            for (racer, was_at) in self.order.into_iter().zip(before) {
                if self.robots[racer].at != was_at {
                    shifted[racer] = true;
                    self.suffer_square(racer);
                }
            }
            return;
        }
    }

    /// False if the robot was stopped.
    #[inline(always)]
    fn step(&mut self, player: Player, way: Direction, by: Force) -> bool {
        let from = self.robots[player].at;
        if let Some(barrier) = self.arena.obstacle(from, way) {
            self.sink.report(Event::Bumped { player, way, by, other: None });
            self.crash(player, barrier);
            return false;
        }
        if self.standing_on(from.step(way)).is_some() {
            return self.shove(player, way, by);
        }
        self.enter(player, way, by, None);
        true
    }

    /// A step into a line of other robots, which all move or all stay.
    #[cold]
    fn shove(&mut self, player: Player, way: Direction, by: Force) -> bool {
        let mut line: ArrayVec<Player, N> = ArrayVec::new();
        let mut next = Some(player);
        let mut pinned_by = None;
        while let (Some(robot), None) = (next, pinned_by) {
            let at = self.robots[robot].at;
            line.push(robot);
            pinned_by = self.arena.obstacle(at, way);
            next = self.standing_on(at.step(way));
        }
        if pinned_by.is_some() {
            self.sink.report(Event::Bumped { player, way, by, other: None });
        }
        for &[behind, ahead] in line.array_windows() {
            self.damage(behind, 1, Cause::Collision, Some(ahead));
            self.damage(ahead, 1, Cause::Collision, Some(behind));
        }
        if let (Some(barrier), &[.., behind, last]) = (pinned_by, &line[..]) {
            self.sink.report(Event::Bumped { player: last, way, by: Force::Shove, other: Some(behind) });
            self.crash(last, barrier);
            return false;
        }
        for &[behind, ahead] in line.array_windows().rev() {
            self.enter(ahead, way, Force::Shove, Some(behind));
        }
        self.enter(player, way, by, None);
        true
    }

    /// Leaves a square by a way that is known to be clear.
    #[inline]
    fn enter(&mut self, player: Player, way: Direction, by: Force, shover: Option<Player>) {
        let from = self.robots[player].at;
        let to = from.step(way);
        if !self.arena.board.size().contains(to) {
            return self.fall(player, Some(way));
        }
        self.robots[player].at = to;
        self.sink.report(Event::Moved { player, from, way, by, other: shover });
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
        self.damage(player, 1, if barrier == Barrier::Wall { Cause::Wall } else { Cause::Edge }, None);
    }

    #[inline]
    fn damage(&mut self, player: Player, amount: i32, cause: Cause, other: Option<Player>) {
        let robot = &mut self.robots[player];
        robot.health = robot.health.saturating_sub(amount);
        self.sink.report(Event::Damaged { player, at: robot.at, amount, health: robot.health, cause, other });
    }

    fn fall(&mut self, player: Player, over_edge: Option<Direction>) {
        let robot = &mut self.robots[player];
        robot.fallen = true;
        robot.health = robot.health.min(0);
        self.sink.report(Event::Fell { player, at: robot.at, over_edge, health: robot.health });
    }
}
