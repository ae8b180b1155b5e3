//! Adra, or chainmail: a secret shield against attacks from the front.
//!
//! Only known mail bears on what is legal. So a move either goes exactly as its player foresaw or is turned back,
//! and no list of moves, preview or warning can give secret mail away.

use crate::dastan::rules::cell::Cell;
use crate::dastan::rules::event::{Event, Sink};
use crate::dastan::rules::options::forward;
use crate::dastan::rules::piece::{Piece, PieceSet};
use crate::dastan::rules::position::Position;
use crate::dastan::rules::refusal::Refusal;
use crate::dastan::rules::side::Side;
use crate::dastan::rules::switches::Extension;

const COATS: u8 = 2;

pub fn coats_left(position: &Position, player: Side) -> u8 {
    if position.has(Extension::Chainmail) { COATS - position.extras.chainmail.used[player] } else { 0 }
}

pub fn wear(position: &mut Position, cell: Cell, events: &mut impl Sink) -> Result<(), Refusal> {
    position.require(Extension::Chainmail)?;
    let player = position.mover();
    if coats_left(position, player) == 0 {
        return Err(Refusal::NoChainmailLeft);
    }
    let piece = position.movers_piece(cell)?;
    let mail = &mut position.extras.chainmail;
    if (mail.secret | mail.known).contains(piece) {
        return Err(Refusal::AlreadyMailed);
    }
    mail.secret |= piece;
    mail.used[player] += 1;
    events.report(Event::ChainmailWorn(player));
    Ok(())
}

#[inline]
fn facing(position: &Position, wearers: PieceSet, from: Cell) -> PieceSet {
    let faces = |wearer: &Piece| {
        position.place(*wearer).is_some_and(|at| (from.row() - at.row()) * forward(wearer.owner()) > 0)
    };
    wearers.iter().filter(faces).collect()
}

/// The defender's pieces that everyone knows to be safe from a move that starts on `from`.
#[inline]
pub fn shielded(position: &Position, defender: Side, from: Cell) -> PieceSet {
    facing(position, position.known_chainmail() & Piece::all_of(defender), from)
}

/// The victims whose secret mail would turn back a move that starts on `from`.
#[inline]
pub fn surprises(position: &Position, victims: PieceSet, from: Cell) -> PieceSet {
    facing(position, position.secret_chainmail() & victims, from)
}

pub fn turn_back(position: &mut Position, attacker: Piece, from: Cell, wearers: PieceSet, events: &mut impl Sink) {
    let mail = &mut position.extras.chainmail;
    mail.secret -= wearers;
    mail.known |= wearers;
    for wearer in position.places_of(wearers).iter() {
        events.report(Event::TurnedBack { attacker, from, wearer });
    }
}

/// Puts a coat that a player is known to have used, and that no attack has met, on their Mirza.
pub fn suppose_on_mirza(position: &mut Position, owner: Side) {
    let mail = &mut position.extras.chainmail;
    let found = (mail.known & Piece::all_of(owner)).len();
    if usize::from(mail.used[owner]) > found && !mail.known.contains(Piece::mirza(owner)) {
        mail.secret |= Piece::mirza(owner);
    }
}

pub fn hide_from(position: &mut Position, viewer: Side) {
    position.extras.chainmail.secret = position.secret_chainmail() & Piece::all_of(viewer);
}
