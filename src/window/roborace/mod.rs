//! Which page of RoboRace is showing, and the ways from one to another.

mod commands;
mod files;

use std::path::PathBuf;

use egui::Ui;

use crate::app::Race;
use crate::common::dice::fresh_seed;
use crate::race::files::record::{Named, Record, Setup};
use crate::race::lessons::LESSONS;
use crate::race::view::guide::{self, LessonRequest};
use crate::race::view::new_game::{FormRequest, NewGameForm};
use crate::race::view::play::Exit;
use crate::race::view::position_form::{PositionForm, PositionRequest};
use crate::rules::Board;
use crate::store::format::Format;
use crate::widgets::desk::Desk;
use crate::widgets::filing::Filing;
use crate::widgets::frame;
use crate::widgets::theme::palette;

/// What RoboRace asks of the window.
pub enum Request {
    Edit(Named<Board>),
}

/// An exercise has its own race, so the real game waits unharmed.
enum Page {
    NewGame,
    Game,
    Position,
    PositionRound(Box<Race>),
    Lesson(Box<Race>),
}

pub struct RoboRace {
    page: Page,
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
        let mut form = NewGameForm::new(&desk.settings);
        files::reopen_own_map(&mut form, desk);
        files::adopt_lab_files(&mut form, folders, desk);
        Self {
            page: Page::NewGame,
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

    /// Starts a game on a map from the editor, with the form's other choices.
    pub fn play_map(&mut self, map: Named<Board>, desk: &mut Desk) {
        self.form.gallery.add(map, "Your map from the editor.".into(), Vec::new());
        self.start_from_form(desk);
    }

    fn start_from_form(&mut self, desk: &mut Desk) {
        self.form.remember(&mut desk.settings);
        self.start(self.form.setup(), desk);
    }

    fn start(&mut self, setup: Setup, desk: &Desk) {
        self.game.start(Race::new(Record::new(setup)), desk);
        self.page = Page::Game;
    }

    fn showing(&self) -> Option<&Race> {
        match &self.page {
            Page::Game => self.game.get(),
            Page::PositionRound(race) | Page::Lesson(race) => Some(race),
            Page::NewGame | Page::Position => None,
        }
    }

    fn showing_mut(&mut self) -> Option<&mut Race> {
        match &mut self.page {
            Page::Game => self.game.get_mut(),
            Page::PositionRound(race) | Page::Lesson(race) => Some(race),
            Page::NewGame | Page::Position => None,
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
            self.form.gallery.choose(&scene.setup().map, "From the game in progress.");
            self.form.rules = scene.setup().rules;
            self.position.copy(scene.game.board(), scene.game.round());
        }
        self.page = Page::Position;
    }

    fn leave_exercise(&mut self) {
        self.page = if self.returns_to_game { Page::Game } else { Page::NewGame };
    }

    fn show_page(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let before = (std::mem::discriminant(&self.page), self.lesson);
        match &mut self.page {
            Page::NewGame => self.show_form(ui, desk),
            Page::Game => self.show_game(ui, desk),
            Page::Position => match self.position.show(ui, &mut self.form) {
                Some(PositionRequest::Run(record)) => {
                    self.page = Page::PositionRound(Box::new(Race::of_one_round(*record)));
                }
                Some(PositionRequest::Leave) => self.leave_exercise(),
                None => {}
            },
            Page::PositionRound(race) => {
                let (_, room) = race.show(ui, desk);
                if frame::scrolling_panel(ui, "guide", room, Some(palette(ui).accent), guide::position) {
                    self.page = Page::Position;
                }
            }
            Page::Lesson(race) => {
                let (_, room) = race.show(ui, desk);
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

    fn show_form(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.returns_to_game = false;
        let way_back = self.game.get().map(|race| {
            let scene = race.scene();
            match scene.record().outcome() {
                Some(_) => format!("Back to the last game: {}", scene.record().title()),
                None => format!("Continue: {}, turn {}", scene.record().title(), scene.game.turn().max(1)),
            }
        });
        match self.form.show(ui, way_back.as_deref(), desk) {
            Some(FormRequest::Start) => self.start_from_form(desk),
            Some(FormRequest::Continue) => self.page = Page::Game,
            Some(FormRequest::Learn) => self.start_lesson(self.lesson),
            Some(FormRequest::OpenMap) => files::ask_for_map(desk),
            Some(FormRequest::OpenCards) => files::ask_for_cards(desk),
            Some(FormRequest::EditMap) => self.request = Some(Request::Edit(self.form.gallery.chosen().clone())),
            None => {}
        }
    }

    fn show_game(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let Some(race) = self.game.get_mut() else {
            self.page = Page::NewGame;
            return;
        };
        self.returns_to_game = true;
        match race.show(ui, desk) {
            (Some(Exit::Rematch), _) => {
                let setup = Setup { seed: fresh_seed(), ..race.scene().setup().clone() };
                self.start(setup, desk);
            }
            (Some(Exit::NewGame), _) => self.page = Page::NewGame,
            (None, _) => {}
        }
    }
}
