//! Who the pieces are. A piece keeps its identity for the whole game, wherever it stands.

use enumset::{EnumSet, EnumSetType};
use strum::Display;

use super::side::Side;

/// One piece of one player. Each side has room for eight, and its first is the Mirza.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumSetType)]
#[enumset(no_ops, no_super_impls, repr = "u16")]
#[rustfmt::skip]
pub enum Piece {
    BlueMirza, Blue1, Blue2, Blue3, Blue4, Blue5, Blue6, Blue7,
    OrangeMirza, Orange1, Orange2, Orange3, Orange4, Orange5, Orange6, Orange7,
}

pub type PieceSet = EnumSet<Piece>;

impl Piece {
    pub const PER_SIDE: usize = 8;
    /// The length of a table that has an entry for every [`Self::index`].
    pub const TABLE: usize = 2 * Self::PER_SIDE;

    #[inline]
    pub const fn mirza(owner: Side) -> Self {
        match owner {
            Side::One => Self::BlueMirza,
            Side::Two => Self::OrangeMirza,
        }
    }

    /// Every piece that a player could have.
    #[inline]
    pub fn all_of(owner: Side) -> PieceSet {
        PieceSet::from_repr_truncated(0xff << Self::mirza(owner).index())
    }

    #[inline]
    pub const fn owner(self) -> Side {
        if self.index() < Self::PER_SIDE { Side::One } else { Side::Two }
    }

    /// True of a Giant too.
    #[inline]
    pub const fn is_mirza(self) -> bool {
        matches!(self, Self::BlueMirza | Self::OrangeMirza)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub enum Rank {
    #[strum(to_string = "piece")]
    Ordinary,
    Mirza,
    Giant,
}

impl Rank {
    /// The points for capturing one.
    #[inline]
    pub const fn worth(self) -> i32 {
        match self {
            Self::Ordinary => 1,
            Self::Mirza => 5,
            Self::Giant => 20,
        }
    }
}
