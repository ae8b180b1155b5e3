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
    // Programs cast a refusal to a number, which a variant with fields would forbid. So each deck that is too small,
    // from the smallest that a file may hold, has a variant of its own.
    #[doc(hidden)]
    #[error("the deck has 10 cards, and two hands of 6 need 12")]
    DeckOf10ForHandsOf6,
    #[doc(hidden)]
    #[error("the deck has 11 cards, and two hands of 6 need 12")]
    DeckOf11ForHandsOf6,
    #[doc(hidden)]
    #[error("the deck has 10 cards, and two hands of 7 need 14")]
    DeckOf10ForHandsOf7,
    #[doc(hidden)]
    #[error("the deck has 11 cards, and two hands of 7 need 14")]
    DeckOf11ForHandsOf7,
    #[doc(hidden)]
    #[error("the deck has 12 cards, and two hands of 7 need 14")]
    DeckOf12ForHandsOf7,
    #[doc(hidden)]
    #[error("the deck has 13 cards, and two hands of 7 need 14")]
    DeckOf13ForHandsOf7,
}

impl Refusal {
    /// Whether the deck cannot fill two hands. The message then gives both counts.
    pub const fn is_deck_too_small(self) -> bool {
        matches!(
            self,
            Self::DeckOf10ForHandsOf6
                | Self::DeckOf11ForHandsOf6
                | Self::DeckOf10ForHandsOf7
                | Self::DeckOf11ForHandsOf7
                | Self::DeckOf12ForHandsOf7
                | Self::DeckOf13ForHandsOf7
        )
    }
}
