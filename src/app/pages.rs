//! Which page of RoboRace is showing, and going from one to another without losing a game.

use std::path::PathBuf;

use egui::{Rect, RichText, Ui, vec2};

use super::lessons::LESSONS;
use super::table::TableRequest;
use super::{Flow, Race};
use crate::common::dice::fresh_seed;
use crate::race::files::record::{Named, Record, Setup};
use crate::race::files::save;
use crate::race::view::new_game::{FormRequest, NewGameForm};
use crate::race::view::position_form::{PositionForm, PositionRequest};
use crate::rules::{Board, Phase, Player, Step};
use crate::store::autosave::Autosave;
use crate::widgets::confirm::Confirm;
use crate::widgets::controls::primary_button;
use crate::widgets::desk::Desk;
use crate::widgets::frame;
use crate::widgets::theme::{self, palette};

/// What RoboRace asks of the window.
pub enum Request {
    Edit(Named<Board>),
}

/// An exercise has its own race, so the real game waits unharmed.
pub(super) enum Page {
    NewGame,
    Game,
    Position,
    PositionRound(Box<Race>),
    Lesson(Box<Race>),
}

/// What is done if the user agrees.
pub(super) enum Pending {
    Replace(Box<Record>, Option<PathBuf>),
    Branch(Step),
}

pub struct App {
    pub(super) page: Page,
    pub(super) form: NewGameForm,
    position: PositionForm,
    /// The real game: the one in progress, or at first the autosaved one.
    pub(super) race: Option<Race>,
    /// Whether `race` has been on the screen in this run.
    resumed: bool,
    autosave: Autosave,
    confirm: Confirm<Pending>,
    /// The lesson that is showing, or that First game goes on from.
    pub(super) lesson: usize,
    pub(super) shows_legend: bool,
    request: Option<Request>,
}

impl App {
    /// The lab's two files are looked for in `folders`.
    pub fn new(desk: &mut Desk, folders: &[PathBuf]) -> Self {
        let (autosave, found) = desk.autosave("roborace", "json", save::read);
        let mut app = Self {
            page: Page::NewGame,
            form: NewGameForm::new(&desk.settings),
            position: PositionForm::default(),
            race: found.map(Race::new),
            resumed: false,
            autosave,
            confirm: Confirm::default(),
            lesson: 0,
            shows_legend: false,
            request: None,
        };
        app.reopen_own_map(desk);
        app.adopt_lab_files(folders, desk);
        app
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// Starts a game on a map from the editor, with the form's other choices.
    pub fn play_map(&mut self, map: Named<Board>, desk: &mut Desk) {
        self.form.gallery.add(map, "Your map from the editor.".into(), Vec::new());
        self.form.remember(&mut desk.settings);
        self.start(Record::new(self.form.setup()), None, &[]);
    }

    /// The real game, if it has begun and not ended.
    pub(super) fn unfinished(&self) -> Option<&Race> {
        self.race.as_ref().filter(|race| race.record.history.steps().len() > 1 && race.record.outcome().is_none())
    }

    /// Whether starting another game would take one away from under the players.
    pub(super) fn is_in_progress(&self) -> bool {
        self.resumed && self.unfinished().is_some()
    }

    /// Makes `record` the real game, asking first if one is in progress.
    pub(super) fn start(&mut self, record: Record, file: Option<PathBuf>, warnings: &[String]) {
        if self.is_in_progress() {
            let Setup { map, deck, .. } = &record.setup;
            let text = format!(
                "The new game uses the map “{}” and the deck “{}”. To keep the game in progress, cancel and save it first.",
                map.name, deck.name
            );
            let text = warnings.iter().take(4).fold(text, |text, warning| format!("{text}\n\nWarning: {warning}."));
            self.confirm.ask("Replace this game?", text, "Replace", Pending::Replace(Box::new(record), file));
        } else {
            self.replace(record, file);
        }
    }

    fn replace(&mut self, record: Record, file: Option<PathBuf>) {
        self.race = Some(Race { file, ..Race::new(record) });
        self.page = Page::Game;
    }

    pub(super) fn showing(&self) -> Option<&Race> {
        match &self.page {
            Page::Game => self.race.as_ref(),
            Page::PositionRound(race) | Page::Lesson(race) => Some(race),
            Page::NewGame | Page::Position => None,
        }
    }

    pub(super) fn showing_mut(&mut self) -> Option<&mut Race> {
        match &mut self.page {
            Page::Game => self.race.as_mut(),
            Page::PositionRound(race) | Page::Lesson(race) => Some(race),
            Page::NewGame | Page::Position => None,
        }
    }

    pub(super) fn start_lesson(&mut self, number: usize) {
        self.lesson = number % LESSONS.len();
        self.page =
            LESSONS.get(number).map_or(Page::NewGame, |lesson| Page::Lesson(Box::new(Race::new(lesson.record()))));
    }

    /// Starts from the game that is showing, so that "what if" is one click away.
    pub(super) fn set_up_position(&mut self) {
        if let (Page::Game, Some(race)) = (&self.page, self.race.as_ref().filter(|race| race.game.turn() > 0)) {
            self.form.gallery.choose(&race.record.setup.map, "From the game in progress.");
            self.form.rules = race.record.setup.rules;
            self.position.copy(race.game.board(), race.game.round());
        }
        self.page = Page::Position;
    }

    fn leave_exercise(&mut self) {
        self.page = if self.is_in_progress() { Page::Game } else { Page::NewGame };
    }

    pub(super) fn show_page(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let page = std::mem::discriminant(&self.page);
        ui.add_enabled_ui(!self.confirm.is_open(), |ui| match self.page {
            Page::NewGame => self.show_form(ui, desk),
            Page::Position => self.show_position(ui),
            _ => self.show_race(ui, desk),
        });
        if let Some(pending) = self.confirm.show(ui.ctx()) {
            match (pending, self.showing_mut()) {
                (Pending::Branch(step), Some(race)) => {
                    race.hears(ui.ctx().time());
                    race.play_on(step);
                }
                (Pending::Branch(_), None) => {}
                (Pending::Replace(record, file), _) => self.replace(*record, file),
            }
            ui.ctx().request_repaint();
        }
        if page != std::mem::discriminant(&self.page) {
            ui.ctx().request_repaint();
        }
        self.keep(desk);
    }

    /// Autosaves the real game if it is showing and has changed.
    fn keep(&mut self, desk: &mut Desk) {
        desk.watch(&self.autosave);
        let (Page::Game, Some(race)) = (&self.page, &mut self.race) else { return };
        self.resumed = true;
        if std::mem::take(&mut race.changed) {
            let record = race.record.clone();
            self.autosave.write(move || save::write(&record));
        }
    }

    fn show_form(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let way_back = self.unfinished().or(self.race.as_ref().filter(|_| self.resumed)).map(|race| {
            let ([one, two], map) = (race.record.setup.names(), &race.record.setup.map.name);
            match race.record.outcome() {
                Some(_) => format!("Back to the last game: {one} against {two} on {map}"),
                None => format!("Continue: {one} against {two} on {map}, turn {}", race.game.turn().max(1)),
            }
        });
        match self.form.show(ui, way_back.as_deref()) {
            Some(FormRequest::Start) => {
                self.form.remember(&mut desk.settings);
                self.start(Record::new(self.form.setup()), None, &[]);
            }
            Some(FormRequest::Continue) => self.page = Page::Game,
            Some(FormRequest::Learn) => self.start_lesson(self.lesson),
            Some(FormRequest::OpenMap) => self.ask_for_map(desk),
            Some(FormRequest::OpenCards) => self.ask_for_cards(desk),
            Some(FormRequest::EditMap) => self.request = Some(Request::Edit(self.form.gallery.chosen().clone())),
            None => {}
        }
    }

    fn show_position(&mut self, ui: &mut Ui) {
        match self.position.show(ui, &mut self.form) {
            Some(PositionRequest::Run(record)) => {
                let mut race = Race { flow: Flow::Paused, ..Race::new(*record) };
                while let Phase::Play(player) = race.game.phase() {
                    race.take(Step::Play { player, card: race.game.hand_ids(player)[0] });
                }
                self.page = Page::PositionRound(Box::new(race));
            }
            Some(PositionRequest::Leave) => self.leave_exercise(),
            None => {}
        }
    }

    fn show_race(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let Some(race) = self.showing_mut() else { return };
        let (request, mut log) = race.show(ui, desk);
        let mut guide = Rect::NOTHING;
        if race.is_exercise() {
            (guide, log) = log.split_left_right_at_fraction(0.55);
            log.min.x += frame::GAP;
        }
        frame::panel(ui, "log", log, None, |ui| race.show_log(ui));
        let (is_exercise, setup) = (race.is_exercise(), race.record.setup.clone());
        match request {
            Some(TableRequest::Branch(step)) if is_exercise => race.play_on(step),
            Some(TableRequest::Branch(step)) => {
                let text = "You have gone back in the game. A different choice here drops the moves that came after.";
                self.confirm.ask("Play on from here?", text, "Play on", Pending::Branch(step));
            }
            Some(TableRequest::Rematch) => self.replace(Record::new(Setup { seed: fresh_seed(), ..setup }), None),
            Some(TableRequest::NewGame) => self.page = Page::NewGame,
            None => {}
        }
        if is_exercise {
            frame::scrolling_panel(ui, "guide", guide, Some(palette(ui).accent), |ui| self.show_guide(ui));
        }
    }

    /// What an exercise says, and the ways on from it.
    fn show_guide(&mut self, ui: &mut Ui) {
        let Page::Lesson(race) = &self.page else {
            ui.label("Step goes through the round a phase at a time, and Play runs the rest. Click a line of the log to see it again.");
            if primary_button(ui, "Change the position", vec2(0.0, 28.0)).clicked() {
                self.page = Page::Position;
            }
            return;
        };
        let (number, lesson) = (self.lesson, &LESSONS[self.lesson]);
        let ended = race.has_ended() && race.animation.is_over();
        let won = ended && matches!(race.game.phase(), Phase::Over(outcome) if outcome.winner() == Player::One);
        let heading = format!("{} of {}: {}", number + 1, LESSONS.len(), lesson.title);
        ui.label(RichText::new(heading).font(theme::bold(15.0)).color(palette(ui).accent));
        ui.label(match (won, ended) {
            (true, _) => lesson.moral,
            (false, true) => "That did not win. Try again, and point at each card first: the board shows where it would leave you, and where you would fire.",
            (false, false) => lesson.task,
        });
        ui.horizontal(|ui| {
            let (label, next) = match (won, ended) {
                (true, _) if number + 1 == LESSONS.len() => ("Set up a real game", number + 1),
                (true, _) => ("Next", number + 1),
                (false, true) => ("Try again", number),
                (false, false) => ("Skip", number + 1),
            };
            let size = vec2(150.0, 27.0);
            let button =
                if ended { primary_button(ui, label, size) } else { ui.add_sized(size, egui::Button::new(label)) };
            // The second half of a double click on Next would fall on Skip.
            if button.clicked() && !button.double_clicked() {
                self.start_lesson(next);
                ui.ctx().request_repaint();
            }
            if ui.button("Leave the lessons").clicked() {
                self.leave_exercise();
            }
        });
    }
}
