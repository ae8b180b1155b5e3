//! `replay`: prints the log and result of any game's save.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::support::{Failure, Transcript, load, print_json};
use super::{dastan, robogame};
use crate::common::faults::Faults;
use crate::common::player::ByPlayer;
use crate::open::{self, GameKind};
use crate::race::files::answer::{robot_json, victory_name};
use crate::race::files::save;

#[derive(clap::Args)]
pub struct Options {
    /// A save of any of the three games
    file: PathBuf,
    /// Print one JSON object instead of sentences
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let transcript = load(&options.file, |text| match open::recognise(text) {
        GameKind::RoboRace => race(text),
        GameKind::RoboGame => robogame::replay(text),
        GameKind::Dastan => dastan::replay(text),
    })?;
    if options.json {
        return print_json(out, &transcript.json);
    }
    for line in transcript.lines {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

fn race(text: &str) -> Result<Transcript, Faults> {
    let record = save::read(text)?;
    let game = record.latest();
    let outcome = record.outcome();
    let json = json!({
        "game": "roborace",
        "players": record.setup.names(),
        "rounds": record.rounds_played(),
        "robots": ByPlayer::from_fn(game.racers(), |player| {
            game.robot(player).map(|robot| robot_json(robot, record.setup.rules))
        }),
        "winner": outcome.map(|outcome| outcome.winner().number()),
        "by": outcome.map(victory_name),
        "log": record.log().into_iter().map(|(_, line)| line.text).collect::<Vec<_>>(),
    });
    Ok(Transcript { lines: record.transcript(), json })
}
