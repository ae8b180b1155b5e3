//! `referee`: resolves one round for each line, as a reference for students' own programs.

use std::io::Write;
use std::path::PathBuf;

use serde_json::Value;

use super::inputs;
use super::support::{Failure, answer_lines};
use crate::race::files::question::{RoundQuestion, answer_json};
use crate::race::narration;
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
    let question = RoundQuestion::read(line, map)?;
    let (round, events) = question.play();
    let mut answer = answer_json(round, question.position.rules);
    answer["log"] = narration::sentences(&events, ["Player 1", "Player 2"]).into_iter().map(|line| line.text).collect();
    Ok(answer)
}
