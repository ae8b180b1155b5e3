//! `advise`: the hard computer's card for each line.

use serde_json::{Value, json};

use crate::common::player::ByPlayer;
use crate::race::computer::{Brain, Knowledge};
use crate::race::files::question::TurnQuestion;
use crate::rules::Board;

pub fn answer(line: &str, map: Option<&Board>) -> Result<Value, String> {
    let question = TurnQuestion::read(line, map)?;
    let game = question.game();
    let player = question.player();
    let hint = Brain::new(&game).hint(&Knowledge::of(&game, player), ByPlayer::new("player 1", "player 2"));
    Ok(json!({ "player": player.number(), "card": hint.cards[0], "why": hint.why }))
}
