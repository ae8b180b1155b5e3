//! Options that `match` and `tournament` share.

use std::io::IsTerminal;
use std::time::Duration;

use crate::cli::support::{Failure, warn};
use crate::common::words::printable;
use crate::robogame::robots::Limits;
use crate::robogame::rules::{City, Level};

pub fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::from_number).ok_or("the levels are 1, 2 and 3")
}

pub fn ticks() -> impl clap::builder::TypedValueParser<Value = u32> {
    clap::value_parser!(u32).range(1..=i64::from(City::MOST_TICKS))
}

pub fn bad_input(error: impl ToString) -> Failure {
    Failure::BadInput(printable(&error.to_string()))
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

pub fn warn_of_rights() {
    if std::io::stderr().is_terminal() {
        warn("students' robots run with your rights, and can read and change your files");
    }
}
