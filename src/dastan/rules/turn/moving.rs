//! One piece's move: where it may go, and what its landing does.

use crate::dastan::rules::action::{Move, MultiMove, Way};
use crate::dastan::rules::cell::{Cell, CellSet};
use crate::dastan::rules::event::{Cause, Event, Reason, Silent, Sink};
use crate::dastan::rules::extensions::{aqrab, chainmail, giant, health, mole, multi_move};
use crate::dastan::rules::piece::{Piece, PieceSet};
use crate::dastan::rules::position::Position;
use crate::dastan::rules::refusal::Refusal;
use crate::dastan::rules::switches::Extension;

/// How a legal move turned out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    Landed,
    /// It met secret chainmail, and the player chooses again.
    TurnedBack,
}

impl Position {
    /// Where a piece may not land, and why. Listing moves and refusing them both go by this one list.
    #[inline]
    pub(super) fn each_barrier(&self, piece: Piece, from: Cell, way: Way, mut bar: impl FnMut(CellSet, Refusal)) {
        let player = piece.owner();
        let enemy = player.other();
        bar(mole::foundations(self, way), Refusal::Foundations);
        if way.ends_above() {
            bar(self.standing(player) - giant::partners(self, piece), Refusal::OwnPiece);
            bar(CellSet::from_iter(self.machine()), Refusal::Machine);
        }
        let met =
            |pieces: PieceSet| self.places_of(pieces.iter().filter(|&target| mole::meets(self, way, target)).collect());
        if self.has(Extension::Chainmail) {
            bar(met(chainmail::shielded(self, enemy, from)), Refusal::Chainmail);
        }
        if let Some(lair) = self.aqrab(enemy).and_then(|aqrab| self.place(aqrab)) {
            bar(met(aqrab::shielded(self, enemy, from, lair)), Refusal::AqrabTooNear);
        }
    }

    /// The piece that would make a move, if it may. Any of the five slots will do here.
    #[inline]
    fn check(&self, path: Move) -> Result<Piece, Refusal> {
        let Move { slot, from, to, way } = path;
        let piece = mole::traveller(self, from, way)?;
        if aqrab::paralysed(self, self.to_move).contains(piece) {
            return Err(Refusal::Paralysed(from));
        }
        let option = self.queues[self.to_move][slot];
        if !self.geometry().reach(self.to_move, option, from).contains(to) {
            self.require_on_board(to)?;
            return Err(Refusal::OutOfReach { option, from, to });
        }
        let mut verdict = Ok(piece);
        self.each_barrier(piece, from, way, |cells, refusal| {
            if cells.contains(to) && verdict.is_ok() {
                verdict = Err(refusal);
            }
        });
        verdict
    }

    /// The pieces that a legal move would strike, as far as everyone knows.
    #[inline]
    pub fn victims(&self, piece: Piece, path: Move) -> PieceSet {
        let enemy = piece.owner().other();
        let struck =
            if path.way.ends_above() { giant::sweep(self, piece, path.to) | path.to } else { CellSet::empty() };
        if struck.is_disjoint(self.standing(enemy)) && self.underground(enemy).is_none() {
            return PieceSet::empty();
        }
        let victims = self.pieces_within(enemy, struck) | PieceSet::from_iter(mole::victim(self, piece, path));
        victims - chainmail::shielded(self, enemy, path.from) - aqrab::shielded(self, enemy, path.from, path.to)
    }

    #[inline]
    fn land(&mut self, piece: Piece, path: Move, victims: PieceSet, events: &mut impl Sink) {
        let option = self.queues[self.to_move][path.slot];
        events.report(Event::Moved { piece, rank: self.rank(piece), option, path });
        self.lift(piece);
        mole::dig(self, piece, path.way);
        for victim in victims.iter() {
            if !health::survives(self, victim, path, events) {
                let rank = self.rank(victim);
                self.remove_piece(victim, Cause::Capture, events);
                self.score(rank.worth(), Reason::Capture(rank), events);
            }
        }
        // In this order, so that a Giant first sweeps on the move after the one that forms it.
        giant::raze(self, piece, path.to, events);
        giant::merge(self, piece, path.to, events);
        self.put(piece, path.to);
    }

    #[inline]
    pub(super) fn make_move(&mut self, path: Move, events: &mut impl Sink) -> Result<Attempt, Refusal> {
        let cost = path.slot.move_cost().ok_or(Refusal::SlotTooDeep(path.slot))?;
        let piece = self.check(path)?;
        let victims = self.victims(piece, path);
        let wearers = chainmail::surprises(self, victims, path.from);
        if !wearers.is_empty() {
            chainmail::turn_back(self, piece, path.from, wearers, events);
            return Ok(Attempt::TurnedBack);
        }
        self.score(-cost, Reason::Move(path.slot), events);
        self.land(piece, path, victims, events);
        self.queues[self.to_move].send_to_back(path.slot);
        Ok(Attempt::Landed)
    }

    /// The board between the legs of a multi-move as its player foresees it, or `None` if the first ends the game.
    pub fn after_first_leg(&self, first: Move) -> Result<Option<Self>, Refusal> {
        self.require(Extension::MultiMove)?;
        let piece = self.check(first)?;
        let mut between = *self;
        between.land(piece, first, self.victims(piece, first), &mut Silent);
        Ok((!between.ended_by(piece)).then_some(between))
    }

    /// Whether the landing of that piece has ended the game. What a swap did is not judged until the turn ends.
    fn ended_by(&self, piece: Piece) -> bool {
        let player = piece.owner();
        self.place(Piece::mirza(player.other())).is_none()
            || self.fallen_kotla.is_some()
            || piece.is_mirza() && self.mirza_on_enemy_kotla(player)
    }

    /// Both legs are checked before either is made, and secret chainmail on either turns back the whole.
    pub(super) fn multi_move(&mut self, multi: MultiMove, events: &mut impl Sink) -> Result<Attempt, Refusal> {
        let first = multi.first.starting_at(multi.from);
        let between = self.after_first_leg(first)?;
        multi_move::check_legs(multi, between.is_none())?;
        let piece = self.movers_piece(multi.from)?;
        let mut legs = [Some((first, self.victims(piece, first))), None];
        if let (Some(between), Some(second)) = (between, multi.second.map(|leg| leg.starting_at(first.to))) {
            between.check(second)?;
            legs[1] = Some((second, between.victims(piece, second)));
        }
        for (leg, victims) in legs.into_iter().flatten() {
            let wearers = chainmail::surprises(self, victims, leg.from);
            if !wearers.is_empty() {
                chainmail::turn_back(self, piece, multi.from, wearers, events);
                return Ok(Attempt::TurnedBack);
            }
        }
        for (leg, victims) in legs.into_iter().flatten() {
            self.land(piece, leg, victims, events);
        }
        multi_move::pay(self, multi, events);
        Ok(Attempt::Landed)
    }
}
