//! One round. This is the only place that knows the order of its phases.

use super::arena::Arena;
use super::cards::Card;
use super::events::{Event, Outcome, Sink};
use super::phases::Field;
use super::robot::Robot;
use super::verdict;
use crate::common::player::{ByPlayer, Player};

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
    #[inline]
    pub(crate) const fn is_resolving(self) -> bool {
        matches!(self, Self::Move(_) | Self::Locations | Self::Lasers | Self::Verdict)
    }
}

/// How far a round has got. It is one byte, which is much quicker to write and read back than a [`Phase`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
enum Stage {
    FirstCard,
    SecondCard,
    FirstMove,
    SecondMove,
    Locations,
    Lasers,
    Verdict,
    Over,
}

/// Everything that changes within a round. It is small and `Copy`, so that search can try many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub robots: ByPlayer<Robot>,
    pub first: Player,
    cards: ByPlayer<Option<Card>>,
    stage: Stage,
    outcome: Option<Outcome>,
}

impl Round {
    pub fn new(robots: ByPlayer<Robot>, first: Player) -> Self {
        Self { robots, first, cards: ByPlayer::same(None), stage: Stage::FirstCard, outcome: None }
    }

    /// Never `Draw`, `Place` or `Deal`, which lie outside a round.
    #[inline]
    pub fn next(&self) -> Phase {
        if let Some(player) = self.whose_card() {
            return Phase::Play(player);
        }
        match self.stage {
            Stage::FirstMove => Phase::Move(self.first),
            Stage::SecondMove => Phase::Move(self.first.other()),
            Stage::Locations => Phase::Locations,
            Stage::Lasers => Phase::Lasers,
            _ => self.outcome.map_or(Phase::Verdict, Phase::Over),
        }
    }

    #[inline]
    pub(super) fn whose_card(&self) -> Option<Player> {
        let player = if self.stage == Stage::FirstCard { self.first } else { self.first.other() };
        matches!(self.stage, Stage::FirstCard | Stage::SecondCard).then_some(player)
    }

    #[inline]
    pub(super) fn is_resolving(&self) -> bool {
        self.whose_card().is_none() && self.stage != Stage::Over
    }

    pub fn card(&self, player: Player) -> Option<Card> {
        self.cards[player]
    }

    /// Plays a card for whoever is to play. The second card settles the order.
    #[inline]
    pub fn play(&mut self, card: Card, sink: &mut impl Sink) {
        let Some(player) = self.whose_card() else { return };
        self.cards[player] = Some(card);
        sink.report(Event::Played { player, card });
        if self.stage == Stage::FirstCard {
            self.stage = Stage::SecondCard;
        } else {
            let speeds = self.cards.map(|card| card.map_or(0, Card::speed));
            self.first = faster(speeds, self.first);
            self.stage = Stage::FirstMove;
            sink.report(Event::Ordered { first: self.first, speeds: speeds.into_array() });
        }
    }

    /// Carries out the next phase, if it is one that needs no choice.
    pub fn advance(&mut self, arena: Arena, sink: &mut impl Sink) {
        self.resolve_through(self.stage, arena, sink);
    }

    /// Carries out every phase up to the next choice.
    #[inline]
    pub fn finish(&mut self, arena: Arena, sink: &mut impl Sink) {
        self.resolve_through(Stage::Verdict, arena, sink);
    }

    /// The phases in their order, from the one that is due to `last`.
    #[inline(always)]
    fn resolve_through(&mut self, last: Stage, arena: Arena, sink: &mut impl Sink) {
        let first = self.first;
        let mut stage = self.stage;
        let mut field = Field { arena, robots: &mut self.robots, first, sink };
        // Whether that phase is to be carried out now. If so, the round moves on to the next.
        let mut comes_to = |this: Stage, next: Stage| {
            let is_due = stage == this && this <= last;
            if is_due {
                stage = next;
            }
            is_due
        };
        if comes_to(Stage::FirstMove, Stage::SecondMove) {
            field.move_robot(first, self.cards[first]);
        }
        if comes_to(Stage::SecondMove, Stage::Locations) {
            field.move_robot(first.other(), self.cards[first.other()]);
        }
        if comes_to(Stage::Locations, Stage::Lasers) {
            field.apply_locations();
        }
        if comes_to(Stage::Lasers, Stage::Verdict) {
            field.fire_lasers();
        }
        if comes_to(Stage::Verdict, Stage::FirstCard) {
            self.cards = ByPlayer::same(None);
            if let Some(outcome) = verdict::give(arena, &mut self.robots, first, sink) {
                stage = Stage::Over;
                self.outcome = Some(outcome);
                sink.report(Event::Ended { outcome });
            }
        }
        self.stage = stage;
    }

    /// What a card and then the squares would do to a robot that had the board to itself. No verdict is given.
    pub fn alone(arena: Arena, player: Player, robot: Robot, card: Card, sink: &mut impl Sink) -> Robot {
        let mut robots = ByPlayer::same(Robot { fallen: true, ..robot });
        robots[player] = robot;
        let mut round = Self { stage: Stage::FirstMove, ..Self::new(robots, player) };
        round.cards[player] = Some(card);
        round.resolve_through(Stage::Lasers, arena, sink);
        round.robots[player]
    }
}

/// The owner of the higher speed. Equal speeds leave the order as it was.
#[inline]
pub(super) fn faster(speeds: ByPlayer<u32>, first: Player) -> Player {
    if speeds[first.other()] > speeds[first] { first.other() } else { first }
}
