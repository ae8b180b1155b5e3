//! Entering a tournament's robots, and playing its matches on all the cores of the current rayon pool.

use std::path::PathBuf;

use rayon::prelude::*;

use super::folder::Folder;
use super::plan::{Plan, TournamentError};
use super::register::{self, Register};
use super::schedule::{self, Fixture};
use super::standings::{Details, Played, Rejected, Results};
use crate::common::job::Progress;
use crate::common::text::file_name;
use crate::robogame::confinement::Confinement;
use crate::robogame::files::replay;
use crate::robogame::programs::{Source, Workshop, unique_names};
use crate::robogame::record::Setup;
use crate::robogame::robots::{self, Entrant, Limits};
use crate::robogame::submissions::{Roster, verdict};
use crate::store::safe_write::write_with_folder;

/// There are thousands of replays, so each keeps less of its robots' logs than a single match does.
const LOG_BYTES: usize = 16 << 10;

/// What may differ from one sitting of a tournament to the next.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub limits: Limits,
    pub confinement: Confinement,
    pub folder: Option<Folder>,
    /// Plays again the folder's matches in which a robot ran out of time.
    pub retry_timeouts: bool,
}

/// Plays the matches that the folder lacks. If cancelled, it gives the results so far.
pub fn run(plan: &Plan, options: &Options, progress: &Progress) -> Result<Results, TournamentError> {
    let (setups, warnings) = plan.setups()?;
    plan.match_count(plan.robots.len()).ok_or(TournamentError::TooManyMatches)?;
    if let Some(folder) = &options.folder {
        folder.check(plan)?;
    }
    let plan = &mut plan.clone();
    let (entrants, mut results) = enter(plan, options, progress)?;
    let entries = entrants.len() - plan.against.len();
    plan.match_count(entries).ok_or(TournamentError::TooManyMatches)?;
    let groups = match plan.against.len() {
        0 => schedule::every_group(entries, plan.per_match),
        opponents => schedule::each_against(entries, opponents),
    };
    let fixtures = schedule::fixtures(&groups, setups.len());
    let sitting = Sitting { setups, entrants, options, progress };
    let mut outcomes: Vec<Option<Played>> = fixtures.par_iter().map(|fixture| sitting.recall(fixture)).collect();
    results.resumed = outcomes.iter().flatten().count();
    if let Some(folder) = &options.folder {
        results.were_confined &= results.resumed == 0 || register::were_confined(folder.path());
        let replays = fixtures.par_iter().filter_map(|fixture| Some(file_name(&sitting.replay_path(fixture)?)));
        folder.begin(plan, &Register::new(&results, replays.collect()))?;
    }

    // Only what is left counts as progress, or the estimate of the time left would be far too short.
    progress.start_stage((fixtures.len() - results.resumed) as u64);
    let unplayed = fixtures.iter().zip(&mut outcomes).filter(|(_, outcome)| outcome.is_none());
    let played = unplayed.par_bridge().try_for_each(|(fixture, outcome)| {
        *outcome = sitting.play(fixture)?;
        Ok::<(), TournamentError>(())
    });

    results.warnings = warnings;
    results.matches = outcomes.into_iter().flatten().collect();
    results.scheduled = fixtures.len();
    if let Some(folder) = &options.folder {
        results.warnings.extend(folder.write_tables(&results));
    }
    played.map(|()| results)
}

struct Candidate {
    /// The robot's own name, and that of its folder.
    names: (String, String),
    details: Details,
    outcome: Result<Entrant, String>,
}

/// Gives the robots that can play (those named, the roster's, and then any opponents), and results with no matches yet.
/// It also ties each of the teacher's choices of a file, in `plan`, to the work that is there now.
fn enter(plan: &mut Plan, options: &Options, progress: &Progress) -> Result<(Vec<Entrant>, Results), TournamentError> {
    let workshop = Workshop::new(options.confinement, progress);
    let candidate = |name: &PathBuf, is_opponent| -> Result<Candidate, TournamentError> {
        let source = Source::named(name);
        let outcome = verdict(source.prepare(source.name(), workshop), &options.limits, workshop)?;
        let details = Details { is_opponent, is_built_in: matches!(source, Source::BuiltIn(_)), ..Details::default() };
        Ok(Candidate { names: (source.name(), source.folder()), details, outcome })
    };
    let named = plan.robots.par_iter().filter(|name| !plan.against.contains(name));
    let mut candidates = named.map(|name| candidate(name, false)).collect::<Result<Vec<_>, _>>()?;
    let results_folder = options.folder.as_ref().map(Folder::path);
    let roster = Roster::check(&plan.submissions, results_folder, &plan.corrections, &options.limits, workshop);
    if progress.is_cancelled() {
        return Err(TournamentError::CancelledEarly);
    }
    let roster = roster?;
    roster.date_choices(&mut plan.corrections);
    let mut results = Results { were_confined: options.confinement.is_on(), ..Results::default() };
    for entry in roster.entries {
        results.notes.extend(entry.notes.iter().map(|note| format!("{}: {note}", entry.name)));
        let details = Details { id: entry.id, is_late: entry.is_late, ..Details::default() };
        candidates.push(Candidate { names: (entry.name, entry.folder), details, outcome: entry.outcome });
    }
    candidates.extend(plan.against.par_iter().map(|name| candidate(name, true)).collect::<Result<Vec<_>, _>>()?);

    let names = unique_names(&candidates.iter().map(|candidate| candidate.names.clone()).collect::<Vec<_>>());
    let mut entrants = Vec::new();
    for (Candidate { details, outcome, .. }, name) in candidates.into_iter().zip(names) {
        match outcome {
            Ok(mut entrant) => {
                entrant.name.clone_from(&name);
                entrants.push(entrant);
                results.names.push(name);
                results.details.push(details);
            }
            Err(why) if details.is_opponent => return Err(TournamentError::file(name.as_ref(), why)),
            Err(why) => results.rejected.push(Rejected { name, why, details }),
        }
    }
    if entrants.len() < (plan.against.len() + 1).max(2) {
        let reasons = results.rejected.iter().map(|robot| format!("{}: {}", robot.name, robot.why));
        return Err(TournamentError::TooFewRobots(reasons.collect()));
    }
    Ok((entrants, results))
}

struct Sitting<'a> {
    setups: Vec<Setup>,
    entrants: Vec<Entrant>,
    options: &'a Options,
    progress: &'a Progress,
}

impl Sitting<'_> {
    fn robots(&self, fixture: &Fixture) -> Vec<&Entrant> {
        fixture.robots.iter().map(|&robot| &self.entrants[robot]).collect()
    }

    fn replay_path(&self, fixture: &Fixture) -> Option<PathBuf> {
        Some(self.options.folder.as_ref()?.replay_path(&self.setups[fixture.setup], &self.robots(fixture)))
    }

    fn recall(&self, fixture: &Fixture) -> Option<Played> {
        let path = self.replay_path(fixture)?;
        let record = replay::read_finished(&path)?;
        let is_this_match =
            record.setup().city == self.setups[fixture.setup].city && record.robots().len() == fixture.robots.len();
        let played = Played::of(&record, fixture.robots.clone(), Some(path));
        let is_to_be_retried = self.options.retry_timeouts && played.had_timeout();
        (is_this_match && !is_to_be_retried).then_some(played)
    }

    /// `None` if the tournament was cancelled first.
    fn play(&self, fixture: &Fixture) -> Result<Option<Played>, TournamentError> {
        if self.progress.is_cancelled() {
            return Ok(None);
        }
        let limits = Limits { log_bytes: LOG_BYTES, ..self.options.limits };
        let record = robots::play(&self.setups[fixture.setup], &self.robots(fixture), &limits, self.progress)?;
        if !record.is_finished() {
            return Ok(None);
        }
        let played = Played::of(&record, fixture.robots.clone(), self.replay_path(fixture));
        if let Some(path) = &played.replay {
            write_with_folder(path, replay::write(&record))?;
        }
        self.progress.advance();
        Ok(Some(played))
    }
}
