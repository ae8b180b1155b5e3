//! What a card would do, found by running the real rules on a copy.

use super::arena::Arena;
use super::cards::Card;
use super::events::{Event, Outcome};
use super::game::GameState;
use super::house_rules::HouseRules;
use super::order::Order;
use super::robot::Robot;
use super::round::{Phase, Round};
use crate::common::player::{ByPlayer, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub player: Player,
    /// True for the last card of a round. Any other is tried alone, since all else depends on the replies.
    pub exact: bool,
    pub events: Vec<Event>,
    /// Whose robots are on the board.
    pub racing: Order,
    pub before: ByPlayer<Robot>,
    pub after: ByPlayer<Robot>,
    rules: HouseRules,
}

impl Preview {
    /// The outcome of `card` for whoever is to play in `round`.
    pub fn of(arena: Arena, mut round: Round, card: Card) -> Option<Self> {
        let Phase::Play(player) = round.next() else { return None };
        if round.order.last() != Some(&player) {
            return Some(Self::alone(arena, round, player, card));
        }
        let Round { robots: before, order: racing, .. } = round;
        let mut events = Vec::new();
        round.play(card, &mut events);
        round.finish(arena, &mut events);
        Some(Self { player, exact: true, events, racing, before, after: round.robots, rules: arena.rules })
    }

    /// Plays out a round in which each who has no card down yet plays `card_of` them, and tells of it for `player`.
    pub fn of_round(arena: Arena, round: &mut Round, player: Player, card_of: impl Fn(Player) -> Card) -> Self {
        let Round { robots: before, order: racing, .. } = *round;
        let mut events = Vec::new();
        while let Phase::Play(mover) = round.next() {
            round.play(card_of(mover), &mut events);
        }
        round.finish(arena, &mut events);
        Self { player, exact: true, events, racing, before, after: round.robots, rules: arena.rules }
    }

    /// The outcome of a player's card if nobody interferes.
    pub fn alone(arena: Arena, round: Round, player: Player, card: Card) -> Self {
        let Round { robots: before, order: racing, .. } = round;
        let mut events = Vec::new();
        let mut after = before;
        after[player] = arena.play_alone(player, before[player], card, &mut events);
        Self { player, exact: false, events, racing, before, after, rules: arena.rules }
    }

    /// A round [`Self::alone`] for each card in turn, until the player's race is over.
    pub fn line(arena: Arena, mut round: Round, player: Player, cards: impl IntoIterator<Item = Card>) -> Vec<Self> {
        let mut line = Vec::new();
        for card in cards {
            let preview = Self::alone(arena, round, player, card);
            let is_last = preview.wins(player) || preview.loses(player);
            round.robots = preview.after;
            line.push(preview);
            if is_last {
                break;
            }
        }
        line
    }

    /// Everyone else who is racing.
    pub fn rivals(&self) -> Order {
        self.racing.without(self.player)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.events.last()?.outcome()
    }

    pub fn wins(&self, who: Player) -> bool {
        if self.exact {
            self.outcome().is_some_and(|outcome| outcome.winner == who)
        } else {
            who == self.player && self.rules.has_arrived(self.after[who])
        }
    }

    /// Whether a robot is out for good.
    pub fn loses(&self, who: Player) -> bool {
        if self.exact {
            self.events.contains(&Event::Left { player: who })
                || self.outcome().is_some_and(|outcome| outcome.loser == Some(who))
        } else {
            who == self.player && self.rules.is_out(self.after[who])
        }
    }

    /// Whether a robot ends on another square, or facing another way.
    pub fn has_moved(&self, who: Player) -> bool {
        self.after[who].at != self.before[who].at || self.after[who].facing != self.before[who].facing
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

impl GameState {
    /// The outcome of the card at `index` in the hand of whoever is to play. No other card in a hand matters.
    pub(crate) fn preview(&self, index: usize) -> Option<Preview> {
        let Phase::Play(player) = self.phase() else { return None };
        Preview::of(self.arena(), self.round(), self.card(*self.hand_ids(player).get(index)?))
    }
}
