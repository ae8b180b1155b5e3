//! Plain parts that the games share. Nothing here knows a game or egui.

pub mod dice;
pub mod faults;
pub mod grid;
pub mod job;
pub mod json;
pub mod livery;
pub mod page;
pub mod player;
#[cfg(test)]
pub mod seeded;
pub mod stats;
pub mod svg;
pub mod sync;
pub mod text;
pub mod words;
