//! The `dastan` commands, and Dastan's part of `check` and `replay`.

mod duel;

use std::io::Write;

use serde_json::json;

use super::support::{Checked, Failure, Transcript, answer_lines, warn};
use crate::common::faults::Faults;
use crate::common::words::{count, list};
use crate::dastan::files::{self, board_text, referee};
use crate::dastan::narration;
use crate::dastan::record::Record;
use crate::dastan::rules::{Choices, Extension, Position, SetupFault, Side, perft};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the sequences of moves from the start, with no offers
    Perft {
        /// How many plies, up to 7; each takes about 50 times as long as the last
        #[arg(value_parser = clap::value_parser!(u8).range(0..=7))]
        depth: u8,
    },
    /// Play one game for each JSON line on stdin, and print its states
    Referee,
    /// Play two computer levels against each other, swapping seats
    Duel(duel::Arguments),
}

pub fn run(command: Command, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        Command::Perft { depth } => {
            let setup = Choices::default().deal(0).map_err(SetupFault::from)?;
            Ok(writeln!(out, "{}", perft(&Position::start(&setup)?, depth))?)
        }
        Command::Referee => answer_lines(out, referee::answer),
        Command::Duel(arguments) => duel::run(&arguments, out),
    }
}

impl From<SetupFault> for Failure {
    fn from(fault: SetupFault) -> Self {
        Self::BadUsage(fault.to_string())
    }
}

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
        "winner": outcome.and_then(|outcome| outcome.winner).map(Side::number),
        "scores": scores.into_array(),
        "plies": position.plies(),
        "board": board_text::pieces(position),
        "log": log,
    });
    let result =
        outcome.map_or_else(|| "The game is unfinished.".to_owned(), |outcome| narration::result(outcome, names));
    let mut lines = log;
    lines.extend(board_text::board(position).lines().map(str::to_owned));
    let totals = Side::BOTH.map(|player| format!("{} {}", names[player], scores[player]));
    lines.push(format!("{}. {result}", totals.join(", ")));
    Ok(Transcript { lines, json })
}
