//! One round. This is the only place that knows the order of its phases.

use super::arena::Arena;
use super::cards::Card;
use super::events::{Event, Outcome, Sink, Victory};
use super::phases::Field;
use super::robot::Robot;
use crate::common::player::Player;

/// What a game is waiting for, and the method of [`GameState`](super::GameState) that does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// `draw_for_first`
    Draw,
    /// `place_robot`, for this player.
    Place(Player),
    /// `deal`
    Deal,
    /// `play_card`, for this player.
    Play(Player),
    /// `move_robot`, for this player.
    Move(Player),
    /// `apply_locations`
    Locations,
    /// `fire_lasers`
    Lasers,
    /// `give_verdict`
    Verdict,
    /// Nothing: the game has ended.
    Over(Outcome),
}

impl Phase {
    /// Whether both cards are down and the round is working itself out.
    #[doc(hidden)]
    #[inline]
    pub const fn is_resolving(self) -> bool {
        matches!(self, Self::Move(_) | Self::Locations | Self::Lasers | Self::Verdict)
    }
}

/// Everything that changes within a round. It is small and `Copy`, so that search can try many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Round {
    pub robots: [Robot; 2],
    pub first: Player,
    cards: [Option<Card>; 2],
    next: Phase,
}

impl Round {
    pub fn new(robots: [Robot; 2], first: Player) -> Self {
        Self { robots, first, cards: [None; 2], next: Phase::Play(first) }
    }

    /// Never `Draw`, `Place` or `Deal`, which lie outside a round.
    #[inline]
    pub fn next(&self) -> Phase {
        self.next
    }

    pub fn card(&self, player: Player) -> Option<Card> {
        self.cards[player]
    }

    /// Plays a card for whoever is to play. The second card settles the order.
    #[inline]
    pub fn play(&mut self, card: Card, sink: &mut impl Sink) {
        let Phase::Play(player) = self.next else { return };
        self.cards[player] = Some(card);
        sink.report(Event::Played { player, card });
        self.next = match self.cards {
            [Some(one), Some(two)] => {
                let speeds = [one.speed(), two.speed()];
                self.first = faster(speeds, self.first);
                sink.report(Event::Ordered { first: self.first, speeds });
                Phase::Move(self.first)
            }
            _ => Phase::Play(player.other()),
        };
    }

    /// Carries out the next phase, if it is one that needs no choice.
    #[inline(always)]
    pub fn advance(&mut self, arena: Arena, sink: &mut impl Sink) {
        let mut field = Field { arena, robots: &mut self.robots, first: self.first, sink };
        self.next = match self.next {
            Phase::Move(player) => {
                if let Some(card) = self.cards[player] {
                    field.move_robot(player, card.action());
                }
                if player == self.first { Phase::Move(player.other()) } else { Phase::Locations }
            }
            Phase::Locations => {
                field.apply_locations();
                Phase::Lasers
            }
            Phase::Lasers => {
                field.fire_lasers();
                Phase::Verdict
            }
            Phase::Verdict => {
                self.cards = [None; 2];
                self.verdict(arena).map_or(Phase::Play(self.first), |outcome| {
                    sink.report(Event::Ended { outcome });
                    Phase::Over(outcome)
                })
            }
            waiting => waiting,
        };
    }

    /// Carries out every phase up to the next choice.
    #[inline]
    pub fn finish(&mut self, arena: Arena, sink: &mut impl Sink) {
        while self.next.is_resolving() {
            self.advance(arena, sink);
        }
    }

    /// What a card and then the squares would do to a robot that had the board to itself.
    pub fn alone(arena: Arena, player: Player, robot: Robot, card: Card, sink: &mut impl Sink) -> Robot {
        let mut robots = [Robot { fallen: true, ..robot }; 2];
        robots[player] = robot;
        let mut round = Self { next: Phase::Move(player), ..Self::new(robots, player) };
        round.cards[player] = Some(card);
        while round.next != Phase::Verdict {
            round.advance(arena, sink);
        }
        round.robots[player]
    }

    #[inline]
    fn verdict(&self, arena: Arena) -> Option<Outcome> {
        let [first, second] = [self.robots[self.first], self.robots[self.first.other()]];
        let decide = |by: Victory, applies: &dyn Fn(Robot) -> bool| {
            let (to_first, to_second) = (applies(first), applies(second));
            let player = if to_first { self.first } else { self.first.other() };
            let winner = if by == Victory::Destination { player } else { player.other() };
            (to_first || to_second).then_some(Outcome { winner, by, by_order: to_first && to_second })
        };
        decide(Victory::Fall, &|robot| robot.fallen)
            .or_else(|| decide(Victory::Knockout, &|robot| robot.health < arena.rules.least_health()))
            .or_else(|| decide(Victory::Destination, &|robot| robot.at == robot.destination))
    }
}

/// The owner of the higher speed. Equal speeds leave the order as it was.
#[inline]
pub(super) fn faster(speeds: [u32; 2], first: Player) -> Player {
    if speeds[first.other()] > speeds[first] { first.other() } else { first }
}
