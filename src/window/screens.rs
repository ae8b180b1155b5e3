//! The stack of screens, and which game each belongs to.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Context, Key, Ui};

use super::home::HomeScreen;
use super::my_games::{self, MyGames};
use super::place::Place;
use crate::app::RoboRace;
use crate::common::text::absolute;
use crate::dastan::app::Dastan;
use crate::open::{self, GameKind};
use crate::race::view::new_game::Mode;
use crate::robogame::app::RoboGame;
use crate::robogame::submissions::is_download;
use crate::robogame::tournament::PLAN_FILE;
use crate::store::format::SaveError;
use crate::widgets::desk::Desk;
use crate::widgets::filing::Filed;
use crate::widgets::keyboard::{is_unclaimed, take};
use crate::widgets::screen::{Go, Stack, Subject};

pub struct Screens {
    pub roborace: RoboRace,
    pub dastan: Dastan,
    robogame: RoboGame,
    home: HomeScreen,
    my_games: MyGames,
    stack: Stack<Place>,
}

impl Screens {
    pub fn new(desk: &mut Desk, lab_folders: &[PathBuf]) -> Self {
        let mut screens = Self {
            roborace: RoboRace::new(desk, lab_folders),
            dastan: Dastan::new(&desk.storage),
            robogame: RoboGame::new(&desk.storage.settings),
            home: HomeScreen::default(),
            my_games: MyGames::default(),
            stack: Stack::new(Place::Home),
        };
        screens.refresh(desk);
        screens
    }

    pub fn top(&self) -> Place {
        self.stack.top()
    }

    pub fn go(&mut self, go: Go<Place>, desk: &mut Desk) {
        if matches!(go, Go::Push(Place::MyGames)) {
            self.my_games.turn_to(self.top());
        }
        self.stack.go(go);
        self.refresh(desk);
    }

    /// Goes to where that game was left, or else to its front door.
    pub fn switch_to(&mut self, front_door: Place, desk: &mut Desk) {
        let left_at = self.stack.find(|place| place != Place::MyGames && place.front_door() == front_door);
        let place = match left_at.unwrap_or(front_door) {
            Place::EDITOR => Place::RoboRace(self.roborace.editor()),
            place => place,
        };
        self.go(Go::Push(place), desk);
    }

    /// Has the screen on top read again whatever it shows of the disk.
    pub fn refresh(&mut self, desk: &mut Desk) {
        // Autosave has told of any failure already.
        let _ = self.shelve_all();
        match self.top() {
            Place::Home => self.home.refresh(&mut self.roborace, desk),
            Place::MyGames => self.my_games.refresh(),
            Place::RoboRace(page) => self.roborace.refresh(page, desk),
            Place::RoboGame(_) => self.robogame.refresh(&desk.storage),
            Place::Dastan(page) => self.dastan.refresh(page, desk),
        }
        if let Some(document) = self.filed(self.top()) {
            document.refresh(desk);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(page) = self.roborace.open_chosen_file(self.top().race_page(), desk) {
            self.go(Go::Push(Place::RoboRace(page)), desk);
        }
        let place = self.top();
        let shown = ui.push_id(place, |ui| match place {
            Place::Home => self.home.show(ui, &mut self.roborace, desk).map(Go::Push),
            Place::MyGames => self.show_my_games(ui, desk),
            Place::RoboRace(page) => Some(self.roborace.show(page, ui, desk)?.map(Place::RoboRace)),
            Place::RoboGame(page) => Some(self.robogame.show(page, ui, desk)?.map(Place::RoboGame)),
            Place::Dastan(page) => Some(self.dastan.show(page, ui, desk)?.map(Place::Dastan)),
        });
        self.roborace.serve_guests(ui.ctx(), desk);
        self.keep_documents(ui.ctx(), desk);
        // Last, so that Escape goes back only if nothing on the screen had a use for it.
        let escapes = is_unclaimed(ui) && take(ui, Key::Escape);
        if let Some(go) = shown.inner.or(escapes.then_some(Go::Pop)) {
            self.go(go, desk);
            ui.ctx().request_repaint();
        }
    }

    /// What the menus act on.
    pub fn subject(&mut self) -> Option<&mut dyn Subject> {
        match self.top() {
            Place::Home | Place::MyGames => None,
            Place::RoboRace(page) => self.roborace.subject(page),
            Place::RoboGame(page) => self.robogame.subject(page),
            Place::Dastan(page) => self.dastan.subject(page),
        }
    }

    pub fn filed(&mut self, place: Place) -> Option<&mut dyn Filed> {
        match place {
            Place::RoboRace(page) => self.roborace.filed(page),
            Place::Dastan(page) => self.dastan.filed(page),
            Place::MATCH => Some(&mut self.robogame.watch),
            _ => None,
        }
    }

    /// File ▸ New.
    pub fn start_anew(&mut self, desk: &mut Desk) {
        let place = match self.top() {
            Place::Home | Place::MyGames => Place::NEW_RACE,
            Place::RoboRace(page) => Place::RoboRace(self.roborace.start_anew(page, desk)),
            other => other.front_door(),
        };
        self.go(Go::Push(place), desk);
    }

    fn each_document(&mut self, mut visit: impl FnMut(&mut dyn Filed)) {
        for place in Place::WITH_DOCUMENTS {
            if let Some(document) = self.filed(place) {
                visit(document);
            }
        }
    }

    fn keep_documents(&mut self, ctx: &Context, desk: &mut Desk) {
        self.each_document(|document| document.keep(ctx, desk));
    }

    /// Waits until all that is open is on the shelf. One failure does not keep the others off it.
    pub fn shelve_all(&mut self) -> Result<(), SaveError> {
        let mut results = Vec::new();
        self.each_document(|document| results.push(document.shelve()));
        results.into_iter().collect()
    }

    /// Opens any game's file in that game. A bad one is explained, and changes nothing.
    pub fn open(&mut self, path: &Path, desk: &mut Desk) {
        if let Some(place) = self.read(path, desk) {
            self.go(Go::Push(place), desk);
        }
    }

    /// Gives the screen that shows the file.
    fn read(&mut self, path: &Path, desk: &mut Desk) -> Option<Place> {
        // A tournament's plan stands for its folder, which a bare file name does not spell out.
        let folder = if path.ends_with(PLAN_FILE) { absolute(path).parent()?.to_owned() } else { path.to_owned() };
        if is_download(&folder) {
            return Some(Place::RoboGame(self.robogame.open_folder(&folder, desk)));
        }
        // A map that is chosen in My games is opened in order to be edited.
        let showing = if self.top() == Place::MyGames { Place::EDITOR } else { self.top() };
        desk.open_with(path, |file, desk| match open::recognise(&file.text) {
            GameKind::RoboRace => self.roborace.open(file, showing.race_page(), desk).map(Place::RoboRace),
            GameKind::RoboGame => self.robogame.open(file, desk).map(Place::RoboGame),
            GameKind::Dastan => self.dastan.open(file, desk).map(Place::Dastan),
        })
    }

    fn show_my_games(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Place>> {
        match self.my_games.show(ui, desk)? {
            my_games::Request::Open(path) => self.read(&path, desk).map(Go::Push),
            my_games::Request::Review(path) => {
                let place = self.read(&path, desk)?;
                if place == Place::DASTAN {
                    self.dastan.review(desk)
                } else {
                    self.roborace.review(desk)
                }
                Some(Go::Push(place))
            }
            my_games::Request::Challenge(level) => {
                self.roborace.form.switch_to(Mode::Computer);
                self.roborace.form.seats.against(level);
                Some(Go::Push(Place::NEW_RACE))
            }
            my_games::Request::Delete(path) => {
                self.each_document(|document| document.let_go_of(&path));
                if let Err(error) = fs::remove_file(&path) {
                    desk.dialogs.tell("Not deleted", format!("{} could not be deleted: {error}", path.display()));
                }
                self.my_games.refresh();
                None
            }
            my_games::Request::Back => Some(Go::Pop),
        }
    }
}
