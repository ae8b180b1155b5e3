//! The parts of the shelf, one for each kind of file.

use std::path::Path;

use super::item::{Item, Listed, read};
use crate::common::faults::Faults;
use crate::play::results::Bout;
use crate::race::files::record::{Named, Record};
use crate::rules::Board;
use crate::store::format::Kind;
use crate::store::home::Home;
use crate::store::migration::shelve_autosaves;
use crate::store::safe_write::WriteError;
use crate::window::showing::Showing;
use crate::{dastan, robogame};

pub struct Section {
    pub name: &'static str,
    /// The screen that opens its files.
    pub screen: Showing,
    pub kind: Kind,
    pub item: fn(&Path) -> Result<Item, Faults>,
    pub bout: fn(&Path) -> Option<Bout>,
    /// What its autosaves were called in releases that had no shelf.
    autosave_name: &'static str,
    shelve_autosaves: fn(&Home, &str) -> Result<(), WriteError>,
}

pub const SECTIONS: [Section; 4] = [
    section::<Record>("Races", Showing::RoboRace, "roborace"),
    section::<Named<Board>>("Maps", Showing::Editor, "draft"),
    section::<robogame::record::Record>("RoboGame matches", Showing::RoboGame, "robogame"),
    section::<dastan::record::Record>("Dastan games", Showing::Dastan, "dastan"),
];

const fn section<F: Listed>(name: &'static str, screen: Showing, autosave_name: &'static str) -> Section {
    Section {
        name,
        screen,
        kind: F::KIND,
        item: |path| Ok(read::<F>(path)?.item()),
        bout: |path| read::<F>(path).ok()?.bout(),
        autosave_name,
        shelve_autosaves: shelve_autosaves::<F>,
    }
}

impl Section {
    pub fn has_computer(&self) -> bool {
        matches!(self.screen, Showing::RoboRace | Showing::Dastan)
    }
}

pub fn take_in_old_autosaves(home: &Home) -> Result<(), WriteError> {
    SECTIONS.iter().try_for_each(|section| (section.shelve_autosaves)(home, section.autosave_name))
}
