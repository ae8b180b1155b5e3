//! `duel`: two computer levels against each other.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::inputs;
use super::support::{Duel, Failure, print_json};
use crate::common::stats::Share;
use crate::race::computer::duel::duel;
use crate::race::files::record::Record;
use crate::race::files::save;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    duel: Duel,
    /// A map file [default: the standard map]
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// A card file [default: the standard deck]
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
}

pub fn run(Options { duel: options, map, cards }: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let setup = inputs::setup(map.as_deref(), cards.as_deref(), options.batch.seed())?;
    let inputs: Vec<_> = [map, cards].into_iter().filter_map(|path| path.as_deref()).collect();
    let keep = |number: u64, record: &Record| {
        options.keep(format_args!("game-{number:04}.json"), &inputs, || save::write(record))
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
