//! Positions as JSON lines: the questions that `referee` and `advise` answer, of which puzzles and examples are made.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::spelling::{self, CardJson, RulesJson, TilesJson};
use crate::common::json::as_meant;
use crate::common::player::ByPlayer;
use crate::rules::{
    Arena, Board, Card, Event, HouseRules, LARGEST_HAND, Outcome, Phase, Player, ROUNDS_PER_TURN, Refusal, Robot,
    Round, Square, Victory,
};

pub const HEALTHS: std::ops::RangeInclusive<i64> = -1_000_000..=1_000_000;

#[derive(Deserialize)]
pub(super) struct ArenaJson {
    size: Option<u64>,
    tiles: Option<TilesJson>,
    rules: Option<RulesJson>,
}

#[derive(Deserialize)]
struct PositionJson {
    first: Option<u8>,
    robots: Vec<RobotJson>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct RobotJson {
    at: [i16; 2],
    facing: String,
    health: i64,
    goal: [i16; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    home: Option<[i16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passed: Option<bool>,
}

#[derive(Deserialize)]
struct CardsJson {
    cards: Vec<CardJson>,
}

#[derive(Deserialize)]
struct HandsJson {
    hands: Vec<Vec<CardJson>>,
    rounds_left: u8,
    led: Option<usize>,
}

/// Robots on a map, before any has a card down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub map: Board,
    pub rules: HouseRules,
    pub round: Round,
}

/// What do these two cards do? This is a line for `referee`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundQuestion {
    pub position: Position,
    pub cards: ByPlayer<Card>,
}

/// Which card should be played? This is a line for `advise`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnQuestion {
    pub position: Position,
    pub hands: ByPlayer<Vec<Card>>,
    pub rounds_left: u8,
    /// If the first player has played, that card's place in their hand.
    pub led: Option<usize>,
}

pub fn parse<T: DeserializeOwned>(line: &str) -> Result<T, String> {
    let line = as_meant(line);
    if !line.trim_start().starts_with('{') {
        return Err("each line must be one JSON object".into());
    }
    serde_json::from_str(&line).map_err(|error| error.to_string())
}

/// Whether JSON describes a position, and not a saved game.
pub(super) fn resembles(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Keys {
        game: Option<IgnoredAny>,
        robots: Option<IgnoredAny>,
    }
    parse(text.trim()).is_ok_and(|keys: Keys| keys.game.is_none() && keys.robots.is_some())
}

/// Exactly two of something, player 1's first.
fn pair<T: Clone>(key: &str, items: Vec<T>) -> Result<ByPlayer<T>, String> {
    let count = items.len();
    let both: [T; 2] = items.try_into().map_err(|_| format!("'{key}' must list two, but lists {count}"))?;
    Ok(both.into())
}

impl ArenaJson {
    /// `map`, if given, stands in for `size` and `tiles`.
    pub(super) fn read(line: &str, map: Option<&Board>) -> Result<(Board, HouseRules), String> {
        let given: Self = parse(line)?;
        let map = match (map, given.size) {
            (Some(map), _) => map.clone(),
            (None, Some(size)) => spelling::board(size, &given.tiles.unwrap_or_default())?,
            (None, None) => return Err("the line has no 'size', and no --map was given".into()),
        };
        Ok((map, given.rules.unwrap_or_default().read()?))
    }
}

impl Position {
    fn read(line: &str, map: Option<&Board>) -> Result<Self, String> {
        let given: PositionJson = parse(line)?;
        let (map, rules) = ArenaJson::read(line, map)?;
        let robots = pair("robots", given.robots)?.try_map(|robot| robot.read(&map))?;
        if robots[Player::One].at() == robots[Player::Two].at() {
            return Err(format!("both robots are on {}", robots[Player::One].at()));
        }
        let round = Round::new(robots, spelling::player(given.first.unwrap_or(1))?);
        Ok(Self { map, rules, round })
    }

    /// The round as it ends after those cards, which are in the order of play, and what happened in it.
    pub(super) fn play(&self, cards: impl Iterator<Item = Card>) -> (Round, Vec<Event>) {
        let Self { ref map, rules, mut round } = *self;
        let mut events = Vec::new();
        for card in cards {
            round.play(card, &mut events);
        }
        round.finish(Arena { board: &map.as_played(rules), rules }, &mut events);
        (round, events)
    }

    fn to_json(&self) -> Value {
        json!({
            "size": self.map.side(),
            "tiles": spelling::tiles_of(&self.map),
            "rules": RulesJson::of(self.rules),
            "first": self.round.first().number(),
            "robots": self.round.robots.map(|robot| RobotJson::of(robot, self.rules)),
        })
    }
}

impl RobotJson {
    fn of(robot: Robot, rules: HouseRules) -> Self {
        Self {
            at: robot.at().into(),
            facing: robot.facing().to_string(),
            health: robot.health().into(),
            goal: robot.destination().into(),
            home: rules.has_homes().then(|| robot.home().into()),
            passed: rules.has_homes().then(|| robot.has_passed()),
        }
    }

    pub(super) fn read(&self, board: &Board) -> Result<Robot, String> {
        let on_board = |key: &str, square: Square| {
            let size = board.size();
            if size.contains(square) { Ok(square) } else { Err(format!("'{key}' is {square}, off the {size} board")) }
        };
        if !HEALTHS.contains(&self.health) {
            return Err(format!("'health' is {}; it must be within a million of 0", self.health));
        }
        let at = on_board("at", self.at.into())?;
        let goal = on_board("goal", self.goal.into())?;
        let home = on_board("home", self.home.map_or(board.opposite(goal), Square::from))?;
        let robot = Robot::new(at, spelling::direction(&self.facing)?, self.health as i32, goal);
        Ok(robot.with_progress(home, self.passed.unwrap_or(false)))
    }
}

impl RoundQuestion {
    pub fn read(line: &str, map: Option<&Board>) -> Result<Self, String> {
        let position = Position::read(line, map)?;
        let cards = pair("cards", parse::<CardsJson>(line)?.cards)?.try_map(|card| card.read())?;
        Ok(Self { position, cards })
    }

    pub fn to_json(&self) -> Value {
        let mut json = self.position.to_json();
        json["cards"] = json!(self.cards.map(CardJson::of));
        json
    }

    /// The round as it ends, and what happened in it.
    pub fn play(&self) -> (Round, Vec<Event>) {
        self.position.play(self.position.round.order.iter().map(|&player| self.cards[player]))
    }

    /// The same, as the last round of a turn.
    pub fn as_turn(&self) -> TurnQuestion {
        TurnQuestion {
            position: self.position.clone(),
            hands: self.cards.map(|card| vec![card]),
            rounds_left: 1,
            led: None,
        }
    }
}

impl TurnQuestion {
    pub fn read(line: &str, map: Option<&Board>) -> Result<Self, String> {
        let position = Position::read(line, map)?;
        let HandsJson { hands, rounds_left, led } = parse(line)?;
        if !(1..=ROUNDS_PER_TURN).contains(&rounds_left) {
            return Err(format!("'rounds_left' is {rounds_left}; it must be 1, 2 or 3"));
        }
        let hands = pair("hands", hands)?.try_map(|hand| {
            if !(usize::from(rounds_left)..=LARGEST_HAND).contains(&hand.len()) {
                return Err(format!(
                    "a hand has {} cards; it must have from {rounds_left} ('rounds_left') to {LARGEST_HAND}",
                    hand.len()
                ));
            }
            hand.iter().map(CardJson::read).collect::<Result<Vec<Card>, _>>()
        })?;
        if let Some(led) = led.filter(|&led| led >= hands[position.round.first()].len()) {
            return Err(format!("'led' is {led}, but {}", Refusal::NotInHand));
        }
        Ok(Self { position, hands, rounds_left, led })
    }

    pub fn to_json(&self) -> Value {
        let mut json = self.position.to_json();
        let hands = self.hands.each_ref().map(|hand| hand.iter().copied().map(CardJson::of).collect::<Vec<_>>());
        json["hands"] = json!(hands);
        json["rounds_left"] = json!(self.rounds_left);
        if let Some(led) = self.led {
            json["led"] = json!(led);
        }
        json
    }

    /// Who is to play.
    pub fn player(&self) -> Player {
        let first = self.position.round.first();
        if self.led.is_some() { first.other() } else { first }
    }
}

/// The referee's answer, without its log.
pub fn answer_json(round: Round, rules: HouseRules) -> Value {
    let outcome = if let Phase::Over(outcome) = round.next() { Some(outcome) } else { None };
    json!({
        "first": round.first().number(),
        "robots": round.robots.map(|robot| robot_json(robot, rules)),
        "winner": outcome.map(|outcome| outcome.winner().number()),
        "by": outcome.map(victory_name),
    })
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
