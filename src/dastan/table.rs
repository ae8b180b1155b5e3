//! How a game of Dastan sits at a table, and on the shelf.

use super::record::Record;
use super::rules::{Event, Game, Step};
use super::{files, narration};
use crate::common::faults::Faults;
use crate::common::player::Player;
use crate::common::text::{TextFile, typed_lines};
use crate::common::words::Sentence;
use crate::play::history::History;
use crate::play::seat::Seat;
use crate::play::table::TableGame;
use crate::store::format::{Format, Kind};

impl TableGame for Record {
    type State = Game;
    type Seen = Game;

    const MOST_STEPS: usize = files::MOST_STEPS;

    fn history(&self) -> &History<Game> {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History<Game> {
        &mut self.history
    }

    fn seat(&self, player: Player) -> &Seat {
        &self.seats[player]
    }

    fn chooser(game: &Game) -> Option<Player> {
        game.position().chooser()
    }

    fn is_over(game: &Game) -> bool {
        game.position().outcome().is_some()
    }

    fn seen_by(game: &Game, seat: Player) -> Game {
        game.seen_by(seat)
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
            None if self.history.steps().is_empty() => "A position that was set up.".to_owned(),
            None => format!("Unfinished, in turn {}.", latest.position().plies() + 1),
        }
    }

    fn is_finished(&self) -> bool {
        self.history.state_at(usize::MAX).position().outcome().is_some()
    }

    /// A position that is being set up has no steps, and so is replaced as it changes.
    fn continues(&self, earlier: &Self) -> bool {
        self.history.continues(&earlier.history)
    }

    fn has_title_or_comments(text: &str) -> bool {
        typed_lines(text).any(|line| line.comment().is_some()) || !files::warnings(text).is_empty()
    }

    fn go_to_end(&mut self) {
        self.history.seek(self.history.steps().len());
    }
}
