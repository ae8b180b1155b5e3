//! A tournament on disk: its plan, a replay of each finished match, and its tables. That is all that resuming needs.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::feedback;
use super::mark::OutOf;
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
use crate::store::home::{set_aside, write_keeping_earlier};
use crate::store::safe_write::{check_output, write_with_folder};

/// The second version adds opponents and corrections, and the third teams, heats and a final. A plan is written as the
/// earliest that holds it.
const VERSIONS: std::ops::RangeInclusive<u32> = 1..=3;
const PAGE_FILE: &str = "results.html";
const NAMELESS_PAGE_FILE: &str = "results-without-names.html";
const FEEDBACK_FILE: &str = "feedback.zip";
/// It stands in the folder of marks until there are any.
const NO_MARKS_FILE: &str = "No marks yet.txt";
const NO_MARKS_TEXT: &str =
    "Export the gradebook from your platform as CSV. Then, in RoboRace, open this tournament and click Marks.";
const MARKED: &str = "marked-";
const OUTDATED: &str = "outdated";

/// The three folders that a teacher needs. Their numbers put them above all else.
#[derive(Clone, Copy, strum::IntoStaticStr)]
pub enum Outbox {
    #[strum(to_string = "1 To post")]
    Post,
    #[strum(to_string = "2 To import")]
    Import,
    #[strum(to_string = "3 To send")]
    Send,
}

type MakeTable = fn(&Results) -> Vec<u8>;

/// Each file of results, by its name.
const TABLES: [(&str, MakeTable); 6] = [
    (STANDINGS_FILE, |results| tables::standings(results, Dialect::Commas)),
    (MATCHES_FILE, |results| tables::matches(results, Dialect::Commas)),
    ("standings-semicolons.csv", |results| tables::standings(results, Dialect::Semicolons)),
    ("matches-semicolons.csv", |results| tables::matches(results, Dialect::Semicolons)),
    (PAGE_FILE, |results| page::write(results, Names::Shown).into()),
    (NAMELESS_PAGE_FILE, |results| page::write(results, Names::LeftOut).into()),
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
        for path in self.own_files() {
            check_output(&path, &inputs)?;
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
        self.keep_register(register)
    }

    pub(super) fn keep_register(&self, register: &Register) -> Result<(), TournamentError> {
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

    /// Gives a warning for each file that could not be written in its usual place. The matches are safe regardless.
    pub fn write_results(&self, results: &Results) -> Vec<String> {
        let mut outcomes = vec![self.set_outdated_marks_aside(results)];
        for (name, make) in TABLES {
            let table = make(results);
            outcomes.push(write_keeping_earlier(&self.0.join(name), &table));
            if [PAGE_FILE, NAMELESS_PAGE_FILE].contains(&name) {
                outcomes.push(self.put_in(Outbox::Post, name, table));
            }
        }
        if self.marked_gradebooks().is_empty() {
            outcomes.push(self.put_in(Outbox::Import, NO_MARKS_FILE, NO_MARKS_TEXT));
        }
        outcomes.push(self.write_feedback(results));
        outcomes.into_iter().filter_map(Result::err).collect()
    }

    pub fn outbox(&self, outbox: Outbox) -> PathBuf {
        self.0.join(<&str>::from(outbox))
    }

    pub fn page(&self) -> PathBuf {
        self.outbox(Outbox::Post).join(PAGE_FILE)
    }

    fn put_in(&self, outbox: Outbox, name: &str, contents: impl AsRef<[u8]>) -> Result<(), String> {
        write_with_folder(&self.outbox(outbox).join(name), contents).map_err(|error| error.to_string())
    }

    /// An unfinished tournament has none, since it has no marks.
    fn write_feedback(&self, results: &Results) -> Result<(), String> {
        let path = self.outbox(Outbox::Send).join(FEEDBACK_FILE);
        match feedback::zipped(results).map_err(|error| error.to_string())? {
            Some(zip) => self.put_in(Outbox::Send, FEEDBACK_FILE, zip),
            None if path.exists() => {
                fs::remove_file(&path).map_err(|error| format!("{FEEDBACK_FILE} is out of date: {error}"))
            }
            None => Ok(()),
        }
    }

    /// Those in the folder of marks that still hold.
    fn marked_gradebooks(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.outbox(Outbox::Import)).into_iter().flatten().flatten().map(|file| file.path());
        files.filter(|path| file_name(path).starts_with(MARKED) && !file_name(path).contains(OUTDATED)).collect()
    }

    fn set_outdated_marks_aside(&self, results: &Results) -> Result<(), String> {
        let standings = tables::standings(results, Dialect::Commas);
        if fs::read(self.0.join(STANDINGS_FILE)).is_ok_and(|earlier| earlier != standings) {
            for path in self.marked_gradebooks() {
                set_aside(&path, OUTDATED).map_err(|_| format!("the marks in {} are out of date", file_name(&path)))?;
            }
        }
        Ok(())
    }

    /// Where the window writes a gradebook with its marks. One that is there already is kept beside it.
    pub fn write_marks(&self, source: &Path, marked: &[u8]) -> Result<PathBuf, String> {
        let path = self.outbox(Outbox::Import).join(format!("{MARKED}{}", file_name(source)));
        write_keeping_earlier(&path, marked)?;
        // It may never have been there.
        let _ = fs::remove_file(self.outbox(Outbox::Import).join(NO_MARKS_FILE));
        Ok(path)
    }

    /// Has the feedback give the same marks as the gradebook, from now on.
    pub fn mark_out_of(&self, out_of: OutOf, results: &mut Results) -> Result<(), String> {
        results.out_of = out_of;
        if let Some(mut register) = Register::of(&self.0).filter(|register| register.out_of != out_of) {
            register.out_of = out_of;
            self.keep_register(&register).map_err(|error| error.to_string())?;
        }
        self.write_feedback(results)
    }

    /// The files that the results are read from, which no output may replace.
    pub fn own_files(&self) -> Vec<PathBuf> {
        TABLES.iter().map(|&(name, _)| name).chain([PLAN_FILE, REGISTER_FILE]).map(|name| self.0.join(name)).collect()
    }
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
    let version = if !plan.teams.is_empty() || plan.heats.is_some() || plan.has_final {
        3
    } else if !plan.against.is_empty() || !plan.corrections.is_empty() {
        2
    } else {
        1
    };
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
