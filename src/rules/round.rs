//! One round. This is the only place that knows the order of its phases.

use super::arena::Arena;
use super::cards::Card;
use super::events::{Event, Ignore, Outcome, Sink};
use super::order::Order;
use super::phases::Field;
use super::robot::Robot;
use super::verdict;
use crate::common::player::{ByPlayer, Headcount, MOST_PLAYERS, Player};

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
    /// `commit_program`, for each of the `choosers` in any order.
    Program,
    /// `turn_up_cards`
    Reveal,
}

impl Phase {
    /// Whether all the cards are chosen, and the game is working them out.
    #[inline]
    pub(crate) const fn is_resolving(self) -> bool {
        matches!(self, Self::Reveal | Self::Move(_) | Self::Locations | Self::Lasers | Self::Verdict)
    }
}

/// How far a round has got. It is one byte, which is much quicker to write and read back than a [`Phase`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
enum Stage {
    FirstCard,
    SecondCard,
    ThirdCard,
    FourthCard,
    FirstMove,
    SecondMove,
    ThirdMove,
    FourthMove,
    Locations,
    Lasers,
    Verdict,
    Over,
}

/// By place in the order.
const CARDS: [Stage; MOST_PLAYERS] = [Stage::FirstCard, Stage::SecondCard, Stage::ThirdCard, Stage::FourthCard];
const MOVES: [Stage; MOST_PLAYERS] = [Stage::FirstMove, Stage::SecondMove, Stage::ThirdMove, Stage::FourthMove];

/// Everything that changes within a round. It is small and `Copy`, so that search can try many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// One that has left the game stays as it was last seen, and only the order tells that it has gone.
    pub robots: ByPlayer<Robot>,
    pub order: Order,
    cards: [Option<Card>; MOST_PLAYERS],
    stage: Stage,
    outcome: Option<Outcome>,
}

impl Round {
    /// With `first` ahead of the others, who go by their numbers.
    #[inline]
    pub fn new(robots: ByPlayer<Robot>, first: Player) -> Self {
        Self::in_order(robots, Order::of(robots.players()).led_by(first))
    }

    /// `order` names each player who is still racing once, and they are at least two.
    #[inline]
    pub fn in_order(robots: ByPlayer<Robot>, order: Order) -> Self {
        Self { robots, order, cards: [None; MOST_PLAYERS], stage: Stage::FirstCard, outcome: None }
    }

    #[inline]
    pub fn first(&self) -> Player {
        self.order[0]
    }

    /// Never `Draw`, `Place`, `Deal`, `Program` or `Reveal`, which lie outside a round.
    #[inline]
    pub fn next(&self) -> Phase {
        if let Some(player) = self.whose_card() {
            return Phase::Play(player);
        }
        match self.stage {
            Stage::Locations => Phase::Locations,
            Stage::Lasers => Phase::Lasers,
            Stage::Verdict | Stage::Over => self.outcome.map_or(Phase::Verdict, Phase::Over),
            moving => Phase::Move(self.order[moving as usize - Stage::FirstMove as usize]),
        }
    }

    #[inline]
    pub(super) fn whose_card(&self) -> Option<Player> {
        self.order.get(self.stage as usize).copied()
    }

    #[inline]
    pub(super) fn is_resolving(&self) -> bool {
        Stage::FirstMove <= self.stage && self.stage != Stage::Over
    }

    #[inline]
    pub fn card(&self, player: Player) -> Option<Card> {
        self.cards[player as usize]
    }

    /// How the game would end in this round, all of whose cards are down.
    pub fn ending(mut self, arena: Arena) -> Option<Outcome> {
        self.finish(arena, &mut Ignore);
        self.outcome
    }

    /// Plays a card for whoever is to play. The last card settles the order.
    #[inline]
    pub fn play(&mut self, card: Card, sink: &mut impl Sink) {
        let Some(player) = self.whose_card() else { return };
        self.cards[player as usize] = Some(card);
        sink.report(Event::Played { player, card });
        let played = self.stage as usize + 1;
        if played < self.order.len() {
            self.stage = CARDS[played];
            return;
        }
        let speed = |player: Player| self.cards[player as usize].map_or(0, Card::speed);
        self.order.sort(speed);
        self.stage = Stage::FirstMove;
        if !self.robots.count().is_crowd() {
            sink.report(Event::Ordered { first: self.first(), speeds: Player::BOTH.map(speed) });
        } else {
            for (place, &player) in (1..).zip(self.order.iter()) {
                sink.report(Event::Ranked { player, place, speed: speed(player) });
            }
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

    /// The compiler makes a copy for each number of racers, in which it can unroll every loop over them.
    #[inline(always)]
    fn resolve_through(&mut self, last: Stage, arena: Arena, sink: &mut impl Sink) {
        match *self.order {
            [first, second] => self.resolve([first, second], last, arena, sink),
            _ => self.resolve_crowd(last, arena, sink),
        }
    }

    /// Kept apart, so that it does not crowd the search for two out of the processor's cache.
    #[inline(never)]
    fn resolve_crowd(&mut self, last: Stage, arena: Arena, sink: &mut impl Sink) {
        match *self.order {
            [first, second, third] => self.resolve([first, second, third], last, arena, sink),
            [first, second, third, fourth] => self.resolve([first, second, third, fourth], last, arena, sink),
            _ => unreachable!("a game ends when one racer is left"),
        }
    }

    /// The phases in their order, from the one that is due to `last`.
    #[inline(always)]
    fn resolve<const N: usize>(&mut self, order: [Player; N], last: Stage, arena: Arena, sink: &mut impl Sink) {
        let mut stage = self.stage;
        let mut field = Field { arena, robots: &mut self.robots, order, sink };
        // Whether that phase is to be carried out now. If so, the round moves on to the next.
        let mut comes_to = |this: Stage, next: Stage| {
            let is_due = stage == this && this <= last;
            if is_due {
                stage = next;
            }
            is_due
        };
        for (place, player) in order.into_iter().enumerate() {
            if comes_to(MOVES[place], if place + 1 < N { MOVES[place + 1] } else { Stage::Locations }) {
                field.move_robot(player, self.cards[player as usize]);
            }
        }
        if comes_to(Stage::Locations, Stage::Lasers) {
            field.apply_locations();
        }
        if comes_to(Stage::Lasers, Stage::Verdict) {
            field.fire_lasers();
        }
        if comes_to(Stage::Verdict, Stage::FirstCard) {
            self.cards = [None; MOST_PLAYERS];
            if let Some(outcome) = verdict::give(field, &mut self.order) {
                stage = Stage::Over;
                self.outcome = Some(outcome);
                sink.report(Event::Ended { outcome });
            }
        }
        self.stage = stage;
    }

    /// What a card and then the squares would do to a robot that had the board to itself. No verdict is given.
    pub(super) fn alone(arena: Arena, player: Player, robot: Robot, card: Card, sink: &mut impl Sink) -> Robot {
        let start = Self::in_order(ByPlayer::same(Headcount::Four, robot), Order::of([player]));
        let mut round = Self { stage: Stage::FirstMove, ..start };
        round.cards[player as usize] = Some(card);
        round.resolve([player], Stage::Lasers, arena, sink);
        round.robots[player]
    }
}
