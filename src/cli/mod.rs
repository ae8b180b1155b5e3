//! `roborace-cli`: one file per command. Results go to stdout, and all else to stderr.

pub mod dastan;
pub mod robogame;
pub mod support;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use support::{Failure, warn};

/// RoboRace, RoboGame and Dastan for teachers, scripts and servers.
#[derive(Parser)]
#[command(name = "roborace-cli", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// The breadcrumb robot competition
    #[command(subcommand)]
    Robogame(robogame::Command),
    /// The board game Dastan
    #[command(subcommand)]
    Dastan(dastan::Command),
}

fn run(command: Command, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        Command::Robogame(command) => robogame::run(command, out),
        Command::Dastan(command) => dastan::run(command, out),
    }
}

pub fn main() -> ExitCode {
    let command = Arguments::parse().command;
    let mut out = BufWriter::new(io::stdout());
    let result = run(command, &mut out);
    let flushed = out.flush().map_err(Failure::from);
    match result.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(failure) => {
            warn(&failure);
            ExitCode::from(if matches!(failure, Failure::BadUsage(_)) { 2 } else { 1 })
        }
    }
}
