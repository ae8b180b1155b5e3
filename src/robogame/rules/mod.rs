//! The rules of RoboGame. They know no egui, file, clock or thread.

mod city;
mod enclosure;
mod event;
mod levels;
mod moves;
mod seat;
mod senses;
mod state;

pub use city::{City, CityFault};
pub use enclosure::{Block, enclosed};
pub use event::{Event, Obstacle};
pub use levels::Level;
pub use moves::Move;
pub use seat::{Pose, Seat};
pub use senses::{CellType, Senses, Sensor};
pub use state::{Match, SetupFault, USUAL_TICKS, places};
