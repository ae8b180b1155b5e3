//! The Aqrab, or scorpion: it paralyses the enemies next to it, and only a long move can attack it.

use crate::dastan::rules::cell::Cell;
use crate::dastan::rules::event::{Event, Sink};
use crate::dastan::rules::piece::PieceSet;
use crate::dastan::rules::position::Position;
use crate::dastan::rules::refusal::Refusal;
use crate::dastan::rules::side::Side;
use crate::dastan::rules::switches::Extension;

/// The longest move that cannot hurt an Aqrab.
const SAFE_DISTANCE: u8 = 2;

pub fn make(position: &mut Position, at: Cell, events: &mut impl Sink) -> Result<(), Refusal> {
    position.require(Extension::Aqrab)?;
    let player = position.mover();
    if position.aqrab(player).is_some() {
        return Err(Refusal::AqrabSpent);
    }
    position.extras.aqrabs |= position.movers_piece(at)?;
    events.report(Event::AqrabMade { player, at });
    Ok(())
}

/// A player's pieces that cannot move. The sting does not pass through the board, up or down.
#[inline]
pub fn paralysed(position: &Position, player: Side) -> PieceSet {
    let stinger = position.aqrab(player.other()).filter(|&aqrab| !position.is_underground(aqrab));
    let at = stinger.and_then(|aqrab| position.place(aqrab));
    at.map_or(PieceSet::empty(), |at| position.pieces_within(player, position.geometry().on_or_next_to(at)))
}

/// The defender's Aqrab, if a move between those squares is too short to hurt it.
#[inline]
pub fn shielded(position: &Position, defender: Side, from: Cell, to: Cell) -> PieceSet {
    if position.geometry().distance(from, to) <= SAFE_DISTANCE {
        PieceSet::from_iter(position.aqrab(defender))
    } else {
        PieceSet::empty()
    }
}

pub fn report_paralysis(before: &Position, after: &Position, events: &mut impl Sink) {
    for (piece, at) in after.placed() {
        let was = paralysed(before, piece.owner()).contains(piece);
        let is = paralysed(after, piece.owner()).contains(piece);
        if was != is {
            events.report(Event::Paralysed { piece, rank: after.rank(piece), at, paralysed: is });
        }
    }
}
