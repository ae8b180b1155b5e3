//! What the RoboRace form and the editor draw. A view reports what was clicked, and takes no step in a game.

pub mod animation;
pub mod board;
mod card_slots;
pub mod cups;
mod effects;
pub mod figures;
pub mod generator_form;
pub mod hand_card;
pub mod lab_tools;
pub mod legend;
pub mod lobby;
pub mod new_game;
pub mod phase_strip;
pub mod play;
mod pose;
pub mod position_form;
pub mod posters;
pub mod preview;
pub mod rule_book;
pub mod seat_panel;
pub mod sounds;
mod standings;
pub mod tiles;
