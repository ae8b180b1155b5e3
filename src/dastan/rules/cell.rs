//! A square packed into a byte, and a set of squares packed into a word. Neither knows the board's size.

use std::fmt;
use std::num::NonZeroU8;

use super::bit_set::bit_set;
use crate::common::grid::Square;

const STRIDE: u8 = 10;

/// A square of the largest board, 10×10. A [`Geometry`](super::Geometry) says whether a game has it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(NonZeroU8);

impl Cell {
    /// The length of a table that has an entry for every [`Self::index`].
    pub const TABLE: usize = 128;

    pub fn at(square: Square) -> Option<Self> {
        let within = |count: i16| u8::try_from(count).ok().filter(|count| (1..=STRIDE).contains(count));
        NonZeroU8::new((within(square.row())? - 1) * STRIDE + within(square.column())?).map(Self)
    }

    #[inline]
    pub const fn row(self) -> i16 {
        ((self.0.get() - 1) / STRIDE) as i16 + 1
    }

    #[inline]
    pub const fn column(self) -> i16 {
        ((self.0.get() - 1) % STRIDE) as i16 + 1
    }

    pub const fn square(self) -> Square {
        Square::new(self.row(), self.column())
    }

    /// The remainder changes nothing, but lets the compiler drop the bounds check of every table.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize % Self::TABLE
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// Any number of cells.
    CellSet(u128) of Cell
}

impl CellSet {
    /// The cells in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        self.indices().map_while(NonZeroU8::new).map(Cell)
    }
}
