//! The position that a line of `referee` or `advise` describes.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::race::files::spelling::{self, RulesJson, TilesJson};
use crate::rules::{Board, HouseRules, Robot, Round, Square};

const HEALTHS: std::ops::RangeInclusive<i64> = -1_000_000..=1_000_000;

#[derive(Deserialize)]
struct PositionJson {
    size: Option<u64>,
    tiles: Option<TilesJson>,
    first: Option<u8>,
    rules: Option<RulesJson>,
    robots: Vec<RobotJson>,
}

#[derive(Deserialize)]
struct RobotJson {
    at: [i16; 2],
    facing: String,
    health: i64,
    goal: [i16; 2],
    home: Option<[i16; 2]>,
    passed: Option<bool>,
}

pub struct Position {
    /// As it is played under the rules.
    pub board: Board,
    pub rules: HouseRules,
    pub round: Round,
}

pub fn parse<T: DeserializeOwned>(line: &str) -> Result<T, String> {
    if !line.starts_with('{') {
        return Err("each line must be one JSON object".into());
    }
    serde_json::from_str(line).map_err(|error| error.to_string())
}

/// Exactly two of something, player 1's first.
pub fn pair<T>(key: &str, items: Vec<T>) -> Result<[T; 2], String> {
    items.try_into().map_err(|items: Vec<T>| format!("'{key}' must list two, but lists {}", items.len()))
}

/// `map`, if given, stands in for `size` and `tiles`.
pub fn position(line: &str, map: Option<&Board>) -> Result<Position, String> {
    let given: PositionJson = parse(line)?;
    let board = match (map, given.size) {
        (Some(map), _) => map.clone(),
        (None, Some(size)) => spelling::board(size, &given.tiles.unwrap_or_default())?,
        (None, None) => return Err("the line has no 'size', and no --map was given".into()),
    };
    let [one, two] = pair("robots", given.robots)?.map(|robot| robot.read(&board));
    let robots = [one?, two?];
    if robots[0].at() == robots[1].at() {
        return Err(format!("both robots are on {}", robots[0].at()));
    }
    let round = Round::new(robots, spelling::player(given.first.unwrap_or(1))?);
    let rules = given.rules.unwrap_or_default().read()?;
    Ok(Position { board: board.as_played(rules).into_owned(), rules, round })
}

impl RobotJson {
    fn read(&self, board: &Board) -> Result<Robot, String> {
        let on_board = |key: &str, square: Square| {
            board
                .size()
                .contains(square)
                .then_some(square)
                .ok_or_else(|| format!("'{key}' is {square}, off the {} board", board.size()))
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
