//! What the Dastan screens draw, and how they turn clicks into actions. They work out no rule for themselves.

mod animation;
mod art;
mod board;
mod cards;
mod ending;
mod field;
mod input;
mod layout;
mod lessons;
mod marks;
mod move_list;
pub mod new_game;
mod offer;
mod panel;
mod picking;
pub mod play;
pub mod position_form;
mod sentence;
mod session;
mod sounds;
pub mod thumbnail;
