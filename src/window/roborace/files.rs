//! Opening RoboRace's files: a save goes on the table, and a map or deck goes on the form.

use std::path::PathBuf;

use super::{Page, RoboRace};
use crate::common::faults::{Fault, Faults};
use crate::common::text::{TextFile, file_stem};
use crate::race::files::record::Named;
use crate::race::files::{FileKind, cards, kind_of, map};
use crate::race::maps::bundled::{CARDS_FILE, MAP_FILE};
use crate::race::view::new_game::NewGameForm;
use crate::race::view::new_game::gallery::{Entry, Origin};
use crate::widgets::desk::Desk;
use crate::widgets::path_dialog::{PathRequest, Want};

const OPEN_MAP: &str = "race map";
const OPEN_CARDS: &str = "race cards";
const TEXT_FILES: (&str, &[&str]) = ("Text files", &["txt", "csv"]);

pub fn ask_for_map(desk: &mut Desk) {
    desk.ask_path(PathRequest { purpose: OPEN_MAP, title: "Open map", want: Want::Open, filter: TEXT_FILES });
}

pub fn ask_for_cards(desk: &mut Desk) {
    desk.ask_path(PathRequest { purpose: OPEN_CARDS, title: "Open cards", want: Want::Open, filter: TEXT_FILES });
}

impl RoboRace {
    /// An error changes nothing.
    pub fn open(&mut self, file: &TextFile, desk: &Desk) -> Result<(), Faults> {
        self.open_as(kind_of(&file.text), file, desk)
    }

    pub(super) fn open_chosen_files(&mut self, desk: &mut Desk) {
        for (purpose, kind) in [(OPEN_MAP, FileKind::Map), (OPEN_CARDS, FileKind::Deck)] {
            if let Some(path) = desk.take_path(purpose) {
                desk.open_with(&path, |file, desk| self.open_as(kind, file, desk));
            }
        }
    }

    fn open_as(&mut self, kind: FileKind, file: &TextFile, desk: &Desk) -> Result<(), Faults> {
        match kind {
            FileKind::Save => {
                self.game.open(file, desk)?;
                self.page = Page::Game;
            }
            FileKind::Position => {
                self.position.open(file, &mut self.form)?;
                self.page = Page::Position;
            }
            FileKind::Map | FileKind::Deck => {
                add_to_form(&mut self.form, kind, file, format!("From {}", file.path.display()))?;
                if !matches!(self.page, Page::Position) {
                    self.go_to_form(desk);
                }
            }
        }
        Ok(())
    }
}

/// Makes a map or deck the form's choice.
fn add_to_form(form: &mut NewGameForm, kind: FileKind, file: &TextFile, mut about: String) -> Result<(), Faults> {
    if kind == FileKind::Deck {
        let deck = cards::read(&file.text)?;
        for warning in deck.warnings {
            about += &format!("\nWarning: {warning}");
        }
        form.add_deck(Named::new(file.stem(), deck.value), about);
    } else {
        let map = map::read(&file.text)?;
        let warnings = map.warnings.iter().map(Fault::to_string).collect();
        let origin = Origin::File(file.path.clone());
        form.gallery.choose(Entry { map: Named::new(file.stem(), map.value), about, origin, warnings });
    }
    Ok(())
}

/// If the last game was on a map from a recent file, puts that back on the form. One that has gone is no fault.
pub fn reopen_own_map(form: &mut NewGameForm, desk: &Desk) {
    let Some(name) = NewGameForm::remembered_map(&desk.settings) else { return };
    let is_it = |path: &&PathBuf| name != form.gallery.chosen().map.name && file_stem(path) == name;
    if let Some(file) = desk.settings.recent.iter().find(is_it).and_then(|path| TextFile::read(path).ok()) {
        let _ = add_to_form(form, FileKind::Map, &file, format!("From {}", file.path.display()));
    }
}

/// As in the lab, files with the lab's names become the defaults.
pub fn adopt_lab_files(form: &mut NewGameForm, folders: &[PathBuf], desk: &mut Desk) {
    for (name, kind) in [(MAP_FILE, FileKind::Map), (CARDS_FILE, FileKind::Deck)] {
        let Some(folder) = folders.iter().find(|folder| folder.join(name).is_file()) else { continue };
        let about = format!("The default, because {name} is in {}", folder.display());
        let file = TextFile::read(&folder.join(name)).map_err(Faults::from);
        if let Err(faults) = file.and_then(|file| add_to_form(form, kind, &file, about)) {
            let text = format!("{faults}\nThe built-in one is used instead of the one in {}", folder.display());
            desk.tell(format!("{name} cannot be used"), text);
        }
    }
}
