//! A square packed into a byte, and a set of squares packed into a word. Neither knows the board's size.

use std::fmt;

use enumset::{EnumSet, EnumSetType};
use strum::FromRepr;

use crate::common::grid::Square;

const STRIDE: u8 = 10;

/// A square of the largest board, 10×10. A [`Geometry`](super::Geometry) says whether a game has it.
/// The variants are spelt out so that a set of them can be an `EnumSet`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumSetType, FromRepr)]
#[enumset(no_ops, no_super_impls, repr = "u128")]
#[repr(u8)]
#[rustfmt::skip]
pub enum Cell {
    R1C1 = 1, R1C2, R1C3, R1C4, R1C5, R1C6, R1C7, R1C8, R1C9, R1C10,
    R2C1, R2C2, R2C3, R2C4, R2C5, R2C6, R2C7, R2C8, R2C9, R2C10,
    R3C1, R3C2, R3C3, R3C4, R3C5, R3C6, R3C7, R3C8, R3C9, R3C10,
    R4C1, R4C2, R4C3, R4C4, R4C5, R4C6, R4C7, R4C8, R4C9, R4C10,
    R5C1, R5C2, R5C3, R5C4, R5C5, R5C6, R5C7, R5C8, R5C9, R5C10,
    R6C1, R6C2, R6C3, R6C4, R6C5, R6C6, R6C7, R6C8, R6C9, R6C10,
    R7C1, R7C2, R7C3, R7C4, R7C5, R7C6, R7C7, R7C8, R7C9, R7C10,
    R8C1, R8C2, R8C3, R8C4, R8C5, R8C6, R8C7, R8C8, R8C9, R8C10,
    R9C1, R9C2, R9C3, R9C4, R9C5, R9C6, R9C7, R9C8, R9C9, R9C10,
    R10C1, R10C2, R10C3, R10C4, R10C5, R10C6, R10C7, R10C8, R10C9, R10C10,
}

/// Any number of cells, in reading order.
pub type CellSet = EnumSet<Cell>;

impl Cell {
    /// The length of a table that has an entry for every [`Self::index`].
    pub const TABLE: usize = Self::R10C10.index() + 1;

    pub fn at(square: Square) -> Option<Self> {
        let within = |count: i16| u8::try_from(count).ok().filter(|count| (1..=STRIDE).contains(count));
        Self::from_repr((within(square.row())? - 1) * STRIDE + within(square.column())?)
    }

    #[inline]
    pub const fn row(self) -> i16 {
        ((self as u8 - 1) / STRIDE) as i16 + 1
    }

    #[inline]
    pub const fn column(self) -> i16 {
        ((self as u8 - 1) % STRIDE) as i16 + 1
    }

    pub const fn square(self) -> Square {
        Square::new(self.row(), self.column())
    }

    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row(), self.column())
    }
}
