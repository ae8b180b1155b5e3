//! The Dastan screen: the new-game form, the game in progress, the lessons, or a position being set up.

use egui::{Button, Key, Ui};

use super::files::board_text;
use super::record::Record;
use super::rules::{Extensions, PRESETS, Position};
use super::view::lessons::Lessons;
use super::view::new_game::{NewGame, Request};
use super::view::play::{Exit, Play};
use super::view::position_form::{self, PositionForm};
use super::view::session::Session;
use crate::common::dice::fresh_seed;
use crate::common::faults::Faults;
use crate::common::text::TextFile;
use crate::common::words::count;
use crate::store::document::Contents;
use crate::store::format::Format;
use crate::widgets::desk::Desk;
use crate::widgets::filing::{Filed, Filing};
use crate::widgets::keyboard::pressed;
use crate::widgets::screen::{Command, Menu, Screen};
use crate::widgets::timeline;

const KEYS: &[(&str, &str)] = &[
    ("1 to 5", "Pick a slot"),
    ("0", "Start a new preview, with the keyboard on the board"),
    ("Escape, right click", "Put back what you have picked"),
    ("O, then 1 to 5", "Take the offer into that slot"),
    ("H", "Hint"),
    ("F", "Flip the board"),
    ("X", "Pass, when you have no move"),
    ("S, L", "Save, load"),
    ("9", "Multi-move"),
    ("B", "Throw the bomb"),
    ("D", "Dig under, or come up"),
    ("C, P", "Put on chainmail; hold to peek at it"),
    ("A", "Make an Aqrab"),
    ("Q", "Swap the Mirza"),
];

pub struct App {
    form: NewGame,
    /// Another page can be in front of the game, and the form then offers to continue it.
    game: Filing<Play>,
    page: Page,
}

enum Page {
    Form,
    Game,
    Lessons(Box<Lessons>),
    SetUp(Box<PositionForm>),
}

impl App {
    pub fn new(desk: &Desk) -> Self {
        Self { form: NewGame::new(&desk.settings), game: Filing::resume(desk), page: Page::Form }
    }

    /// An error changes nothing.
    pub fn open(&mut self, file: &TextFile, desk: &mut Desk) -> Result<(), Faults> {
        self.game.open(file, desk)?;
        let warnings: Vec<String> = super::files::warnings(&file.text).iter().map(ToString::to_string).collect();
        if !warnings.is_empty() {
            desk.tell("Some lines were skipped", warnings.join("\n"));
        }
        self.page = Page::Game;
        Ok(())
    }

    pub fn review(&mut self, desk: &Desk) {
        if let Some(play) = self.play() {
            play.review(desk);
        }
    }

    fn play(&mut self) -> Option<&mut Play> {
        self.game.get_mut().filter(|_| matches!(self.page, Page::Game))
    }

    /// The game or the lesson that is showing.
    fn session(&self) -> Option<&Session> {
        match &self.page {
            Page::Game => self.game.get().map(|play| &play.session),
            Page::Lessons(lessons) => lessons.session(),
            Page::Form | Page::SetUp(_) => None,
        }
    }

    fn start(&mut self, record: Record, desk: &Desk) -> Page {
        self.game.start(Play::from_stored(record), desk);
        Page::Game
    }

    /// Each of these gives the page to go to, if there is one.
    fn show_form(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Page> {
        let describe = |play: &Play| format!("{} ({})", play.session.record().title(), turn(play.session.position()));
        Some(match self.form.show(ui, &mut desk.settings, self.game.get().map(describe))? {
            Request::Start(record) => self.start(*record, desk),
            Request::Continue => Page::Game,
            Request::SetUp(record) => Page::SetUp(Box::new(PositionForm::new(*record))),
            Request::Lessons => Page::Lessons(Box::new(Lessons::new(desk))),
            Request::Lesson(index) => Page::Lessons(Box::new(Lessons::at(index, desk))),
            Request::Open => {
                ask_to_load(desk);
                Page::Form
            }
        })
    }

    fn show_game(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Page> {
        if pressed(ui, Key::S) {
            self.game.save(desk);
        }
        let Some(play) = self.game.get_mut() else { return Some(Page::Form) };
        let next = match play.show(ui, desk)? {
            Exit::NewGame => return Some(Page::Form),
            Exit::Rematch => play.session.record().rematch(fresh_seed()),
            Exit::TryAgain(moment) => {
                let mut record = play.to_stored();
                record.history.seek(moment);
                record.history.drop_future();
                record
            }
        };
        Some(self.start(next, desk))
    }

    fn leave_set_up(&mut self, request: position_form::Request, desk: &mut Desk) -> Page {
        match request {
            position_form::Request::Back => Page::Form,
            position_form::Request::Play(record) => self.start(*record, desk),
            position_form::Request::Save(record) => {
                let page = self.start(*record, desk);
                self.game.save_as(desk);
                page
            }
        }
    }
}

fn ask_to_load(desk: &mut Desk) {
    desk.ask_to_open("Open a saved game");
}

fn turn(position: &Position) -> String {
    match (position.outcome(), position.limit()) {
        (Some(_), _) => format!("over after {}", count(position.plies() as usize, "turn")),
        (None, Some(limit)) => format!("turn {} of {limit}", position.plies() + 1),
        (None, None) => format!("turn {}", position.plies() + 1),
    }
}

impl Screen for App {
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let next = match &mut self.page {
            Page::Form => self.show_form(ui, desk),
            Page::Game => self.show_game(ui, desk),
            Page::Lessons(lessons) => lessons.show(ui, desk).then_some(Page::Form),
            Page::SetUp(form) => form.show(ui).map(|request| self.leave_set_up(request, desk)),
        };
        if let Some(page) = next {
            self.page = page;
            ui.ctx().request_repaint();
        }
        if pressed(ui, Key::L) {
            ask_to_load(desk);
        }
    }

    fn status(&self) -> String {
        let Some(position) = self.session().map(Session::position) else { return "Dastan".to_owned() };
        let preset = PRESETS.iter().find(|preset| preset.extensions == position.extensions());
        let rules = preset
            .map_or_else(|| count(position.extensions().iter().count(), "extension"), |preset| preset.name.to_owned());
        format!("Dastan {} · {rules} · {}", position.geometry().size(), turn(position))
    }

    fn can(&self, command: Command) -> bool {
        let game = self.session().filter(|_| matches!(self.page, Page::Game));
        match command {
            Command::New => !matches!(self.page, Page::Form),
            Command::Undo | Command::Redo => {
                game.is_some_and(|game| timeline::target_of(command, &game.table).is_some())
            }
            Command::Save | Command::SaveAs | Command::CopyLog => game.is_some(),
        }
    }

    fn filed(&mut self) -> Option<&mut dyn Filed> {
        Some(&mut self.game)
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        desk.ctx().request_repaint();
        if command == Command::New {
            self.page = Page::Form;
        }
        let Some(Play { session, .. }) = self.play() else { return };
        if command == Command::CopyLog {
            desk.copy("the log", session.table.log_so_far().iter().map(|line| &line.sentence.text));
        } else if let Some(moment) = timeline::target_of(command, &session.table) {
            session.seek(moment);
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, desk: &mut Desk) {
        if let (Menu::View, Some(play)) = (menu, self.play()) {
            play.canvas().fit_item(ui);
            ui.checkbox(&mut play.canvas().is_flipped, "Flip the board");
        }
        if menu == Menu::Edit
            && ui.add_enabled(self.session().is_some(), Button::new("Copy board as text")).clicked()
            && let Some(session) = self.session()
        {
            let text = board_text::state(session.position(), session.record().names());
            desk.copy("the board", text.lines());
        }
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        KEYS
    }

    fn rules(&self) -> Option<String> {
        let on = self.session().map_or(Extensions::NONE, |session| session.position().extensions());
        let items: String = on.iter().map(|it| format!("- {}: {}\n", it.title(), it.summary())).collect();
        let heading = if items.is_empty() { "" } else { "# In this game\n" };
        Some(format!("{heading}{items}{}", include_str!("view/rules.txt")))
    }
}
