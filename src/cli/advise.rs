//! `advise`: the hard computer's card for each line.

use std::io::Write;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::inputs;
use super::support::{Failure, answer_lines};
use crate::race::computer::{Brain, Knowledge};
use crate::race::files::question::TurnQuestion;
use crate::rules::Board;

#[derive(clap::Args)]
pub struct Options {
    /// A map file, which stands in for each line's "size" and "tiles"
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
}

pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let map = options.map.as_deref().map(inputs::map).transpose()?;
    answer_lines(out, |line| answer(line, map.as_ref().map(|map| &*map.value)))
}

pub fn answer(line: &str, map: Option<&Board>) -> Result<Value, String> {
    let question = TurnQuestion::read(line, map)?;
    let (game, player) = (question.game(), question.player());
    let hint = Brain::new(&game).hint(&Knowledge::of(&game, player), &player.other().to_string());
    Ok(json!({ "player": player.number(), "card": hint.index, "why": hint.why }))
}
