//! Who the pieces are. A piece keeps its identity for the whole game, wherever it stands.

use std::fmt;

use super::bit_set::bit_set;
use crate::common::player::Player;

/// One piece of one player. Each side has room for eight, and its first is the Mirza.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece(u8);

impl Piece {
    pub const A_SIDE: usize = 8;
    /// The length of a table that has an entry for every [`Self::index`].
    pub const TABLE: usize = 2 * Self::A_SIDE;

    #[inline]
    pub const fn mirza(owner: Player) -> Self {
        Self(owner as u8 * Self::A_SIDE as u8)
    }

    #[inline]
    pub const fn owner(self) -> Player {
        if self.index() < Self::A_SIDE { Player::One } else { Player::Two }
    }

    /// True of a Giant too.
    #[inline]
    pub const fn is_mirza(self) -> bool {
        self.index().is_multiple_of(Self::A_SIDE)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::TABLE
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rank {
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

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Ordinary => "piece",
            Self::Mirza => "Mirza",
            Self::Giant => "Giant",
        })
    }
}

bit_set! {
    /// Any number of pieces.
    PieceSet(u16) of Piece
}

impl PieceSet {
    /// Every piece that a player could have.
    #[inline]
    pub const fn side(owner: Player) -> Self {
        Self(0xff << Piece::mirza(owner).0)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Piece> + Clone {
        self.indices().map(Piece)
    }

    #[inline]
    #[must_use]
    pub fn those(self, keep: impl Fn(Piece) -> bool) -> Self {
        self.iter().filter(|&piece| keep(piece)).collect()
    }
}
