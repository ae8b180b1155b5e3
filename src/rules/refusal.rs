//! Why the rules turn a call down.

use crate::common::player::Headcount;

/// Why a call changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is waiting for something else.
    #[error("the game is not waiting for that")]
    WrongPhase,
    /// A robot must start on one of [`GameState::open_corners`](super::GameState::open_corners).
    #[error("a robot starts on a free corner, and the second of two on one that shares an edge with the first's")]
    NotAnOpenCorner,
    /// The hand has no such card.
    #[error("that card is not in the player's hand")]
    NotInHand,
    /// A recorded deal names a card that is elsewhere.
    #[error("a card was dealt that was not in the deck")]
    NotInDeck,
    /// A recorded deal has more or fewer cards than the house rules give.
    #[error("a hand was dealt with more or fewer cards than the rules give")]
    WrongDeal,
    /// The deck cannot fill a hand for each racer.
    #[error("the deck has {cards} cards, and {racers} hands of {hand} need {}", racers.get() * usize::from(*hand))]
    #[non_exhaustive]
    DeckTooSmall {
        /// How many cards the deck has.
        cards: usize,
        /// How many each player is dealt.
        hand: u8,
        /// How many players there are.
        racers: Headcount,
    },
    /// A program needs three different cards.
    #[error("a program has the same card twice")]
    CardUsedTwice,
    /// A recorded draw or deal is not for just those who are racing.
    #[error("each racer has an entry in a draw or deal, and only one who has left has an empty hand")]
    WrongRacers,
}

impl Refusal {
    /// Whether this is [`Self::DeckTooSmall`].
    pub const fn is_deck_too_small(self) -> bool {
        matches!(self, Self::DeckTooSmall { .. })
    }
}
