//! The three levels. A level and a seed give the same city for ever, so nothing here may change its rolls.

use strum::{EnumIter, IntoEnumIterator, VariantArray};

use super::city::City;
use crate::common::dice::Dice;
use crate::common::grid::{Direction, Grid, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, VariantArray)]
pub enum Level {
    One,
    Two,
    Three,
}

impl Level {
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn from_number(number: u8) -> Option<Self> {
        Self::iter().find(|level| level.number() == number)
    }

    /// Whether every level has a building on this cell.
    pub const fn pattern_builds_on(square: Square) -> bool {
        square.row() % 2 == 0 && square.column() % 2 == 0
    }

    /// Whether every level of that size has a street on this cell: the outer ring and the crossings.
    pub const fn pattern_keeps_clear(square: Square, size: Size) -> bool {
        let row = square.row();
        let column = square.column();
        let on_ring = row == 1 || column == 1 || row == size.rows as i16 || column == size.columns as i16;
        on_ring || (row % 2 == 1 && column % 2 == 1)
    }

    pub fn city(self, seed: u64) -> City {
        let (size, extras, top_value) = match self {
            Self::One => (Size::square(51), 0, 1),
            Self::Two => (Size::square(51), 142, 9),
            Self::Three => (Size::new(61, 81), 692, 9),
        };
        let mut dice = Dice::new(seed, "city", self.number().into());
        let mut built = Grid::from_fn(size, Self::pattern_builds_on);
        add_extras(&mut built, extras, &mut dice);
        City::trusted(Grid::from_fn(size, |square| if built[square] { 1 + dice.below(top_value) as u8 } else { 0 }))
    }
}

/// An extra building joins the two beside it. That cuts streets off exactly when those two were joined already,
/// because the buildings then form a ring.
fn add_extras(built: &mut Grid<bool>, mut wanted: usize, dice: &mut Dice) {
    let size = built.size();
    let mut sites: Vec<Square> =
        size.squares().filter(|&site| !built[site] && !Level::pattern_keeps_clear(site, size)).collect();
    dice.shuffle(&mut sites);
    let mut joined_to = Grid::from_fn(size, |square| square);
    for site in sites {
        if wanted == 0 {
            return;
        }
        let across = if site.row() % 2 == 0 { Direction::East } else { Direction::South };
        let group_toward = |way| {
            let mut root = site.step(way);
            while joined_to[root] != root {
                root = joined_to[root];
            }
            root
        };
        let one = group_toward(across);
        let other = group_toward(across.opposite());
        if one != other {
            joined_to[one] = other;
            built[site] = true;
            wanted -= 1;
        }
    }
}
