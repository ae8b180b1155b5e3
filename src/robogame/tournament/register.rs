//! Who was entered and which replays belong, so that results open from their folder alone.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::plan::{Plan, TournamentError};
use super::standings::{Details, Played, Rejected, Results};
use super::tables::{self, MATCHES_FILE, STANDINGS_FILE};
use crate::common::json::as_meant;
use crate::common::text::{TextFile, file_name, text_of};
use crate::robogame::files::replay::read_finished;

pub const REGISTER_FILE: &str = "entries.json";
pub const REPLAYS: &str = "replays";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Register {
    version: u32,
    names: Vec<String>,
    details: Vec<Details>,
    not_entered: Vec<Rejected>,
    /// A register without this is from before robots were confined.
    #[serde(default)]
    confined: bool,
    /// The name of every match's replay, whether or not it has been played.
    replays: Vec<String>,
}

impl Register {
    pub fn new(results: &Results, replays: Vec<String>) -> Self {
        let Results { names, details, rejected, were_confined, .. } = results.clone();
        Self { version: VERSION, names, details, not_entered: rejected, confined: were_confined, replays }
    }

    fn read(path: &Path) -> Result<Self, Box<dyn std::error::Error>> {
        // The register of the largest tournament is over the usual limit on a file.
        let text = text_of(&fs::read(path)?)?;
        let register: Self = serde_json::from_str(&as_meant(&text))?;
        let is_sound = register.version == VERSION && register.names.len() == register.details.len();
        if is_sound { Ok(register) } else { Err(format!("it is damaged, or newer than version {VERSION}").into()) }
    }

    /// For a folder that has no register: its tables say what belongs, and with no tables every replay does.
    fn of_tables(folder: &Path) -> Self {
        let columns = |file: &str, names| {
            tables::read_columns(&TextFile::read(&folder.join(file)).map(|file| file.text).unwrap_or_default(), names)
        };
        let mut replays: Vec<String> =
            columns(MATCHES_FILE, ["name", "replay"]).into_iter().map(|[_, replay]| replay).collect();
        if replays.is_empty() {
            let entries = fs::read_dir(folder.join(REPLAYS)).into_iter().flatten().flatten();
            replays = entries.map(|entry| file_name(&entry.path())).collect();
            replays.sort();
        }
        let mut seen = HashSet::new();
        replays.retain(|replay| seen.insert(replay.clone()));
        let rejected = columns(STANDINGS_FILE, ["name", "not_entered"]).into_iter().filter(|[_, why]| !why.is_empty());
        let not_entered = rejected.map(|[name, why]| Rejected { name, why, details: Details::default() }).collect();
        Self { version: VERSION, names: Vec::new(), details: Vec::new(), not_entered, confined: false, replays }
    }
}

/// Whether the matches that the folder holds already were all played confined.
pub(super) fn were_confined(folder: &Path) -> bool {
    Register::read(&folder.join(REGISTER_FILE)).is_ok_and(|register| register.confined)
}

pub(super) fn results(folder: &Path, plan: &Plan) -> Result<Results, TournamentError> {
    let path = folder.join(REGISTER_FILE);
    let register = if path.exists() {
        Register::read(&path).map_err(|why| TournamentError::file(&path, why))?
    } else {
        Register::of_tables(folder)
    };
    let read = |name: &String| {
        let path = folder.join(REPLAYS).join(Path::new(name).file_name()?);
        let record = read_finished(&path)?;
        let names: Vec<String> = record.robots().iter().map(|robot| robot.name.clone()).collect();
        Some((names, Played::of(&record, Vec::new(), Some(path))))
    };
    let found: Vec<(Vec<String>, Played)> = register.replays.par_iter().filter_map(read).collect();

    let Register { names, details, not_entered: rejected, confined, replays, .. } = register;
    let mut results =
        Results { names, details, rejected, scheduled: replays.len(), were_confined: confined, ..Results::default() };
    for (names, played) in found {
        let robots = names.into_iter().map(|name| results.index_of(name)).collect();
        results.matches.push(Played { robots, ..played });
    }
    if !path.exists() {
        results.scheduled =
            plan.match_count(results.names.len()).map_or(0, |count| count as usize).max(results.scheduled);
    }
    Ok(results)
}
