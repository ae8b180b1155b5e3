//! Opening RoboRace's files: a save goes on the table, and a map or deck goes on the form.

use std::path::PathBuf;

use super::{Page, RoboRace};
use crate::common::faults::Faults;
use crate::common::text::TextFile;
use crate::race::cups;
use crate::race::files::named::Named;
use crate::race::files::{FileKind, cards, kind_of};
use crate::race::maps::bundled::{CARDS_FILE, MAP_FILE};
use crate::race::view::new_game::NewGameForm;
use crate::race::view::new_game::gallery::Entry;
use crate::widgets::desk::Desk;
use crate::widgets::dialogs::{Dialogs, TEXT_FILES};

impl RoboRace {
    /// Asks for a map, a cup or cards.
    pub(super) fn ask_for(&self, kind: FileKind, dialogs: &mut Dialogs) {
        let title = match kind {
            FileKind::Map => "Open map",
            FileKind::Cup => "Open cup",
            _ => "Open cards",
        };
        dialogs.ask_path(self.chosen_file.open(kind, title, TEXT_FILES));
    }

    /// Opens the file that was asked for, once it has been chosen. Gives the page that shows it.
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
            FileKind::Save => self.game.open(file, &desk.storage).map(|()| Page::Game),
            FileKind::Position => self.position.open(file, &desk.storage).map(|()| Page::Position),
            FileKind::Cup => {
                self.cups.add(cups::read(file)?);
                Ok(Page::Cups)
            }
            FileKind::Map if showing == Some(Page::Editor) => self.editor.open(file, desk).map(|()| Page::Editor),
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
        form.gallery.choose(Entry { about, ..Entry::from_file(file)? });
    }
    Ok(())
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
        } else if kind == FileKind::Map {
            form.use_map_in_every_mode();
        }
    }
}
