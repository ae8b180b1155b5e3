//! `duel`: two computer levels against each other.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::inputs;
use super::support::{Batch, Failure, print_json, two_levels};
use crate::common::level::Level;
use crate::common::safe_write;
use crate::common::stats::Share;
use crate::computer::duel::duel;
use crate::files::record::Record;
use crate::files::save;

#[derive(clap::Args)]
pub struct Options {
    /// Two of random, easy, medium and hard, such as hard,medium
    #[arg(long, value_name = "A,B", value_parser = two_levels)]
    players: [Level; 2],
    /// A map file [default: the standard map]
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// A card file [default: the standard deck]
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
    /// How many games; the players swap seats after each
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    batch: Batch,
    /// Write each game to this folder as a save
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let setup = inputs::setup(options.map.as_deref(), options.cards.as_deref(), options.batch.seed())?;
    let keep = |number: u64, record: &Record| match &options.save {
        Some(folder) => {
            safe_write::write_with_folder(&folder.join(format!("game-{number:04}.json")), save::write(record))
        }
        None => Ok(()),
    };
    let score = options.batch.run(|progress| duel(&setup, options.players, options.games, progress, keep))??;
    if options.json {
        let summary = json!({
            "games": score.games,
            "wins": score.wins,
            "unfinished": score.unfinished(),
            "by_destination": score.by_destination,
            "rounds": score.rounds,
            "seed": setup.seed,
        });
        return print_json(out, &summary);
    }
    writeln!(out, "{} games on {}, seed {}\n", score.games, setup.map.name, setup.seed)?;
    writeln!(out, "{:<16}{:>7}  share (95% interval)", "", "games")?;
    let won = |side: usize| (format!("{} won", options.players[side]), score.wins[side]);
    for (name, games) in
        [won(0), won(1), ("unfinished".into(), score.unfinished()), ("ended at a flag".into(), score.by_destination)]
    {
        writeln!(out, "{name:<16}{games:>7}  {}", Share::new(games, score.games))?;
    }
    Ok(writeln!(out, "\n{:.1} rounds a game", score.rounds as f64 / score.games as f64)?)
}
