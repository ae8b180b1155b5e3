//! Which page of RoboRace is showing, and the ways from one to another.

mod commands;
mod files;
mod front;
mod puzzles;
mod solving;

use std::path::PathBuf;

use egui::Ui;

use puzzles::Puzzles;

use super::home::HomeScreen;
use super::showing::Showing;
use crate::app::Race;
use crate::common::dice::fresh_seed;
use crate::play::strength::Strength;
use crate::race::files::record::{Named, Record};
use crate::race::rematch::{self, Match};
use crate::race::view::guide;
use crate::race::view::lab_tools::{LabRequest, LabTools};
use crate::race::view::new_game::gallery::Entry;
use crate::race::view::new_game::{FormRequest, NewGameForm};
use crate::race::view::play::Exit;
use crate::race::view::position_form::{PositionForm, PositionRequest};
use crate::rules::{Board, GameState, HouseRules, Outcome};
use crate::store::format::Format;
use crate::widgets::desk::Desk;
use crate::widgets::filing::{Filed, Filing};
use crate::widgets::frame;
use crate::widgets::theme::palette;

/// The key in the settings of the match that is being played.
const MATCH: &str = "roborace-match";

/// What RoboRace asks of the window.
pub enum Request {
    Show(Showing),
    Edit(Box<Entry>),
    RuleBook,
    /// That file has left the shelf.
    LetGoOf(PathBuf),
}

/// An exercise has its own race, so the real game waits unharmed.
enum Page {
    Home,
    NewGame,
    Game,
    Position,
    PositionRound(Box<Race>),
    Puzzles(Box<Puzzles>),
    LabTools,
}

pub struct RoboRace {
    page: Page,
    home: HomeScreen,
    /// What the home screen pictures when there is no game to continue.
    next_game: Option<GameState>,
    form: NewGameForm,
    position: PositionForm,
    /// The real game: the one in progress, or at first the shelf's newest unfinished one.
    game: Filing<Race>,
    lab_tools: LabTools,
    /// Where Back leads from an exercise.
    returns_to: Page,
    shows_legend: bool,
    request: Option<Request>,
}

impl RoboRace {
    /// The lab's two files are looked for in `folders`.
    pub fn new(desk: &mut Desk, folders: &[PathBuf]) -> Self {
        let mut form = NewGameForm::new(desk);
        files::reopen_own_map(&mut form, desk);
        files::adopt_lab_files(&mut form, folders, desk);
        Self {
            page: Page::Home,
            home: HomeScreen::default(),
            next_game: None,
            form,
            position: PositionForm::default(),
            game: Filing::resume(desk),
            lab_tools: LabTools::default(),
            returns_to: Page::Home,
            shows_legend: false,
            request: None,
        }
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// Continue is then the game in hand, or else the shelf's newest unfinished one.
    pub fn go_home(&mut self, desk: &mut Desk) {
        self.page = Page::Home;
        self.next_game = None;
        if self.unfinished().is_none()
            && self.game.shelve().is_ok()
            && let Some((file, _)) = desk.shelf(Record::KIND).newest_unfinished::<Record>()
        {
            desk.open_with(&file.path, |file, desk| self.game.open(file, desk));
        }
    }

    fn go_to_form(&mut self, desk: &Desk) {
        self.page = Page::NewGame;
        self.refresh_maps(desk);
    }

    /// To be called when another screen may have changed the shelf.
    pub fn refresh_maps(&mut self, desk: &Desk) {
        self.form.gallery.refresh(desk);
    }

    /// The real game, if somebody has made a choice in it and it has not ended.
    fn unfinished(&self) -> Option<&Race> {
        self.game
            .get()
            .filter(|race| race.scene().table.history().steps().len() > 1 && !race.scene().record().is_finished())
    }

    pub fn chosen_rules(&self) -> HouseRules {
        self.form.rules
    }

    /// Starts a game on a map from the editor, with the form's other choices.
    pub fn play_map(&mut self, map: Named<Board>, rules: HouseRules, desk: &mut Desk) {
        self.form.rules = rules;
        self.form.gallery.choose(Entry::passing(map));
        self.start_from_form(desk);
    }

    /// The form says why, if no game can start.
    fn start_from_form(&mut self, desk: &mut Desk) {
        if self.form.refusal().is_some() {
            return self.go_to_form(desk);
        }
        self.form.remember(&mut desk.settings);
        let setup = self.form.setup();
        desk.settings.set_game(MATCH, &Match::new(self.form.games, setup.seed));
        self.game.start(Race::new(Record::new(setup)), desk);
        self.page = Page::Game;
    }

    fn showing(&self) -> Option<&Race> {
        match &self.page {
            Page::Game => self.game.get(),
            Page::PositionRound(race) => Some(race),
            Page::Puzzles(puzzles) => puzzles.race(),
            Page::Home | Page::NewGame | Page::Position | Page::LabTools => None,
        }
    }

    fn showing_mut(&mut self) -> Option<&mut Race> {
        match &mut self.page {
            Page::Game => self.game.get_mut(),
            Page::PositionRound(race) => Some(race),
            Page::Puzzles(puzzles) => puzzles.race_mut(),
            Page::Home | Page::NewGame | Page::Position | Page::LabTools => None,
        }
    }

    /// Reviews the game that has just been opened.
    pub fn review(&mut self, desk: &Desk) {
        if let Some(race) = self.game.get_mut() {
            race.review(desk);
        }
    }

    /// Goes to the form, with a person against the computer at that level.
    pub fn challenge(&mut self, level: Strength, desk: &Desk) {
        self.form.seat_against(level);
        self.go_to_form(desk);
    }

    /// Starts from the game that is showing, so that "what if" is one click away.
    fn set_up_position(&mut self) {
        if let (Page::Game, Some(race)) = (&self.page, self.game.get())
            && race.scene().game.turn() > 0
        {
            let scene = race.scene();
            self.form.gallery.choose(Entry::passing(scene.setup().map.clone()));
            self.form.rules = scene.setup().rules;
            self.position.copy(scene.game.board(), scene.game.round());
        }
        self.page = Page::Position;
    }

    fn leave_exercise(&mut self) {
        self.page = std::mem::replace(&mut self.returns_to, Page::Home);
    }

    fn show_page(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let before = std::mem::discriminant(&self.page);
        match &mut self.page {
            Page::Home => self.show_home(ui, desk),
            Page::NewGame => self.show_form(ui, desk),
            Page::Game => self.show_game(ui, desk),
            Page::Position => match self.position.show(ui, &mut self.form, desk) {
                Some(PositionRequest::Run(record)) => {
                    self.page = Page::PositionRound(Box::new(Race::of_one_round(*record)));
                }
                Some(PositionRequest::Leave) => self.leave_exercise(),
                None => {}
            },
            Page::PositionRound(race) => {
                let (_, room) = race.show(ui, Match::new(1, 0), desk);
                if frame::scrolling_panel(ui, "guide", room, Some(palette(ui).accent), guide::position) {
                    self.page = Page::Position;
                }
            }
            Page::Puzzles(puzzles) => match puzzles.show(ui, desk) {
                Some(puzzles::Exit::Back) => self.leave_exercise(),
                Some(puzzles::Exit::RealGame) => self.challenge(Strength::Easy, desk),
                None => {}
            },
            Page::LabTools => self.show_lab_tools(ui, desk),
        }
        if before != std::mem::discriminant(&self.page) {
            ui.ctx().request_repaint();
        }
    }

    fn show_lab_tools(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.returns_to = Page::LabTools;
        match self.lab_tools.show(ui, desk) {
            Some(LabRequest::RuleBook) => self.request = Some(Request::RuleBook),
            Some(LabRequest::Position) => self.set_up_position(),
            Some(LabRequest::Leave) => self.go_home(desk),
            None => {}
        }
    }

    fn show_form(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.returns_to = Page::Home;
        match self.form.show(ui, desk) {
            Some(FormRequest::Start) => self.start_from_form(desk),
            Some(FormRequest::Home) => self.go_home(desk),
            Some(FormRequest::OpenMap) => files::ask_for_map(desk),
            Some(FormRequest::OpenCards) => files::ask_for_cards(desk),
            Some(FormRequest::EditMap) => {
                self.request = Some(Request::Edit(Box::new(self.form.gallery.chosen().clone())))
            }
            Some(FormRequest::LetGoOf(path)) => self.request = Some(Request::LetGoOf(path)),
            None => {}
        }
    }

    fn show_game(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let Some(race) = self.game.get_mut() else { return self.go_home(desk) };
        self.returns_to = Page::Game;
        let seed = race.scene().setup().seed;
        let stored =
            desk.settings.game::<Match>(MATCH).filter(|it| it.seed == seed && Match::LENGTHS.contains(&it.games));
        let standing = stored.unwrap_or(Match::new(1, seed));
        match race.show(ui, standing, desk).0 {
            Some(Exit::Rematch) => self.rematch(standing, desk),
            Some(Exit::MakeMatch(games)) => self.rematch(Match { games, ..standing }, desk),
            Some(Exit::TryAgain(moment)) => {
                let mut record = race.scene().record().clone();
                record.history.seek(moment);
                record.history.drop_future();
                // A second try is no part of a match.
                desk.settings.set_game(MATCH, &Match::new(1, seed));
                self.game.start(Race::new(record), desk);
            }
            Some(Exit::NewGame) => self.go_to_form(desk),
            Some(Exit::Home) => self.go_home(desk),
            None => {}
        }
    }

    fn rematch(&mut self, standing: Match, desk: &mut Desk) {
        let Some(earlier) = self.game.get().map(|race| race.scene().record()) else { return };
        let (setup, steps) = rematch::after(earlier, fresh_seed());
        desk.settings
            .set_game(MATCH, &standing.counting(earlier.outcome().map(Outcome::winner)).going_on_to(setup.seed));
        self.game.start(Race::opened_with(Record::new(setup), steps), desk);
    }
}
