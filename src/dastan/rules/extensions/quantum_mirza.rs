//! The quantum Mirza: once a turn, the Mirza changes places with another of its side's pieces.

use crate::dastan::rules::cell::Cell;
use crate::dastan::rules::event::{Event, Sink};
use crate::dastan::rules::piece::{Piece, PieceSet};
use crate::dastan::rules::position::Position;
use crate::dastan::rules::refusal::Refusal;
use crate::dastan::rules::switches::Extension;

/// Swaps the Mirza with the piece on `to`, unless either is among those that are `held` in place.
pub fn swap(position: &mut Position, to: Cell, held: PieceSet, events: &mut impl Sink) -> Result<(), Refusal> {
    position.require(Extension::QuantumMirza)?;
    if position.extras.swapped_this_turn {
        return Err(Refusal::AlreadySwapped);
    }
    let mirza = Piece::mirza(position.mover());
    let other = position.movers_piece(to)?;
    let from = position.place(mirza).filter(|&from| from != to).ok_or(Refusal::SwapWithItself)?;
    if let Some((_, at)) = [(mirza, from), (other, to)].into_iter().find(|&(piece, _)| held.contains(piece)) {
        return Err(Refusal::Paralysed(at));
    }
    position.lift(mirza);
    position.lift(other);
    position.put(mirza, to);
    position.put(other, from);
    position.extras.swapped_this_turn = true;
    events.report(Event::Swapped { mirza, other, from, to });
    Ok(())
}

#[inline]
pub fn recharge(position: &mut Position) {
    position.extras.swapped_this_turn = false;
}
