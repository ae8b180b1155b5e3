//! Which page of RoboRace is showing, and the ways from one to another.

mod commands;
mod files;

use std::path::PathBuf;

use egui::Ui;

use super::home::{Choice, HomeScreen, Offer};
use super::showing::Showing;
use crate::app::Race;
use crate::common::dice::fresh_seed;
use crate::race::files::record::{Named, Record};
use crate::race::lessons::LESSONS;
use crate::race::rematch::{self, Match};
use crate::race::view::guide::{self, LessonRequest};
use crate::race::view::new_game::gallery::Entry;
use crate::race::view::new_game::{FormRequest, NewGameForm};
use crate::race::view::play::Exit;
use crate::race::view::position_form::{PositionForm, PositionRequest};
use crate::rules::{Board, GameState, HouseRules, Outcome, Preset};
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
    Lesson(Box<Race>),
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
    /// Whether an exercise was entered from the real game, and so leads back to it.
    returns_to_game: bool,
    /// The lesson that is showing, or that First game goes on from.
    lesson: usize,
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
            returns_to_game: false,
            lesson: 0,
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
            Page::PositionRound(race) | Page::Lesson(race) => Some(race),
            Page::Home | Page::NewGame | Page::Position => None,
        }
    }

    fn showing_mut(&mut self) -> Option<&mut Race> {
        match &mut self.page {
            Page::Game => self.game.get_mut(),
            Page::PositionRound(race) | Page::Lesson(race) => Some(race),
            Page::Home | Page::NewGame | Page::Position => None,
        }
    }

    fn start_lesson(&mut self, index: usize) {
        self.lesson = index % LESSONS.len();
        self.page = match LESSONS.get(index) {
            Some(lesson) => Page::Lesson(Box::new(Race::new(lesson.record()))),
            None => Page::NewGame,
        };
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
        self.page = if self.returns_to_game { Page::Game } else { Page::Home };
    }

    fn show_page(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let before = (std::mem::discriminant(&self.page), self.lesson);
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
            Page::Lesson(race) => {
                let (_, room) = race.show(ui, Match::new(1, 0), desk);
                let guide = |ui: &mut Ui| guide::lesson(ui, self.lesson, race.scene());
                match frame::scrolling_panel(ui, "guide", room, Some(palette(ui).accent), guide) {
                    Some(LessonRequest::GoTo(index)) => self.start_lesson(index),
                    Some(LessonRequest::Leave) => self.leave_exercise(),
                    None => {}
                }
            }
        }
        if before != (std::mem::discriminant(&self.page), self.lesson) {
            ui.ctx().request_repaint();
        }
    }

    fn show_home(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.returns_to_game = false;
        let setup = self.form.setup();
        let is_new_here = NewGameForm::remembered_map(&desk.settings).is_none();
        let unfinished = self.game.get().map(Race::scene).filter(|_| self.unfinished().is_some());
        let offer = if let Some(scene) = unfinished {
            let [one, two] = scene.setup().names();
            let place = format!("{}, turn {}", scene.setup().map.name, scene.game.turn().max(1));
            Offer {
                choice: Choice::Continue,
                title: "Continue",
                lines: [format!("{one} against {two}"), place],
                game: scene.game,
            }
        } else if is_new_here {
            let game = self.next_game.get_or_insert_with(|| LESSONS[3].record().latest());
            let lines = ["Learn to race by playing".to_owned(), "Five small boards, one idea each".to_owned()];
            Offer { choice: Choice::FirstGame, title: "New here?", lines, game }
        } else {
            let [one, two] = setup.names();
            let rules = Preset::of(setup.rules).map_or("House", Preset::name);
            let lines = [format!("{one} against {two}"), format!("{}, {rules} rules", setup.map.name)];
            Offer {
                choice: Choice::PlayAgain,
                title: "Play again",
                lines,
                game: self.next_game.get_or_insert_with(|| setup.start()),
            }
        };
        let Some(choice) = self.home.show(ui, &offer) else { return };
        self.next_game = None;
        match choice {
            Choice::Continue => self.page = Page::Game,
            Choice::PlayAgain => self.start_from_form(desk),
            Choice::PlayComputer => {
                self.form.seat_one_person();
                self.go_to_form(desk);
            }
            Choice::TwoPlayers => {
                self.form.seat_two_people();
                self.go_to_form(desk);
            }
            Choice::FirstGame => self.start_lesson(self.lesson),
            Choice::Editor => self.request = Some(Request::Show(Showing::Editor)),
            Choice::RoboGame => self.request = Some(Request::Show(Showing::RoboGame)),
            Choice::Dastan => self.request = Some(Request::Show(Showing::Dastan)),
            Choice::Shelf => self.request = Some(Request::Show(Showing::Shelf)),
        }
    }

    fn show_form(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.returns_to_game = false;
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
        self.returns_to_game = true;
        let seed = race.scene().setup().seed;
        let stored =
            desk.settings.game::<Match>(MATCH).filter(|it| it.seed == seed && Match::LENGTHS.contains(&it.games));
        let standing = stored.unwrap_or(Match::new(1, seed));
        match race.show(ui, standing, desk).0 {
            Some(Exit::Rematch) => self.rematch(standing, desk),
            Some(Exit::MakeMatch(games)) => self.rematch(Match { games, ..standing }, desk),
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
