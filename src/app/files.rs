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
use crate::store::settings::Settings;
use crate::widgets::desk::Desk;
use crate::widgets::dialogs::{Dialogs, TEXT_FILES};

impl RoboRace {
    /// Asks for a map or for cards.
    pub(super) fn ask_for(&self, kind: FileKind, dialogs: &mut Dialogs) {
        let title = if kind == FileKind::Map { "Open map" } else { "Open cards" };
        dialogs.ask_path(self.chosen_file.open(kind, title, TEXT_FILES));
    }

    /// Opens the map or the cards that were asked for, once they have been chosen. Gives the page that shows them.
    pub fn open_chosen_file(&mut self, showing: Option<Page>, desk: &mut Desk) -> Option<Page> {
        let (kind, path) = self.chosen_file.take()?;
        desk.open_with(&path, |file, desk| self.open_as(kind, file, showing, desk))
    }

    /// Gives the page that shows the file. An error changes nothing.
    pub fn open(&mut self, file: &TextFile, showing: Option<Page>, desk: &mut Desk) -> Result<Page, Faults> {
        self.open_as(kind_of(&file.text), file, showing, desk)
    }

    fn open_as(
        &mut self,
        kind: FileKind,
        file: &TextFile,
        showing: Option<Page>,
        desk: &mut Desk,
    ) -> Result<Page, Faults> {
        match kind {
            FileKind::Save => self.game.open(file, &desk.storage).and(Ok(Page::Game)),
            FileKind::Position => self.position.open(file, &desk.storage).and(Ok(Page::Position)),
            FileKind::Map if showing == Some(Page::Editor) => self.editor.open(file, desk).and(Ok(Page::Editor)),
            FileKind::Map | FileKind::Deck => {
                add_to_form(&mut self.form, kind, file, format!("From {}", file.path.display()))?;
                Ok(if showing == Some(Page::Position) { Page::Position } else { Page::NewGame })
            }
        }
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
pub fn reopen_own_map(form: &mut NewGameForm, settings: &Settings) {
    let Some(name) = NewGameForm::remembered_map(settings) else { return };
    let is_it = |path: &&PathBuf| name != form.gallery.chosen().map.name && file_stem(path) == name;
    if let Some(file) = settings.recent.iter().find(is_it).and_then(|path| TextFile::read(path).ok()) {
        let _ = add_to_form(form, FileKind::Map, &file, format!("From {}", file.path.display()));
    }
}

/// As in the lab, files with the lab's names become the defaults.
pub fn adopt_lab_files(form: &mut NewGameForm, folders: &[PathBuf], dialogs: &mut Dialogs) {
    for (name, kind) in [(MAP_FILE, FileKind::Map), (CARDS_FILE, FileKind::Deck)] {
        let Some(folder) = folders.iter().find(|folder| folder.join(name).is_file()) else { continue };
        let about = format!("The default, because {name} is in {}", folder.display());
        let file = TextFile::read(&folder.join(name)).map_err(Faults::from);
        if let Err(faults) = file.and_then(|file| add_to_form(form, kind, &file, about)) {
            let text = format!("{faults}\nThe built-in one is used instead of the one in {}", folder.display());
            dialogs.tell(format!("{name} cannot be used"), text);
        }
    }
}
