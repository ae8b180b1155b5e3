//! Who is entered in a tournament: each robot built and tried, each team made one, and every name made different.

use std::path::PathBuf;

use rayon::prelude::*;

use super::folder::Folder;
use super::plan::{Plan, TournamentError};
use super::standings::{Details, Rejected, Results};
use crate::common::job::Progress;
use crate::robogame::confinement::Confinement;
use crate::robogame::programs::{Source, Workshop, unique_names};
use crate::robogame::robots::{Entrant, Limits};
use crate::robogame::submissions::{Roster, teams, verdict};

/// What may differ from one sitting of a tournament to the next.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub limits: Limits,
    pub confinement: Confinement,
    pub folder: Option<Folder>,
    /// Plays again the folder's matches in which a robot ran out of time.
    pub retry_timeouts: bool,
    /// Each by its members' names or ids. They join the plan's teams.
    pub new_teams: Vec<Vec<String>>,
}

struct Candidate {
    /// The robot's own name, and that of its folder.
    names: (String, String),
    details: Details,
    outcome: Result<Entrant, String>,
}

/// Gives the robots that can play (those named, the roster's, and then any opponents), and results with no matches yet.
/// It also ties each of the teacher's choices of a file, in `plan`, to the work that is there now, and adds the new teams.
pub(super) fn enter(
    plan: &mut Plan,
    options: &Options,
    progress: &Progress,
) -> Result<(Vec<Entrant>, Results), TournamentError> {
    let workshop = Workshop::new(options.confinement, progress);
    let candidate = |name: &PathBuf, is_opponent| -> Result<Candidate, TournamentError> {
        let source = Source::named(name);
        let outcome = verdict(source.prepare(source.name(), workshop), &options.limits, workshop)?;
        let details = Details { is_opponent, is_built_in: matches!(source, Source::BuiltIn(_)), ..Details::default() };
        Ok(Candidate { names: (source.name(), source.folder()), details, outcome })
    };
    let named = plan.robots.par_iter().filter(|name| !plan.against.contains(name));
    let mut candidates = named.map(|name| candidate(name, false)).collect::<Result<Vec<_>, _>>()?;
    let opponents = plan.against.par_iter().map(|name| candidate(name, true)).collect::<Result<Vec<_>, _>>()?;
    let results_folder = options.folder.as_ref().map(Folder::path);
    let roster = Roster::check(&plan.submissions, results_folder, &plan.corrections, &options.limits, workshop);
    if progress.is_cancelled() {
        return Err(TournamentError::CancelledEarly);
    }
    let mut roster = roster?;
    roster.date_choices(&mut plan.corrections);
    for names in &options.new_teams {
        let keys = names.iter().map(|name| roster.key_of(name)).collect::<Result<Vec<_>, _>>()?;
        teams::join(&mut plan.teams, keys);
    }
    roster.merge(&plan.teams, &plan.corrections);
    let mut results = Results { were_confined: options.confinement.is_on(), ..Results::default() };
    for entry in roster.entries {
        results.notes.extend(entry.notes.iter().map(|note| format!("{}: {note}", entry.name)));
        let details = Details { id: entry.id, is_late: entry.is_late, members: entry.members, ..Details::default() };
        candidates.push(Candidate { names: (entry.name, entry.folder), details, outcome: entry.outcome });
    }
    candidates.extend(opponents);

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
