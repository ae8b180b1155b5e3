//! Races and maps as the store sees them.

use super::record::{Named, Record};
use super::{map, save};
use crate::common::faults::Faults;
use crate::common::text::TextFile;
use crate::race::narration;
use crate::rules::Board;
use crate::store::format::{Format, Kind};

impl Format for Record {
    const KIND: Kind = Kind { noun: "race", folder: "races", extensions: &["json"] };

    fn read(file: &TextFile) -> Result<Self, Faults> {
        save::read(&file.text)
    }

    fn write(&self) -> String {
        save::write(self)
    }

    fn title(&self) -> String {
        let opponents = self.setup.opponents();
        format!("{opponents} on {}", self.setup.map.name)
    }

    fn summary(&self) -> String {
        match self.outcome() {
            Some(outcome) => narration::verdict(outcome, self.setup.names()),
            None => format!("Unfinished, in turn {}.", self.latest().turn().max(1)),
        }
    }

    fn is_finished(&self) -> bool {
        self.outcome().is_some()
    }

    fn go_to_end(&mut self) {
        self.history.seek(self.history.steps().len());
    }
}

/// A map's file holds no name, so a map is called after its file.
impl Format for Named<Board> {
    const KIND: Kind = Kind { noun: "map", folder: "maps", extensions: &["txt"] };

    fn read(file: &TextFile) -> Result<Self, Faults> {
        Ok(Named::new(file.stem(), map::read(&file.text)?.value))
    }

    fn write(&self) -> String {
        map::write(&self.value)
    }

    fn title(&self) -> String {
        self.name.clone()
    }

    fn summary(&self) -> String {
        format!("{} squares.", self.value.size())
    }
}
