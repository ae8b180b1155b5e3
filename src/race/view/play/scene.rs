//! A race as it stands in this frame, for the page to read.

use crate::play::table::{Flow, Table};
use crate::race::files::record::{Record, Setup};
use crate::race::view::animation::Animation;
use crate::rules::{GameState, Hands, Outcome, Phase, Player};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a GameState,
    pub table: &'a Table<Record>,
    pub animation: &'a Animation,
    /// The phase whose events `animation` shows.
    pub acted: Phase,
    /// Whether that phase is a move whose first step could not be made.
    pub was_blocked: bool,
}

impl<'a> Scene<'a> {
    pub fn record(self) -> &'a Record {
        self.table.record()
    }

    pub fn setup(self) -> &'a Setup {
        &self.record().setup
    }

    pub fn name(self, player: Player) -> &'a str {
        self.table.name(player)
    }

    /// Whether nothing is moving, and no round is half played.
    pub fn is_at_rest(self) -> bool {
        self.animation.is_over() && !self.game.phase().is_resolving()
    }

    /// The person who may choose now.
    pub fn person(self) -> Option<Player> {
        self.table.person().filter(|_| self.is_at_rest())
    }

    /// While a phase is acted out, or has been stepped to, that phase; otherwise the one to come.
    pub fn phase(self) -> Phase {
        let is_stopped_in_round = self.game.phase().is_resolving() && self.table.flow() != Flow::Live;
        if !self.animation.is_over() || is_stopped_in_round { self.acted } else { self.game.phase() }
    }

    /// How the game has ended, once that has been seen.
    pub fn outcome(self) -> Option<Outcome> {
        match self.phase() {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// An exercise also ends when its cards run out.
    pub fn has_ended(self) -> bool {
        self.outcome().is_some() || (self.phase() == Phase::Deal && self.record().is_exercise())
    }

    /// The player whom the screen is about.
    pub fn focus(self) -> Option<Player> {
        match self.phase() {
            Phase::Place(player) | Phase::Play(player) | Phase::Move(player) => Some(player),
            Phase::Over(outcome) => Some(outcome.winner()),
            _ => None,
        }
    }

    /// Whether a hand lies face up. Someone who plays alone has nobody to hide from,
    /// and a finished game has no secrets.
    pub fn is_on_show(self, player: Player) -> bool {
        let plays_alone = self.table.people() == 1 && self.table.is_person(player);
        self.setup().rules.hands == Hands::Open || plays_alone || self.record().outcome().is_some()
    }
}
