//! The referee's question about three or four robots, some of which may have left the game.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::question::{ArenaJson, Position, RobotJson, answer_json, parse};
use super::spelling::CardJson;
use crate::common::player::ByPlayer;
use crate::rules::{Board, Card, Direction, Event, Order, Player, Robot, Round, Square};

/// Stands in for a robot that has left. It is not in the order, so the rules never look at it.
const GONE: Robot = Robot::new(Square::new(1, 1), Direction::North, 0, Square::new(1, 1));

#[derive(Deserialize)]
struct CrowdJson {
    order: Option<Vec<u8>>,
    first: Option<IgnoredAny>,
    robots: Vec<Option<RobotJson>>,
    cards: Vec<Option<CardJson>>,
}

pub struct CrowdQuestion {
    pub position: Position,
    /// In the order of play.
    cards: Vec<Card>,
}

/// Whether a line lists more than two robots.
pub fn is_crowd(line: &str) -> bool {
    #[derive(Deserialize)]
    struct Robots {
        robots: Vec<IgnoredAny>,
    }
    parse(line).is_ok_and(|given: Robots| given.robots.len() > 2)
}

impl CrowdQuestion {
    pub fn read(line: &str, map: Option<&Board>) -> Result<Self, String> {
        let given: CrowdJson = parse(line)?;
        let (map, rules) = ArenaJson::read(line, map)?;
        let count = given.robots.len();
        let robots = ByPlayer::from_list(&given.robots)
            .ok_or_else(|| format!("'robots' must list two, three or four, but lists {count}"))?
            .try_map(|robot| robot.map(|robot| robot.read(&map)).transpose())?;
        if given.cards.len() != count {
            return Err(format!("'robots' lists {count}, but 'cards' lists {}", given.cards.len()));
        }
        if given.first.is_some() && given.order.is_none() {
            return Err("with three or four robots, 'order' takes the place of 'first'".into());
        }
        check_apart(robots)?;
        let order = read_order(given.order, robots)?;
        if let Some(player) = robots.players().find(|&it| robots[it].is_some() != given.cards[it as usize].is_some()) {
            return Err(format!("{player} must be null in both 'robots' and 'cards', or in neither"));
        }
        let cards = order.iter().flat_map(|&player| &given.cards[player as usize]).map(CardJson::read);
        let round = Round::in_order(robots.map(|robot| robot.unwrap_or(GONE)), order);
        Ok(Self { position: Position { map, rules, round }, cards: cards.collect::<Result<_, _>>()? })
    }

    /// The round as it ends, and what happened in it.
    pub fn play(&self) -> (Round, Vec<Event>) {
        self.position.play(self.cards.iter().copied())
    }

    /// The referee's answer, without its log.
    pub fn answer_json(&self, round: Round, events: &[Event]) -> Value {
        let mut order = Vec::new();
        let mut left = Vec::new();
        for event in events {
            match event {
                Event::Ranked { player, .. } => order.push(player.number()),
                Event::Left { player } => left.push(player.number()),
                _ => {}
            }
        }
        let mut answer = answer_json(round, self.position.rules);
        for gone in round.robots.players().filter(|player| !self.position.round.order.contains(player)) {
            answer["robots"][gone as usize] = Value::Null;
        }
        answer["first"] = json!(order.first());
        answer["order"] = json!(order);
        answer["left"] = json!(left);
        answer
    }
}

fn check_apart(robots: ByPlayer<Option<Robot>>) -> Result<(), String> {
    for player in robots.players() {
        let Some(at) = robots[player].map(Robot::at) else { continue };
        if let Some(earlier) = robots.find(|robot| robot.is_some_and(|robot| robot.at() == at))
            && earlier != player
        {
            return Err(format!("robots {} and {} are both on {at}", earlier.number(), player.number()));
        }
    }
    Ok(())
}

/// If none is given, it goes by the players' numbers.
fn read_order(given: Option<Vec<u8>>, robots: ByPlayer<Option<Robot>>) -> Result<Order, String> {
    let racing: Vec<u8> = robots.players().filter(|&player| robots[player].is_some()).map(Player::number).collect();
    if racing.len() < 2 {
        return Err("at least two robots must still be racing".into());
    }
    let numbers = given.unwrap_or_else(|| racing.clone());
    if numbers.len() != racing.len() || !racing.iter().all(|number| numbers.contains(number)) {
        return Err(format!("'order' must name each player who is still racing once: {racing:?}, in any order"));
    }
    Ok(Order::of(numbers.into_iter().filter_map(|number| Player::from_number(number, robots.count()))))
}
