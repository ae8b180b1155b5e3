//! Maps, decks and rules named on the command line.

use std::path::Path;

use super::support::{Failure, load, warn};
use crate::common::faults::Faults;
use crate::common::text::file_stem;
use crate::race::files::record::{Named, Setup};
use crate::race::files::{self, Reading};
use crate::race::maps::bundled::standard_setup;
use crate::rules::{Board, Preset, Refusal};

#[derive(clap::Args)]
pub struct Rules {
    /// lab, or rally: hands of seven, a checkpoint at the centre, and reboots
    #[arg(long = "rules", value_name = "RULES", default_value = "lab")]
    pub preset: Preset,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::BadInput(refusal.to_string())
    }
}

pub fn map(path: &Path) -> Result<Named<Board>, Failure> {
    read(path, files::map::read)
}

/// Reads a map or deck, passing its warnings to stderr.
pub fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<Reading<T>, Faults>) -> Result<Named<T>, Failure> {
    let Reading { value, warnings } = load(path, parse)?;
    for warning in warnings {
        warn(format_args!("{}: warning: {warning}", path.display()));
    }
    Ok(Named::new(file_stem(path), value))
}

/// A game under those rules, on these files if they are given.
pub fn setup(map_file: Option<&Path>, cards_file: Option<&Path>, rules: Preset, seed: u64) -> Result<Setup, Failure> {
    let mut setup = Setup { rules: rules.rules(), ..standard_setup(seed) };
    if let Some(path) = map_file {
        setup.map = map(path)?;
    }
    if let Some(path) = cards_file {
        setup.deck = read(path, files::cards::read)?;
        setup.check().map_err(|why| Failure::BadInput(format!("{}: {why}", path.display())))?;
    }
    Ok(setup)
}
