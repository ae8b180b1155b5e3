//! The house rule `hand`: five to seven cards are dealt, three are still played, and the deck must fill every hand.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::cards::{CardId, Deck};
use super::house_rules::HouseRules;
use super::refusal::Refusal;
use crate::common::player::Headcount;

pub const LARGEST_HAND: usize = 7;

/// The cards of one hand, or something about each of them, kept off the heap.
pub type Hand<T = CardId> = ArrayVec<T, LARGEST_HAND>;

/// A card for each round of a turn. They stay in their owner's hand until each is turned up.
pub type Program = [CardId; 3];

impl HouseRules {
    pub(crate) const HAND_SIZES: RangeInclusive<u8> = 5..=LARGEST_HAND as u8;

    /// With that many cards dealt to each player, or `None` if it is not from 5 to 7.
    pub fn with_hand_size(self, cards: u8) -> Option<Self> {
        Self::HAND_SIZES.contains(&cards).then_some(Self { hand: cards, ..self })
    }

    /// How many cards each player is dealt.
    pub const fn hand_size(self) -> u8 {
        self.hand
    }

    /// Refuses a deck that cannot fill a hand for each racer, as a deal would.
    #[inline]
    pub(crate) fn check_deck(self, deck: &Deck, racers: Headcount) -> Result<(), Refusal> {
        let cards = deck.cards().len();
        if cards < racers.get() * usize::from(self.hand) {
            Err(Refusal::DeckTooSmall { cards, hand: self.hand, racers })
        } else {
            Ok(())
        }
    }
}
