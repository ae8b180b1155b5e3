//! Al Amlaq, the Giant: a Mirza that has landed on one of its own pieces, and now captures all around it.

use crate::dastan::rules::cell::{Cell, CellSet};
use crate::dastan::rules::event::{Cause, Event, Sink};
use crate::dastan::rules::piece::{Piece, Rank};
use crate::dastan::rules::position::Position;
use crate::dastan::rules::switches::Extension;

/// The squares of its own side on which a piece may land, to form a Giant. A shared square has no room.
#[inline]
pub fn partners(position: &Position, piece: Piece) -> CellSet {
    if !position.has(Extension::Giant) || position.rank(piece) != Rank::Mirza {
        return CellSet::empty();
    }
    position.standing(piece.owner()) - position.standing(piece.owner().other())
}

/// The squares that a piece strikes when it lands, besides the one under it.
#[inline]
pub fn sweep(position: &Position, piece: Piece, to: Cell) -> CellSet {
    if position.rank(piece) == Rank::Giant { position.geometry().on_or_next_to(to) } else { CellSet::empty() }
}

/// Captures an enemy Kotla within the sweep of a piece that has landed.
#[inline]
pub fn raze(position: &mut Position, piece: Piece, to: Cell, events: &mut impl Sink) {
    let owner = piece.owner().other();
    if let Some(at) = (sweep(position, piece, to) & position.geometry().kotlas(owner)).iter().next() {
        position.fallen_kotla = Some(at);
        events.report(Event::KotlaTaken { owner, at, cause: Cause::Capture });
    }
}

/// Forms the Giant if the Mirza is coming down on one of its own pieces.
#[inline]
pub fn merge(position: &mut Position, piece: Piece, at: Cell, events: &mut impl Sink) {
    if piece.is_mirza()
        && let Some(partner) = position.piece_on(piece.owner(), at)
    {
        position.remove_piece(partner, Cause::Merger, events);
        position.extras.giants |= piece;
        events.report(Event::GiantFormed { player: piece.owner(), at });
    }
}
