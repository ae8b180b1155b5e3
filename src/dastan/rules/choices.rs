//! What the players choose before a game, and how a starting board is laid out from that.

use strum::{IntoEnumIterator, VariantArray};

use super::cell::{Cell, CellSet};
use super::extensions::formations::Formation;
use super::geometry::{BadSize, Geometry};
use super::options::Queue;
use super::setup::{Army, FIRST_OFFER, STARTING_SCORE, Setup};
use super::side::{BySide, Side};
use super::switches::{Extension, Extensions};
use crate::common::dice::Dice;
use crate::common::grid::Size;

/// What a new-game form or a command line decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    pub size: Size,
    pub extensions: Extensions,
    /// `None` leaves a player's formation to chance. Without the formations extension both are standard.
    pub formations: BySide<Option<Formation>>,
    /// The number of plies after which the score decides.
    pub limit: Option<u32>,
}

impl Default for Choices {
    fn default() -> Self {
        Self { size: Size::square(6), extensions: Extensions::empty(), formations: BySide::default(), limit: None }
    }
}

impl Choices {
    /// Lays out the board. The seed settles open formations, and which of two Kotlas a Mirza starts in.
    pub fn deal(&self, seed: u64) -> Result<Setup, BadSize> {
        let geometry = Geometry::of(self.size, false)?;
        let army = |player: Side| {
            let roll = |purpose: &str, sides: usize| Dice::new(seed, purpose, player.number().into()).below(sides);
            let formation = match self.formations[player] {
                _ if !self.extensions.contains(Extension::Formations) => Formation::Standard,
                Some(chosen) => chosen,
                None => Formation::VARIANTS[roll("formation", Formation::VARIANTS.len())],
            };
            let kotlas: Vec<Cell> = geometry.kotlas(player).iter().collect();
            let mirza = kotlas[roll("mirza", kotlas.len())];
            let pieces = formation.cells(geometry, player).iter().collect();
            Army { mirza, pieces, queue: Queue::starting(player), score: STARTING_SCORE }
        };
        Ok(Setup {
            size: self.size,
            extensions: self.extensions,
            limit: self.limit,
            armies: BySide::from_fn(army),
            first: Side::One,
            offer: FIRST_OFFER,
        })
    }
}

impl Setup {
    /// The formation that a player starts in. There is none without that extension, or in a puzzle.
    pub fn formation(&self, player: Side) -> Option<Formation> {
        if !self.extensions.contains(Extension::Formations) {
            return None;
        }
        let geometry = Geometry::of(self.size, false).ok()?;
        let cells: CellSet = self.armies[player].pieces.iter().copied().collect();
        Formation::iter().find(|formation| formation.cells(geometry, player) == cells)
    }
}
