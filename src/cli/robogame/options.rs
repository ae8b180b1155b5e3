//! Options that the commands which run robots share.

use std::io::Write;
use std::time::Duration;

use crate::cli::support::Failure;
use crate::robogame::confinement::{Confinement, Unproven};
use crate::robogame::robots::Limits;
use crate::robogame::rules::{City, Level};

pub fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::from_number).ok_or("the levels are 1, 2 and 3")
}

pub fn ticks() -> impl clap::builder::TypedValueParser<Value = u32> {
    clap::value_parser!(u32).range(1..=i64::from(City::MOST_TICKS))
}

pub fn bad_input(error: impl ToString) -> Failure {
    Failure::BadInput(error.to_string())
}

#[derive(clap::Args)]
pub struct RobotLimits {
    /// Milliseconds for each move; 0 lifts every limit [default: 1000]
    #[arg(long, value_name = "N")]
    move_ms: Option<u32>,
    /// Milliseconds to start and say READY [default: 10000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    start_ms: Option<u32>,
    /// Milliseconds for all moves together, for each 5,000 ticks [default: 30000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    total_ms: Option<u32>,
    /// Megabytes of memory for each robot [default: 1024]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    memory_mb: Option<u32>,
}

impl RobotLimits {
    pub fn limits(&self) -> Limits {
        let usual = Limits::default();
        let or = |given: Option<u32>, usual| given.map_or(usual, |ms| Duration::from_millis(ms.into()));
        Limits {
            per_move: or(self.move_ms, usual.per_move),
            start: or(self.start_ms, usual.start),
            total: or(self.total_ms, usual.total),
            memory_mb: self.memory_mb.unwrap_or(usual.memory_mb),
            ..usual
        }
    }
}

/// The width of the widest name, for a table's column.
pub fn name_width<'a>(names: impl IntoIterator<Item = &'a String>) -> usize {
    // A width beyond 65,535 would make `format!` panic.
    names.into_iter().map(|name| name.chars().count()).fold("Robot".len(), usize::max).min(80)
}

#[derive(clap::Args)]
pub struct Rights {
    /// Run robots with your own rights, so that they can read your files and use the network
    #[arg(long)]
    unconfined: bool,
}

impl Rights {
    pub fn confinement(&self) -> Confinement {
        if self.unconfined { Confinement::Off } else { Confinement::On }
    }
}

/// As [`bad_input`], with the way on if the cause is that confinement does not work here.
pub fn refusal(error: impl ToString, unproven: Option<&Unproven>) -> Failure {
    match unproven {
        Some(unproven) => {
            bad_input(format!("{unproven}\nIf you trust them, --unconfined runs them with your own rights."))
        }
        None => bad_input(error),
    }
}

/// The last line of any results for people.
pub fn say_if_unconfined(were_confined: bool, out: &mut dyn Write) -> Result<(), Failure> {
    if !were_confined {
        writeln!(out, "\nRobots ran unconfined.")?;
    }
    Ok(())
}
