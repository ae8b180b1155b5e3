//! Plain parts that the games share. Nothing here knows a game or egui.

pub mod autosave;
pub mod dice;
pub mod faults;
pub mod grid;
pub mod history;
pub mod home;
pub mod job;
pub mod level;
pub mod player;
pub mod safe_write;
pub mod seat;
pub mod settings;
pub mod stats;
pub mod text;
pub mod words;
