//! What a tournament is to be. Its folder keeps this as `tournament.json`, so the type is also a file format.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::common::dice::Dice;
use crate::common::text::{TextFile, absolute};
use crate::robogame::confinement::Unproven;
use crate::robogame::files::city;
use crate::robogame::programs::Source;
use crate::robogame::record::Setup;
use crate::robogame::robots::PlayError;
use crate::robogame::rules::{Level, USUAL_TICKS};
use crate::robogame::submissions::teams::{TeamError, Teams};
use crate::robogame::submissions::{Corrections, RosterError};
use crate::store::safe_write::WriteError;

pub const PLAN_FILE: &str = "tournament.json";

#[derive(Debug, thiserror::Error)]
pub enum TournamentError {
    /// With why each of the others could not be entered.
    #[error("a tournament needs at least two robots that can play\n{}", .0.join("\n"))]
    TooFewRobots(Vec<String>),
    #[error(
        "that would be more than {} matches, which is the limit; use heats, fewer cities or smaller groups",
        Plan::MOST_MATCHES
    )]
    TooManyMatches,
    #[error(
        "a tournament needs 1 to {} cities for each level, groups of 2 to 4, 1 to {} heats, and a level from 1 to 3 or a city",
        Plan::MOST_CITIES,
        Plan::MOST_HEATS
    )]
    OutOfRange,
    #[error("the tournament was cancelled before its first match")]
    CancelledEarly,
    #[error("{}: {why}", path.display())]
    File { path: PathBuf, why: String },
    #[error(
        "{} holds a tournament with seed {seed}; use that seed to continue it, or choose another folder",
        path.display()
    )]
    OtherTournament { path: PathBuf, seed: u64 },
    #[error(
        "{} holds another kind of tournament, in which {kind}; choose another folder for this one",
        path.display()
    )]
    OtherKind { path: PathBuf, kind: &'static str },
    #[error(transparent)]
    Play(#[from] PlayError),
    #[error(transparent)]
    Roster(#[from] RosterError),
    #[error(transparent)]
    Team(#[from] TeamError),
    #[error(transparent)]
    Write(#[from] WriteError),
}

impl TournamentError {
    pub fn unproven(&self) -> Option<&Unproven> {
        if let Self::Roster(error) = self { error.unproven() } else { None }
    }

    pub(super) fn file(path: &Path, why: impl ToString) -> Self {
        Self::File { path: path.to_owned(), why: why.to_string() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Names of built-in robots, and paths.
    pub robots: Vec<PathBuf>,
    /// Folders and zips of a class's work.
    pub submissions: Vec<PathBuf>,
    #[serde(default, skip_serializing_if = "Corrections::is_empty")]
    pub corrections: Corrections,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Teams,
    /// If there are any, each entry plays only these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub against: Vec<PathBuf>,
    pub levels: Vec<u8>,
    pub city_files: Vec<PathBuf>,
    /// How many seeds each level or city file is played with.
    pub cities: u32,
    pub per_match: usize,
    /// How many groups each robot is in on each city. With none, it is in every group that there can be.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heats: Option<u32>,
    /// Whether the best four then meet on new cities.
    #[serde(default, rename = "final", skip_serializing_if = "std::ops::Not::not")]
    pub has_final: bool,
    pub ticks: u32,
    pub seed: u64,
}

impl Plan {
    pub const MOST_MATCHES: u64 = 200_000;
    pub const MOST_CITIES: u32 = 1000;
    pub const USUAL_CITIES: u32 = 3;
    pub const MOST_HEATS: u32 = 1000;
    pub const FINALISTS: usize = 4;

    /// All three levels, in pairs, with no robots yet.
    pub fn with_seed(seed: u64) -> Self {
        Self {
            robots: Vec::new(),
            submissions: Vec::new(),
            corrections: Corrections::new(),
            teams: Teams::new(),
            against: Vec::new(),
            levels: Level::iter().map(Level::number).collect(),
            city_files: Vec::new(),
            cities: Self::USUAL_CITIES,
            per_match: 2,
            heats: None,
            has_final: false,
            ticks: USUAL_TICKS,
            seed,
        }
    }

    /// The classes, and the robots that are not built in.
    pub fn programs(&self) -> Vec<PathBuf> {
        let robots =
            self.robots.iter().chain(&self.against).filter(|name| matches!(Source::named(name), Source::Path(_)));
        self.submissions.iter().chain(robots).cloned().collect()
    }

    /// Who meets whom. It completes "a tournament in which …".
    pub fn kind(&self) -> &'static str {
        match self.per_match {
            _ if !self.against.is_empty() => "each entry plays set opponents",
            2 => "the entries meet in pairs",
            3 => "the entries meet in threes",
            _ => "the entries meet in fours",
        }
    }

    /// Whether the same two robots would play the same matches under both plans.
    pub fn has_same_matches(&self, other: &Self) -> bool {
        let cities = |plan: &Self| plan.city_files.iter().map(|path| absolute(path)).collect::<Vec<_>>();
        let terms = |plan: &Self| {
            (plan.levels.clone(), cities(plan), plan.cities, plan.per_match, plan.heats, plan.ticks, plan.seed)
        };
        terms(self) == terms(other)
    }

    /// The heats that each of that many robots plays on a city, unless they might as well play every group.
    pub(super) fn heats_among(&self, robots: usize) -> Option<u32> {
        let seats = self.per_match.min(robots).max(1);
        let is_fewer = |&heats: &u32| groups_of(seats - 1, robots.max(1) - 1).is_none_or(|all| u64::from(heats) < all);
        if self.against.is_empty() { self.heats.filter(is_fewer) } else { None }
    }

    pub fn seats_among(&self, robots: usize) -> usize {
        if self.against.is_empty() { self.per_match.min(robots) } else { 2 }
    }

    /// How many matches that many robots would play before any final, or `None` if that is over the limit.
    pub fn match_count(&self, robots: usize) -> Option<u64> {
        let seats = self.seats_among(robots);
        let groups = match self.heats_among(robots) {
            Some(heats) => (robots as u64 * u64::from(heats)).div_ceil(seats.max(1) as u64),
            None if self.against.is_empty() => groups_of(seats, robots)?,
            None => (robots * self.against.len()) as u64,
        };
        let setups = (self.levels.len() + self.city_files.len()) as u64 * u64::from(self.cities);
        groups.checked_mul(seats as u64 * setups).filter(|&matches| matches <= Self::MOST_MATCHES)
    }

    /// The final is a small tournament of its own: one group, on one new city of each kind.
    pub fn of_final(&self) -> Option<Self> {
        let seed = Dice::new(self.seed, "final", 0).seed();
        let plan = Self {
            against: Vec::new(),
            cities: 1,
            per_match: Self::FINALISTS,
            heats: None,
            has_final: false,
            seed,
            ..self.clone()
        };
        self.has_final.then_some(plan)
    }

    /// Each city with its seed, which `robogame match` takes to play the same match; and the files' warnings.
    pub(super) fn setups(&self) -> Result<(Vec<Setup>, Vec<String>), TournamentError> {
        let in_range = (1..=Self::MOST_CITIES).contains(&self.cities)
            && (2..=4).contains(&self.per_match)
            && self.heats.is_none_or(|heats| (1..=Self::MOST_HEATS).contains(&heats));
        let has_cities = self.levels.len() + self.city_files.len() > 0;
        if !in_range || !has_cities {
            return Err(TournamentError::OutOfRange);
        }
        let seeds =
            (0..self.cities).map(|round| Dice::new(self.seed, "tournament", round.into()).below(1_000_000_000) as u64);
        let mut setups = Vec::new();
        for &number in &self.levels {
            let level = Level::from_number(number).ok_or(TournamentError::OutOfRange)?;
            setups.extend(seeds.clone().map(|seed| Setup::of_level(level, seed, self.ticks)));
        }
        let mut warnings = Vec::new();
        for path in &self.city_files {
            let file = TextFile::read(path).map_err(|error| TournamentError::file(path, error))?;
            let read = city::parse(&file.text).map_err(|faults| TournamentError::file(path, faults))?;
            warnings.extend(read.warnings.iter().map(|warning| format!("{}: {warning}", file.name())));
            let city = Arc::new(read.city);
            let setup = |seed| Setup { title: file.stem(), city: Arc::clone(&city), seed, ticks: self.ticks };
            setups.extend(seeds.clone().map(setup));
        }
        Ok((setups, warnings))
    }
}

/// In how many ways that many can be chosen from the robots, unless it is past counting.
fn groups_of(seats: usize, robots: usize) -> Option<u64> {
    (0..seats as u64).try_fold(1, |ways: u64, taken| Some(ways.checked_mul(robots as u64 - taken)? / (taken + 1)))
}
