//! Maps and decks named on the command line.

use std::path::Path;

use super::support::{Failure, load, warn};
use crate::common::faults::Faults;
use crate::common::text::file_stem;
use crate::race::files::record::{Named, Setup};
use crate::race::files::{self, Reading};
use crate::race::maps::bundled::standard_setup;
use crate::rules::Board;

pub fn map(path: &Path) -> Result<Named<Board>, Failure> {
    read(path, files::map::read)
}

/// Reads a map or deck, passing its warnings to stderr.
pub fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<Reading<T>, Faults>) -> Result<Named<T>, Failure> {
    let Reading { value, warnings } = load(path, parse)?;
    warnings.iter().for_each(|warning| warn(format_args!("{}: warning: {warning}", path.display())));
    Ok(Named::new(file_stem(path), value))
}

/// The lab's game, on these files if they are given.
pub fn setup(map_file: Option<&Path>, cards_file: Option<&Path>, seed: u64) -> Result<Setup, Failure> {
    let standard = standard_setup(seed);
    Ok(Setup {
        map: map_file.map(map).transpose()?.unwrap_or(standard.map),
        deck: cards_file.map(|path| read(path, files::cards::read)).transpose()?.unwrap_or(standard.deck),
        ..standard
    })
}
