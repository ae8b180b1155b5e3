//! How a round came out, as JSON.

use serde_json::{Value, json};

use super::question::Position;
use crate::rules::{Event, HouseRules, Outcome, Phase, Robot, Round, Victory};

/// The referee's answer, without its log: `round` and `events` are what followed from `start`.
pub fn answer_json(start: &Position, round: Round, events: &[Event]) -> Value {
    let outcome = if let Phase::Over(outcome) = round.next() { Some(outcome) } else { None };
    let robot = |player| start.round.order.contains(&player).then(|| robot_json(round.robots[player], start.rules));
    let mut answer = json!({
        "first": round.first().number(),
        "robots": round.robots.players().map(robot).collect::<Vec<_>>(),
        "winner": outcome.map(|outcome| outcome.winner().number()),
        "by": outcome.map(victory_name),
    });
    if round.robots.count().is_crowd() {
        let mut order = Vec::new();
        let mut left = Vec::new();
        for event in events {
            match event {
                Event::Ranked { player, .. } => order.push(player.number()),
                Event::Left { player } => left.push(player.number()),
                _ => {}
            }
        }
        answer["first"] = json!(order.first());
        answer["order"] = json!(order);
        answer["left"] = json!(left);
    }
    answer
}

pub fn robot_json(robot: Robot, rules: HouseRules) -> Value {
    let mut answer = json!({
        "at": <[i16; 2]>::from(robot.at()),
        "facing": robot.facing().to_string(),
        "health": robot.health(),
        "fallen": robot.has_fallen(),
    });
    if rules.has_homes() {
        answer["home"] = json!(<[i16; 2]>::from(robot.home()));
        answer["passed"] = json!(robot.has_passed());
    }
    answer
}

pub fn victory_name(outcome: Outcome) -> &'static str {
    if outcome.by() == Victory::Destination { "destination" } else { "knockout" }
}
