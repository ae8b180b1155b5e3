//! What a card would do, found by running the real rules on a copy.

use super::arena::Arena;
use super::cards::Card;
use super::checkpoint;
use super::events::Event;
use super::game::GameState;
use super::house_rules::Out;
use super::reboot;
use super::robot::Robot;
use super::round::{Phase, Round};
use crate::common::player::{ByPlayer, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub player: Player,
    /// True for the second card of a round. The first is tried alone, since all else depends on the reply:
    /// its robot may pass the pad or reboot, but the game never ends.
    pub exact: bool,
    pub events: Vec<Event>,
    pub before: ByPlayer<Robot>,
    pub after: ByPlayer<Robot>,
}

impl Preview {
    /// The outcome of `card` for whoever is to play in `round`.
    pub fn of(arena: Arena, mut round: Round, card: Card) -> Option<Self> {
        let Phase::Play(player) = round.next() else { return None };
        let before = round.robots;
        let exact = round.card(player.other()).is_some();
        let mut events = Vec::new();
        if exact {
            round.play(card, &mut events);
            round.finish(arena, &mut events);
        } else {
            round.robots[player] = play_alone(arena, player, before[player], card, &mut events);
        }
        Some(Self { player, exact, events, before, after: round.robots })
    }

    pub fn passes(&self, who: Player) -> bool {
        self.after[who].passed && !self.before[who].passed
    }

    pub fn reboots(&self, who: Player) -> bool {
        self.events.iter().any(|event| matches!(*event, Event::Rebooted { player, .. } if player == who))
    }

    pub fn falls(&self, who: Player) -> bool {
        self.events.iter().any(|event| matches!(*event, Event::Fell { player, .. } if player == who))
    }

    /// The health that a robot loses, a fall aside.
    pub fn damage(&self, who: Player) -> i32 {
        let lost = |event: &Event| match *event {
            Event::Damaged { player, amount, .. } if player == who => amount,
            _ => 0,
        };
        self.events.iter().map(lost).sum()
    }
}

fn play_alone(arena: Arena, player: Player, robot: Robot, card: Card, events: &mut Vec<Event>) -> Robot {
    let mut robot = Round::alone(arena, player, robot, card, events);
    checkpoint::pass(arena, player, &mut robot, events);
    if arena.rules.out == Out::Reboots
        && arena.rules.is_out(robot)
        && let Some(returned) = reboot::rebooted(arena, robot, |_| false)
    {
        events.push(Event::Rebooted { player, from: robot.at, robot: returned });
        return returned;
    }
    robot
}

impl GameState {
    /// The outcome of the card at `index` in the hand of whoever is to play. No other card in a hand matters.
    pub(crate) fn preview(&self, index: usize) -> Option<Preview> {
        let Phase::Play(player) = self.phase() else { return None };
        Preview::of(self.arena(), self.round(), self.card(*self.hand_ids(player).get(index)?))
    }
}
