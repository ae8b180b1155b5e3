//! What `check` and `replay` say of a Dastan save.

use serde_json::json;

use crate::cli::support::{Checked, Transcript, warn};
use crate::common::faults::Faults;
use crate::common::player::Player;
use crate::common::words::{count, list};
use crate::dastan::files::{self, board_text};
use crate::dastan::narration;
use crate::dastan::record::Record;
use crate::dastan::rules::Extension;

/// As with RoboRace's saves, steps that were undone still count.
fn read_to_end(text: &str) -> Result<Record, Faults> {
    let mut record = files::read(text)?;
    record.history.seek(usize::MAX);
    Ok(record)
}

pub fn check(text: &str) -> Result<Checked, Faults> {
    let record = read_to_end(text)?;
    let setup = record.setup();
    let position = record.position();
    let extensions = Extension::names(setup.extensions);
    let rules = if extensions.is_empty() { "no extensions".to_owned() } else { list(&extensions) };
    let progress = if position.outcome().is_some() { "finished in" } else { "unfinished after" };
    let turns = count(position.plies() as usize, "turn");
    Ok(Checked {
        what: format!("a Dastan save, {} with {rules}, {progress} {turns}", setup.size),
        warnings: files::warnings(text).iter().map(ToString::to_string).collect(),
    })
}

pub fn replay(text: &str) -> Result<Transcript, Faults> {
    let record = read_to_end(text)?;
    for warning in files::warnings(text) {
        warn(format_args!("warning: {warning}"));
    }
    let position = record.position();
    let names = record.names();
    let log: Vec<String> = narration::log_from(&record, 0).map(|(_, line)| line.text).collect();
    let scores = position.scores();
    let outcome = position.outcome();
    let json = json!({
        "game": "dastan",
        "players": names,
        "finished": outcome.is_some(),
        "winner": outcome.and_then(|outcome| outcome.winner).map(Player::number),
        "scores": scores,
        "plies": position.plies(),
        "board": board_text::pieces(position),
        "log": log,
    });
    let result =
        outcome.map_or_else(|| "The game is unfinished.".to_owned(), |outcome| narration::result(outcome, names));
    let mut lines = log;
    lines.extend(board_text::board(position).lines().map(str::to_owned));
    let totals = Player::BOTH.map(|player| format!("{} {}", names[player], scores[player]));
    lines.push(format!("{}. {result}", totals.join(", ")));
    Ok(Transcript { lines, json })
}
