//! Turns that win at once by more than a plain move: with the offer, a swap, a multi-move, or two of those.
//!
//! There are too many such turns to search. So this aims at the squares that end a game, and lets the rules judge.

use strum::IntoEnumIterator;

use super::turn::Turn;
use crate::dastan::rules::{
    Action, Cell, CellSet, Extension, Leg, MULTI_MOVE_COST, MultiMove, OWN_KOTLA_POINTS, Piece, Position, Rank, Side,
    Slot,
};

/// The squares on which the landing of a piece of that rank can end the game.
#[inline]
pub fn decisive_squares(position: &Position, player: Side, rank: Rank) -> CellSet {
    let enemy = player.other();
    let mirza = position.mirza_square(enemy);
    match rank {
        Rank::Ordinary => mirza,
        Rank::Mirza => mirza | position.kotlas(enemy),
        Rank::Giant => position.geometry().around(mirza | position.kotlas(enemy)),
    }
}

pub fn finishing_blow(position: &Position) -> Option<Turn> {
    let player = position.mover();
    let enemy = player.other();
    let most_gain = position.rank(Piece::mirza(enemy)).worth()
        + OWN_KOTLA_POINTS * position.kotlas(player).len() as i32
        + position.pieces(enemy).len() as i32;
    // What a turn may cost, and still leave the player ahead.
    let purse = position.scores()[player].saturating_sub(position.scores()[enemy]).saturating_add(most_gain);
    if purse <= 0 {
        return None;
    }
    let mirza = Piece::mirza(player);
    let may_swap = position.has(Extension::QuantumMirza);
    for piece in position.above_ground(player).iter() {
        let from = position.place(piece)?;
        let targets = decisive_squares(position, player, position.rank(piece));
        let mut blow = Aim { position, purse, free: None, from, targets }.find();
        if blow.is_none() && may_swap && piece != mirza {
            let targets = decisive_squares(position, player, position.rank(mirza));
            blow = Aim { position, purse, free: Some(Action::SwapMirza(from)), from, targets }.find();
            blow = blow.or_else(|| swap_onto_kotla(position, from));
        }
        if blow.is_some() {
            return blow;
        }
    }
    None
}

fn wins(position: &Position, turn: Turn) -> bool {
    let outcome = turn.played_from(position).and_then(|after| after.outcome());
    outcome.is_some_and(|outcome| outcome.winner == Some(position.mover()))
}

/// A Mirza that swaps with a piece on the enemy Kotla needs only to stay there while another piece moves.
fn swap_onto_kotla(position: &Position, at: Cell) -> Option<Turn> {
    if !position.kotlas(position.mover().other()).contains(at) {
        return None;
    }
    let swap = Action::SwapMirza(at);
    let moves = position.after(swap).ok()?.moves().into_iter();
    moves.map(|path| Turn { free: Some(swap), ..Turn::only(Action::Move(path)) }).find(|&turn| wins(position, turn))
}

/// One piece, and where it would like to land.
struct Aim<'a> {
    position: &'a Position,
    /// No turn that costs this much or more can win.
    purse: i32,
    free: Option<Action>,
    from: Cell,
    targets: CellSet,
}

impl Aim<'_> {
    #[inline]
    fn find(&self) -> Option<Turn> {
        self.with_one_leg().or_else(|| self.with_multi_move())
    }

    #[inline]
    fn reach(&self, slot: Slot, from: Cell) -> CellSet {
        let player = self.position.mover();
        self.position.geometry().reach(player, self.position.queue(player)[slot], from)
    }

    #[inline]
    fn first_win(&self, cells: CellSet, offer: Option<Action>, last: impl Fn(Cell) -> Action) -> Option<Turn> {
        let mut turns = (cells & self.targets).iter().map(|to| Turn { free: self.free, offer, last: last(to) });
        turns.find(|&turn| wins(self.position, turn))
    }

    #[inline]
    fn with_one_leg(&self) -> Option<Turn> {
        let with = |slot| move |to| Action::Move(Leg { slot, to }.starting_at(self.from));
        // A plain move with no swap is among those that a search tries anyway.
        if self.free.is_some() {
            for slot in Slot::PLAYABLE {
                if let Some(turn) = self.first_win(self.reach(slot, self.from), None, with(slot)) {
                    return Some(turn);
                }
            }
        }
        // To be played at once, the offer is cheapest in slot 1.
        if self.purse <= Slot::First.offer_cost() || self.position.offer_taken_this_turn() {
            return None;
        }
        let bought = self.position.geometry().reach(self.position.mover(), self.position.offer(), self.from);
        self.first_win(bought, Some(Action::TakeOffer(Slot::First)), with(Slot::First))
    }

    fn with_multi_move(&self) -> Option<Turn> {
        if !self.position.has(Extension::MultiMove) || self.purse <= MULTI_MOVE_COST {
            return None;
        }
        let multi = |first, second| Action::MultiMove(MultiMove { from: self.from, first, second });
        for slot in Slot::iter() {
            let reach = self.reach(slot, self.from);
            if let Some(turn) = self.first_win(reach, None, |to| multi(Leg { slot, to }, None)) {
                return Some(turn);
            }
            for first in reach.iter().map(|to| Leg { slot, to }) {
                for slot in Slot::iter().filter(|&slot| slot != first.slot) {
                    let onward = self.reach(slot, first.to);
                    if let Some(turn) = self.first_win(onward, None, |to| multi(first, Some(Leg { slot, to }))) {
                        return Some(turn);
                    }
                }
            }
        }
        None
    }
}
