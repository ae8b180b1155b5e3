//! A tournament on disk: its plan, a replay of each finished match, and its tables. That is all that resuming needs.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::page::{self, Names};
use super::plan::{PLAN_FILE, Plan, TournamentError};
use super::register::{self, REGISTER_FILE, REPLAYS, Register};
use super::standings::Results;
use super::tables::{self, Dialect, MATCHES_FILE, STANDINGS_FILE};
use crate::common::dice::digest;
use crate::common::json::{self, as_meant};
use crate::common::text::{LARGEST_FILE, TextFile, absolute, file_name};
use crate::robogame::files::city;
use crate::robogame::programs::Source;
use crate::robogame::record::Setup;
use crate::robogame::robots::Entrant;
use crate::store::home::{free_name, set_aside};
use crate::store::safe_write::{check_output, write_with_folder};

/// The second version adds opponents and corrections. A plan without them is written as the first.
const VERSIONS: std::ops::RangeInclusive<u32> = 1..=2;
const PAGE_FILE: &str = "results.html";

type MakeTable = fn(&Results) -> Vec<u8>;

/// Each file of results, by its name.
const TABLES: [(&str, MakeTable); 6] = [
    (STANDINGS_FILE, |results| tables::standings(results, Dialect::Commas)),
    (MATCHES_FILE, |results| tables::matches(results, Dialect::Commas)),
    ("standings-semicolons.csv", |results| tables::standings(results, Dialect::Semicolons)),
    ("matches-semicolons.csv", |results| tables::matches(results, Dialect::Semicolons)),
    (PAGE_FILE, |results| page::write(results, Names::Shown).into()),
    ("results-without-names.html", |results| page::write(results, Names::LeftOut).into()),
];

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
        let saved: SavedPlan =
            serde_json::from_str(&as_meant(&file.text)).map_err(|error| TournamentError::file(&path, error))?;
        if !VERSIONS.contains(&saved.version) {
            return Err(TournamentError::file(&path, format!("this RoboRace reads up to version {}", VERSIONS.end())));
        }
        Ok(Some(saved.robogame_tournament))
    }

    /// What has been played here. It needs none of the robots.
    pub fn results(&self) -> Result<(Plan, Results), TournamentError> {
        let Some(plan) = self.plan()? else {
            return Err(TournamentError::file(&self.0, "no tournament has been played in this folder"));
        };
        let results = register::results(&self.0, &plan)?;
        Ok((plan, results))
    }

    /// Refuses a plan that would replace a tournament of another seed or kind, or write over a city or a robot.
    pub(super) fn check(&self, plan: &Plan) -> Result<(), TournamentError> {
        if let Some(earlier) = self.plan()? {
            if earlier.seed != plan.seed {
                return Err(TournamentError::OtherTournament { path: self.0.clone(), seed: earlier.seed });
            }
            if earlier.kind() != plan.kind() {
                return Err(TournamentError::OtherKind { path: self.0.clone(), kind: earlier.kind() });
            }
        }
        let robots = plan.robots.iter().chain(&plan.against).flat_map(|name| Source::named(name).files());
        let inputs: Vec<PathBuf> = robots.chain(plan.city_files.iter().cloned()).collect();
        for name in TABLES.iter().map(|&(name, _)| name).chain([PLAN_FILE, REGISTER_FILE]) {
            check_output(&self.0.join(name), &inputs)?;
        }
        Ok(())
    }

    /// Stores the plan and the register. A plan with other settings is set aside.
    pub(super) fn begin(&self, plan: &Plan, register: &Register) -> Result<(), TournamentError> {
        let path = self.0.join(PLAN_FILE);
        let text = plan_text(plan).map_err(|why| TournamentError::file(&path, why))?;
        if self.plan()?.is_some_and(|earlier| !earlier.has_same_matches(plan)) {
            set_aside(&path, "earlier").map_err(|error| TournamentError::file(&path, error))?;
        }
        write_with_folder(&path, text)?;
        Ok(write_with_folder(&self.0.join(REGISTER_FILE), json::with_a_line_per_item(register))?)
    }

    /// The name ends in a digest of all that decides the match. So an edited robot or city plays again, a robot that
    /// joins late plays only its own matches, and no earlier replay is written over.
    pub(super) fn replay_path(&self, setup: &Setup, robots: &[&Entrant]) -> PathBuf {
        let identities = robots.iter().map(|robot| format!("{}\n{}\n", robot.name, robot.fingerprint()));
        let facts = format!("{}{}\n{}", city::write(&setup.city), setup.ticks, identities.collect::<String>());
        let digest = digest(setup.seed, facts.bytes()) >> 16;
        let names: Vec<String> = robots.iter().map(|robot| slug(&robot.name)).collect();
        let name = format!("{}_{}_{}_{digest:012x}.json", slug(&setup.title), setup.seed, names.join("_v_"));
        self.0.join(REPLAYS).join(name)
    }

    /// Gives a warning for each table that could not be written in its usual place. The matches are safe regardless.
    pub fn write_tables(&self, results: &Results) -> Vec<String> {
        TABLES.iter().filter_map(|(name, make)| write_table(&self.0.join(name), &make(results)).err()).collect()
    }

    pub fn page(&self) -> PathBuf {
        self.0.join(PAGE_FILE)
    }
}

/// An earlier table that differs is kept. One that Excel holds cannot be moved, so the new one goes beside it.
fn write_table(path: &Path, table: &[u8]) -> Result<(), String> {
    if std::fs::read(path).is_ok_and(|earlier| earlier == table) {
        return Ok(());
    }
    if path.exists() && set_aside(path, "earlier").is_err() {
        let beside = free_name(path, "new").map_err(|error| error.to_string())?;
        write_with_folder(&beside, table).map_err(|error| error.to_string())?;
        return Err(format!("{} is in use, so the new table is {}", file_name(path), file_name(&beside)));
    }
    write_with_folder(path, table).map_err(|error| error.to_string())
}

/// The plan as `tournament.json`, with paths that hold from any working folder, or why that could not be read back.
fn plan_text(plan: &Plan) -> Result<String, String> {
    let mut plan = plan.clone();
    for robot in plan.robots.iter_mut().chain(&mut plan.against) {
        *robot = Source::named(robot).spelling();
    }
    for path in plan.submissions.iter_mut().chain(&mut plan.city_files) {
        *path = absolute(path);
    }
    let version = if plan.against.is_empty() && plan.corrections.is_empty() { 1 } else { 2 };
    let saved = SavedPlan { version, robogame_tournament: plan };
    let text = serde_json::to_string_pretty(&saved).map_err(|error| error.to_string())? + "\n";
    if text.len() as u64 > LARGEST_FILE {
        return Err("the list of robots and cities would be over the limit of 16 MiB".to_owned());
    }
    Ok(text)
}

/// Short, and safe in a file name on any system.
fn slug(name: &str) -> String {
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let slug = words.join("-").to_lowercase();
    slug[..slug.floor_char_boundary(16)].to_owned()
}
