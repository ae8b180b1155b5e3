//! The Dastan screen: the new-game form, or the game in progress.

use egui::{Button, Key, Ui};

use super::files::board_text;
use super::rules::{Extensions, PRESETS, Position};
use super::view::new_game::{NewGame, Request};
use super::view::play::Play;
use super::view::session::Session;
use crate::common::faults::Faults;
use crate::common::text::TextFile;
use crate::common::words::count;
use crate::store::document::Contents;
use crate::store::format::Format;
use crate::widgets::controls::pressed;
use crate::widgets::desk::Desk;
use crate::widgets::filing::{Filed, Filing};
use crate::widgets::screen::{Command, Menu, Screen};
use crate::widgets::timeline;

const KEYS: &[(&str, &str)] = &[
    ("1 to 5", "Pick a slot"),
    ("0", "Start a new preview, with the keyboard on the board"),
    ("Escape, right click", "Put back what you have picked"),
    ("O, then 1 to 5", "Take the offer into that slot"),
    ("H", "Hint"),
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
    /// The form can be in front of the game, and so can offer to continue it.
    game: Filing<Play>,
    is_on_form: bool,
}

impl App {
    pub fn new(desk: &Desk) -> Self {
        Self { form: NewGame::new(&desk.settings), game: Filing::resume(desk), is_on_form: true }
    }

    /// An error changes nothing.
    pub fn open(&mut self, file: &TextFile, desk: &mut Desk) -> Result<(), Faults> {
        self.game.open(file, desk)?;
        let warnings: Vec<String> = super::files::warnings(&file.text).iter().map(ToString::to_string).collect();
        if !warnings.is_empty() {
            desk.tell("Some lines were skipped", warnings.join("\n"));
        }
        self.is_on_form = false;
        Ok(())
    }

    /// The game that is showing.
    fn session(&self) -> Option<&Session> {
        self.game.get().filter(|_| !self.is_on_form).map(|play| &play.session)
    }

    fn show_form(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let describe = |play: &Play| format!("{} ({})", play.session.record().title(), turn(play.session.position()));
        match self.form.show(ui, &mut desk.settings, self.game.get().map(describe)) {
            Some(Request::Start(record)) => self.game.start(Play::from_stored(*record), desk),
            Some(Request::Continue) => {}
            Some(Request::Open) => return ask_to_load(desk),
            None => return,
        }
        self.is_on_form = false;
        ui.ctx().request_repaint();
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
        if let Some(play) = self.game.get_mut().filter(|_| !self.is_on_form) {
            if play.show(ui, desk) {
                self.run(Command::New, desk);
            }
            if pressed(ui, Key::S) {
                self.game.save(desk);
            }
        } else {
            self.show_form(ui, desk);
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
        self.session().is_some_and(|session| match command {
            Command::Undo | Command::Redo => timeline::target_of(command, &session.table).is_some(),
            Command::New | Command::Save | Command::SaveAs | Command::CopyLog => true,
        })
    }

    fn filed(&mut self) -> Option<&mut dyn Filed> {
        Some(&mut self.game)
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        let Some(Play { session, .. }) = self.game.get_mut() else { return };
        desk.ctx().request_repaint();
        match command {
            Command::New => self.is_on_form = true,
            Command::CopyLog => desk.copy("the log", session.table.log_so_far().iter().map(|line| &line.sentence.text)),
            _ => {
                if let Some(moment) = timeline::target_of(command, &session.table) {
                    session.seek(moment);
                }
            }
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, desk: &mut Desk) {
        if let (Menu::View, Some(play)) = (menu, self.game.get_mut().filter(|_| !self.is_on_form)) {
            play.canvas.fit_item(ui);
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
