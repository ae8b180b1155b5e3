//! The `dastan` commands.

use std::io::Write;

use super::support::{Checked, Failure, Transcript};
use crate::common::faults::Faults;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _out: &mut dyn Write) -> Result<(), Failure> {
    match command {}
}

/// What `check` says of one of this game's files.
pub fn check(_text: &str) -> Result<Checked, Faults> {
    Err(Faults::one("this game is not built yet"))
}

/// What `replay` prints of one of this game's files.
pub fn replay(_text: &str) -> Result<Transcript, Faults> {
    Err(Faults::one("this game is not built yet"))
}
