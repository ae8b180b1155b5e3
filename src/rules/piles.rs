//! Where each card is. The deck has no order to peek at: a card is chosen by chance as it is dealt.

use super::events::{Event, Sink};
use crate::common::player::Player;

#[doc(hidden)]
pub const HAND: usize = 5;

/// A card's place in its deck's file, from 0. It tells apart cards that look alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[doc(hidden)]
pub struct CardId(pub u16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Piles {
    pub deck: Vec<CardId>,
    pub discards: Vec<CardId>,
    pub hands: [Vec<CardId>; 2],
    /// Played this turn. They join the discards at its end, which no deal can tell from sooner.
    pub played: [Vec<CardId>; 2],
    /// The discards that left a hand unplayed, which under hidden hands only their owner saw.
    pub unshown: [Vec<CardId>; 2],
}

impl Piles {
    pub fn new(cards: usize) -> Self {
        let none = || [Vec::new(), Vec::new()];
        let deck = (0..cards as u16).map(CardId).collect();
        Self { deck, discards: Vec::new(), hands: none(), played: none(), unshown: none() }
    }

    /// Takes the card whose place in the deck `choose` gives, after turning over the discards if need be.
    #[inline]
    pub fn take(&mut self, choose: impl FnOnce(&[CardId]) -> Option<usize>, sink: &mut impl Sink) -> Option<CardId> {
        if self.deck.is_empty() {
            std::mem::swap(&mut self.deck, &mut self.discards);
            self.unshown.iter_mut().for_each(Vec::clear);
            sink.report(Event::Reshuffled { cards: self.deck.len() });
        }
        Some(self.deck.swap_remove(choose(&self.deck)?))
    }

    pub fn end_turn(&mut self) {
        for player in Player::BOTH {
            self.unshown[player].extend_from_slice(&self.hands[player]);
            self.discards.append(&mut self.played[player]);
            self.discards.append(&mut self.hands[player]);
        }
    }
}
