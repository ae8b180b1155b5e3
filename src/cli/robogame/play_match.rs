//! `robogame match`: one match, with its result as a table or as JSON.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};
use strum::VariantArray;

use super::options::{self, Rights, RobotLimits, bad_input, name_width, refusal, say_if_unconfined};
use crate::cli::support::{Failure, load, print_json, seed_or_fresh, warn};
use crate::common::job::Progress;
use crate::common::text::file_stem;
use crate::robogame::files::{city, replay};
use crate::robogame::narration;
use crate::robogame::programs::{Source, Workshop, tell_apart};
use crate::robogame::record::{Record, Setup};
use crate::robogame::robots::{self, Entrant};
use crate::robogame::rules::{Level, Seat, SetupFault, USUAL_TICKS, places};
use crate::store::safe_write;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    place: Place,
    /// predictable, random, greedy, champion, or a robot's file or folder; one to four times, in seat order
    #[arg(long = "robot", value_name = "ROBOT", required = true)]
    robots: Vec<PathBuf>,
    /// The same seed gives the same city and the same dice [default: chosen and reported]
    #[arg(long)]
    seed: Option<u64>,
    /// The most ticks to play
    #[arg(long, value_name = "N", default_value_t = USUAL_TICKS, value_parser = options::ticks())]
    ticks: u32,
    #[command(flatten)]
    limits: RobotLimits,
    #[command(flatten)]
    rights: Rights,
    /// Have the first Java robot wait for a debugger on this port, unconfined and with no time limits
    #[arg(long, value_name = "PORT", value_parser = clap::value_parser!(u16).range(1..))]
    debug_port: Option<u16>,
    /// Write the replay to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Also print what the robots printed, to stderr
    #[arg(long)]
    logs: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Place {
    /// 1, 2 or 3
    #[arg(long, value_parser = options::level)]
    level: Option<Level>,
    /// A city of your own
    #[arg(long, value_name = "FILE")]
    city: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    if arguments.robots.len() > Seat::VARIANTS.len() {
        return Err(Failure::BadUsage(SetupFault::Robots(arguments.robots.len()).to_string()));
    }
    if let Some(path) = &arguments.save {
        let robot_files = arguments.robots.iter().flat_map(|name| Source::named(name).files());
        safe_write::check_output(path, arguments.place.city.iter().cloned().chain(robot_files))?;
    }
    let setup = setup(arguments)?;
    let confinement = arguments.rights.confinement();
    let mut entrants = prepare(&arguments.robots, Workshop::new(confinement, &Progress::default()))?;
    let mut limits = arguments.limits.limits();
    if let Some(port) = arguments.debug_port {
        let Some(debugged) = entrants.iter_mut().position(|entrant| entrant.await_debugger(port)) else {
            return Err(Failure::BadUsage("--debug-port needs a Java robot; for debugpy, use --unconfined".to_owned()));
        };
        let name = &entrants[debugged].name;
        warn(format_args!("{name} runs unconfined, and is waiting for a debugger on 127.0.0.1:{port}"));
        limits = limits.lifted();
    }
    let seated: Vec<&Entrant> = entrants.iter().collect();
    let record = robots::play(&setup, &seated, &limits, &Progress::default()).map_err(bad_input)?;

    if arguments.logs {
        for robot in record.robots() {
            for line in &robot.log {
                warn(format_args!("{}, tick {}: {}", robot.name, line.tick, line.text));
            }
        }
    }
    // Neither a closed pipe nor a failed save should cost the other.
    let saved = match &arguments.save {
        Some(path) => safe_write::write(path, replay::write(&record)),
        None => Ok(()),
    };
    let were_confined = confinement.is_on() && arguments.debug_port.is_none();
    let printed = if arguments.json {
        let mut json = result_json(&record);
        json["confined"] = were_confined.into();
        print_json(out, &json)
    } else {
        print_table(&record, out).and_then(|()| say_if_unconfined(confinement.is_on(), out))
    };
    saved?;
    printed
}

fn setup(arguments: &Arguments) -> Result<Setup, Failure> {
    let seed = || seed_or_fresh(arguments.seed);
    let ticks = arguments.ticks;
    let Some(path) = &arguments.place.city else {
        return Ok(Setup::of_level(arguments.place.level.unwrap_or(Level::One), seed(), ticks));
    };
    let file = load(path, city::parse)?;
    for warning in &file.warnings {
        warn(format_args!("{}: warning: {warning}", path.display()));
    }
    Ok(Setup { title: file_stem(path), city: Arc::new(file.city), seed: seed(), ticks })
}

fn prepare(names: &[PathBuf], workshop: Workshop) -> Result<Vec<Entrant>, Failure> {
    let sources: Vec<Source> = names.iter().map(|name| Source::named(name)).collect();
    let mut entrants = Vec::new();
    for ((source, name), typed) in sources.iter().zip(tell_apart(&sources)).zip(names) {
        let entrant = source.prepare(name, workshop);
        entrants.push(entrant.map_err(|error| refusal(format!("{}: {error}", typed.display()), error.unproven()))?);
    }
    Ok(entrants)
}

pub fn result_json(record: &Record) -> Value {
    let scores = record.latest().scores();
    let robots = record.robots().iter().zip(&scores).zip(places(&scores)).map(|((robot, score), place)| {
        json!({ "name": robot.name, "score": score, "place": place, "retired": narration::retirement_in_full(robot) })
    });
    json!({
        "game": "robogame",
        "seed": record.setup().seed,
        "ticks": record.latest().ticks_played(),
        "finished": record.is_finished(),
        "winner": record.winner().map(Seat::number),
        "robots": robots.collect::<Vec<_>>(),
    })
}

fn print_table(record: &Record, out: &mut dyn Write) -> Result<(), Failure> {
    let scores = record.latest().scores();
    let width = name_width(record.robots().iter().map(|robot| &robot.name));
    writeln!(out, "{}\n", narration::result(record))?;
    writeln!(out, "Seat      {:width$}  Score  Place", "Robot")?;
    for (seat, place) in record.start().seats().zip(places(&scores)) {
        let name = &record.robot(seat).name;
        let score = scores[seat.index()];
        writeln!(out, "{} {:6}  {name:width$}  {score:5}  {place:5}", seat.number(), seat.name())?;
    }
    for seat in record.start().seats() {
        if let Some(story) = narration::retirement_in_full(record.robot(seat)) {
            writeln!(out, "\n{} was retired. {story}", narration::who(record, seat))?;
        }
    }
    Ok(())
}
