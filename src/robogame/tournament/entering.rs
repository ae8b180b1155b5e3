//! Who takes part: the robots that were named, the roster's, and any opponents, in that order.

use std::path::PathBuf;

use rayon::prelude::*;

use super::folder::Folder;
use super::options::Options;
use super::plan::{Plan, TournamentError};
use super::standings::{Details, Rejected, Results};
use crate::common::job::Progress;
use crate::robogame::programs::{Source, Workshop, unique_names};
use crate::robogame::robots::Entrant;
use crate::robogame::submissions::{Roster, verdict};

struct Candidate {
    /// The robot's own name, and that of its folder.
    names: (String, String),
    details: Details,
    outcome: Result<Entrant, String>,
}

/// Gives the robots that can play, and results with no matches yet. The plan learns what each file was chosen from.
pub(super) fn enter(
    plan: &mut Plan,
    options: &Options,
    progress: &Progress,
) -> Result<(Vec<Entrant>, Results), TournamentError> {
    let workshop = Workshop::new(options.confinement, progress);
    let named = |names: Vec<&PathBuf>, is_opponent| -> Result<Vec<Candidate>, TournamentError> {
        names.into_par_iter().map(|name| candidate(&Source::named(name), is_opponent, options, workshop)).collect()
    };
    let mut candidates = named(plan.robots.iter().filter(|robot| !plan.against.contains(robot)).collect(), false)?;
    let results_folder = options.folder.as_ref().map(Folder::path);
    let roster = Roster::check(&plan.submissions, results_folder, &plan.corrections, &options.limits, workshop);
    if progress.is_cancelled() {
        return Err(TournamentError::CancelledEarly);
    }
    let roster = roster?;
    roster.date_choices(&mut plan.corrections);
    let noted =
        roster.entries.iter().flat_map(|entry| entry.notes.iter().map(|note| format!("{}: {note}", entry.name)));
    let notes = noted.collect();
    candidates.extend(roster.entries.into_iter().map(|entry| Candidate {
        names: (entry.name, entry.folder),
        details: Details { id: entry.id, is_late: entry.is_late, ..Details::default() },
        outcome: entry.outcome,
    }));
    candidates.extend(named(plan.against.iter().collect(), true)?);

    let names = unique_names(&candidates.iter().map(|candidate| candidate.names.clone()).collect::<Vec<_>>());
    let mut entrants = Vec::new();
    let mut results = Results { were_confined: options.confinement.is_on(), notes, ..Results::default() };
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
    workshop: Workshop,
) -> Result<Candidate, TournamentError> {
    let outcome = verdict(source.prepare(source.name(), workshop), &options.limits, workshop)?;
    let details = Details { is_opponent, is_built_in: matches!(source, Source::BuiltIn(_)), ..Details::default() };
    Ok(Candidate { names: (source.name(), source.folder()), details, outcome })
}
