//! Why the rules turn a call down.

/// Why a call changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is waiting for something else.
    #[error("the game is not waiting for that")]
    WrongPhase,
    /// A robot must start on one of [`GameState::open_corners`](super::GameState::open_corners).
    #[error("a robot starts on a corner, and the second robot on one that shares an edge with the first's")]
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
    /// The deck cannot fill two hands.
    #[error("the deck has {cards} cards, and two hands of {hand} need {}", 2 * usize::from(*hand))]
    #[non_exhaustive]
    DeckTooSmall {
        /// How many cards the deck has.
        cards: usize,
        /// How many each player is dealt.
        hand: u8,
    },
}

impl Refusal {
    /// Whether this is [`Self::DeckTooSmall`].
    pub const fn is_deck_too_small(self) -> bool {
        matches!(self, Self::DeckTooSmall { .. })
    }
}
