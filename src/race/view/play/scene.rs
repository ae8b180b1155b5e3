//! A race as it stands in this frame, for the page to read.

use crate::common::player::ByPlayer;
use crate::play::review::Mistake;
use crate::play::series::Series;
use crate::play::table::{Flow, Table};
use crate::race::files::record::{Record, Setup};
use crate::race::view::animation::Animation;
use crate::rules::{CardId, GameState, Hands, Outcome, Phase, Player};
use crate::widgets::table_page::Aside;

/// The phase that is being acted out, or that was last.
pub struct Acting {
    pub phase: Phase,
    pub animation: Animation,
    /// Whether it is a move whose first step could not be made.
    pub was_blocked: bool,
}

impl Acting {
    pub fn still(game: &GameState) -> Self {
        let animation = Animation::still(ByPlayer::from_fn(|player| game.robot(player)));
        Self { phase: game.phase(), animation, was_blocked: false }
    }
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a GameState,
    pub table: &'a Table<Record>,
    pub acting: &'a Acting,
    pub aside: Aside,
    /// In a review, the mistake that is about to be made.
    pub mistake: Option<&'a Mistake<CardId>>,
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
        self.acting.animation.is_over() && !self.game.phase().is_resolving()
    }

    /// The person who may choose now.
    pub fn person(self) -> Option<Player> {
        if self.is_at_rest() && self.aside != Aside::Review { self.table.person() } else { None }
    }

    /// While a phase is acted out, or has been stepped to, that phase; otherwise the one to come.
    pub fn phase(self) -> Phase {
        let is_stopped_in_round = self.game.phase().is_resolving() && self.table.flow() != Flow::Live;
        if !self.acting.animation.is_over() || is_stopped_in_round { self.acting.phase } else { self.game.phase() }
    }

    /// How the game has ended, once that has been seen.
    pub fn outcome(self) -> Option<Outcome> {
        match self.phase() {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The series, with this race counted once it has been seen to end.
    pub fn standings(self) -> Series {
        self.record().series.counting(self.outcome().map(Outcome::winner))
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
        let plays_alone = self.table.count_people() == 1 && self.table.is_person(player);
        self.setup().rules.hands == Hands::Open || plays_alone || self.record().outcome().is_some()
    }
}
