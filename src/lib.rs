//! RoboRace.

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod common;
#[doc(hidden)]
pub mod dastan;
#[doc(hidden)]
pub mod robogame;
