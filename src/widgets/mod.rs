//! egui parts that the games share. Nothing here knows a game.

pub mod art;
pub mod canvas;
pub mod coach;
pub mod confirm;
pub mod controls;
pub mod desk;
pub mod filing;
pub mod frame;
pub mod help;
pub mod keyboard;
pub mod log;
pub mod path_dialog;
pub mod pen;
pub mod puzzle_guide;
pub mod puzzle_list;
pub mod review;
mod right_to_left;
pub mod screen;
pub mod sound;
pub mod sprites;
pub mod theme;
pub mod timeline;
