//! The course of a game, and the one door through which every step enters.
//!
//! ```text
//! start:  machine's square ▸ both Muraqibs
//! turn:   bomb roll ▸ free actions and offers ▸ move or pass ▸ verdict ▸ machine ▸ verdict ▸ blast roll ▸ verdict
//! ```
//!
//! Only this module calls the extensions. `moving` has the points "where a piece may go" and "what landing does",
//! and `survey` lists what a position allows.

mod moving;
mod survey;

use strum::VariantArray;

use super::action::{Action, Chance, Step};
use super::event::{Ending, Event, Outcome, Reason, Silent, Sink};
use super::extensions::{aqrab, bomb, chainmail, inspection_machine, muraqib, quantum_mirza};
use super::geometry::Geometry;
use super::options::{MoveOption, Slot};
use super::piece::Piece;
use super::position::{ENEMY_KOTLA_POINTS, OWN_KOTLA_POINTS, Phase, Position};
use super::refusal::Refusal;
use super::setup::{Setup, SetupFault};
use super::side::Side;
use super::switches::Extension;
use crate::common::dice::Dice;
use moving::Attempt;

impl Position {
    /// The gate between a draft and a game.
    pub fn start(setup: &Setup) -> Result<Self, SetupFault> {
        let geometry = Geometry::of(setup.size, setup.extensions.contains(Extension::Wrap))?;
        if setup.limit == Some(0) {
            return Err(SetupFault::ZeroLimit);
        }
        let mut position = Self::empty(geometry, setup);
        for player in Side::BOTH {
            let army = &setup.armies[player];
            if army.pieces.len() >= Piece::PER_SIDE {
                return Err(SetupFault::TooManyPieces(player));
            }
            for (piece, &cell) in Piece::all_of(player).iter().zip([&army.mirza].into_iter().chain(&army.pieces)) {
                position.require_on_board(cell).map_err(|_| SetupFault::OffBoard(player, cell))?;
                if position.occupied().contains(cell) {
                    return Err(SetupFault::Crowded(player, cell));
                }
                position.put(piece, cell);
            }
            if position.mirza_on_enemy_kotla(player) {
                return Err(SetupFault::MirzaOnEnemyKotla(player));
            }
        }
        if position.has(Extension::InspectionMachine) {
            position.phase = Phase::MachineStart;
        } else {
            position.place_muraqibs_or_begin();
        }
        Ok(position)
    }

    /// Takes a step and reports what happened. A refusal changes nothing and reports nothing.
    #[inline]
    pub fn apply<S: Sink>(&mut self, step: impl Into<Step>, events: &mut S) -> Result<(), Refusal> {
        let before = S::LISTENING.then_some(*self);
        match step.into() {
            Step::Action(action) => self.act(action, events)?,
            Step::Chance(chance) => self.deal(chance, events)?,
        }
        if let Some(before) = before {
            self.report_consequences(&before, events);
        }
        Ok(())
    }

    /// What the dice give, if chance is due.
    pub fn roll(&self, dice: &mut Dice) -> Option<Chance> {
        let mut any = |cells: Vec<_>| dice.pick(&cells).copied().map(Chance::Machine);
        match self.phase {
            Phase::MachineStart => any(inspection_machine::starts(self).iter().collect()),
            Phase::MachineStep => any(inspection_machine::steps(self).collect()),
            Phase::BombRoll => Some(Chance::Bomb(bomb::roll_appearance(self, dice))),
            Phase::BlastRoll => Some(Chance::Blast(bomb::roll_blast(dice))),
            Phase::OfferDraw => dice.pick(MoveOption::VARIANTS).copied().map(Chance::Offer),
            Phase::PlacingMuraqib | Phase::Acting | Phase::Over(_) => None,
        }
    }

    /// Goes on to the next choice with the quietest chance, so that a player can look ahead without knowing any roll.
    #[inline]
    pub fn pass_chance_quietly(&mut self) {
        while self.quietest_chance().is_some_and(|chance| self.apply(chance, &mut Silent).is_ok()) {}
    }

    /// The least eventful thing that chance could deal now.
    #[inline]
    pub fn quietest_chance(&self) -> Option<Chance> {
        match self.phase {
            Phase::MachineStart => inspection_machine::starts(self).iter().next().map(Chance::Machine),
            Phase::MachineStep => inspection_machine::steps(self).next().map(Chance::Machine),
            Phase::BombRoll => Some(Chance::Bomb(None)),
            Phase::BlastRoll => Some(Chance::Blast(false)),
            Phase::OfferDraw => Some(Chance::Offer(self.offer)),
            Phase::PlacingMuraqib | Phase::Acting | Phase::Over(_) => None,
        }
    }

    #[inline]
    fn act(&mut self, action: Action, events: &mut impl Sink) -> Result<(), Refusal> {
        self.check_phase(action)?;
        let player = self.to_move;
        match action {
            Action::Move(path) => {
                let attempt = self.make_move(path, events)?;
                self.finish(attempt, events);
            }
            Action::MultiMove(multi) => {
                let attempt = self.multi_move(multi, events)?;
                self.finish(attempt, events);
            }
            Action::Pass => self.pass(events)?,
            Action::Resign => self.end(Some(player.other()), Ending::Resignation(player)),
            Action::TakeOffer(slot) => self.take_offer(slot, events),
            Action::ThrowBomb(cell) => bomb::throw(self, cell, events)?,
            Action::WearChainmail(cell) => chainmail::wear(self, cell, events)?,
            Action::MakeAqrab(cell) => aqrab::make(self, cell, events)?,
            Action::SwapMirza(cell) => quantum_mirza::swap(self, cell, aqrab::paralysed(self, player), events)?,
            Action::PlaceMuraqib(cell) => {
                muraqib::place(self, cell, events)?;
                self.place_muraqibs_or_begin();
            }
        }
        Ok(())
    }

    #[inline]
    fn check_phase(&self, action: Action) -> Result<(), Refusal> {
        match (self.phase, action) {
            (Phase::Acting, Action::PlaceMuraqib(_)) => Err(Refusal::MuraqibSettled),
            (Phase::Acting, _) | (Phase::PlacingMuraqib, Action::PlaceMuraqib(_) | Action::Resign) => Ok(()),
            (Phase::PlacingMuraqib, _) => Err(Refusal::MuraqibDue),
            (Phase::MachineStart | Phase::MachineStep, _) => Err(Refusal::ChanceDue("the machine's square")),
            (Phase::BombRoll, _) => Err(Refusal::ChanceDue("the roll for a new bomb")),
            (Phase::BlastRoll, _) => Err(Refusal::ChanceDue("the roll for a blast")),
            (Phase::OfferDraw, _) => Err(Refusal::ChanceDue("the draw of the next offer")),
            (Phase::Over(_), _) => Err(Refusal::GameOver),
        }
    }

    fn deal(&mut self, chance: Chance, events: &mut impl Sink) -> Result<(), Refusal> {
        match (self.phase, chance) {
            (Phase::MachineStart, Chance::Machine(cell)) => {
                inspection_machine::arrive(self, cell, events)?;
                self.place_muraqibs_or_begin();
            }
            (Phase::BombRoll, Chance::Bomb(site)) => {
                if let Some(cell) = site {
                    bomb::appear(self, cell, events)?;
                }
                self.phase = Phase::Acting;
            }
            (Phase::OfferDraw, Chance::Offer(option)) => {
                self.offer = option;
                self.phase = Phase::Acting;
                events.report(Event::OfferDrawn(option));
            }
            (Phase::MachineStep, Chance::Machine(cell)) => {
                if inspection_machine::step(self, cell, events)? {
                    let with_bomb = bomb::confiscate(self, cell);
                    if let Some(outcome) = inspection_machine::seize(self, cell, with_bomb, events) {
                        self.phase = Phase::Over(outcome);
                        return Ok(());
                    }
                }
                self.judge_or(Self::roll_for_blast_or_close);
            }
            (Phase::BlastRoll, Chance::Blast(explodes)) => {
                if explodes && let Some(cell) = bomb::explode(self, events) {
                    inspection_machine::destroy_if_on(self, cell, events);
                }
                self.judge_or(Self::close_turn);
            }
            (Phase::Over(_), _) => return Err(Refusal::GameOver),
            _ => return Err(Refusal::ImpossibleChance),
        }
        Ok(())
    }

    fn place_muraqibs_or_begin(&mut self) {
        match muraqib::unplaced(self) {
            Some(player) => {
                self.to_move = player;
                self.phase = Phase::PlacingMuraqib;
            }
            None => self.open_turn(self.first),
        }
    }

    #[inline]
    fn open_turn(&mut self, player: Side) {
        self.to_move = player;
        self.offer_taken_this_turn = false;
        quantum_mirza::recharge(self);
        self.phase = if bomb::sites(self).is_empty() { Phase::Acting } else { Phase::BombRoll };
    }

    fn take_offer(&mut self, slot: Slot, events: &mut impl Sink) {
        let player = self.to_move;
        let option = self.offer;
        events.report(Event::OfferTaken { player, slot, option, replaced: self.queues[player][slot] });
        self.queues[player].overwrite(slot, option);
        self.score(-slot.offer_cost(), Reason::Offer(slot), events);
        self.offer_taken_this_turn = true;
        self.phase = Phase::OfferDraw;
    }

    /// Pays for the Kotlas and ends the player's part of the turn, unless they must choose again.
    #[inline]
    fn finish(&mut self, attempt: Attempt, events: &mut impl Sink) {
        if attempt == Attempt::TurnedBack {
            return;
        }
        let player = self.to_move;
        for _ in (self.standing(player) & self.kotlas(player)).iter() {
            self.score(OWN_KOTLA_POINTS, Reason::OwnKotla, events);
        }
        for _ in (self.standing(player) & self.kotlas(player.other())).iter() {
            self.score(ENEMY_KOTLA_POINTS, Reason::EnemyKotla, events);
        }
        self.passes_in_a_row = 0;
        self.end_ply();
    }

    fn pass(&mut self, events: &mut impl Sink) -> Result<(), Refusal> {
        if self.count_moves() > 0 {
            return Err(Refusal::MustMove);
        }
        events.report(Event::Passed(self.to_move));
        self.passes_in_a_row += 1;
        self.end_ply();
        Ok(())
    }

    #[inline]
    fn end_ply(&mut self) {
        self.plies = self.plies.saturating_add(1);
        self.judge_or(|position| match position.machine() {
            Some(_) => position.phase = Phase::MachineStep,
            None => position.roll_for_blast_or_close(),
        });
    }

    #[inline]
    fn roll_for_blast_or_close(&mut self) {
        match self.bomb() {
            Some(_) => self.phase = Phase::BlastRoll,
            None => self.close_turn(),
        }
    }

    #[inline]
    fn close_turn(&mut self) {
        if self.limit().is_some_and(|limit| self.plies >= limit) {
            self.end_on_score(Ending::MoveLimit);
        } else {
            self.open_turn(self.to_move.other());
        }
    }

    /// Ends the game if it is over, and otherwise goes on.
    #[inline]
    fn judge_or(&mut self, go_on: impl FnOnce(&mut Self)) {
        match self.verdict() {
            Some(ending) => self.end_on_score(ending),
            None => go_on(self),
        }
    }

    #[inline]
    fn verdict(&self) -> Option<Ending> {
        let mover = self.to_move;
        let enemy = mover.other();
        if let Some(loser) = [enemy, mover].into_iter().find(|&player| self.place(Piece::mirza(player)).is_none()) {
            Some(Ending::MirzaLost(loser))
        } else if self.fallen_kotla.is_some() {
            Some(Ending::KotlaLostToGiant(enemy))
        } else if self.mirza_on_enemy_kotla(mover) {
            Some(Ending::MirzaOnEnemyKotla(mover))
        } else {
            (self.passes_in_a_row >= 2).then_some(Ending::TwoPasses)
        }
    }

    #[inline]
    fn mirza_on_enemy_kotla(&self, player: Side) -> bool {
        self.place(Piece::mirza(player)).is_some_and(|cell| self.geometry().kotlas(player.other()).contains(cell))
    }

    fn end_on_score(&mut self, ending: Ending) {
        let scores = self.scores();
        self.end(Side::BOTH.into_iter().find(|&player| scores[player] > scores[player.other()]), ending);
    }

    fn end(&mut self, winner: Option<Side>, ending: Ending) {
        self.phase = Phase::Over(Outcome { winner, ending });
    }

    /// Reports what follows from where everything now stands, and so needs no state of its own.
    fn report_consequences(&self, before: &Self, events: &mut impl Sink) {
        if let Some(outcome) = self.outcome() {
            events.report(Event::Ended(outcome));
            return;
        }
        bomb::report_new_holders(before, self, events);
        aqrab::report_paralysis(before, self, events);
        muraqib::report_hiding_and_return(before, self, events);
        if self.to_move != before.to_move {
            for threat in self.warnings() {
                events.report(Event::MuraqibWarned { player: self.to_move, threat });
            }
        }
    }
}
