//! The four seats, and where each one starts.

use enumset::EnumSetType;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr, VariantArray};

use crate::common::grid::{Direction, Size, Square};

/// A robot's place in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumSetType)]
#[enumset(no_ops, no_super_impls)]
#[derive(EnumIter, VariantArray, IntoStaticStr)]
pub enum Seat {
    Blue,
    Red,
    Purple,
    Orange,
}

impl Seat {
    /// The seats of a match of that many robots.
    pub fn first(robots: usize) -> impl Iterator<Item = Self> + Clone {
        Self::iter().take(robots)
    }

    pub const fn index(self) -> usize {
        self as usize
    }

    /// From 1, as players and the protocol count.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Each seat has a corner, and the city on its right hand.
    pub const fn start(self, size: Size) -> Pose {
        let last_row = size.rows as i16;
        let last_column = size.columns as i16;
        let (at, facing) = match self {
            Self::Blue => (Square::new(1, 1), Direction::East),
            Self::Red => (Square::new(last_row, last_column), Direction::West),
            Self::Purple => (Square::new(1, last_column), Direction::South),
            Self::Orange => (Square::new(last_row, 1), Direction::North),
        };
        Pose { at, facing }
    }
}

/// Where a robot stands and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub at: Square,
    pub facing: Direction,
}

impl Pose {
    pub const fn ahead(self) -> Square {
        self.at.step(self.facing)
    }

    /// The cells to the left, in front and to the right.
    pub const fn in_sight(self) -> [Square; 3] {
        [self.at.step(self.facing.turned(-1)), self.ahead(), self.at.step(self.facing.turned(1))]
    }
}
