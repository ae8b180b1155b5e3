//! `roborace-cli`: one file per command. Results go to stdout, and all else to stderr.

pub mod advise;
mod analyse;
mod check;
pub mod dastan;
mod duel;
mod examples;
mod generate;
mod host;
mod inputs;
mod picture;
mod puzzles;
pub mod referee;
mod replay;
mod robogame;
mod support;
mod tidy;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

pub use support::warn;
use support::{Failure, Printable};

use crate::robogame::confinement;

/// RoboRace, RoboGame and Dastan for teachers, scripts and servers.
#[derive(Parser)]
#[command(name = "roborace-cli", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Say what each file is, and list its faults and warnings
    Check(check::Options),
    /// Print a map or deck in the lab's exact form
    Tidy(tidy::Options),
    /// Resolve one round for each JSON line on stdin
    Referee(inputs::Questions),
    /// Pick the hard computer's card for each JSON line on stdin
    Advise(inputs::Questions),
    /// Run a race that guests join from their phones or laptops
    Host(host::Options),
    /// Play two to four computer levels against each other
    Duel(duel::Options),
    /// Print the log and result of any game's save
    Replay(replay::Options),
    /// Print a fair map
    Generate(generate::Options),
    /// Report how fairly a map plays
    Analyse(analyse::Options),
    /// Write a map as an SVG or PNG picture
    Picture(picture::Options),
    /// Print the bundled puzzles, or one day's, as JSON lines
    Puzzles(puzzles::Options),
    /// Print the rule book's worked examples as JSON lines, each with the referee's answer
    Examples(examples::Options),
    /// The breadcrumb robot competition
    #[command(subcommand)]
    Robogame(robogame::Command),
    /// The board game Dastan
    #[command(subcommand)]
    Dastan(dastan::Command),
}

fn run(command: Command, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        Command::Check(options) => check::run(&options, out),
        Command::Tidy(options) => tidy::run(&options, out),
        Command::Referee(questions) => questions.answer_with(referee::answer, out),
        Command::Advise(questions) => questions.answer_with(advise::answer, out),
        Command::Host(options) => host::run(&options, out),
        Command::Duel(options) => duel::run(&options, out),
        Command::Replay(options) => replay::run(&options, out),
        Command::Generate(options) => generate::run(&options, out),
        Command::Analyse(options) => analyse::run(&options, out),
        Command::Picture(options) => picture::run(&options),
        Command::Puzzles(options) => puzzles::run(&options, out),
        Command::Examples(options) => examples::run(&options, out),
        Command::Robogame(command) => robogame::run(command, out),
        Command::Dastan(command) => dastan::run(command, out),
    }
}

pub fn main() -> ExitCode {
    if let Some(status) = confinement::gate::enter_if_asked() {
        return status;
    }
    let command = match Arguments::try_parse() {
        Ok(arguments) => arguments.command,
        // The message quotes the argument, which may be a file's name.
        Err(error) if error.use_stderr() => {
            warn(error.to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    let mut out = Printable(BufWriter::new(io::stdout()));
    let result = run(command, &mut out);
    // After Ctrl-C this never returns, so that a match which was cut short is not reported as a result.
    confinement::end_all();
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
