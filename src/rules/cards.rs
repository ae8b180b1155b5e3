//! Cards and decks.

use std::fmt;
use std::ops::RangeInclusive;

use enum_map::{Enum, EnumMap};
use strum::{EnumIter, VariantArray};

/// What a card makes a robot do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumIter, VariantArray, Enum)]
#[non_exhaustive]
pub enum CardAction {
    /// One step ahead.
    Forward1,
    /// Two steps ahead.
    Forward2,
    /// Three steps ahead.
    Forward3,
    /// One step back, keeping the facing.
    Backward1,
    /// Two steps back, keeping the facing.
    Backward2,
    /// Three steps back, keeping the facing.
    Backward3,
    /// A quarter turn anticlockwise.
    TurnLeft,
    /// A quarter turn clockwise.
    TurnRight,
    /// Half a turn.
    TurnAround,
}

impl CardAction {
    /// The action as a card file spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Forward1 => "Forward 1",
            Self::Forward2 => "Forward 2",
            Self::Forward3 => "Forward 3",
            Self::Backward1 => "Backward 1",
            Self::Backward2 => "Backward 2",
            Self::Backward3 => "Backward 3",
            Self::TurnLeft => "Turn Left 90",
            Self::TurnRight => "Turn Right 90",
            Self::TurnAround => "Turn Around",
        }
    }

    /// Steps ahead; negative for steps back, and 0 for a turn.
    #[inline]
    pub const fn steps(self) -> i8 {
        match self {
            Self::Forward1 => 1,
            Self::Forward2 => 2,
            Self::Forward3 => 3,
            Self::Backward1 => -1,
            Self::Backward2 => -2,
            Self::Backward3 => -3,
            Self::TurnLeft | Self::TurnRight | Self::TurnAround => 0,
        }
    }

    /// Clockwise quarter turns; negative for left, and 0 for a drive.
    #[inline]
    pub const fn quarter_turns(self) -> i8 {
        match self {
            Self::TurnLeft => -1,
            Self::TurnRight => 1,
            Self::TurnAround => 2,
            _ => 0,
        }
    }
}

impl fmt::Display for CardAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// An action and a speed. The faster card of a round is carried out first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card {
    speed: u32,
    action: CardAction,
}

impl Card {
    pub(crate) const TOP_SPEED: u32 = 999_999;

    pub(crate) const fn new(speed: u32, action: CardAction) -> Self {
        Self { speed, action }
    }

    /// From 0 to 999,999.
    #[inline]
    pub const fn speed(self) -> u32 {
        self.speed
    }

    /// What the card does.
    #[inline]
    pub const fn action(self) -> CardAction {
        self.action
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (speed {})", self.action, self.speed)
    }
}

/// A card's place in its deck's file, from 0. It tells apart cards that look alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CardId(pub u16);

/// The 10 to 10,000 cards that a game is played with. [`read_deck`](crate::read_deck) makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck(Vec<Card>);

impl Deck {
    pub(crate) const SIZES: RangeInclusive<usize> = 10..=10_000;

    /// `None` if there are too few cards for the smallest hands, or too many.
    pub(crate) fn new(cards: Vec<Card>) -> Option<Self> {
        Self::SIZES.contains(&cards.len()).then_some(Self(cards))
    }

    /// Every card, in the file's order.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    /// How many cards there are of each action.
    pub(crate) fn mix(&self) -> EnumMap<CardAction, usize> {
        EnumMap::from_fn(|action| self.0.iter().filter(|card| card.action == action).count())
    }

    /// This deck with `extra` put on top, for a staged position, which may hold any cards.
    pub(super) fn under(&self, extra: impl Iterator<Item = Card>) -> Self {
        Self(extra.chain(self.0.iter().copied()).collect())
    }
}
