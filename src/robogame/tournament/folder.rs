//! A tournament on disk: its plan, a replay of each finished match, and its tables. That is all that resuming needs.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::plan::{Plan, TournamentError};
use super::standings::Results;
use super::tables;
use crate::common::dice::mix;
use crate::common::text::{LARGEST_FILE, TextFile, absolute};
use crate::robogame::files::{city, replay};
use crate::robogame::programs::Source;
use crate::robogame::record::{Record, Setup};
use crate::robogame::robots::Entrant;
use crate::store::home::set_aside;
use crate::store::safe_write::{WriteError, check_output, write_with_folder};

const PLAN_FILE: &str = "tournament.json";
const STANDINGS_FILE: &str = "standings.csv";
const MATCHES_FILE: &str = "matches.csv";
const OUTPUT_FILES: [&str; 3] = [STANDINGS_FILE, MATCHES_FILE, PLAN_FILE];
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SavedPlan {
    version: u32,
    robogame_tournament: Plan,
}

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The plan of the tournament that was begun here, if one was.
    pub fn plan(&self) -> Result<Option<Plan>, TournamentError> {
        let path = self.0.join(PLAN_FILE);
        if !path.exists() {
            return Ok(None);
        }
        let file = TextFile::read(&path).map_err(|error| TournamentError::file(&path, error))?;
        let saved: SavedPlan = serde_json::from_str(&file.text).map_err(|error| TournamentError::file(&path, error))?;
        if saved.version != VERSION {
            return Err(TournamentError::file(&path, format!("this RoboRace reads only version {VERSION}")));
        }
        Ok(Some(saved.robogame_tournament))
    }

    /// Refuses the folder if a file that the tournament writes there is one of its cities or robots.
    pub(super) fn check_outputs(&self, plan: &Plan, sources: &[Source]) -> Result<(), WriteError> {
        for name in OUTPUT_FILES {
            let robot_files = sources.iter().flat_map(Source::files);
            check_output(&self.0.join(name), plan.city_files.iter().cloned().chain(robot_files))?;
        }
        Ok(())
    }

    /// Stores the plan, unless the folder has another seed's. The tables of one with other settings are set aside.
    pub(super) fn begin(&self, plan: &Plan) -> Result<(), TournamentError> {
        let plan_path = self.0.join(PLAN_FILE);
        let text = plan_text(plan).map_err(|why| TournamentError::file(&plan_path, why))?;
        if let Some(earlier) = self.plan()?.filter(|earlier| !earlier.has_same_matches(plan)) {
            if earlier.seed != plan.seed {
                return Err(TournamentError::OtherTournament { path: self.0.clone(), seed: earlier.seed });
            }
            for path in OUTPUT_FILES.map(|name| self.0.join(name)) {
                if path.exists() {
                    set_aside(&path, "earlier").map_err(|error| TournamentError::file(&path, error))?;
                }
            }
        }
        Ok(write_with_folder(&plan_path, text)?)
    }

    /// The name ends in a digest of all that decides the match. So an edited robot or city plays again, a robot that
    /// joins late plays only its own matches, and no earlier replay is written over.
    pub(super) fn replay_path(&self, setup: &Setup, robots: &[&Entrant]) -> PathBuf {
        let identities = robots.iter().map(|robot| format!("{}\n{}\n", robot.name, robot.fingerprint()));
        let facts = format!("{}{}\n{}", city::write(&setup.city), setup.ticks, identities.collect::<String>());
        let digest = facts.bytes().fold(setup.seed, |hash, byte| mix(hash ^ u64::from(byte))) >> 16;
        let names: Vec<String> = robots.iter().map(|robot| slug(&robot.name)).collect();
        let name = format!("{}_{}_{}_{digest:012x}.json", slug(&setup.title), setup.seed, names.join("_v_"));
        self.0.join("replays").join(name)
    }

    pub(super) fn write_tables(&self, results: &Results) -> Result<(), WriteError> {
        write_with_folder(&self.0.join(STANDINGS_FILE), tables::standings(results))?;
        write_with_folder(&self.0.join(MATCHES_FILE), tables::matches(results))
    }
}

/// The plan as `tournament.json`, with paths that hold from any working folder, or why that could not be read back.
fn plan_text(plan: &Plan) -> Result<String, String> {
    let mut plan = plan.clone();
    for robot in &mut plan.robots {
        *robot = Source::named(robot).spelling();
    }
    for path in plan.submissions.iter_mut().chain(&mut plan.city_files) {
        *path = absolute(path);
    }
    let saved = SavedPlan { version: VERSION, robogame_tournament: plan };
    let text = serde_json::to_string_pretty(&saved).map_err(|error| error.to_string())? + "\n";
    if text.len() as u64 > LARGEST_FILE {
        return Err("the list of robots and cities would be over the limit of 16 MiB".to_owned());
    }
    Ok(text)
}

/// A finished replay of that match. A damaged one counts as none, and the match is played again.
pub(super) fn finished_replay(path: &Path, setup: &Setup, robots: usize) -> Option<Record> {
    let record = replay::parse(&TextFile::read(path).ok()?.text).ok()?;
    (record.is_finished() && record.setup().city == setup.city && record.robots().len() == robots).then_some(record)
}

/// Short, and safe in a file name on any system.
fn slug(name: &str) -> String {
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let slug = words.join("-").to_lowercase();
    slug[..slug.floor_char_boundary(16)].to_owned()
}
