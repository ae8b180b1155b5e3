//! RoboRace.

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod common;
#[doc(hidden)]
pub mod dastan;
#[doc(hidden)]
pub mod open;
#[doc(hidden)]
pub mod robogame;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod widgets;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod window;
