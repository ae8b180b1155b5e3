//! Who the pieces are. A piece keeps its identity for the whole game, wherever it stands.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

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
        [1, 5, 20][self as usize]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["piece", "Mirza", "Giant"][*self as usize])
    }
}

/// Any number of pieces, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PieceSet(u16);

impl PieceSet {
    pub const EMPTY: Self = Self(0);

    /// Every piece that a player could have.
    #[inline]
    pub const fn side(owner: Player) -> Self {
        Self(0xff << Piece::mirza(owner).0)
    }

    #[inline]
    pub const fn contains(self, piece: Piece) -> bool {
        self.0 >> piece.index() & 1 == 1
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Piece> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| Piece(bits.trailing_zeros() as u8))?;
            bits &= bits - 1;
            Some(lowest)
        })
    }

    #[inline]
    #[must_use]
    pub fn those(self, keep: impl Fn(Piece) -> bool) -> Self {
        self.iter().filter(|&piece| keep(piece)).fold(Self::EMPTY, |set, piece| set | piece)
    }
}

impl From<Piece> for PieceSet {
    #[inline]
    fn from(piece: Piece) -> Self {
        Self(1 << piece.index())
    }
}

impl From<Option<Piece>> for PieceSet {
    #[inline]
    fn from(piece: Option<Piece>) -> Self {
        piece.map_or(Self::EMPTY, Self::from)
    }
}

impl<T: Into<PieceSet>> BitOr<T> for PieceSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitAnd for PieceSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<PieceSet>> Sub<T> for PieceSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}
