//! All of RoboRace but its form (`app`) and its rules (`rules`), which stand at the root.

pub mod computer;
#[cfg(feature = "gui")]
pub mod editor;
pub mod files;
pub mod forecast;
pub mod lessons;
pub mod maps;
pub mod narration;
pub mod plan;
pub mod rematch;
pub mod table;
pub mod tile_look;
#[cfg(feature = "gui")]
pub mod view;
