//! What a position allows, and what each player can see of it. Nothing here changes a position.

use strum::{IntoEnumIterator, VariantArray};

use crate::dastan::rules::action::{Action, Leg, Move, MultiMove, Way};
use crate::dastan::rules::cell::{Cell, CellSet};
use crate::dastan::rules::event::{Silent, Threat};
use crate::dastan::rules::extensions::{
    aqrab, bomb, chainmail, health, inspection_machine, mole, muraqib, quantum_mirza,
};
use crate::dastan::rules::options::Slot;
use crate::dastan::rules::piece::{Piece, PieceSet};
use crate::dastan::rules::position::{Phase, Position};
use crate::dastan::rules::refusal::Refusal;
use crate::dastan::rules::side::Side;
use crate::dastan::rules::switches::Extension;

impl Position {
    /// The position without the other player's secrets. The computer and the move marks get nothing more.
    #[must_use]
    pub fn seen_by(mut self, viewer: Side) -> Self {
        chainmail::hide_from(&mut self, viewer);
        self
    }

    /// As [`Self::seen_by`], but supposing the worst: that any secret mail of the other player's is on their Mirza.
    #[must_use]
    pub fn feared_by(self, viewer: Side) -> Self {
        let mut seen = self.seen_by(viewer);
        chainmail::suppose_on_mirza(&mut seen, viewer.other());
        seen
    }

    /// The position that an action would lead to.
    #[inline]
    pub fn after(&self, action: Action) -> Result<Self, Refusal> {
        let mut next = *self;
        next.apply(action, &mut Silent)?;
        Ok(next)
    }

    /// Calls `visit` with the squares that each of a player's pieces can reach with each slot, in each way.
    #[inline]
    fn each_route(&self, player: Side, slots: &[Slot], mut visit: impl FnMut(Piece, Slot, Cell, Way, CellSet)) {
        for piece in (self.pieces(player) - self.paralysed(player)).iter() {
            let Some(from) = self.place(piece) else { continue };
            for &way in mole::ways(self, piece) {
                let mut barred = CellSet::empty();
                self.each_barrier(piece, from, way, |cells, _| barred |= cells);
                for &slot in slots {
                    let reach = self.geometry().reach(player, self.queues[player][slot], from);
                    visit(piece, slot, from, way, reach - barred);
                }
            }
        }
    }

    /// Calls `visit` with each move that a player could make with those slots, were it their turn.
    #[inline]
    pub fn each_move(&self, player: Side, slots: &[Slot], visit: impl FnMut(Piece, Move)) {
        self.each_move_onto(player, slots, |_| self.geometry().cells(), visit);
    }

    /// As [`Self::each_move`], but only the moves on which a piece lands among the squares given for it.
    #[inline]
    pub fn each_move_onto(
        &self,
        player: Side,
        slots: &[Slot],
        wanted: impl Fn(Piece) -> CellSet,
        mut visit: impl FnMut(Piece, Move),
    ) {
        self.each_route(player, slots, |piece, slot, from, way, cells| {
            for to in (cells & wanted(piece)).iter() {
                visit(piece, Move { slot, from, to, way });
            }
        });
    }

    /// How many ordinary moves the player to move has.
    #[inline]
    pub fn count_moves(&self) -> usize {
        let mut count = 0;
        if self.phase == Phase::Acting {
            self.each_route(self.to_move, &Slot::PLAYABLE, |_, _, _, _, cells| count += cells.len());
        }
        count
    }

    /// The ordinary moves of the player to move.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.phase == Phase::Acting {
            self.each_move(self.to_move, &Slot::PLAYABLE, |_, path| moves.push(path));
        }
        moves
    }

    pub fn multi_moves(&self) -> Vec<MultiMove> {
        let mut found = Vec::new();
        if self.phase != Phase::Acting || !self.has(Extension::MultiMove) {
            return found;
        }
        let leg = |path: Move| Leg { slot: path.slot, to: path.to };
        self.each_move(self.to_move, Slot::VARIANTS, |piece, path| {
            if path.way != Way::Over {
                return;
            }
            let start = MultiMove { from: path.from, first: leg(path), second: None };
            let Ok(Some(between)) = self.after_first_leg(path) else {
                found.push(start);
                return;
            };
            let anywhere = |mover| if mover == piece { self.geometry().cells() } else { CellSet::empty() };
            between.each_move_onto(self.to_move, Slot::VARIANTS, anywhere, |_, second| {
                if second.way == Way::Over && second.slot != path.slot {
                    found.push(MultiMove { second: Some(leg(second)), ..start });
                }
            });
        });
        found
    }

    /// The squares on which an action that takes one square is allowed, such as `Action::ThrowBomb`.
    pub fn cells_for(&self, action: fn(Cell) -> Action) -> CellSet {
        self.geometry().cells().iter().filter(|&cell| self.after(action(cell)).is_ok()).collect()
    }

    /// Every action that [`Self::apply`] would accept.
    pub fn actions(&self) -> Vec<Action> {
        let mut actions: Vec<Action> = self.moves().into_iter().map(Action::Move).collect();
        actions.extend(self.multi_moves().into_iter().map(Action::MultiMove));
        let simple = Slot::iter().map(Action::TakeOffer).chain([Action::Pass, Action::Resign]);
        actions.extend(simple.filter(|&action| self.after(action).is_ok()));
        for on in [Action::ThrowBomb, Action::WearChainmail, Action::MakeAqrab, Action::SwapMirza, Action::PlaceMuraqib]
        {
            actions.extend(self.cells_for(on).iter().map(on));
        }
        actions
    }

    /// Every attack on the defender that the enemy's slots 1 to 3 allow, as far as everyone knows.
    pub fn threats(&self, defender: Side) -> Vec<Threat> {
        let mut threats = Vec::new();
        self.each_move(defender.other(), &Slot::PLAYABLE, |piece, path| {
            for target in self.places_of(self.victims(piece, path)).iter() {
                let threat = Threat { from: path.from, target };
                if !threats.contains(&threat) {
                    threats.push(threat);
                }
            }
        });
        threats
    }

    /// The squares from which the enemy's next move could take a Mirza, with the offer or a swap if need be.
    /// Secret mail is left out of account, and so are multi-moves, which reach almost anywhere.
    pub fn mirza_attackers(&self, defender: Side) -> CellSet {
        let mut turn = self.seen_by(defender.other());
        if turn.outcome().is_some() {
            return CellSet::empty();
        }
        if turn.to_move == defender {
            quantum_mirza::recharge(&mut turn);
        }
        turn.to_move = defender.other();
        turn.phase = Phase::Acting;
        // The deepest slot that can move deals the most damage.
        let preludes =
            turn.standing(turn.to_move).iter().map(Action::SwapMirza).chain([Action::TakeOffer(Slot::Third)]);
        let mut attackers = CellSet::empty();
        for mut ready in preludes.filter_map(|prelude| turn.after(prelude).ok()).chain([turn]) {
            ready.pass_chance_quietly();
            let takes_mirza = |path: &Move| {
                ready.after(Action::Move(*path)).is_ok_and(|after| after.place(Piece::mirza(defender)).is_none())
            };
            attackers |= ready.moves().into_iter().filter(takes_mirza).map(|path| path.from).collect::<CellSet>();
        }
        attackers
    }

    /// What the Muraqib of the player to move tells them.
    pub fn warnings(&self) -> Vec<Threat> {
        let on_duty = self.plies > 0 && self.outcome().is_none() && self.muraqib_is_watching(self.to_move);
        if on_duty { self.threats(self.to_move) } else { Vec::new() }
    }

    pub fn muraqib_is_watching(&self, owner: Side) -> bool {
        muraqib::is_watching(self, owner)
    }

    #[inline]
    pub fn paralysed(&self, player: Side) -> PieceSet {
        aqrab::paralysed(self, player)
    }

    #[inline]
    pub fn holds_bomb(&self, player: Side) -> bool {
        bomb::holds(self, player)
    }

    /// Where the inspection machine may go, if its step is due.
    pub fn machine_steps(&self) -> CellSet {
        if self.phase == Phase::MachineStep { inspection_machine::steps(self).collect() } else { CellSet::empty() }
    }

    pub fn chainmail_left(&self, player: Side) -> u8 {
        chainmail::coats_left(self, player)
    }

    /// Who came second to a square that both players stand on.
    pub fn attacker_on(&self, cell: Cell) -> Option<Side> {
        health::attacker(self, cell)
    }

    /// The pieces above ground on a square; on a shared one, the attacker and then its target.
    pub fn pieces_on(&self, cell: Cell) -> impl Iterator<Item = Piece> {
        let first = self.attacker_on(cell).unwrap_or(Side::One);
        [first, first.other()].into_iter().filter_map(move |owner| self.piece_on(owner, cell))
    }
}
