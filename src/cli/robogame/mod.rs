//! The `robogame` commands.

mod options;
mod play_match;
mod tournament;

use std::io::Write;
use std::path::PathBuf;

use super::support::{Checked, Failure, Transcript, seed_or_fresh};
use crate::common::faults::Faults;
use crate::common::words::{count, list};
use crate::robogame::files::{city, replay};
use crate::robogame::narration;
use crate::robogame::programs::kits::Language;
use crate::robogame::rules::Level;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the city that `match` plays for a level and a seed
    City {
        /// 1, 2 or 3
        #[arg(long, value_parser = options::level)]
        level: Level,
        /// The same seed gives the same city [default: chosen and reported]
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Play one match
    Match(play_match::Arguments),
    /// Play every group of robots on the same cities, with seats rotated
    Tournament(tournament::Arguments),
    /// Write a working starter robot with its kit
    NewRobot {
        #[arg(long, ignore_case = true)]
        language: Language,
        /// The folder to write, which is made if need be
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

pub fn run(command: Command, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        Command::City { level, seed } => Ok(write!(out, "{}", city::write(&level.city(seed_or_fresh(seed))))?),
        Command::Match(arguments) => play_match::run(&arguments, out),
        Command::Tournament(arguments) => tournament::run(&arguments, out),
        Command::NewRobot { language, folder } => {
            let robot = language.write_starter(&folder).map_err(options::bad_input)?;
            let robot = robot.display();
            writeln!(out, "Wrote {robot} and its kit. Try it:")?;
            Ok(writeln!(out, "  roborace-cli robogame match --level 1 --robot \"{robot}\" --robot predictable")?)
        }
    }
}

/// What `check` says of one of this game's files.
pub fn check(text: &str) -> Result<Checked, Faults> {
    if replay::recognises(text) {
        let record = replay::parse(text)?;
        let names: Vec<&str> = record.robots().iter().map(|robot| robot.name.as_str()).collect();
        let ticks = count(record.latest().ticks_played() as usize, "tick");
        return Ok(Checked { what: format!("a RoboGame replay, {ticks} of {}", list(&names)), warnings: Vec::new() });
    }
    let city::CityFile { city, warnings } = city::parse(text)?;
    let buildings = count(city.buildings(), "building");
    let worth = narration::points(city.total_value());
    Ok(Checked { what: format!("a RoboGame city, {}, with {buildings} worth {worth}", city.size()), warnings })
}

/// What `replay` prints of one of this game's files.
pub fn replay(text: &str) -> Result<Transcript, Faults> {
    if city::recognises(text) {
        return Err(Faults::one("this is a RoboGame city, not a replay; play it with `robogame match --city`"));
    }
    let record = replay::parse(text)?;
    let lines = narration::transcript(&record);
    let mut json = play_match::result_json(&record);
    json["log"] = lines.clone().into();
    Ok(Transcript { lines, json })
}
