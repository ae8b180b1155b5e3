//! Streets and buildings: the part of a match that never changes.

use std::ops::RangeInclusive;

use strum::IntoEnumIterator;

use super::seat::Seat;
use crate::common::grid::{Grid, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CityFault {
    #[error("the city is {0}, but each side must have 3 to 501 cells")]
    Size(Size),
    #[error("a robot starts on this corner, so it must be a street ('.')")]
    BuiltCorner(Square),
    #[error("a building is worth 1 to 9")]
    Value(Square),
    #[error("the city has no building; write one as a digit from 1 to 9")]
    NoBuilding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct City {
    values: Grid<u8>,
    buildings: usize,
}

impl City {
    pub const SIDES: RangeInclusive<u16> = 3..=501;
    /// The longest match in any city. [`Self::most_ticks`] allows a large city less.
    pub const MOST_TICKS: u32 = 1_000_000;

    /// The one gate from a draft, in which 0 is a street, to a city that can be played.
    pub fn from_values(values: Grid<u8>) -> Result<Self, Vec<CityFault>> {
        let size = values.size();
        if !Self::SIDES.contains(&size.rows) || !Self::SIDES.contains(&size.columns) {
            return Err(vec![CityFault::Size(size)]);
        }
        let city = Self::trusted(values);
        let corners = Seat::iter().map(|seat| seat.start(size).at);
        let mut faults: Vec<_> = corners.filter(|&at| city.is_building(at)).map(CityFault::BuiltCorner).collect();
        faults.extend(city.values.iter().filter(|(_, value)| **value > 9).map(|(at, _)| CityFault::Value(at)));
        if city.buildings == 0 {
            faults.push(CityFault::NoBuilding);
        }
        if faults.is_empty() { Ok(city) } else { Err(faults) }
    }

    pub(super) fn trusted(values: Grid<u8>) -> Self {
        Self { buildings: values.cells().iter().filter(|&&value| value > 0).count(), values }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.values.size()
    }

    /// What the building there is worth: 0 for a street, or beyond the outer wall.
    #[inline]
    pub fn value(&self, square: Square) -> u8 {
        self.values.get(square).copied().unwrap_or(0)
    }

    #[inline]
    pub fn is_building(&self, square: Square) -> bool {
        self.value(square) > 0
    }

    pub fn buildings(&self) -> usize {
        self.buildings
    }

    pub fn total_value(&self) -> u32 {
        self.values.cells().iter().copied().map(u32::from).sum()
    }

    /// The most ticks that a match here may last. Seeking keeps copies of the city, so large ones get fewer.
    pub fn most_ticks(&self) -> u32 {
        if self.size().area() <= 10_000 { Self::MOST_TICKS } else { 100_000 }
    }
}
