//! `referee`: resolves one round for each line, as a reference for students' own programs.

use std::io::Write;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Value, json};

use super::inputs;
use super::question::{self, Position};
use super::support::{Failure, answer_lines};
use crate::race::files::spelling::CardJson;
use crate::race::narration;
use crate::rules::{Arena, Board, HouseRules, Outcome, Phase, Robot, Victory};

#[derive(clap::Args)]
pub struct Options {
    /// A map file, which stands in for each line's "size" and "tiles"
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Cards {
    cards: Vec<CardJson>,
}

pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let map = options.map.as_deref().map(inputs::map).transpose()?;
    answer_lines(out, |line| answer(line, map.as_ref().map(|map| &*map.value)))
}

pub fn answer(line: &str, map: Option<&Board>) -> Result<Value, String> {
    let Position { board, rules, mut round } = question::position(line, map)?;
    let cards = question::pair("cards", question::parse::<Cards>(line)?.cards)?;
    let mut events = Vec::new();
    for player in [round.first, round.first.other()] {
        round.play(cards[player].read()?, &mut events);
    }
    round.finish(Arena { board: &board, rules }, &mut events);

    let outcome = if let Phase::Over(outcome) = round.next() { Some(outcome) } else { None };
    let log = narration::sentences(&events, ["Player 1", "Player 2"]);
    Ok(json!({
        "first": round.first.number(),
        "robots": round.robots.map(|robot| robot_json(robot, rules)),
        "winner": outcome.map(|outcome| outcome.winner().number()),
        "by": outcome.map(victory_name),
        "log": log.into_iter().map(|line| line.text).collect::<Vec<_>>(),
    }))
}

pub(super) fn robot_json(robot: Robot, rules: HouseRules) -> Value {
    let mut answer = json!({
        "at": <[i16; 2]>::from(robot.at()),
        "facing": robot.facing().name(),
        "health": robot.health(),
        "fallen": robot.has_fallen(),
    });
    if rules.has_homes() {
        answer["home"] = json!(<[i16; 2]>::from(robot.home()));
        answer["passed"] = json!(robot.has_passed());
    }
    answer
}

pub(super) fn victory_name(outcome: Outcome) -> &'static str {
    if outcome.by() == Victory::Destination { "destination" } else { "knockout" }
}
