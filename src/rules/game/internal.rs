//! What only our own programs need of a game. The methods ending in `_into` report to a sink, and so allocate nothing.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{GameState, ROUNDS_PER_TURN, Waiting, before_the_draw};
use crate::common::dice::{Dice, DiceBag};
use crate::common::grid::{Direction, Square};
use crate::common::player::{ByPlayer, Player};
use crate::rules::piles::Piles;
use crate::rules::{Arena, Card, CardId, Deck, Event, Hand, Hands, LARGEST_HAND, Phase, Refusal, Robot, Round, Sink};

impl GameState {
    /// This game moved to a made-up position at the start of a round. It must seat as many as `round` has.
    #[must_use]
    pub(crate) fn staged(self, round: Round, hands: ByPlayer<&[Card]>, rounds_left: u8) -> Self {
        let hands = hands.map(|hand| &hand[..hand.len().min(LARGEST_HAND)]);
        let deck = Arc::new(self.deck.under(hands.iter().copied().flatten().copied()));
        let mut piles = Piles::new(deck.cards().len(), self.racers());
        for player in hands.players() {
            piles.hands[player].extend(piles.deck.drain(..hands[player].len()));
        }
        let waiting = if self.rules.has_programs() { Waiting::Programs } else { Waiting::Round };
        Self { deck, piles, round, waiting, placed: hands.map(|_| true), turn: 1, rounds_left, ..self }
    }

    /// This game with deals that depend on what was played, once the deck has been reshuffled. Puzzles are mined from
    /// such games, and a day's puzzle must never change.
    #[must_use]
    pub(crate) fn reshuffling_in_order_of_play(mut self) -> Self {
        self.piles.keeps_order_of_play = true;
        self
    }

    /// Becomes a new game on the same board, deck and rules. A duel thus allocates once, not once a game.
    pub(crate) fn restart(&mut self, seed: u64) {
        self.seed = seed;
        self.deals = DiceBag::new(seed, "deal");
        self.piles.gather(self.deck.cards().len());
        self.round = before_the_draw(self.racers());
        self.waiting = Waiting::Draw;
        self.placed = ByPlayer::same(self.racers(), false);
        self.turn = 0;
        self.rounds_left = 0;
    }

    /// Gives the cards that were drawn.
    pub(crate) fn draw_into(&mut self, sink: &mut impl Sink) -> Result<ByPlayer<CardId>, Refusal> {
        let mut dice = Dice::new(self.seed, "draw", 0);
        self.draw_with(|deck| Some(dice.below(deck.len())), sink)
    }

    /// [`Self::open_corners`]: any that is free, but for the second of two racers.
    #[inline]
    pub(crate) fn corners_on_offer(&self) -> ArrayVec<Square, 4> {
        let Waiting::Place(player) = self.waiting else { return ArrayVec::new() };
        let first = self.round.first();
        if player == first {
            self.board.corners().into()
        } else if self.racers().is_crowd() {
            let is_free = |&corner: &Square| self.robots().all(|(_, robot)| robot.at != corner);
            self.board.corners().into_iter().filter(is_free).collect()
        } else {
            let taken = self.round.robots[first].at;
            ArrayVec::from_iter([self.board.turned(taken, 1), self.board.turned(taken, 3)])
        }
    }

    pub(crate) fn place_into(
        &mut self,
        player: Player,
        corner: Square,
        facing: Direction,
        sink: &mut impl Sink,
    ) -> Result<(), Refusal> {
        self.expect(Phase::Place(player))?;
        if !self.corners_on_offer().contains(&corner) {
            return Err(Refusal::NotAnOpenCorner);
        }
        let robot = Robot::new(corner, facing, self.rules.health.into(), self.board.opposite(corner));
        self.round.robots[player] = robot;
        self.placed[player] = true;
        let next = self.round.order.into_iter().find(|&next| !self.placed[next]);
        self.waiting = next.map_or(Waiting::Deal, Waiting::Place);
        sink.report(Event::Placed { player, robot });
        Ok(())
    }

    #[inline]
    pub(crate) fn deal_into(&mut self, sink: &mut impl Sink) -> Result<(), Refusal> {
        let mut dice = self.deals.dice(self.turn.into());
        self.deal_with(|deck| Some(dice.below(deck.len())), sink)
    }

    #[inline]
    pub(crate) fn play_into(&mut self, player: Player, index: usize, sink: &mut impl Sink) -> Result<(), Refusal> {
        if self.waiting != Waiting::Round || self.round.whose_card() != Some(player) {
            return Err(Refusal::WrongPhase);
        }
        let id = self.piles.play(player, index).ok_or(Refusal::NotInHand)?;
        self.round.play(self.card(id), sink);
        Ok(())
    }

    /// Carries out all that is left of a round whose cards are all down.
    #[inline]
    pub(crate) fn finish_round(&mut self, sink: &mut impl Sink) {
        if self.round.is_resolving() {
            self.round.finish(Arena { board: &self.board, rules: self.rules }, sink);
            self.end_round();
        }
    }

    /// Carries out all up to the next choice or deal: a round, or under programs three.
    pub(crate) fn finish_step(&mut self, sink: &mut impl Sink) {
        self.finish_round(sink);
        while self.waiting == Waiting::Reveal {
            self.reveal_into(sink);
            self.finish_round(sink);
        }
    }

    /// Carries out the next phase, if it is one that needs no choice.
    pub(crate) fn resolve_phase(&mut self) -> Option<Vec<Event>> {
        match self.phase() {
            Phase::Reveal => self.turn_up_cards().ok(),
            phase if phase.is_resolving() => self.advance(phase).ok(),
            _ => None,
        }
    }

    /// Whether a player is in this game, and has not left it.
    #[inline]
    pub(crate) fn is_racing(&self, player: Player) -> bool {
        self.round.order.contains(&player)
    }

    /// The robots that are on the board, by their players' numbers.
    pub(crate) fn robots(&self) -> impl Iterator<Item = (Player, Robot)> {
        self.racers().players().filter_map(|player| Some((player, self.robot(player)?)))
    }

    pub(crate) fn place_in_hand(&self, player: Player, card: CardId) -> Option<usize> {
        self.hand_ids(player).iter().position(|&held| held == card)
    }

    pub(crate) fn arena(&self) -> Arena<'_> {
        Arena { board: &self.board, rules: self.rules }
    }

    pub(crate) fn deck(&self) -> &Deck {
        &self.deck
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn round(&self) -> Round {
        self.round
    }

    /// From 1; 0 before the first deal.
    pub(crate) fn turn(&self) -> u32 {
        self.turn
    }

    /// In this turn, the present round included.
    pub(crate) fn rounds_left(&self) -> u8 {
        self.rounds_left
    }

    /// The present round of the turn, from 1; between turns, the last.
    pub(crate) fn round_number(&self) -> u8 {
        ROUNDS_PER_TURN + 1 - self.rounds_left.clamp(1, ROUNDS_PER_TURN)
    }

    #[inline]
    pub(crate) fn card(&self, id: CardId) -> Card {
        self.deck.cards()[usize::from(id.0)]
    }

    #[inline]
    pub(crate) fn hand_ids(&self, player: Player) -> &[CardId] {
        self.piles.hands.get(player).map_or(&[], |hand| hand)
    }

    #[inline]
    pub(crate) fn hands(&self) -> ByPlayer<Hand> {
        self.piles.hands.clone()
    }

    /// The cards that a player has played this turn.
    pub(crate) fn played_ids(&self, player: Player) -> &[CardId] {
        &self.piles.played[player]
    }

    pub(crate) fn undealt_ids(&self) -> &[CardId] {
        &self.piles.deck
    }

    pub(crate) fn discard_ids(&self) -> &[CardId] {
        &self.piles.discards
    }

    /// A copy that holds only what that player may know, or with `None` what anybody may. It can be looked at and
    /// forecast from, but not played on: what is hidden lies in the deck, and a rival's program is a blank.
    pub(crate) fn seen_by(&self, viewer: Option<Player>) -> Self {
        let mut seen = Self { seed: 0, deals: DiceBag::new(0, "deal"), ..self.clone() };
        let piles = &mut seen.piles;
        for other in self.racers().players().filter(|&player| Some(player) != viewer) {
            if self.rules.hands == Hands::Hidden {
                piles.deck.extend(piles.hands[other].drain(..));
            }
            piles.discards.retain(|card| !piles.unshown[other].contains(card));
            piles.deck.append(&mut piles.unshown[other]);
            piles.programs[other] = piles.programs[other].map(|cards| cards.map(|_| CardId(0)));
        }
        piles.deck.sort_unstable();
        piles.discards.sort_unstable();
        seen
    }

    /// The cards whose place a player cannot know, sorted so that their order says nothing either.
    pub(crate) fn unseen_by(&self, player: Player) -> Vec<Card> {
        let mut unseen = self.piles.deck.clone();
        if self.rules.hands == Hands::Hidden {
            for other in self.racers().players().filter(|&other| other != player) {
                unseen.extend(self.hand_ids(other).iter().chain(&self.piles.unshown[other]));
            }
        }
        let mut cards: Vec<Card> = unseen.into_iter().map(|id| self.card(id)).collect();
        cards.sort_unstable();
        cards
    }
}
