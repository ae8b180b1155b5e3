//! `dastan duel`: many games between two computer levels.

use std::io::Write;

use rayon::prelude::*;
use serde_json::json;

use crate::cli::support::{Duel, Failure, print_json};
use crate::common::dice::Dice;
use crate::common::grid::Size;
use crate::common::stats::Share;
use crate::common::words::count;
use crate::dastan::computer::duel;
use crate::dastan::files;
use crate::dastan::rules::{Choices, Extension, Extensions, Geometry, PRESETS};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    duel: Duel,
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

fn extensions(text: &str) -> Result<Extensions, String> {
    let preset = PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(text));
    match text {
        "all" => Ok(Extensions::ALL),
        "none" | "" => Ok(Extensions::NONE),
        _ if let Some(preset) = preset => Ok(preset.extensions),
        _ => text.split(',').map(|name| name.parse::<Extension>().map_err(|unknown| unknown.to_string())).collect(),
    }
}

fn size(text: &str) -> Result<Size, String> {
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(r, c)| Some((r.trim().parse().ok()?, c.trim().parse().ok()?)));
    let (rows, columns) = sides.ok_or("give rows and columns, such as 8x10")?;
    Geometry::of(Size::new(rows, columns), false).map(Geometry::size).map_err(|bad| bad.to_string())
}

struct Played {
    /// The winner's place in `--players`.
    winner: Option<usize>,
    plies: u32,
}

fn play(arguments: &Arguments, seed: u64, game: u64) -> Result<Played, Failure> {
    let swapped = (game % 2) as usize;
    let levels = [arguments.duel.players[swapped], arguments.duel.players[1 - swapped]];
    let choices = Choices { size: arguments.size, extensions: arguments.extensions, ..Choices::default() };
    let record = duel::play(choices, levels, arguments.effort, Dice::new(seed, "duel", game).seed())?;
    arguments.duel.keep(format_args!("dastan-{:04}.txt", game + 1), &[], || files::write(&record))?;
    let winner = record.position().outcome().and_then(|outcome| outcome.winner);
    Ok(Played { winner: winner.map(|seat| seat as usize ^ swapped), plies: record.position().plies() })
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let seed = arguments.duel.batch.seed();
    let mut games = arguments.duel.batch.run(|progress| {
        progress.set_total(arguments.duel.games);
        let played = (0..arguments.duel.games).into_par_iter().map(|game| play(arguments, seed, game));
        played.inspect(|_| progress.advance()).collect::<Result<Vec<_>, _>>()
    })??;
    games.sort_by_key(|game| game.plies);
    let won_by = |winner| games.iter().filter(|game| game.winner == winner).count();
    let (wins, draws) = ([won_by(Some(0)), won_by(Some(1))], won_by(None));
    let plies: u64 = games.iter().map(|game| u64::from(game.plies)).sum();
    let median = games[(games.len() - 1) / 2].plies;
    if arguments.duel.json {
        let games = games.len();
        return print_json(
            out,
            &json!({ "games": games, "wins": wins, "draws": draws, "plies": plies, "median_plies": median, "seed": seed }),
        );
    }
    writeln!(out, "{} on {}; the median game took {median} plies.", count(games.len(), "game"), arguments.size)?;
    let rows =
        [(arguments.duel.players[0].name(), wins[0]), (arguments.duel.players[1].name(), wins[1]), ("drawn", draws)];
    for (label, number) in rows {
        writeln!(out, "{label:<7}{number:>7}  {}", Share::new(number as u64, games.len() as u64))?;
    }
    Ok(())
}
