//! A square packed into a byte, and a set of squares packed into a word. Neither knows the board's size.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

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

/// Any number of cells, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

impl CellSet {
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let lowest = NonZeroU8::new(bits.trailing_zeros() as u8).filter(|_| bits != 0)?;
            bits &= bits - 1;
            Some(Cell(lowest))
        })
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl From<Option<Cell>> for CellSet {
    #[inline]
    fn from(cell: Option<Cell>) -> Self {
        cell.map_or(Self::EMPTY, Self::from)
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell)
    }
}

impl<T: Into<CellSet>> BitOr<T> for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<CellSet>> BitOrAssign<T> for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<CellSet>> Sub<T> for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}
