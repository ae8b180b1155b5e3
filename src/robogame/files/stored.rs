//! A replay as the store sees it.

use super::replay;
use crate::common::faults::Faults;
use crate::common::text::TextFile;
use crate::robogame::narration;
use crate::robogame::record::Record;
use crate::store::format::{Format, Kind};

/// `is_finished` stays false, since a match that has ended can still be watched.
impl Format for Record {
    const KIND: Kind = Kind { noun: "match", folder: "robogame", extensions: &["json"] };

    fn read(file: &TextFile) -> Result<Self, Faults> {
        replay::parse(&file.text)
    }

    fn write(&self) -> String {
        replay::write(self)
    }

    fn title(&self) -> String {
        let names: Vec<&str> = self.robots().iter().map(|robot| robot.name.as_str()).collect();
        format!("{} on {}", names.join(", "), self.setup().title)
    }

    fn summary(&self) -> String {
        narration::result(self)
    }
}
