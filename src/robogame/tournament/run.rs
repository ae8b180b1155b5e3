//! Playing a tournament's matches, on all the cores of the current rayon pool.

use std::path::PathBuf;

use rayon::prelude::*;

use super::entering::{Options, enter};
use super::heats::{Group, Heats};
use super::plan::{Plan, TournamentError};
use super::register::{CityHeats, Register};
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
    let mut earlier = options.folder.as_ref().and_then(|folder| Register::of(folder.path())).unwrap_or_default();
    let groups = groups(plan, &setups, &results.names[..entries], &mut earlier);

    let stage = Stage::new(&setups, &groups, &entrants, options, progress);
    let mut outcomes = stage.recall_all();
    results.warnings = warnings;
    results.out_of = earlier.out_of;
    results.scheduled = outcomes.len();
    results.resumed = outcomes.iter().flatten().count();
    results.were_confined &= results.resumed == 0 || earlier.confined;
    let mut register = Register::new(&results);
    register.replays = stage.replays();
    if plan.heats_among(entries).is_some() {
        let heats = |(setup, groups): (&Setup, _)| CityHeats { city: setup.title.clone(), seed: setup.seed, groups };
        register.heats = setups.iter().zip(groups).map(heats).collect();
    }
    if let Some(folder) = &options.folder {
        folder.begin(plan, &register)?;
    }
    let mut played = stage.play_all(&mut outcomes);
    results.matches = outcomes.into_iter().flatten().collect();

    if let Some(final_plan) = plan.of_final()
        && results.unfinished().is_none()
    {
        let (setups, _) = final_plan.setups()?;
        let groups = vec![vec![results.finalists(Plan::FINALISTS)]; setups.len()];
        let stage = Stage::new(&setups, &groups, &entrants, options, progress);
        let mut outcomes = stage.recall_all();
        register.final_replays = stage.replays();
        if let Some(folder) = &options.folder {
            folder.keep_register(&register)?;
        }
        played = stage.play_all(&mut outcomes);
        results.finals_scheduled = outcomes.len();
        results.finals = outcomes.into_iter().flatten().collect();
    }
    if let Some(folder) = &options.folder {
        results.warnings.extend(folder.write_results(&results));
    }
    played.map(|()| results)
}

/// For each setup, the groups that play on it.
fn groups(plan: &Plan, setups: &[Setup], entries: &[String], earlier: &mut Register) -> Vec<Vec<Group>> {
    let robots = entries.len();
    match plan.heats_among(robots) {
        Some(each) => {
            let kept = setups.iter().map(|setup| earlier.take_heats(setup, entries)).collect();
            Heats { robots, seats: plan.per_match, each }.draw(kept, plan.seed)
        }
        None if plan.against.is_empty() => vec![schedule::every_group(robots, plan.per_match); setups.len()],
        None => vec![schedule::each_against(robots, plan.against.len()); setups.len()],
    }
}

/// The matches that decide the standings, or those of the final.
struct Stage<'a> {
    setups: &'a [Setup],
    fixtures: Vec<Fixture>,
    entrants: &'a [Entrant],
    options: &'a Options,
    progress: &'a Progress,
}

impl<'a> Stage<'a> {
    fn new(
        setups: &'a [Setup],
        groups: &[Vec<Group>],
        entrants: &'a [Entrant],
        options: &'a Options,
        progress: &'a Progress,
    ) -> Self {
        Self { setups, fixtures: schedule::fixtures(groups), entrants, options, progress }
    }

    fn replays(&self) -> Vec<String> {
        self.fixtures.par_iter().filter_map(|fixture| Some(file_name(&self.replay_path(fixture)?))).collect()
    }

    /// For each fixture, its result if the folder has it.
    fn recall_all(&self) -> Vec<Option<Played>> {
        self.fixtures.par_iter().map(|fixture| self.recall(fixture)).collect()
    }

    /// Fills in the results that are missing.
    fn play_all(&self, outcomes: &mut [Option<Played>]) -> Result<(), TournamentError> {
        // Only what is left counts as progress, or the estimate of the time left would be far too short.
        self.progress.start_stage(outcomes.iter().filter(|outcome| outcome.is_none()).count() as u64);
        let unplayed = self.fixtures.iter().zip(outcomes).filter(|(_, outcome)| outcome.is_none());
        unplayed.par_bridge().try_for_each(|(fixture, outcome)| {
            *outcome = self.play(fixture)?;
            Ok(())
        })
    }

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
