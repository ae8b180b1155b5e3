//! What the Dastan screen draws, and how it turns clicks into actions. It works out no rule for itself.

mod animation;
mod art;
mod board;
mod cards;
mod marks;
pub mod new_game;
mod offer;
mod panel;
mod picking;
pub mod play;
pub mod session;
pub mod thumbnail;
