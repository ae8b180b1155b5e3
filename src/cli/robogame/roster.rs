//! `robogame roster`: who would play from a folder or zip of submissions.

use std::io::Write;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::options::{Rights, RobotLimits, bad_input, name_width, refusal, say_if_unconfined};
use crate::cli::support::{Failure, print_json, with_progress_bar};
use crate::common::words::some_of;
use crate::robogame::programs::{Workshop, unique_names};
use crate::robogame::submissions::{Entry, Roster};
use crate::robogame::tournament::Folder;

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder or zip of submissions. Each robot is started once
    path: PathBuf,
    /// A results folder, whose corrections to the roster apply
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    limits: RobotLimits,
    #[command(flatten)]
    rights: Rights,
    /// Print the roster as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let plan = match &arguments.out {
        Some(folder) => Folder::at(folder).plan().map_err(bad_input)?,
        None => None,
    };
    let (corrections, teams) = plan.map(|plan| (plan.corrections, plan.teams)).unwrap_or_default();
    let confinement = arguments.rights.confinement();
    let downloads = std::slice::from_ref(&arguments.path);
    let check = |progress: &_| {
        let workshop = Workshop::new(confinement, progress);
        Roster::check(downloads, arguments.out.as_deref(), &corrections, &arguments.limits.limits(), workshop)
    };
    let mut roster = with_progress_bar(check).map_err(|error| refusal(&error, error.unproven()))?;
    roster.merge(&teams, &corrections);
    let names =
        unique_names(&roster.entries.iter().map(|entry| (entry.name.clone(), String::new())).collect::<Vec<_>>());
    let same_as = |index| roster.same_as(index).into_iter().map(|other| names[other].as_str()).collect::<Vec<_>>();
    if arguments.json {
        let entries: Vec<Value> =
            (0..names.len()).map(|index| as_json(&roster.entries[index], &names[index], &same_as(index))).collect();
        return print_json(
            out,
            &json!({ "entries": entries, "ignored": roster.ignored, "confined": confinement.is_on() }),
        );
    }
    let width = name_width(&names);
    writeln!(out, "{:width$}  {:10}  Late  Ready  Robot", "Name", "Id")?;
    for (index, (entry, name)) in roster.entries.iter().zip(&names).enumerate() {
        let id = entry.id.as_deref().unwrap_or_default();
        let late = if entry.is_late { "late" } else { "" };
        let ready = if entry.outcome.is_ok() { "ready" } else { "NO" };
        writeln!(out, "{name:width$}  {id:10}  {late:4}  {ready:5}  {}", entry.robot.as_deref().unwrap_or_default())?;
        for line in entry.outcome.as_ref().err().into_iter().chain(&entry.notes).flat_map(|text| text.lines()) {
            writeln!(out, "    {line}")?;
        }
        let identical = same_as(index);
        if !identical.is_empty() {
            writeln!(out, "    Its code is identical to that of {}.", some_of(&identical))?;
        }
    }
    for ignored in &roster.ignored {
        writeln!(out, "Ignored {}: {}", ignored.file, ignored.why)?;
    }
    say_if_unconfined(confinement.is_on(), out)
}

fn as_json(entry: &Entry, name: &str, same_as: &[&str]) -> Value {
    json!({
        "name": name,
        "id": entry.id,
        "members": entry.members,
        "same_as": same_as,
        "late": entry.is_late,
        "robot": entry.robot,
        "ready": entry.outcome.is_ok(),
        "why": entry.outcome.as_ref().err(),
        "notes": entry.notes,
    })
}
