//! Robots, built in or run as programs, and the runner that has them play a match.

pub mod built_in;
mod driver;
mod entrant;
pub mod kits;
mod log;
pub mod programs;
mod runner;

pub use driver::{Briefing, Limits, Robot};
pub use entrant::{Entrant, Source, tell_apart};
pub use log::Log;
pub use runner::{Report, play, play_watched};
