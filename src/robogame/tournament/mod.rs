//! Tournaments: every group of robots plays on the same cities, once from each seat.

mod folder;
mod page;
mod plan;
mod register;
mod run;
mod schedule;
mod standings;
mod tables;

pub use folder::Folder;
pub use plan::{PLAN_FILE, Plan, TournamentError};
pub use run::{Options, run};
pub use standings::{Played, Results, Standing};
