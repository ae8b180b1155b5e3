//! A round for a robot that has the board to itself: all that can be known while the others' cards are not.

use super::arena::Arena;
use super::cards::Card;
use super::events::{Event, Sink};
use super::house_rules::Out;
use super::robot::Robot;
use super::round::Round;
use super::{checkpoint, reboot};
use crate::common::player::Player;

impl Arena<'_> {
    /// The robot may pass the pad or reboot, but the game never ends.
    #[inline]
    pub fn play_alone(self, player: Player, robot: Robot, card: Card, sink: &mut impl Sink) -> Robot {
        let mut robot = Round::alone(self, player, robot, card, sink);
        checkpoint::pass(self, player, &mut robot, sink);
        if self.rules.out == Out::Reboots
            && self.rules.is_out(robot)
            && let Some(returned) = reboot::rebooted(self, robot, |_| false)
        {
            sink.report(Event::Rebooted { player, from: robot.at, robot: returned });
            return returned;
        }
        robot
    }
}
