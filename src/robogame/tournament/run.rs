//! Playing a tournament on all the cores of the current rayon pool.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::folder::{Folder, finished_replay};
use super::plan::{Plan, TournamentError};
use super::schedule::{Fixture, fixtures};
use super::standings::{Played, Rejected, Results};
use crate::common::job::Progress;
use crate::common::text::absolute;
use crate::robogame::files::replay;
use crate::robogame::programs::{Source, tell_apart};
use crate::robogame::record::{Record, Setup};
use crate::robogame::robots::{self, Entrant, Limits};
use crate::store::safe_write::write_with_folder;

/// There are thousands of replays, so each keeps less of its robots' logs than a single match does.
const LOG_BYTES: usize = 16 << 10;

/// What may differ from one sitting of a tournament to the next.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub limits: Limits,
    pub folder: Option<Folder>,
    /// Plays again the folder's matches in which a robot ran out of time.
    pub retry_timeouts: bool,
}

/// Plays the matches that the folder lacks. If cancelled, it gives the results so far.
pub fn run(plan: &Plan, options: &Options, progress: &Progress) -> Result<Results, TournamentError> {
    let (setups, warnings) = plan.setups()?;
    let mut sources = plan.sources()?;
    // Results may be kept among the submissions.
    let own_folder = options.folder.as_ref().map(|folder| absolute(folder.path()));
    sources.retain(|source| Some(source.spelling()) != own_folder);
    plan.match_count(sources.len()).ok_or(TournamentError::TooManyMatches)?;
    if let Some(folder) = &options.folder {
        folder.check_outputs(plan, &sources)?;
    }
    let (entrants, rejected) = enter(&sources, progress);
    if progress.is_cancelled() {
        return Err(TournamentError::CancelledEarly);
    }
    if entrants.len() < 2 {
        return Err(TournamentError::TooFewRobots(
            rejected.iter().map(|robot| format!("{}: {}", robot.name, robot.why)).collect(),
        ));
    }
    if let Some(folder) = &options.folder {
        folder.begin(plan)?;
    }

    let fixtures = fixtures(entrants.len(), plan.per_match, setups.len());
    let sitting = Sitting { setups, entrants, options, progress, resumed: AtomicUsize::new(0) };
    let mut outcomes: Vec<Option<Played>> = fixtures.par_iter().map(|fixture| sitting.recall(fixture)).collect();
    // Only what is left counts as progress, or the estimate of the time left would be far too short.
    progress.set_total(outcomes.iter().filter(|outcome| outcome.is_none()).count() as u64);
    let unplayed = fixtures.iter().zip(&mut outcomes).filter(|(_, outcome)| outcome.is_none());
    unplayed.par_bridge().try_for_each(|(fixture, outcome)| {
        *outcome = sitting.play(fixture)?;
        Ok::<(), TournamentError>(())
    })?;

    let results = Results {
        names: sitting.entrants.iter().map(|entrant| entrant.name.clone()).collect(),
        rejected,
        warnings,
        matches: outcomes.into_iter().flatten().collect(),
        scheduled: fixtures.len(),
        resumed: sitting.resumed.into_inner(),
    };
    if let Some(folder) = &options.folder {
        folder.write_tables(&results)?;
    }
    Ok(results)
}

fn enter(sources: &[Source], progress: &Progress) -> (Vec<Entrant>, Vec<Rejected>) {
    sources.par_iter().zip(tell_apart(sources)).partition_map(|(source, name)| {
        match source.prepare(name.clone(), progress) {
            Ok(entrant) => rayon::iter::Either::Left(entrant),
            Err(error) => rayon::iter::Either::Right(Rejected { name, why: error.to_string() }),
        }
    })
}

struct Sitting<'a> {
    setups: Vec<Setup>,
    entrants: Vec<Entrant>,
    options: &'a Options,
    progress: &'a Progress,
    resumed: AtomicUsize,
}

impl Sitting<'_> {
    fn robots(&self, fixture: &Fixture) -> Vec<&Entrant> {
        fixture.robots.iter().map(|&robot| &self.entrants[robot]).collect()
    }

    fn replay_path(&self, fixture: &Fixture) -> Option<std::path::PathBuf> {
        Some(self.options.folder.as_ref()?.replay_path(&self.setups[fixture.setup], &self.robots(fixture)))
    }

    fn recall(&self, fixture: &Fixture) -> Option<Played> {
        let record = finished_replay(&self.replay_path(fixture)?, &self.setups[fixture.setup], fixture.robots.len())?;
        let played = self.summary(fixture, &record);
        if self.options.retry_timeouts && played.had_timeout() {
            return None;
        }
        self.resumed.fetch_add(1, Relaxed);
        Some(played)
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
        let played = self.summary(fixture, &record);
        if let Some(path) = &played.replay {
            write_with_folder(path, replay::write(&record))?;
        }
        self.progress.advance();
        Ok(Some(played))
    }

    fn summary(&self, fixture: &Fixture, record: &Record) -> Played {
        Played {
            city: record.setup().title.clone(),
            seed: record.setup().seed,
            ticks: record.latest().ticks_played(),
            robots: fixture.robots.clone(),
            scores: record.latest().scores(),
            retirements: record.robots().iter().map(|robot| robot.retirement.clone()).collect(),
            replay: self.replay_path(fixture),
        }
    }
}
