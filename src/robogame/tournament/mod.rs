//! Tournaments: every group of robots plays on the same cities, once from each seat.

mod entering;
mod folder;
mod options;
mod page;
mod plan;
mod register;
mod run;
mod schedule;
mod standings;
mod tables;

pub use folder::Folder;
pub use options::Options;
pub use plan::{PLAN_FILE, Plan, TournamentError};
pub use run::run;
pub use standings::{Details, Played, Rejected, Results, Standing};
