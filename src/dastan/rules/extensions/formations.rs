//! Formations: where a player's ordinary pieces start, on every width of board.

use strum::{EnumIter, IntoStaticStr, VariantArray};

use crate::common::grid::Square;
use crate::dastan::rules::cell::CellSet;
use crate::dastan::rules::geometry::{Geometry, SIDES};
use crate::dastan::rules::side::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, VariantArray, IntoStaticStr)]
pub enum Formation {
    Standard,
    Wedge,
    Crescent,
    Fortress,
    Skirmish,
}

impl Formation {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Player 1's first three rows on widths 6 to 10, side by side. `K` only shows where the Kotlas are.
    #[rustfmt::skip]
    const fn picture(self) -> [&'static str; 3] {
        match self {
            Self::Standard => [
                "..K... ...K... ...K.... ..K...K.. ..K....K..",
                ".!!!!. .!!!!!. .!!!!!!. .!!!.!!!. .!!!..!!!.",
                "...... ....... ........ ......... ..........",
            ],
            Self::Wedge => [
                "..K... .!.K.!. .!.K..!. ..K...K.. ..K....K..",
                ".!..!. ..!.!.. ..!..!.. .!.!.!.!. .!.!..!.!.",
                "..!!.. ...!... ...!!... ..!...!.. ..!....!..",
            ],
            Self::Crescent => [
                "..K... ...K... ...K.... ..K...K.. ..K....K..",
                "..!!.. ..!!!.. ..!!!!.. ..!!.!!.. ...!!!!...",
                ".!..!. .!...!. .!....!. .!.....!. ..!....!..",
            ],
            Self::Fortress => [
                ".!K!.. ..!K!.. ..!K!!.. .!K!.!K!. .!K!..!K!.",
                "..!!.. ..!!!.. ..!!!... ..!...!.. ..!....!..",
                "...... ....... ........ ......... ..........",
            ],
            Self::Skirmish => [
                "!.K..! !..K..! !..K...! !.K...K.! !.K....K.!",
                ".!..!. .!.!.!. .!.!!.!. .!.!.!.!. .!..!!..!.",
                "...... ....... ........ ......... ..........",
            ],
        }
    }

    pub fn cells(self, geometry: &Geometry, player: Side) -> CellSet {
        let width = usize::from(geometry.size().columns - SIDES.start());
        let squares = (1..).zip(self.picture()).flat_map(|(row, line)| {
            let marks = line.split(' ').nth(width).unwrap_or_default().chars();
            (1..).zip(marks).filter(|&(_, mark)| mark == '!').map(move |(column, _)| Square::new(row, column))
        });
        squares.filter_map(|square| geometry.cell_for(player, square)).collect()
    }
}
