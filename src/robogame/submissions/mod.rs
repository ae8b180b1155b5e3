//! From a school's download to a roster of robots that are ready to play.

mod download;
pub mod hand_in;
mod platform;
mod roster;
mod trial;

pub use download::is_download;
pub use roster::{Correction, Corrections, Entry, Roster, RosterError};
pub use trial::trial;
