//! Everything that decides how a game can go on, in one small value. It answers questions and moves pieces about,
//! but does not judge: that is for `turn.rs`.

use super::cell::{Cell, CellSet};
use super::event::{Cause, Event, Outcome, Reason, Sink};
use super::geometry::Geometry;
use super::options::{MoveOption, Queue};
use super::piece::{Piece, PieceSet, Rank};
use super::refusal::Refusal;
use super::setup::Setup;
use super::side::{BySide, Side};
use super::state::{Extras, FULL_HEALTH, Mole};
use super::switches::{Extension, Extensions};

pub const OWN_KOTLA_POINTS: i32 = 5;
pub const ENEMY_KOTLA_POINTS: i32 = 1;

/// What a position is waiting for, in the order in which a game comes to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    MachineStart,
    PlacingMuraqib,
    BombRoll,
    Acting,
    OfferDraw,
    MachineStep,
    BlastRoll,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    geometry: &'static Geometry,
    extensions: Extensions,
    limit: Option<u32>,
    pub(super) first: Side,
    /// `alive` and `standing` repeat what `places` says, in the forms that a search asks for.
    places: [Option<Cell>; Piece::TABLE],
    alive: PieceSet,
    standing: BySide<CellSet>,
    scores: BySide<i32>,
    pub(super) queues: BySide<Queue>,
    pub(super) offer: MoveOption,
    pub(super) offer_taken_this_turn: bool,
    pub(super) to_move: Side,
    pub(super) phase: Phase,
    pub(super) plies: u32,
    pub(super) passes_in_a_row: u8,
    pub(super) fallen_kotla: Option<Cell>,
    pub(super) extras: Extras,
}

impl Position {
    /// All of a set-up but its pieces.
    pub(super) fn empty(geometry: &'static Geometry, setup: &Setup) -> Self {
        Self {
            geometry,
            extensions: setup.extensions,
            limit: setup.limit,
            first: setup.first,
            places: [None; Piece::TABLE],
            alive: PieceSet::empty(),
            standing: BySide::from_fn(|_| CellSet::empty()),
            scores: BySide::from_fn(|side| setup.armies[side].score),
            queues: BySide::from_fn(|side| setup.armies[side].queue),
            offer: setup.offer,
            offer_taken_this_turn: false,
            to_move: setup.first,
            phase: Phase::Acting,
            plies: 0,
            passes_in_a_row: 0,
            fallen_kotla: None,
            extras: Extras::default(),
        }
    }

    #[inline]
    pub fn geometry(&self) -> &'static Geometry {
        self.geometry
    }

    pub fn extensions(&self) -> Extensions {
        self.extensions
    }

    #[inline]
    pub fn has(&self, extension: Extension) -> bool {
        self.extensions.contains(extension)
    }

    #[inline]
    pub fn limit(&self) -> Option<u32> {
        self.limit
    }

    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    /// Whose turn it is, or was when the game ended.
    #[inline]
    pub fn mover(&self) -> Side {
        self.to_move
    }

    /// The player who must choose now: nobody while chance is due, or once the game is over.
    #[inline]
    pub fn chooser(&self) -> Option<Side> {
        matches!(self.phase, Phase::Acting | Phase::PlacingMuraqib).then_some(self.to_move)
    }

    /// How many turns have had their move or pass.
    #[inline]
    pub fn plies(&self) -> u32 {
        self.plies
    }

    #[inline]
    pub fn scores(&self) -> BySide<i32> {
        self.scores
    }

    #[inline]
    pub fn queue(&self, player: Side) -> Queue {
        self.queues[player]
    }

    #[inline]
    pub fn offer(&self) -> MoveOption {
        self.offer
    }

    pub fn offer_taken_this_turn(&self) -> bool {
        self.offer_taken_this_turn
    }

    /// The Kotlas that a player still has.
    #[inline]
    pub fn kotlas(&self, owner: Side) -> CellSet {
        self.geometry.kotlas(owner) - CellSet::from_iter(self.fallen_kotla)
    }

    /// A player's pieces that are still in play, a mole included.
    #[inline]
    pub fn pieces(&self, owner: Side) -> PieceSet {
        self.alive & Piece::all_of(owner)
    }

    #[inline]
    pub fn above_ground(&self, owner: Side) -> PieceSet {
        self.pieces(owner) - PieceSet::from_iter(self.underground(owner))
    }

    /// The square of a player's Mirza, or none once it is lost.
    #[inline]
    pub fn mirza_square(&self, owner: Side) -> CellSet {
        CellSet::from_iter(self.place(Piece::mirza(owner)))
    }

    /// Every piece in play, with its square.
    pub fn placed(&self) -> impl Iterator<Item = (Piece, Cell)> {
        self.alive.iter().filter_map(|piece| Some((piece, self.place(piece)?)))
    }

    #[inline]
    pub fn place(&self, piece: Piece) -> Option<Cell> {
        self.places[piece.index()]
    }

    #[inline]
    pub fn places_of(&self, pieces: PieceSet) -> CellSet {
        pieces.iter().filter_map(|piece| self.place(piece)).collect()
    }

    /// The squares on which a player has a piece above ground.
    #[inline]
    pub fn standing(&self, owner: Side) -> CellSet {
        self.standing[owner]
    }

    #[inline]
    pub fn occupied(&self) -> CellSet {
        self.standing[Side::One] | self.standing[Side::Two]
    }

    /// The piece that a player has above ground on a square.
    #[inline]
    pub fn piece_on(&self, owner: Side, cell: Cell) -> Option<Piece> {
        if !self.standing[owner].contains(cell) {
            return None;
        }
        self.above_ground(owner).iter().find(|&piece| self.place(piece) == Some(cell))
    }

    /// The pieces that a player has above ground on any of those squares.
    #[inline]
    pub fn pieces_within(&self, owner: Side, cells: CellSet) -> PieceSet {
        (self.standing[owner] & cells).iter().filter_map(|cell| self.piece_on(owner, cell)).collect()
    }

    #[inline]
    pub fn rank(&self, piece: Piece) -> Rank {
        match (piece.is_mirza(), self.extras.giants.contains(piece)) {
            (false, _) => Rank::Ordinary,
            (true, false) => Rank::Mirza,
            (true, true) => Rank::Giant,
        }
    }

    #[inline]
    pub fn health(&self, piece: Piece) -> u8 {
        FULL_HEALTH - self.extras.health.damage[piece.index()]
    }

    #[inline]
    pub fn bomb(&self) -> Option<Cell> {
        self.extras.bomb
    }

    #[inline]
    pub fn machine(&self) -> Option<Cell> {
        self.extras.machine
    }

    #[inline]
    pub fn mole(&self, owner: Side) -> Mole {
        self.extras.moles[owner]
    }

    /// The piece that a player has under the board.
    #[inline]
    pub fn underground(&self, owner: Side) -> Option<Piece> {
        if let Mole::Under(piece) = self.mole(owner) { Some(piece) } else { None }
    }

    #[inline]
    pub fn is_underground(&self, piece: Piece) -> bool {
        self.underground(piece.owner()) == Some(piece)
    }

    /// The wearers of chainmail that no attack has yet met. See [`Self::seen_by`].
    pub fn secret_chainmail(&self) -> PieceSet {
        self.extras.chainmail.secret
    }

    #[inline]
    pub fn known_chainmail(&self) -> PieceSet {
        self.extras.chainmail.known
    }

    pub fn muraqib(&self, owner: Side) -> Option<Cell> {
        self.extras.muraqibs[owner]
    }

    /// The piece that a player made their Aqrab, even if it has since been captured.
    #[inline]
    pub fn aqrab(&self, owner: Side) -> Option<Piece> {
        (self.extras.aqrabs & Piece::all_of(owner)).iter().next()
    }

    pub(super) fn require(&self, extension: Extension) -> Result<(), Refusal> {
        if self.has(extension) { Ok(()) } else { Err(Refusal::SwitchedOff(extension)) }
    }

    pub(super) fn require_on_board(&self, cell: Cell) -> Result<(), Refusal> {
        if self.geometry.cells().contains(cell) { Ok(()) } else { Err(Refusal::OffBoard(cell)) }
    }

    /// The piece that the player to move has above ground on a square.
    #[inline]
    pub(super) fn movers_piece(&self, cell: Cell) -> Result<Piece, Refusal> {
        self.piece_on(self.to_move, cell).ok_or(Refusal::NoPiece(cell))
    }

    /// Takes a piece off its square, to be put down again or removed.
    #[inline]
    pub(super) fn lift(&mut self, piece: Piece) {
        let Some(left) = self.places[piece.index()].take() else { return };
        self.alive -= piece;
        if !self.is_underground(piece) {
            self.standing[piece.owner()] -= left;
        }
    }

    #[inline]
    pub(super) fn put(&mut self, piece: Piece, cell: Cell) {
        self.places[piece.index()] = Some(cell);
        self.alive |= piece;
        if !self.is_underground(piece) {
            self.standing[piece.owner()] |= cell;
        }
    }

    /// The one way out of the game for a piece, whatever the cause.
    pub(super) fn remove_piece(&mut self, piece: Piece, cause: Cause, events: &mut impl Sink) {
        let Some(at) = self.place(piece) else { return };
        self.lift(piece);
        if self.is_underground(piece) {
            self.extras.moles[piece.owner()] = Mole::Spent;
        }
        events.report(Event::Removed { piece, rank: self.rank(piece), at, cause });
    }

    /// Removes whatever pieces stand above ground on a square.
    pub(super) fn clear(&mut self, cell: Cell, cause: Cause, events: &mut impl Sink) {
        for owner in Side::BOTH {
            if let Some(piece) = self.piece_on(owner, cell) {
                self.remove_piece(piece, cause, events);
            }
        }
    }

    /// Changes the score of the player to move.
    #[inline]
    pub(super) fn score(&mut self, points: i32, reason: Reason, events: &mut impl Sink) {
        self.scores[self.to_move] = self.scores[self.to_move].saturating_add(points);
        events.report(Event::Scored { player: self.to_move, points, reason });
    }
}
