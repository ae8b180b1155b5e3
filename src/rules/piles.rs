//! Where each card is. The deck has no order to peek at: a card is chosen by chance as it is dealt.

use std::mem::{swap, take};

use super::events::{Event, Sink};
use super::house_rules::Hands;
use crate::common::player::Player;

#[doc(hidden)]
pub const HAND: usize = 5;

/// A card's place in its deck's file, from 0. It tells apart cards that look alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[doc(hidden)]
pub struct CardId(pub u16);

/// A few cards in order, kept off the heap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Few {
    /// Twice the room that is needed, so that closing a gap is one copy of a fixed size. The rest stays blank.
    cards: [CardId; 2 * HAND],
    count: usize,
}

impl Few {
    #[inline]
    pub fn as_slice(&self) -> &[CardId] {
        &self.cards[..self.count]
    }

    #[inline]
    pub fn push(&mut self, card: CardId) {
        self.cards[self.count] = card;
        self.count += 1;
    }

    #[inline]
    pub fn remove(&mut self, index: usize) -> Option<CardId> {
        let card = *self.as_slice().get(index)?;
        self.cards.copy_within(index + 1..index + 1 + HAND, index);
        self.count -= 1;
        Some(card)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Piles {
    pub deck: Vec<CardId>,
    pub discards: Vec<CardId>,
    pub hands: [Few; 2],
    /// Played this turn. They join the discards at its end, which no deal can tell from sooner.
    pub played: [Few; 2],
    /// Under hidden hands, the discards that left a hand unplayed, which only their owner saw.
    pub unshown: [Vec<CardId>; 2],
}

impl Piles {
    pub fn new(cards: usize) -> Self {
        let (deck, discards) = ((0..cards as u16).map(CardId).collect(), Vec::with_capacity(cards));
        Self { deck, discards, hands: Default::default(), played: Default::default(), unshown: Default::default() }
    }

    /// Takes the card whose place in the deck `choose` gives, after turning over the discards if need be.
    #[inline]
    pub fn take(&mut self, choose: impl FnOnce(&[CardId]) -> Option<usize>, sink: &mut impl Sink) -> Option<CardId> {
        if self.deck.is_empty() {
            swap(&mut self.deck, &mut self.discards);
            self.unshown.iter_mut().for_each(Vec::clear);
            sink.report(Event::Reshuffled { cards: self.deck.len() });
        }
        Some(self.deck.swap_remove(choose(&self.deck)?))
    }

    #[inline]
    pub fn end_turn(&mut self, shown: Hands) {
        for player in Player::BOTH {
            let (played, hand) = (take(&mut self.played[player]), take(&mut self.hands[player]));
            if shown == Hands::Hidden {
                self.unshown[player].extend(hand.as_slice());
            }
            self.discards.extend(played.as_slice());
            self.discards.extend(hand.as_slice());
        }
    }
}
