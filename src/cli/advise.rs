//! `advise`: the hard computer's card for each line.

use serde_json::{Value, json};

use crate::race::computer::{Brain, Knowledge};
use crate::race::files::question::TurnQuestion;
use crate::rules::Board;

pub fn answer(line: &str, map: Option<&Board>) -> Result<Value, String> {
    let question = TurnQuestion::read(line, map)?;
    let game = question.game();
    let player = question.player();
    let hint = Brain::new(&game).hint(&Knowledge::of(&game, player), &player.other().to_string());
    Ok(json!({ "player": player.number(), "card": hint.index, "why": hint.why }))
}
