//! `dastan duel`: many games between two computer levels.

use std::io::Write;

use serde_json::json;

use crate::cli::support::{DuelOptions, Failure, print_json};
use crate::common::grid::Size;
use crate::common::stats::Share;
use crate::common::words::count;
use crate::dastan::computer::duel::Sparring;
use crate::dastan::files;
use crate::dastan::rules::{Choices, Extension, Extensions, Geometry, PRESETS, Preset, Side};
use crate::play::duel::Played;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    duel: DuelOptions,
    /// A preset's name, to play it as the form does
    #[arg(long, value_name = "NAME", value_parser = preset, conflicts_with_all = ["extensions", "size"])]
    preset: Option<Preset>,
    /// Extensions with commas between, a preset's name, or all
    #[arg(long, value_name = "X,Y", value_parser = extensions, default_value = "classic")]
    extensions: Extensions,
    /// Rows and columns, each 6 to 10
    #[arg(long, value_name = "RxC", value_parser = size, default_value = "6x6")]
    size: Size,
    /// The percentage of its usual positions that each level may search
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=1000))]
    effort: u16,
}

fn preset(text: &str) -> Result<Preset, String> {
    let found = PRESETS.into_iter().find(|preset| preset.name.eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| format!("the presets are {}", PRESETS.map(|preset| preset.name).join(", ")))
}

fn extensions(text: &str) -> Result<Extensions, String> {
    match text {
        "all" => Ok(Extensions::all()),
        "none" | "" => Ok(Extensions::empty()),
        _ if let Ok(preset) = preset(text) => Ok(preset.extensions),
        _ => text.split(',').map(|name| name.trim().parse::<Extension>()).collect(),
    }
}

fn size(text: &str) -> Result<Size, String> {
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(r, c)| Some((r.trim().parse().ok()?, c.trim().parse().ok()?)));
    let (rows, columns) = sides.ok_or("give rows and columns, such as 8x10")?;
    Geometry::of(Size::new(rows, columns), false).map(Geometry::size).map_err(|bad| bad.to_string())
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let duel = &arguments.duel;
    if duel.players.count().is_crowd() {
        return Err(Failure::BadUsage("Dastan is for two: give two levels, such as --players hard,medium".into()));
    }
    let seed = duel.batch.seed();
    let choices = match arguments.preset {
        Some(preset) => preset.choices(),
        None => Choices { size: arguments.size, extensions: arguments.extensions, ..Choices::default() },
    };
    let sparring = Sparring::new(choices, arguments.effort, seed)?;
    let Played { score, mut contest } =
        duel.play(&sparring, &[], |number| format!("dastan-{number:04}.txt"), files::write)?;
    contest.plies.sort_unstable();
    let median = contest.plies[(contest.plies.len() - 1) / 2];
    if duel.json {
        let summary = json!({
            "games": score.games,
            "wins": score.wins,
            "seat_wins": score.seat_wins,
            "draws": score.undecided(),
            "at_limit": contest.at_limit,
            "plies": contest.plies.iter().copied().map(u64::from).sum::<u64>(),
            "median_plies": median,
            "seed": seed,
        });
        return print_json(out, &summary);
    }
    writeln!(out, "{} on {}; the median game took {median} plies.", count(contest.plies.len(), "game"), choices.size)?;
    let rows = [
        (duel.players[Side::One].name(), score.wins[Side::One]),
        (duel.players[Side::Two].name(), score.wins[Side::Two]),
        ("drawn", score.undecided()),
        ("player 1", score.seat_wins[Side::One]),
        ("player 2", score.seat_wins[Side::Two]),
        ("at limit", contest.at_limit),
    ];
    for (label, number) in rows {
        writeln!(out, "{label:<9}{number:>7}  {}", Share::new(number, score.games))?;
    }
    Ok(())
}
