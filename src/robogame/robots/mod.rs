//! What a robot is, the built-in ones, and the runner that has them play a match. Nothing here starts a process.

pub mod built_in;
mod driver;
mod entrant;
mod log;
mod runner;

#[cfg(test)]
pub use driver::Robot;
pub use driver::{Briefing, Limits};
pub(super) use driver::{Driver, External, Halt};
pub use entrant::Entrant;
pub use log::Log;
pub use runner::{PlayError, Report, play, play_watched};
