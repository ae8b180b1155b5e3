//! Who takes part: the robots that were named, the roster's, and any opponents, in that order.

use std::path::PathBuf;

use rayon::prelude::*;

use super::folder::Folder;
use super::options::Options;
use super::plan::{Plan, TournamentError};
use super::standings::{Details, Rejected, Results};
use crate::common::job::Progress;
use crate::common::text::file_name;
use crate::common::words::printable;
use crate::robogame::programs::{Source, unique_names};
use crate::robogame::robots::Entrant;
use crate::robogame::submissions::{Roster, RosterError, trial};

struct Candidate {
    /// Its own, and its folder's.
    names: (String, String),
    details: Details,
    outcome: Result<Entrant, String>,
}

/// Gives the robots that can play, and results with no matches yet.
pub(super) fn enter(
    plan: &Plan,
    options: &Options,
    progress: &Progress,
) -> Result<(Vec<Entrant>, Results), TournamentError> {
    let named = |names: Vec<&PathBuf>, is_opponent| -> Result<Vec<Candidate>, TournamentError> {
        names.into_par_iter().map(|name| candidate(&Source::named(name), is_opponent, options, progress)).collect()
    };
    let mut candidates = named(plan.robots.iter().filter(|robot| !plan.against.contains(robot)).collect(), false)?;
    let results_folder = options.folder.as_ref().map(Folder::path);
    let roster = Roster::check(&plan.submissions, results_folder, &plan.corrections, &options.limits, progress);
    if progress.is_cancelled() {
        return Err(TournamentError::CancelledEarly);
    }
    candidates.extend(roster?.entries.into_iter().map(|entry| Candidate {
        names: (entry.name, entry.folder),
        details: Details { id: entry.id, is_late: entry.is_late, ..Details::default() },
        outcome: entry.outcome,
    }));
    candidates.extend(named(plan.against.iter().collect(), true)?);

    let names = unique_names(&candidates.iter().map(|candidate| candidate.names.clone()).collect::<Vec<_>>());
    let mut entrants = Vec::new();
    let mut results = Results::default();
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

fn candidate(
    source: &Source,
    is_opponent: bool,
    options: &Options,
    progress: &Progress,
) -> Result<Candidate, TournamentError> {
    let outcome = match source.prepare(source.name(), progress) {
        Ok(robot) => trial(&robot, &options.limits, progress)?.map_or(Ok(robot), Err),
        Err(error) if error.is_machines_fault() => {
            return Err(RosterError::Machine { name: source.name(), why: error.to_string() }.into());
        }
        Err(error) => Err(printable(&error.to_string())),
    };
    let details = Details { is_opponent, is_built_in: matches!(source, Source::BuiltIn(_)), ..Details::default() };
    Ok(Candidate {
        names: (source.name(), source.spelling().parent().map(file_name).unwrap_or_default()),
        details,
        outcome,
    })
}
