//! `analyse`: the editor's fairness report.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::duel::averages;
use super::inputs::{self, Rules};
use super::support::{Batch, Failure, MOST_GAMES, print_json};
use crate::common::grid::Grid;
use crate::common::stats::Share;
use crate::race::maps::fairness::{CORNER_NAMES, Report, analyse};
use crate::rules::Headcount;

#[derive(clap::Args)]
pub struct Options {
    /// A map
    file: PathBuf,
    /// How many games, rounded up so that each way to fill the corners gets as many
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// How many robots race: 2, 3 or 4
    #[arg(long, value_name = "N", default_value = "2", value_parser = racers)]
    racers: Headcount,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    batch: Batch,
    /// Print one JSON object instead of tables
    #[arg(long)]
    json: bool,
}

fn racers(text: &str) -> Result<Headcount, &'static str> {
    text.trim().parse().ok().and_then(Headcount::of).ok_or("a race has 2, 3 or 4 racers")
}

pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let setup = inputs::setup(Some(&options.file), None, options.rules.preset, options.racers, options.batch.seed())?;
    let report = options.batch.run(|progress| analyse(&setup, options.games, progress))?.ok_or(Failure::Reported)?;
    if options.json {
        return print_json(out, &as_json(&report, setup.seed));
    }
    writeln!(
        out,
        "{}: {} games between {} medium computers, {} rules, seed {}",
        setup.map.name, report.games, report.racers, options.rules.preset, setup.seed
    )?;
    writeln!(out, "{}\n\nWins (95% interval)", report.verdict())?;
    for (name, share) in CORNER_NAMES.into_iter().zip(report.corners).chain([("won the draw", report.starter)]) {
        writeln!(out, "  {name:<14}{share}")?;
    }
    writeln!(out, "\nEndings")?;
    for (name, share) in report.endings() {
        writeln!(out, "  {name:<14}{share}")?;
    }
    writeln!(out, "\nGames with contact: {}", report.contact)?;
    writeln!(out, "{}", averages(report.games, report.rounds, report.contact_rounds, report.reboots))?;
    heat_map(out, "Traffic", &report.traffic)?;
    heat_map(out, "Damage", &report.damage)?;
    heat_map(out, "Contact", &report.contact_squares)?;
    Ok(())
}

fn rows(grid: &Grid<u64>) -> Vec<&[u64]> {
    grid.cells().chunks(grid.size().columns.into()).collect()
}

fn heat_map(out: &mut dyn Write, title: &str, grid: &Grid<u64>) -> io::Result<()> {
    let most = grid.cells().iter().copied().max().unwrap_or(0).max(1);
    writeln!(out, "\n{title}, from . (none) to 9 (most)")?;
    let digit = |&count: &u64| if count == 0 { " .".to_owned() } else { format!(" {}", (count * 9).div_ceil(most)) };
    for row in rows(grid) {
        writeln!(out, " {}", row.iter().map(digit).collect::<String>())?;
    }
    Ok(())
}

fn as_json(report: &Report, seed: u64) -> Value {
    let share = |share: Share| json!({ "wins": share.hits, "games": share.tries, "interval": share.interval() });
    let corners = CORNER_NAMES.into_iter().zip(report.corners).map(|(name, wins)| (name.to_owned(), share(wins)));
    json!({
        "games": report.games,
        "racers": report.racers.get(),
        "seed": seed,
        "corners": Value::Object(corners.collect()),
        "starter": share(report.starter),
        "rounds": report.rounds,
        "by_destination": report.flags,
        "by_knockout": report.knockouts,
        "unfinished": report.games - report.flags - report.knockouts,
        "contact": report.contact.hits,
        "contact_rounds": report.contact_rounds,
        "reboots": report.reboots,
        "contact_squares": rows(&report.contact_squares),
        "traffic": rows(&report.traffic),
        "damage": rows(&report.damage),
    })
}
