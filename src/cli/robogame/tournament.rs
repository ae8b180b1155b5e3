//! `robogame tournament`: standings and a head-to-head table, or the same as JSON.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::options::{self, Rights, RobotLimits, bad_input, name_width, refusal, say_if_unconfined};
use crate::cli::support::{Batch, Failure, print_json, warn};
use crate::common::text::absolute;
use crate::robogame::programs::Source;
use crate::robogame::rules::Level;
use crate::robogame::tournament::{self, Folder, Options, Plan, Results, Standing};

#[derive(clap::Args)]
pub struct Arguments {
    /// predictable, random, greedy, champion, or a robot's file or folder; repeat it for each
    #[arg(long = "robot", value_name = "ROBOT")]
    robots: Vec<PathBuf>,
    /// A folder or zip of submissions, as `roster` reads it. Repeat it for late work, or a newer download
    #[arg(long = "robots", value_name = "PATH")]
    submissions: Vec<PathBuf>,
    /// Have each entry play only this robot, in pairs; repeat it for more
    #[arg(long, value_name = "ROBOT", conflicts_with = "per_match")]
    against: Vec<PathBuf>,
    /// 1, 2 or 3; repeat it for more [default: all three]
    #[arg(long = "level", value_name = "LEVEL", value_parser = options::level)]
    levels: Vec<Level>,
    /// A city of your own; repeat it for more
    #[arg(long = "city", value_name = "FILE")]
    city_files: Vec<PathBuf>,
    /// How many seeds to play on each level or city [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=Plan::MOST_CITIES as i64))]
    cities: Option<u32>,
    /// Robots in each match, 2 to 4 [default: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4))]
    per_match: Option<u8>,
    /// Have each robot play only this many groups on each city, in place of all of them
    #[arg(long, value_name = "N", conflicts_with = "against", value_parser = clap::value_parser!(u32).range(1..=Plan::MOST_HEATS as i64))]
    heats: Option<u32>,
    /// End with a final of the best four, which counts for no mark
    #[arg(long = "final")]
    has_final: bool,
    /// Make one entry of these students, each by name or id; the first robot that is ready plays. Repeat it for each team
    #[arg(long = "team", value_name = "A,B", value_parser = team)]
    teams: Vec<Vec<String>>,
    /// The most ticks in each match [default: 5000]
    #[arg(long, value_name = "N", value_parser = options::ticks())]
    ticks: Option<u32>,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    limits: RobotLimits,
    #[command(flatten)]
    rights: Rights,
    /// Keep the replays and CSV tables here. A tournament that was begun there is continued
    ///
    /// If Excel shows a table as one column, open the one with "semicolons" in its name.
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Play again the matches in --out in which a robot ran out of time
    #[arg(long, requires = "out")]
    retry_timeouts: bool,
    /// Print the standings as JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    /// The options given, and for the rest, those of the tournament being continued or else the usual ones.
    fn plan(&self, earlier: Option<Plan>) -> Plan {
        let mut plan = earlier.unwrap_or_else(|| Plan::with_seed(self.batch.seed()));
        plan.seed = self.batch.given_seed().unwrap_or(plan.seed);
        plan.robots = joined(plan.robots, &self.robots, |name| Source::named(name).spelling());
        plan.submissions = joined(plan.submissions, &self.submissions, absolute);
        if !self.levels.is_empty() || !self.city_files.is_empty() {
            plan.levels = Level::iter().filter(|level| self.levels.contains(level)).map(Level::number).collect();
            plan.city_files.clone_from(&self.city_files);
        }
        if !self.against.is_empty() || self.per_match.is_some() || self.heats.is_some() {
            // The other two replace set opponents, and `--against` is then empty.
            plan.against.clone_from(&self.against);
        }
        plan.heats = self.heats.or(plan.heats);
        plan.has_final |= self.has_final;
        plan.cities = self.cities.unwrap_or(plan.cities);
        plan.per_match = self.per_match.map_or(plan.per_match, usize::from);
        plan.ticks = self.ticks.unwrap_or(plan.ticks);
        plan
    }
}

fn team(typed: &str) -> Result<Vec<String>, &'static str> {
    let names: Vec<String> =
        typed.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect();
    if names.len() < 2 { Err("a team is two or more names or ids, with commas between") } else { Ok(names) }
}

/// New entries join the earlier ones, so that no command drops anybody by accident.
fn joined(mut earlier: Vec<PathBuf>, given: &[PathBuf], as_stored: impl Fn(&Path) -> PathBuf) -> Vec<PathBuf> {
    if !given.is_empty() {
        // A download that is gone may have been replaced by a newer one. Relative paths are built-in robots' names.
        earlier.retain(|path| path.is_relative() || path.exists());
    }
    // A robot may be entered twice, so each earlier entry accounts for only one of those given.
    let mut unmatched = earlier.clone();
    for path in given {
        match unmatched.iter().position(|known| *known == as_stored(path)) {
            Some(at) => drop(unmatched.remove(at)),
            None => earlier.push(path.clone()),
        }
    }
    earlier
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let folder = arguments.out.as_ref().map(Folder::at);
    let earlier = folder.as_ref().map_or(Ok(None), Folder::plan).map_err(bad_input)?;
    if earlier.is_none() && arguments.robots.len() + arguments.against.len() < 2 && arguments.submissions.is_empty() {
        return Err(Failure::BadUsage("a tournament needs --robot at least twice, or --robots DIR".to_owned()));
    }
    let plan = arguments.plan(earlier);
    let options = Options {
        limits: arguments.limits.limits(),
        confinement: arguments.rights.confinement(),
        folder,
        retry_timeouts: arguments.retry_timeouts,
        new_teams: arguments.teams.clone(),
    };
    let results = arguments.batch.run(|progress| tournament::run(&plan, &options, progress))?;
    let results = results.map_err(|error| refusal(&error, error.unproven()))?;

    warn_about(&results);
    if results.resumed > 0 {
        warn(format_args!("{} of {} matches had been played already", results.resumed, results.scheduled));
    }
    if results.timeouts() > 0 {
        let advice = if arguments.out.is_some() { "; add --retry-timeouts to play them again" } else { "" };
        warn(format_args!("a robot ran out of time in {} of the matches{advice}", results.timeouts()));
    }
    print_results(&plan, &results, arguments.json, out)
}

/// `robogame results`
pub fn show(folder: PathBuf, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let (plan, results) = Folder::at(folder).results().map_err(bad_input)?;
    warn_about(&results);
    print_results(&plan, &results, json, out)
}

fn print_results(plan: &Plan, results: &Results, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    if json { print_json(out, &results_json(plan, results)) } else { print_tables(results, out) }
}

fn warn_about(results: &Results) {
    for warning in &results.warnings {
        warn(format_args!("warning: {warning}"));
    }
    for note in &results.notes {
        warn(note);
    }
    for robot in &results.rejected {
        warn(format_args!("{} was not entered: {}", robot.name, robot.why));
    }
    if let Some(unfinished) = results.unfinished() {
        warn(format_args!("the tournament is unfinished: {unfinished}"));
    }
}

fn results_json(plan: &Plan, results: &Results) -> Value {
    let standing = |row: &Standing| {
        let met = row.against.iter().zip(&results.names).filter(|(share, _)| share.tries > 0);
        let against = met.map(|(share, name)| json!({ "name": name, "played": share.tries, "ahead": share.hits }));
        json!({
            "name": results.names[row.robot],
            "id": results.details[row.robot].id,
            "members": results.details[row.robot].members,
            "late": results.details[row.robot].is_late,
            "rank": row.rank,
            "played": row.wins.tries,
            "wins": row.wins.hits,
            "win_interval": row.wins.interval(),
            "draws": row.draws,
            "points": row.points,
            "retirements": row.retirements,
            "against": against.collect::<Vec<_>>(),
        })
    };
    let not_entered = results.rejected.iter().map(|robot| json!({ "name": robot.name, "why": robot.why }));
    json!({
        "seed": plan.seed,
        "matches": results.matches.len(),
        "finished": results.unfinished().is_none(),
        "confined": results.were_confined,
        "standings": results.standings().iter().map(standing).collect::<Vec<_>>(),
        "final": results.final_standings().iter().map(standing).collect::<Vec<_>>(),
        "not_entered": not_entered.collect::<Vec<_>>(),
    })
}

fn print_tables(results: &Results, out: &mut dyn Write) -> Result<(), Failure> {
    let standings = results.standings();
    let width = name_width(&results.names);
    writeln!(
        out,
        "Rank  {:width$}  Played   Wins  {:23}  Draws    Points  Retired",
        "Robot", "Win rate (95% interval)"
    )?;
    for Standing { robot, rank, wins, draws, points, retirements, .. } in &standings {
        let name = &results.names[*robot];
        let played = wins.tries;
        let won = wins.hits;
        writeln!(
            out,
            "{rank:4}  {name:width$}  {played:6}  {won:5}  {wins:23}  {draws:5}  {points:8}  {retirements:7}"
        )?;
    }
    writeln!(out, "\nHead to head: how often the robot of the row outscored that of the column, and the reverse")?;
    let cell = |row: &Standing, column: &Standing| {
        if row.robot == column.robot {
            "·".to_owned()
        } else {
            format!("{}–{}", row.against[column.robot].hits, column.against[row.robot].hits)
        }
    };
    let cells = standings.iter().flat_map(|row| standings.iter().map(|column| cell(row, column).chars().count()));
    let column_width = cells.max().unwrap_or(0) + 2;
    let numbers: String = (1..=standings.len()).map(|number| format!("{number:column_width$}")).collect();
    writeln!(out, "      {:width$}{numbers}", "")?;
    for (number, row) in (1..).zip(&standings) {
        let line: String = standings.iter().map(|column| format!("{:>column_width$}", cell(row, column))).collect();
        writeln!(out, "{number:4}  {:width$}{line}", results.names[row.robot])?;
    }
    let finalists = results.final_standings();
    if !finalists.is_empty() {
        writeln!(out, "\nThe final")?;
    }
    for Standing { robot, rank, wins, .. } in finalists {
        writeln!(out, "{rank:4}  {:width$}  {} of {} won", results.names[robot], wins.hits, wins.tries)?;
    }
    say_if_unconfined(results.were_confined, out)
}
