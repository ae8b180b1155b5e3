//! `referee`: resolves one round for each line, as a reference for students' own programs.

use serde_json::Value;

use crate::common::player::ByPlayer;
use crate::race::files::question::{RoundQuestion, answer_json};
use crate::race::narration;
use crate::rules::Board;

pub fn answer(line: &str, map: Option<&Board>) -> Result<Value, String> {
    let question = RoundQuestion::read(line, map)?;
    let (round, events) = question.play();
    let mut answer = answer_json(round, question.position.rules);
    let log = narration::sentences(&events, ByPlayer::new("Player 1", "Player 2"));
    answer["log"] = log.into_iter().map(|line| line.text).collect();
    Ok(answer)
}
