//! `referee`: resolves one round for each line, as a reference for students' own programs.

use serde_json::Value;

use crate::common::player::ByPlayer;
use crate::race::files::answer::answer_json;
use crate::race::files::question::RoundQuestion;
use crate::race::narration;
use crate::rules::Board;

const NAMES: [&str; 4] = ["Player 1", "Player 2", "Player 3", "Player 4"];

pub fn answer(line: &str, map: Option<&Board>) -> Result<Value, String> {
    let question = RoundQuestion::read(line, map)?;
    let (round, events) = question.play();
    let names = ByPlayer::from_fn(round.robots.count(), |player| NAMES[player as usize]);
    let mut answer = answer_json(&question.position, round, &events);
    answer["log"] = narration::sentences(&events, names).into_iter().map(|line| line.text).collect();
    Ok(answer)
}
