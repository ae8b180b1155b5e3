//! How a game of Dastan sits at a table, and on the shelf.

use std::sync::Arc;

use super::computer::{Effort, plan_turn};
use super::record::Record;
use super::rules::{Event, Game, Step};
use super::{files, narration};
use crate::common::faults::Faults;
use crate::common::player::{ByPlayer, Player};
use crate::common::text::TextFile;
use crate::common::words::Sentence;
use crate::play::history::History;
use crate::play::seat::Seat;
use crate::play::table::{Computer, TableGame};
use crate::store::format::{Format, Kind};

pub fn computer() -> Computer<Game> {
    Arc::new(|game, strength, progress| {
        let plan = plan_turn(game.position(), Effort::of(strength), game.seed(), progress);
        plan.actions.into_iter().map(Step::from).collect()
    })
}

impl TableGame for Record {
    type State = Game;

    const MOST_STEPS: usize = files::MOST_STEPS;

    fn history(&self) -> &History<Game> {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History<Game> {
        &mut self.history
    }

    fn seats(&self) -> &ByPlayer<Seat> {
        &self.seats
    }

    fn chooser(game: &Game) -> Option<Player> {
        game.position().chooser()
    }

    fn chance(&self, game: &Game) -> Option<Step> {
        game.roll().map(Step::Chance)
    }

    fn narrate(&self, events: &[Event]) -> Vec<Sentence> {
        narration::lines(events, self.names())
    }

    fn opening(&self) -> Vec<Sentence> {
        narration::opening(self.setup(), self.names())
    }
}

impl Format for Record {
    const KIND: Kind = Kind { noun: "game", folder: "dastan", extensions: &["txt"] };

    fn read(file: &TextFile) -> Result<Self, Faults> {
        files::read(&file.text)
    }

    fn write(&self) -> String {
        files::write(self)
    }

    fn title(&self) -> String {
        self.names().into_array().join(" against ")
    }

    fn summary(&self) -> String {
        let latest = self.history.state_at(usize::MAX);
        match latest.position().outcome() {
            Some(outcome) => narration::result(outcome, self.names()),
            None => format!("Unfinished, in turn {}.", latest.position().plies() + 1),
        }
    }

    fn is_finished(&self) -> bool {
        self.history.state_at(usize::MAX).position().outcome().is_some()
    }

    fn go_to_end(&mut self) {
        self.history.seek(self.history.steps().len());
    }
}
