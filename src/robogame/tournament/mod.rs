//! Tournaments: every group of robots plays on the same cities, once from each seat.

mod folder;
mod plan;
mod run;
mod schedule;
mod standings;
mod tables;

pub use folder::Folder;
pub use plan::{Plan, TournamentError};
pub use run::{Options, run};
pub use standings::{Played, Rejected, Results, Standing};
