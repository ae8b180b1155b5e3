//! `generate`: prints a fair map.

use std::io::Write;

use super::support::{Failure, seed_or_fresh, with_progress_bar};
use crate::race::files::map;
use crate::race::maps::generator::{Hazards, generate};

#[derive(clap::Args)]
pub struct Options {
    /// Squares along each edge, from 2 to 128
    #[arg(long, value_parser = clap::value_parser!(u16).range(2..=128))]
    size: u16,
    /// The same seed gives the same map [default: chosen and reported]
    #[arg(long)]
    seed: Option<u64>,
    /// How many pits, lasers and pushers: low, medium or high
    #[arg(long, default_value = "medium")]
    hazards: Hazards,
}

pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let seed = seed_or_fresh(options.seed);
    let board = with_progress_bar(|progress| generate(options.size, options.hazards, seed, progress));
    Ok(out.write_all(map::write(&board).as_bytes())?)
}
