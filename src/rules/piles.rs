//! Where each card is. The deck has no order to peek at: a card is chosen by chance as it is dealt.

use std::mem::swap;

use super::cards::CardId;
use super::events::{Event, Sink};
use super::hand::{Hand, Program};
use super::house_rules::Hands;
use crate::common::player::{ByPlayer, Headcount, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Piles {
    pub deck: Vec<CardId>,
    pub discards: Vec<CardId>,
    pub hands: ByPlayer<Hand>,
    /// Played this turn. They join the discards when it ends, before the next deal.
    pub played: ByPlayer<Hand>,
    pub programs: ByPlayer<Option<Program>>,
    /// Under hidden hands, the discards that left a hand unplayed, which only their owner saw.
    pub unshown: ByPlayer<Vec<CardId>>,
    /// See [`GameState::reshuffling_in_order_of_play`](super::GameState::reshuffling_in_order_of_play).
    pub keeps_order_of_play: bool,
}

impl Piles {
    pub fn new(cards: usize, racers: Headcount) -> Self {
        let mut piles = Self {
            deck: Vec::new(),
            discards: Vec::new(),
            hands: ByPlayer::same(racers, Hand::new()),
            played: ByPlayer::same(racers, Hand::new()),
            programs: ByPlayer::same(racers, None),
            unshown: ByPlayer::same(racers, Vec::new()),
            keeps_order_of_play: false,
        };
        piles.gather(cards);
        piles
    }

    /// Puts all of that many cards into the deck.
    pub fn gather(&mut self, cards: usize) {
        self.deck.clear();
        self.deck.extend((0..cards as u16).map(CardId));
        self.discards.clear();
        for player in self.hands.players() {
            self.hands[player].clear();
            self.played[player].clear();
            self.programs[player] = None;
            self.unshown[player].clear();
        }
    }

    /// Takes the card whose place in the deck `choose` gives, after turning over the discards if need be.
    #[inline]
    pub fn take(&mut self, choose: impl FnOnce(&[CardId]) -> Option<usize>, sink: &mut impl Sink) -> Option<CardId> {
        if self.deck.is_empty() {
            swap(&mut self.deck, &mut self.discards);
            // Every card that is dealt is discarded in that turn, so only their order depends on what was played.
            // Sorting forgets it, and a seed then gives the same deals however the game goes.
            if !self.keeps_order_of_play {
                self.deck.sort_unstable();
            }
            for player in self.hands.players() {
                self.unshown[player].clear();
            }
            sink.report(Event::Reshuffled { cards: self.deck.len() });
        }
        Some(self.deck.swap_remove(choose(&self.deck)?))
    }

    /// Moves the card at `index` of a hand to those played.
    #[inline(always)]
    pub fn play(&mut self, player: Player, index: usize) -> Option<CardId> {
        let hand = &mut self.hands[player];
        let card = *hand.get(index)?;
        // `remove` calls `memmove`, which for so few cards is much slower than this.
        for place in 0..hand.len() - 1 {
            hand[place] = hand[place + usize::from(place >= index)];
        }
        hand.pop();
        self.played[player].push(card);
        Some(card)
    }

    #[inline(always)]
    pub fn discard_all_of(&mut self, player: Player, shown: Hands) {
        if shown == Hands::Hidden {
            self.unshown[player].extend(&self.hands[player]);
        }
        self.discards.extend(&self.played[player]);
        self.discards.extend(&self.hands[player]);
        self.played[player].clear();
        self.hands[player].clear();
        self.programs[player] = None;
    }
}
