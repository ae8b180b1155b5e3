//! The small state that each extension keeps in a position. The files of `extensions/` give it meaning.

use super::cell::{Cell, CellSet};
use super::piece::{Piece, PieceSet};
use super::side::BySide;

pub const FULL_HEALTH: u8 = 10;

/// With an extension off, its part stays at the default, which changes nothing in the base game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Extras {
    pub health: Health,
    pub bomb: Option<Cell>,
    pub machine: Option<Cell>,
    pub moles: BySide<Mole>,
    pub giants: PieceSet,
    pub chainmail: Chainmail,
    pub muraqibs: BySide<Option<Cell>>,
    /// Captured ones stay in the set, since each player has only one a game.
    pub aqrabs: PieceSet,
    pub swapped_this_turn: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Health {
    pub damage: [u8; Piece::TABLE],
    /// The squares on which the latest attacker was player 2's.
    pub attacked_by_two: CellSet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mole {
    #[default]
    Unused,
    Under(Piece),
    Spent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chainmail {
    pub secret: PieceSet,
    pub known: PieceSet,
    /// How many coats each player has put on, which is no secret.
    pub used: BySide<u8>,
}
