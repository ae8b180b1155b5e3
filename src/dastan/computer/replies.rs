//! The turns that a search tries below its root, for either player. They are fewer than the root's candidates.

use super::blows::decisive_squares;
use super::turn::{Turn, prepared};
use crate::dastan::rules::{Action, CellSet, Extension, Move, Piece, Position, Rank, Slot};

/// A move, with what is done before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Reply {
    pub prelude: Option<Action>,
    pub path: Move,
}

impl Reply {
    #[inline]
    pub fn turn(self) -> Turn {
        let last = Action::Move(self.path);
        match self.prelude {
            Some(Action::TakeOffer(_)) => Turn { free: None, offer: self.prelude, last },
            free => Turn { free, offer: None, last },
        }
    }

    pub fn price(self) -> i32 {
        let offer = if let Some(Action::TakeOffer(slot)) = self.prelude { slot.offer_cost() } else { 0 };
        offer + self.path.slot.move_cost().unwrap_or(0)
    }
}

/// Every plain move, or past the horizon only those that attack or can end the game. Then the few uses of the offer,
/// chainmail and the Aqrab that are likely to matter.
#[inline]
pub fn each_usual(position: &Position, is_past_horizon: bool, mut visit: impl FnMut(Piece, Reply)) {
    let player = position.mover();
    let enemy = player.other();
    let geometry = position.geometry();
    let prey = position.standing(enemy) | position.places_of(position.underground(enemy).into_iter().collect());
    let wanted = |piece: Piece| match position.rank(piece) {
        _ if !is_past_horizon => geometry.cells(),
        Rank::Giant => geometry.around(prey | position.kotlas(enemy)),
        rank => prey | decisive_squares(position, player, rank),
    };
    position.each_move_onto(player, &Slot::PLAYABLE, wanted, |piece, path| visit(piece, Reply { prelude: None, path }));

    // The offer is too dear for anything but a blow at the Mirza or at whoever holds a Kotla.
    let prizes = (geometry.all_kotlas() | position.mirza_square(enemy)) & prey;
    let is_in_range = |from| !(geometry.reach(player, position.offer(), from) & prizes).is_empty();
    let buy = Action::TakeOffer(Slot::First);
    if position.standing(player).iter().any(is_in_range)
        && let Some(bought) = prepared(position, buy)
    {
        let visit = |piece, path| visit(piece, Reply { prelude: Some(buy), path });
        bought.each_move_onto(player, &[Slot::First], |_| prizes, visit);
    }
    // Mail that goes on just before a capture spoils the recapture. The last coat is the Mirza's.
    let coats = position.chainmail_left(player);
    if coats > 0 {
        let wanted = |piece: Piece| if coats > 1 || piece.is_mirza() { prey } else { CellSet::empty() };
        position.each_move_onto(player, &Slot::PLAYABLE, wanted, |piece, path| {
            visit(piece, Reply { prelude: Some(Action::WearChainmail(path.from)), path });
        });
    }
    if !is_past_horizon && has_aqrab_in_hand(position) {
        each_sting(position, &mut visit);
        each_sting_back(position, visit);
    }
}

fn has_aqrab_in_hand(position: &Position) -> bool {
    position.has(Extension::Aqrab) && position.aqrab(position.mover()).is_none()
}

/// An Aqrab is made of the piece that then stings the enemy Mirza, or of a Mirza that then walks up to the enemy.
fn each_sting(position: &Position, mut visit: impl FnMut(Piece, Reply)) {
    let player = position.mover();
    let enemy = player.other();
    let geometry = position.geometry();
    let by_mirza = geometry.around(position.mirza_square(enemy));
    let by_anyone = geometry.around(position.standing(enemy));
    let wanted = |piece: Piece| match piece {
        _ if position.is_underground(piece) => CellSet::empty(),
        _ if piece.is_mirza() => by_anyone,
        _ => by_mirza,
    };
    position.each_move_onto(player, &Slot::PLAYABLE, wanted, |piece, path| {
        visit(piece, Reply { prelude: Some(Action::MakeAqrab(path.from)), path });
    });
}

/// A piece that has been stung can become an Aqrab where it stands, and so paralyse its stinger.
fn each_sting_back(position: &Position, mut visit: impl FnMut(Piece, Reply)) {
    let player = position.mover();
    // The Mirza is the last choice, since the two then hold each other fast.
    let stung = position.paralysed(player).iter().next_back().and_then(|piece| position.place(piece));
    if let Some(prelude) = stung.map(Action::MakeAqrab) {
        position.each_move(player, &Slot::PLAYABLE, |piece, path| visit(piece, Reply { prelude: Some(prelude), path }));
    }
}

/// What is left to try when every usual reply loses: each free action, and the offer, before each move.
pub fn each_desperate(position: &Position, mut visit: impl FnMut(Piece, Reply)) {
    let player = position.mover();
    let mut after = |action: Action, slots: &[Slot]| {
        if let Some(ready) = prepared(position, action) {
            ready.each_move(player, slots, |piece, path| visit(piece, Reply { prelude: Some(action), path }));
        }
    };
    for cell in position.standing(player).iter() {
        after(Action::SwapMirza(cell), &Slot::PLAYABLE);
        after(Action::MakeAqrab(cell), &Slot::PLAYABLE);
    }
    if let Some(mirza) = position.place(Piece::mirza(player)) {
        after(Action::WearChainmail(mirza), &Slot::PLAYABLE);
    }
    after(Action::TakeOffer(Slot::First), &[Slot::First]);
}
