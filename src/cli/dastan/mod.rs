//! The `dastan` commands, and Dastan's part of `check` and `replay`.

mod duel;
mod saves;

use std::io::Write;

pub use saves::{check, replay};

use super::support::{Failure, answer_lines};
use crate::dastan::files::referee;
use crate::dastan::rules::{Choices, Position, SetupFault, perft};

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
