//! RoboRace's menus, and opening and saving its files.

use std::path::PathBuf;

use egui::Ui;

use super::pages::{App, Page};
use crate::common::faults::{Fault, Faults};
use crate::common::text::{TextFile, file_name, file_stem};
use crate::race::files::record::{Named, Record};
use crate::race::files::{self, FileKind, cards, map, save};
use crate::race::maps::bundled::{CARDS_FILE, MAP_FILE};
use crate::race::maps::warnings;
use crate::race::view::manual;
use crate::race::view::new_game::NewGameForm;
use crate::widgets::desk::Desk;
use crate::widgets::help;
use crate::widgets::path_dialog::{PathRequest, Want};
use crate::widgets::screen::{Command, Menu, Screen};

const OPEN_MAP: &str = "race map";
const OPEN_CARDS: &str = "race cards";
const SAVE: &str = "race save";
const TEXT_FILES: (&str, &[&str]) = ("Text files", &["txt", "csv"]);

impl Screen for App {
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        for (purpose, kind) in [(OPEN_MAP, FileKind::Map), (OPEN_CARDS, FileKind::Deck)] {
            if let Some(path) = desk.take_path(purpose) {
                desk.open_with(&path, |file, _| self.open_as(kind, file));
            }
        }
        if let Some(path) = desk.take_path(SAVE) {
            self.save_to(path, desk);
        }
        self.show_page(ui, desk);
        let rules = self.showing().map_or(self.form.rules, |race| race.record.setup.rules);
        self.shows_legend = self.shows_legend && help::window(ui, "Legend", |ui| manual::legend(ui, rules));
    }

    fn status(&self) -> String {
        let Some(race) = self.showing() else { return String::new() };
        let (setup, game) = (&race.record.setup, &race.game);
        let map = format!("{} {}", setup.map.name, setup.map.value.size());
        match game.turn() {
            _ if race.is_exercise() => map,
            0 => format!("{map} · seed {}", setup.seed),
            turn => format!("{map} · seed {} · Turn {turn}, round {} of 3", setup.seed, game.round_number()),
        }
    }

    fn can(&self, command: Command) -> bool {
        match command {
            Command::New => true,
            Command::Save | Command::SaveAs => matches!(self.page, Page::Game),
            Command::Undo => self.showing().is_some_and(|race| race.undo_target().is_some()),
            Command::Redo => self.showing().is_some_and(|race| race.record.history.has_future()),
            Command::CopyLog => self.showing().is_some(),
        }
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        match (command, self.showing_mut()) {
            (Command::New, _) | (_, None) => self.page = Page::NewGame,
            (Command::Undo | Command::Redo, Some(race)) => race.go(command),
            (Command::CopyLog, Some(race)) => desk.copy("the log", race.record.transcript()),
            (Command::Save | Command::SaveAs, Some(race)) => match race.file.clone() {
                Some(path) if command == Command::Save => self.save_to(path, desk),
                known => {
                    let want = Want::Save(known.map_or("RoboRace game.json".into(), |path| file_name(&path)));
                    desk.ask_path(PathRequest {
                        purpose: SAVE,
                        title: "Save game",
                        want,
                        filter: ("Saved games", &["json"]),
                    });
                }
            },
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, desk: &mut Desk) {
        match menu {
            Menu::File => {
                if ui.button("Open map…").clicked() {
                    self.ask_for_map(desk);
                }
                if ui.button("Open cards…").clicked() {
                    self.ask_for_cards(desk);
                }
            }
            Menu::Edit => {
                if ui.button("Set up a position").clicked() {
                    self.set_up_position();
                }
            }
            Menu::View => {
                ui.separator();
                ui.checkbox(&mut desk.settings.preview, "Preview cards on the board");
                if let Some(race) = self.showing_mut() {
                    race.board.canvas.fit_item(ui);
                    if ui.add(egui::Button::new("Zoom to the robot").shortcut_text("F")).clicked() {
                        race.find_robot();
                    }
                }
            }
            Menu::Help => {
                if ui.button("First game").clicked() {
                    self.start_lesson(self.lesson);
                }
                self.shows_legend |= ui.button("Legend").clicked();
            }
        }
    }

    fn open(&mut self, file: &TextFile, _desk: &mut Desk) -> Result<(), Faults> {
        self.open_as(files::kind_of(&file.text), file)
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("1 to 5", "Play that card, or pick that corner or facing"),
            ("Up, Down, Enter", "Go through the cards, previewing each, and play one"),
            ("Enter", "Start the game; show a hidden hand; rematch"),
            ("H", "Hint"),
            ("F", "On a large map, zoom in on the robot whose turn it is"),
            ("Space, P", "Step one phase; pause or play"),
            ("Left, Right, Home, End", "Move along the timeline"),
        ]
    }

    fn rules(&self, ui: &mut Ui) {
        manual::rules(ui);
    }
}

impl App {
    pub(super) fn ask_for_map(&self, desk: &mut Desk) {
        desk.ask_path(PathRequest { purpose: OPEN_MAP, title: "Open map", want: Want::Open, filter: TEXT_FILES });
    }

    pub(super) fn ask_for_cards(&self, desk: &mut Desk) {
        desk.ask_path(PathRequest { purpose: OPEN_CARDS, title: "Open cards", want: Want::Open, filter: TEXT_FILES });
    }

    fn open_as(&mut self, kind: FileKind, file: &TextFile) -> Result<(), Faults> {
        if kind == FileKind::Save {
            self.start(save::read(&file.text)?, Some(file.path.clone()), &[]);
            return Ok(());
        }
        let warnings = self.add_to_form(kind, file, format!("From {}", file.path.display()))?;
        match &self.page {
            Page::Game if self.is_in_progress() => self.start(Record::new(self.form.setup()), None, &warnings),
            Page::Position => {}
            _ => self.page = Page::NewGame,
        }
        Ok(())
    }

    /// Makes a map or deck the form's choice, and gives its warnings.
    fn add_to_form(&mut self, kind: FileKind, file: &TextFile, about: String) -> Result<Vec<String>, Faults> {
        let lines = |faults: Vec<Fault>| faults.iter().map(Fault::to_string).collect::<Vec<_>>();
        if kind == FileKind::Deck {
            let deck = cards::read(&file.text)?;
            let warnings = lines(deck.warnings);
            let about = warnings.iter().fold(about, |about, warning| format!("{about}\nWarning: {warning}"));
            self.form.add_deck(Named::new(file.stem(), deck.value), about);
            return Ok(warnings);
        }
        let map = map::read(&file.text)?;
        let warnings =
            [lines(map.warnings), warnings::summary(&map.value, crate::rules::HouseRules::default())].concat();
        self.form.gallery.add(Named::new(file.stem(), map.value), about, warnings.clone());
        Ok(warnings)
    }

    /// If the last game was on a map from a recent file, puts that back on the form. One that has gone is no fault.
    pub(super) fn reopen_own_map(&mut self, desk: &Desk) {
        let name = NewGameForm::remembered_map(&desk.settings);
        let is_it = |path: &&PathBuf| name != self.form.gallery.chosen().name && file_stem(path) == name;
        if let Some(file) = desk.settings.recent.iter().find(is_it).and_then(|path| TextFile::read(path).ok()) {
            let _ = self.add_to_form(FileKind::Map, &file, format!("From {}", file.path.display()));
        }
    }

    /// As in the lab, files with the lab's names become the defaults.
    pub(super) fn adopt_lab_files(&mut self, folders: &[PathBuf], desk: &mut Desk) {
        for (name, kind) in [(MAP_FILE, FileKind::Map), (CARDS_FILE, FileKind::Deck)] {
            let Some(folder) = folders.iter().find(|folder| folder.join(name).is_file()) else { continue };
            let about = format!("The default, because {name} is in {}", folder.display());
            let added = TextFile::read(&folder.join(name))
                .map_err(Faults::from)
                .and_then(|file| self.add_to_form(kind, &file, about));
            if let Err(faults) = added {
                desk.tell(
                    format!("{name} cannot be used"),
                    format!("{faults}\nThe built-in one is used instead of the one in {}", folder.display()),
                );
            }
        }
    }

    fn save_to(&mut self, path: PathBuf, desk: &mut Desk) {
        if let Some(race) = self.race.as_mut().filter(|race| desk.save(&path, &save::write(&race.record))) {
            race.file = Some(path);
        }
    }
}
