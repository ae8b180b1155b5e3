//! The Dastan screen: the new-game form or the game in progress, and their files.

use std::path::{Path, PathBuf};

use egui::{Button, Key, Ui};

use super::files::{self, board_text};
use super::record::Record;
use super::rules::{Extension, Extensions, PRESETS, Position};
use super::view::new_game::{NewGame, Request};
use super::view::play::Play;
use super::view::session::Session;
use crate::common::faults::Faults;
use crate::common::text::TextFile;
use crate::common::words::count;
use crate::store::autosave::Autosave;
use crate::widgets::confirm::Confirm;
use crate::widgets::controls::pressed;
use crate::widgets::desk::Desk;
use crate::widgets::help;
use crate::widgets::path_dialog::{PathRequest, Want};
use crate::widgets::screen::{Command, Menu, Screen};

const SAVING: &str = "save dastan";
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
    /// The game in progress. The form can be in front of it, and so can offer to continue it.
    play: Option<Play>,
    on_form: bool,
    autosave: Autosave,
    autosaved_revision: Option<u64>,
    replacing: Confirm<Session>,
}

impl App {
    pub fn new(desk: &mut Desk) -> Self {
        let (autosave, recovered) = desk.autosave("dastan", "txt", files::read);
        let play = recovered.map(|record| {
            let mut session = Session::new(record, None);
            session.unsaved = true;
            Play::new(session)
        });
        Self {
            form: NewGame::new(&desk.settings),
            autosaved_revision: play.as_ref().map(|play| play.session.revision()),
            play,
            on_form: true,
            autosave,
            replacing: Confirm::default(),
        }
    }

    /// The game that is showing.
    fn session(&self) -> Option<&Session> {
        self.play.as_ref().filter(|_| !self.on_form).map(|play| &play.session)
    }

    fn begin(&mut self, session: Session) {
        (self.play, self.on_form, self.autosaved_revision) = (Some(Play::new(session)), false, None);
    }

    /// Begins a game, asking first if that would lose an unfinished one.
    fn replace_with(&mut self, record: Record, file: Option<PathBuf>) {
        let session = Session::new(record, file);
        match self.play.as_ref().map(|play| &play.session) {
            Some(old) if old.unsaved && !is_finished(old.record()) => {
                let text = format!("{} is unfinished, and has not been saved.", summary(old.record()));
                self.replacing.ask("Replace the game in progress?", text, "Replace it", session);
            }
            _ => self.begin(session),
        }
    }

    fn save_to(&mut self, path: &Path, desk: &mut Desk) {
        if let Some(Play { session, .. }) = &mut self.play
            && desk.save(path, &files::write(session.record()))
        {
            (session.file, session.unsaved) = (Some(path.to_owned()), false);
        }
    }

    fn keep_autosave(&mut self, desk: &mut Desk) {
        desk.watch(&self.autosave);
        let Some(Play { session, .. }) = &self.play else { return };
        if self.autosaved_revision.replace(session.revision()) == Some(session.revision()) {
            return;
        }
        if is_finished(session.record()) {
            self.autosave.clear();
        } else {
            let record = session.record().clone();
            self.autosave.write(move || files::write(&record));
        }
    }

    fn show_form(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let resumable = self.play.as_ref().map(|play| summary(play.session.record()));
        match self.form.show(ui, &mut desk.settings, resumable) {
            Some(Request::Start(record)) => self.replace_with(*record, None),
            Some(Request::Continue) => self.on_form = false,
            Some(Request::Open) => ask_to_load(desk),
            None => return,
        }
        ui.ctx().request_repaint();
    }
}

fn ask_to_load(desk: &mut Desk) {
    desk.ask_to_open("Open a saved game");
}

fn is_finished(record: &Record) -> bool {
    record.position().outcome().is_some()
}

fn turn(position: &Position) -> String {
    match (position.outcome(), position.limit()) {
        (Some(_), _) => format!("over after {}", count(position.plies() as usize, "turn")),
        (None, Some(limit)) => format!("turn {} of {limit}", position.plies() + 1),
        (None, None) => format!("turn {}", position.plies() + 1),
    }
}

fn summary(record: &Record) -> String {
    let [one, two] = record.names();
    format!("{one} against {two} ({})", turn(record.position()))
}

impl Screen for App {
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let command = match self.play.as_mut().filter(|_| !self.on_form) {
            Some(play) => play.show(ui, desk).or(pressed(ui, Key::S).then_some(Command::Save)),
            None => {
                self.show_form(ui, desk);
                None
            }
        };
        if let Some(command) = command.filter(|&command| self.can(command)) {
            self.run(command, desk);
        }
        if pressed(ui, Key::L) {
            ask_to_load(desk);
        }
        if let Some(path) = desk.take_path(SAVING) {
            self.save_to(&path, desk);
        }
        if let Some(session) = self.replacing.show(ui.ctx()) {
            self.begin(session);
        }
        self.keep_autosave(desk);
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
            Command::Undo => session.undo_target().is_some(),
            Command::Redo => session.redo_target().is_some(),
            Command::New | Command::Save | Command::SaveAs | Command::CopyLog => true,
        })
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        let Some(Play { session, .. }) = &mut self.play else { return };
        desk.ctx().request_repaint();
        match (command, session.file.clone()) {
            (Command::New, _) => self.on_form = true,
            (Command::Undo, _) => session.undo_target().into_iter().for_each(|moment| session.seek(moment)),
            (Command::Redo, _) => session.redo_target().into_iter().for_each(|moment| session.seek(moment)),
            (Command::Save, Some(path)) => self.save_to(&path, desk),
            (Command::Save | Command::SaveAs, _) => desk.ask_path(PathRequest {
                purpose: SAVING,
                title: "Save the game",
                want: Want::Save("dastan.txt".to_owned()),
                filter: ("Dastan saves", &["txt"]),
            }),
            (Command::CopyLog, _) => {
                desk.copy("the log", session.log_so_far().iter().map(|(_, line)| &line.text));
            }
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, desk: &mut Desk) {
        if let (Menu::View, Some(play)) = (menu, self.play.as_mut().filter(|_| !self.on_form)) {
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

    fn open(&mut self, file: &TextFile, _desk: &mut Desk) -> Result<(), Faults> {
        self.replace_with(files::read(&file.text)?, Some(file.path.clone()));
        Ok(())
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        KEYS
    }

    fn rules(&self, ui: &mut Ui) {
        let on = self.session().map_or(Extensions::NONE, |session| session.position().extensions());
        if on != Extensions::NONE {
            let item = |extension: Extension| format!("- {}: {}\n", extension.title(), extension.summary());
            help::page(ui, &format!("# In this game\n{}", on.iter().map(item).collect::<String>()));
            ui.separator();
        }
        help::page(ui, include_str!("view/rules.txt"));
    }
}
