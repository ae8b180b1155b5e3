//! `referee`: resolves one round for each line, as a reference for students' own programs.

use serde_json::Value;

use crate::common::player::ByPlayer;
use crate::race::files::crowd::{CrowdQuestion, is_crowd};
use crate::race::files::question::{RoundQuestion, answer_json};
use crate::race::narration;
use crate::rules::Board;

const NAMES: [&str; 4] = ["Player 1", "Player 2", "Player 3", "Player 4"];

pub fn answer(line: &str, map: Option<&Board>) -> Result<Value, String> {
    let (mut answer, round, events) = if is_crowd(line) {
        let question = CrowdQuestion::read(line, map)?;
        let (round, events) = question.play();
        (question.answer_json(round, &events), round, events)
    } else {
        let question = RoundQuestion::read(line, map)?;
        let (round, events) = question.play();
        (answer_json(round, question.position.rules), round, events)
    };
    let names = ByPlayer::from_list(&NAMES[..round.robots.count()]).expect("a round has two to four robots");
    answer["log"] = narration::sentences(&events, names).into_iter().map(|line| line.text).collect();
    Ok(answer)
}
