//! Playing a tournament on all the cores of the current rayon pool.

use std::path::PathBuf;

use rayon::prelude::*;

use super::entering::enter;
use super::options::Options;
use super::plan::{Plan, TournamentError};
use super::register::{self, Register};
use super::schedule::{self, Fixture};
use super::standings::{Played, Results};
use crate::common::job::Progress;
use crate::common::text::file_name;
use crate::robogame::files::replay;
use crate::robogame::record::Setup;
use crate::robogame::robots::{self, Entrant, Limits};
use crate::store::safe_write::write_with_folder;

/// There are thousands of replays, so each keeps less of its robots' logs than a single match does.
const LOG_BYTES: usize = 16 << 10;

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
        let trouble = folder.write_tables(&results);
        results.warnings.extend(trouble);
    }
    played.map(|()| results)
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
