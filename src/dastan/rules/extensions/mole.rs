//! The Khalad, or mole: once a game a piece goes under the board, where only the other mole can touch it.

use crate::dastan::rules::action::{Move, Way};
use crate::dastan::rules::cell::{Cell, CellSet};
use crate::dastan::rules::piece::Piece;
use crate::dastan::rules::position::Position;
use crate::dastan::rules::refusal::Refusal;
use crate::dastan::rules::state::Mole;
use crate::dastan::rules::switches::Extension;

fn may_dive(position: &Position, piece: Piece) -> Result<(), Refusal> {
    position.require(Extension::Mole)?;
    match position.mole(piece.owner()) {
        Mole::Unused if piece.is_mirza() => Err(Refusal::MirzaCannotDig),
        Mole::Unused => Ok(()),
        Mole::Under(_) | Mole::Spent => Err(Refusal::MoleSpent),
    }
}

/// The ways in which a piece can move.
#[inline]
pub fn ways(position: &Position, piece: Piece) -> &'static [Way] {
    if position.is_underground(piece) {
        &[Way::Tunnel, Way::Surface]
    } else if may_dive(position, piece).is_ok() {
        &[Way::Over, Way::Dive]
    } else {
        &[Way::Over]
    }
}

/// The piece that would leave a square in that way. A mole and a piece above it can be on the same square.
#[inline]
pub fn traveller(position: &Position, from: Cell, way: Way) -> Result<Piece, Refusal> {
    match way {
        Way::Over => position.movers_piece(from),
        Way::Dive => {
            let piece = position.movers_piece(from)?;
            may_dive(position, piece)?;
            Ok(piece)
        }
        Way::Tunnel | Way::Surface => {
            let mole = position.underground(position.mover());
            mole.filter(|&mole| position.place(mole) == Some(from)).ok_or(Refusal::NoMole(from))
        }
    }
}

/// The squares that cannot be reached by digging.
#[inline]
pub fn foundations(position: &Position, way: Way) -> CellSet {
    if way == Way::Over { CellSet::empty() } else { position.geometry().all_kotlas() }
}

/// Whether a piece is on a level that a move of that way arrives at. A mole that comes up arrives at both.
#[inline]
pub fn meets(position: &Position, way: Way, target: Piece) -> bool {
    if position.is_underground(target) { way != Way::Over } else { way.ends_above() }
}

/// The enemy mole, if the move runs into it.
#[inline]
pub fn victim(position: &Position, attacker: Piece, attack: Move) -> Option<Piece> {
    let mole = position.underground(attacker.owner().other())?;
    (meets(position, attack.way, mole) && position.place(mole) == Some(attack.to)).then_some(mole)
}

/// Changes the level of a piece that is between being lifted and put down.
#[inline]
pub fn dig(position: &mut Position, piece: Piece, way: Way) {
    match way {
        Way::Dive => position.extras.moles[piece.owner()] = Mole::Under(piece),
        Way::Surface => position.extras.moles[piece.owner()] = Mole::Spent,
        Way::Over | Way::Tunnel => {}
    }
}
