//! `tidy`: prints a map or deck in the lab's exact form.

use std::io::Write;
use std::path::PathBuf;

use super::inputs;
use super::support::Failure;
use crate::common::faults::Faults;
use crate::open::{self, GameKind};
use crate::race::files::{self, FileKind, Reading, cards, map};

#[derive(clap::Args)]
pub struct Options {
    /// A map or a deck
    file: PathBuf,
}

pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let tidied = inputs::read(&options.file, |text| match (open::recognise(text), files::kind_of(text)) {
        (GameKind::RoboRace, FileKind::Map) => {
            map::read(text).map(|map| Reading { value: map::write(&map.value), warnings: map.warnings })
        }
        (GameKind::RoboRace, FileKind::Deck) => {
            cards::read(text).map(|deck| Reading { value: cards::write(&deck.value), warnings: deck.warnings })
        }
        _ => Err(Faults::one("this is a save, a position, a cup or a city; only a RoboRace map or deck can be tidied")),
    })?;
    Ok(out.write_all(tidied.value.as_bytes())?)
}
